//! A knight tries each of its eight leaps from one square, and counts those that stay on the board.

use crate::engine::Rules;
use crate::grid::{Axes, Bounds, Notation, Offset, Pos};
use crate::problems::WorldError;

pub(super) const BOARD: Bounds = Bounds::sized(8, 8);
/// `a1` is the top left square.
pub const AXES: Axes = Axes::downwards(Notation::Letters('a'), 1);

/// Clockwise from the top.
pub(super) const LEAPS: [Offset; 8] = [
    Offset::new(-2, 1),
    Offset::new(-1, 2),
    Offset::new(1, 2),
    Offset::new(2, 1),
    Offset::new(2, -1),
    Offset::new(1, -2),
    Offset::new(-1, -2),
    Offset::new(-2, -1),
];

/// The knight, and the leaps that it has tried.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct World {
    pub(super) knight: Pos,
    pub(super) tried: usize,
    pub(super) landings: Vec<Pos>,
}

impl World {
    /// Puts the knight on a square of the board.
    pub fn new(knight: Pos) -> Result<Self, WorldError> {
        let world = Self { knight, tried: 0, landings: Vec::new() };
        BOARD.contains(knight).then_some(world).ok_or(WorldError::OffBoard)
    }

    /// The knight's square.
    pub fn knight(&self) -> Pos {
        self.knight
    }

    /// How many leaps have landed so far. After the eighth, this is the answer.
    pub fn reached(&self) -> usize {
        self.landings.len()
    }
}

/// Where a leap ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Event {
    /// On this square of the board.
    Landed(Pos),
    /// Here, off the board.
    OffBoard(Pos),
}

/// Tries the next leap, or returns `None` when all eight have been tried.
pub fn step(world: &mut World) -> Option<Event> {
    Knight::own_command(world).map(|leap| Knight::step(world, leap))
}

pub(crate) struct Knight;

impl Rules for Knight {
    type World = World;
    type Command = Offset;
    type Event = Event;

    fn step(world: &mut World, leap: Offset) -> Event {
        world.tried += 1;
        let target = world.knight + leap;
        if !BOARD.contains(target) {
            return Event::OffBoard(target);
        }
        world.landings.push(target);
        Event::Landed(target)
    }

    fn own_command(world: &World) -> Option<Offset> {
        LEAPS.get(world.tried).copied()
    }
}
