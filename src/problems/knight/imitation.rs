//! Leaps in which any clause of the rules can be wrong.

use super::rules::{BOARD, Knight, LEAPS, World};
use crate::engine::{Prediction, finish};
use crate::grid::Offset;
use crate::problems::shared::mistakes::{Twice, WrongEdges, WrongVector};

#[derive(Default)]
pub(crate) struct Behaviour {
    pub constant: Option<usize>,
    pub reads_twice: Option<Twice>,
    pub tests_twice: Option<Twice>,
    pub edges: WrongEdges,
    pub missing: Option<Offset>,
    pub vector: Option<WrongVector>,
}

impl Behaviour {
    pub(super) fn run(&self, start: &World, mut watch: impl FnMut(&World)) -> Prediction {
        if let Some(count) = self.constant {
            return Prediction::Prints(format!("{count}\n"));
        }
        let knight = Twice::apply(self.reads_twice, start.knight);
        let mut world = World { knight, tried: 0, landings: Vec::with_capacity(8) };
        watch(&world);
        for leap in LEAPS {
            world.tried += 1;
            let target = knight + WrongVector::apply(self.vector, leap);
            let tested = Twice::apply(self.tests_twice, target);
            if self.missing != Some(leap) && self.edges.contains(BOARD, tested) {
                world.landings.push(target);
            }
            watch(&world);
        }
        Prediction::Prints(finish::<Knight>(&world, String::new()))
    }
}
