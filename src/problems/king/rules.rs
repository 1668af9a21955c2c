//! A king walks a chessboard and pushes one stone ahead of it.
//!
//! A command moves both pieces or neither: an edge that stops the stone stops the king.

use crate::engine::Rules;
use crate::grid::{Axes, Bounds, Notation, Offset, Pos};
use crate::problems::WorldError;

pub(super) const BOARD: Bounds = Bounds::sized(8, 8);
/// `A1` is the bottom left square.
pub const AXES: Axes = Axes::upwards(Notation::Letters('A'), 1, BOARD.bottom);

/// Where the two pieces stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct World {
    pub(super) king: Pos,
    pub(super) stone: Pos,
}

impl World {
    /// Puts the pieces on two different squares of the board.
    pub fn new(king: Pos, stone: Pos) -> Result<Self, WorldError> {
        if !BOARD.contains(king) || !BOARD.contains(stone) {
            return Err(WorldError::OffBoard);
        }
        if king == stone {
            return Err(WorldError::SharedCell);
        }
        Ok(Self { king, stone })
    }

    /// The king's square.
    pub fn king(&self) -> Pos {
        self.king
    }

    /// The stone's square.
    pub fn stone(&self) -> Pos {
        self.stone
    }
}

/// One of the eight directions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Command {
    /// `R`
    Right,
    /// `L`
    Left,
    /// `T`
    Top,
    /// `B`
    Bottom,
    /// `RT`
    RightTop,
    /// `LT`
    LeftTop,
    /// `RB`
    RightBottom,
    /// `LB`
    LeftBottom,
}

impl Command {
    /// All eight.
    pub const ALL: [Self; 8] = {
        use Command::*;
        [Right, Left, Top, Bottom, RightTop, LeftTop, RightBottom, LeftBottom]
    };

    /// The move that this asks for.
    pub const fn offset(self) -> Offset {
        match self {
            Self::Right => Offset::new(0, 1),
            Self::Left => Offset::new(0, -1),
            Self::Top => Offset::new(-1, 0),
            Self::Bottom => Offset::new(1, 0),
            Self::RightTop => Offset::new(-1, 1),
            Self::LeftTop => Offset::new(-1, -1),
            Self::RightBottom => Offset::new(1, 1),
            Self::LeftBottom => Offset::new(1, -1),
        }
    }
}

/// What a command did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Event {
    /// The king moved alone.
    Walked,
    /// The king moved and pushed the stone.
    Pushed,
    /// The king would have left the board, so nothing moved.
    KingAtEdge,
    /// The pushed stone would have left the board, so nothing moved.
    StoneAtEdge,
}

/// Obeys one command.
#[inline]
pub fn step(world: &mut World, command: Command) -> Event {
    let king = world.king + command.offset();
    if !BOARD.contains(king) {
        return Event::KingAtEdge;
    }
    if king != world.stone {
        world.king = king;
        return Event::Walked;
    }
    let stone = world.stone + command.offset();
    if !BOARD.contains(stone) {
        return Event::StoneAtEdge;
    }
    *world = World { king, stone };
    Event::Pushed
}

pub(crate) struct King;

impl Rules for King {
    type World = World;
    type Command = Command;
    type Event = Event;

    fn step(world: &mut World, command: Command) -> Event {
        step(world, command)
    }
}
