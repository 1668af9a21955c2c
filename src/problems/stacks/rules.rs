//! Pieces act in turn, each carrying those above it. Blue and the edges bounce; red reverses.
//!
//! The game ends the moment that a pile holds four.

use crate::engine::Rules;
use crate::grid::{Axes, Grid, Heading, Notation, Pos};

pub(super) const AXES: Axes = Axes::downwards(Notation::RowCol, 1);
pub(super) const WINNING_HEIGHT: usize = 4;
pub(super) const LAST_ROUND: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Colour {
    White,
    Red,
    Blue,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Piece {
    pub pos: Pos,
    pub heading: Heading,
    /// How many pieces lie beneath it.
    pub level: usize,
}

#[derive(Clone, Debug)]
pub(crate) struct World {
    pub board: Grid<Colour>,
    pub pieces: Vec<Piece>,
    /// Counted from 1, and 0 before the first.
    pub round: usize,
    /// The piece that acted last, counted from 0.
    pub acted: usize,
    pub is_won: bool,
}

impl World {
    pub fn new(board: Grid<Colour>, pieces: impl IntoIterator<Item = (Pos, Heading)>) -> Self {
        let pieces: Vec<_> =
            pieces.into_iter().map(|(pos, heading)| Piece { pos, heading, level: 0 }).collect();
        Self { board, round: 0, acted: pieces.len().saturating_sub(1), pieces, is_won: false }
    }

    pub fn is_round_complete(&self) -> bool {
        self.acted + 1 == self.pieces.len()
    }

    pub fn height(&self, pos: Pos) -> usize {
        self.pieces.iter().filter(|piece| piece.pos == pos).count()
    }

    /// Passes the turn on, and returns the piece that has it.
    pub(super) fn next_piece(&mut self) -> Piece {
        (self.round, self.acted) = if self.is_round_complete() {
            (self.round + 1, 0)
        } else {
            (self.round, self.acted + 1)
        };
        self.pieces[self.acted]
    }

    /// The cell ahead of the acting piece, after a bounce if there is one, and whether there is.
    pub(super) fn aim(&mut self) -> (Option<Pos>, bool) {
        let piece = &mut self.pieces[self.acted];
        let ahead = |piece: &Piece| {
            Some(piece.pos + piece.heading.offset())
                .filter(|&pos| self.board.get(pos).is_some_and(|&colour| colour != Colour::Blue))
        };
        let bounces = ahead(piece).is_none();
        if bounces {
            piece.heading = piece.heading.reversed();
        }
        (ahead(piece), bounces)
    }

    /// Moves the acting piece and those above it onto a pile. Returns their number and its height.
    pub(super) fn carry(&mut self, to: Pos, reverses: bool) -> (usize, usize) {
        let Piece { pos: from, level: lowest, .. } = self.pieces[self.acted];
        let (group, below) = (self.height(from) - lowest, self.height(to));
        for piece in
            self.pieces.iter_mut().filter(|piece| piece.pos == from && piece.level >= lowest)
        {
            let place = piece.level - lowest;
            (piece.pos, piece.level) =
                (to, below + if reverses { group - 1 - place } else { place });
        }
        (group, below + group)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    Moved {
        bounced: bool,
        is_red: bool,
        group: usize,
        height: usize,
    },
    /// Blocked on both sides. It keeps its new heading.
    BoxedIn,
}

pub(crate) struct Stacks;

impl Rules for Stacks {
    type World = World;
    type Command = ();
    type Event = Event;

    fn step(world: &mut World, (): ()) -> Event {
        world.next_piece();
        let (Some(target), bounced) = world.aim() else { return Event::BoxedIn };
        let is_red = world.board[target] == Colour::Red;
        let (group, height) = world.carry(target, is_red);
        world.is_won = height >= WINNING_HEIGHT;
        Event::Moved { bounced, is_red, group, height }
    }

    fn own_command(world: &World) -> Option<()> {
        let is_drawn = world.round == LAST_ROUND && world.is_round_complete();
        (!world.is_won && !is_drawn).then_some(())
    }
}
