//! A journey in which any clause of the rules can be wrong.

use super::rules::{Traveler, World};
use crate::engine::{Case, Prediction, finish};
use crate::grid::{Bounds, Offset, Pos};
use crate::problems::shared::mistakes::{Wraps, WrongEdges, WrongVector};

#[derive(Default)]
pub(crate) struct Behaviour {
    pub swaps_output: bool,
    pub stops: bool,
    pub wraps: Wraps,
    pub moves_when_refused: bool,
    pub fixed_rows: Option<i32>,
    pub fixed_cols: Option<i32>,
    pub edges: WrongEdges,
    /// The far edges stop only a move that ends exactly in row or column N.
    pub stops_only_on_n: bool,
    pub vector: Option<WrongVector>,
}

impl Behaviour {
    pub(super) fn run(&self, case: &Case<Traveler>, mut watch: impl FnMut(&World)) -> Prediction {
        let mut world = case.world;
        let [rows, cols] =
            [self.fixed_rows, self.fixed_cols].map(|fixed| fixed.unwrap_or(world.side));
        let (field, mut from) = (Bounds::sized(rows, cols), world.traveler);
        watch(&world);
        for heading in &case.commands {
            let by = WrongVector::apply(self.vector, heading.offset());
            let target = self.wraps.apply(field, from + by);
            if self.allows(field, target, by) {
                world.traveler = target;
            } else if self.stops {
                break;
            }
            from = if self.moves_when_refused { target } else { world.traveler };
            watch(&world);
        }
        if self.swaps_output {
            world.traveler = world.traveler.transposed();
        }
        Prediction::Prints(finish::<Traveler>(&world, String::new()))
    }

    fn allows(&self, field: Bounds, target: Pos, by: Offset) -> bool {
        if !self.stops_only_on_n {
            return self.edges.contains(field, target);
        }
        let (moved, last) =
            if by.row == 0 { (target.col, field.right) } else { (target.row, field.bottom) };
        moved >= 0 && moved != last
    }
}
