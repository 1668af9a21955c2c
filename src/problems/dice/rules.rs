//! A die tips from cell to cell. A cell of 0 copies the bottom face; any other moves onto it.

use crate::engine::Rules;
use crate::grid::{Axes, Die, Grid, Heading, Notation, Pos};

pub(super) const AXES: Axes = Axes::downwards(Notation::RowCol, 0);

#[derive(Clone, Debug)]
pub(crate) struct World {
    pub board: Grid<u8>,
    pub pos: Pos,
    pub die: Die,
}

impl World {
    pub fn new(board: Grid<u8>, pos: Pos) -> Self {
        Self { board, pos, die: Die::default() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    Refused,
    /// The cell held 0, and took the bottom face's digit.
    Copied {
        top: u8,
    },
    /// The bottom face took the cell's digit, in place of `lost`.
    PickedUp {
        top: u8,
        lost: u8,
    },
}

pub(crate) struct Dice;

impl Rules for Dice {
    type World = World;
    type Command = Heading;
    type Event = Event;

    fn step(world: &mut World, heading: Heading) -> Event {
        let target = world.pos + heading.offset();
        if !world.board.bounds().contains(target) {
            return Event::Refused;
        }
        (world.pos, world.die) = (target, world.die.tipped(heading));
        let (cell, Die { top, bottom, .. }) = (&mut world.board[target], world.die);
        if *cell == 0 {
            *cell = bottom;
            return Event::Copied { top };
        }
        world.die.bottom = std::mem::take(cell);
        Event::PickedUp { top, lost: bottom }
    }
}
