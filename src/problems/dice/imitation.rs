//! Rolls in which any clause of the rules can be wrong.

use super::rules::{Dice, World};
use crate::engine::{Case, Prediction};
use crate::grid::{Die, Heading};
use crate::problems::shared::mistakes::WrongVector;

#[derive(Default)]
pub(crate) struct Behaviour {
    pub swaps_start: bool,
    pub numbered_faces: bool,
    pub vector: Option<WrongVector>,
    /// One way of rolling, and how many times it tips the die in place of once.
    pub wrong_roll: Option<(Heading, usize)>,
    pub prints_when_refused: bool,
    pub rolls_when_refused: bool,
    pub moves_when_refused: bool,
    pub trades: When,
    pub keeps_cell: bool,
    pub clears_face: bool,
    pub never_copies: bool,
}

/// When the bottom face and a cell trade digits.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum When {
    #[default]
    AfterTipping,
    /// On the new cell, with the old bottom face.
    BeforeTipping,
    /// On the old cell, even if the command is then refused.
    BeforeEachCommand,
}

impl Behaviour {
    pub(super) fn run(&self, case: &Case<Dice>, mut watch: impl FnMut(&World)) -> Prediction {
        let (mut world, mut output) = (case.world.clone(), String::new());
        if self.swaps_start {
            world.pos = world.pos.transposed();
            if !world.board.bounds().contains(world.pos) {
                return Prediction::Unknown;
            }
        }
        if self.numbered_faces {
            world.die = Die::NUMBERED;
        }
        watch(&world);
        let mut from = world.pos;
        for &command in &case.commands {
            let heading =
                Heading::of(WrongVector::apply(self.vector, command.offset())).unwrap_or(command);
            let target = from + heading.offset();
            let is_allowed = world.board.bounds().contains(target);
            self.trade(&mut world, When::BeforeEachCommand);
            if is_allowed {
                world.pos = target;
                self.trade(&mut world, When::BeforeTipping);
                world.die = self.tipped(world.die, heading);
                self.trade(&mut world, When::AfterTipping);
            } else if self.rolls_when_refused {
                world.die = self.tipped(world.die, heading);
            }
            if is_allowed || self.prints_when_refused {
                output.extend([char::from(b'0' + world.die.top), '\n']);
            }
            from = if self.moves_when_refused { target } else { world.pos };
            watch(&world);
        }
        Prediction::Prints(output)
    }

    fn tipped(&self, die: Die, heading: Heading) -> Die {
        let times =
            self.wrong_roll.filter(|&(way, _)| way == heading).map_or(1, |(_, times)| times);
        (0..times).fold(die, |die, _| die.tipped(heading))
    }

    fn trade(&self, world: &mut World, now: When) {
        if now != self.trades {
            return;
        }
        let (cell, bottom) = (world.board[world.pos], world.die.bottom);
        (world.board[world.pos], world.die.bottom) = match cell {
            0 => (
                if self.never_copies { 0 } else { bottom },
                if self.clears_face { 0 } else { bottom },
            ),
            _ => (if self.keeps_cell { cell } else { 0 }, cell),
        };
    }
}
