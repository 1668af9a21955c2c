//! A traveler starts at the top left of a square field. A move that would leave it is ignored.

use crate::engine::Rules;
use crate::grid::{Axes, Bounds, Heading, Notation, Pos};
use crate::problems::WorldError;

pub(super) const LARGEST_SIDE: i32 = 1_000_000_000;
/// (1, 1) is the top left cell, and the row comes first.
pub const AXES: Axes = Axes::downwards(Notation::RowCol, 1);

/// The field and the traveler on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct World {
    pub(super) side: i32,
    pub(super) traveler: Pos,
}

impl World {
    /// A field with a side of 1 to 10⁹ cells, and the traveler at its top left.
    pub fn new(side: u32) -> Result<Self, WorldError> {
        let side = i32::try_from(side).ok().filter(|side| (1..=LARGEST_SIDE).contains(side));
        side.map(Self::with_side).ok_or(WorldError::Size)
    }

    /// The side of the field.
    pub fn side(&self) -> u32 {
        self.side.unsigned_abs()
    }

    /// The traveler's cell.
    pub fn traveler(&self) -> Pos {
        self.traveler
    }

    pub(super) fn with_side(side: i32) -> Self {
        Self { side, traveler: Pos::new(0, 0) }
    }

    pub(super) fn field(&self) -> Bounds {
        Bounds::sized(self.side, self.side)
    }
}

/// What a move did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Event {
    /// The traveler moved one cell.
    Moved,
    /// The move would have left the field.
    Ignored,
}

/// Makes one move: `U`, `R`, `D` and `L` are north, east, south and west.
#[inline]
pub fn step(world: &mut World, heading: Heading) -> Event {
    let target = world.traveler + heading.offset();
    if !world.field().contains(target) {
        return Event::Ignored;
    }
    world.traveler = target;
    Event::Moved
}

pub(crate) struct Traveler;

impl Rules for Traveler {
    type World = World;
    type Command = Heading;
    type Event = Event;

    fn step(world: &mut World, heading: Heading) -> Event {
        step(world, heading)
    }
}
