//! What a world holds that a learner's variables would hold too.

use super::{Figure, Piece};
use crate::grid::{Die, Heading, Pos};
use crate::text::{Text, text};

/// Every moment of a run lists the same pieces and the same counts, in the same order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct State {
    /// The main piece first.
    pub pieces: Vec<Mover>,
    pub counts: Vec<(Text, i64)>,
    /// The place in `pieces` of the one whose step it was, or 0 before any step.
    pub acted: usize,
}

/// A piece whose place is part of the state.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Mover {
    /// Fits a sentence: "the king", "robot 2".
    pub name: Text,
    pub figure: Figure,
    pub pos: Pos,
    pub heading: Option<Heading>,
}

impl State {
    pub fn of(pieces: impl IntoIterator<Item = Mover>) -> Self {
        Self { pieces: pieces.into_iter().collect(), counts: Vec::new(), acted: 0 }
    }

    pub fn counting(mut self, what: Text, count: impl TryInto<i64>) -> Self {
        self.counts.push((what, count.try_into().unwrap_or(i64::MAX)));
        self
    }

    pub fn with_faces(self, die: Die) -> Self {
        let side = |state: Self, side: Heading| {
            state.counting(text!("{side} face", "{side} 면", side = side.name()), die.side(side))
        };
        let state = self
            .counting(Text::new("top face", "윗면"), die.top)
            .counting(Text::new("bottom face", "아랫면"), die.bottom);
        Heading::ALL.into_iter().fold(state, side)
    }
}

impl Piece {
    pub fn named(self, name: Text) -> Mover {
        Mover { name, figure: self.figure, pos: self.pos, heading: self.heading }
    }
}
