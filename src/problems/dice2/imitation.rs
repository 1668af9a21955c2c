//! Rolls in which any clause of the rules can be wrong.

use std::cmp::Ordering;
use std::collections::HashSet;

use super::rules::{Dice2, World, steered};
use crate::engine::{Prediction, finish};
use crate::grid::{Heading, Pos};

#[derive(Default)]
pub(crate) struct Behaviour {
    /// This side starts exchanged with the one opposite.
    pub mirrored_side: Option<Heading>,
    pub forgets_bounce: bool,
    pub omits_landing_cell: bool,
    /// A region that is already marked counts as this many cells.
    pub size_if_marked: Option<u32>,
    pub compares_score: bool,
    pub compares_top: bool,
    pub swaps_turns: bool,
    pub equal_as: Option<Ordering>,
    /// The outcome of the comparison on which it fails to turn.
    pub ignores: Option<Ordering>,
}

impl Behaviour {
    pub(super) fn run(&self, start: &World, mut watch: impl FnMut(&World)) -> Prediction {
        let (mut world, mut marked) = (start.clone(), HashSet::new());
        if let Some(side) = self.mirrored_side {
            world.die.sides.swap(side as usize, side.reversed() as usize);
        }
        watch(&world);
        while world.rolls_left > 0 {
            let before = world.heading;
            world.roll();
            let score = self.score(&mut world, &mut marked);
            world.total += i64::from(score);
            let heading = if self.forgets_bounce { before } else { world.heading };
            world.heading = steered(heading, self.compare(&world, score));
            watch(&world);
        }
        Prediction::Prints(finish::<Dice2>(&world, String::new()))
    }

    fn score(&self, world: &mut World, marked: &mut HashSet<Pos>) -> u32 {
        let (digit, mut size) = (world.board[world.pos], world.region_size());
        if let Some(fewer) = self.size_if_marked {
            if marked.insert(world.pos) {
                world.board.flood(world.pos, |pos, &other| other == digit && marked.insert(pos));
            } else {
                size = fewer;
            }
        }
        u32::from(digit) * size.saturating_sub(self.omits_landing_cell.into())
    }

    fn compare(&self, world: &World, score: u32) -> Ordering {
        let face = if self.compares_top { world.die.top } else { world.die.bottom };
        let other = if self.compares_score { score } else { world.board[world.pos].into() };
        let order = u32::from(face).cmp(&other);
        match if self.swaps_turns { order.reverse() } else { order } {
            Ordering::Equal => self.equal_as.unwrap_or(Ordering::Equal),
            order if Some(order) == self.ignores => Ordering::Equal,
            order => order,
        }
    }
}
