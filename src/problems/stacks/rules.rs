//! Pieces act in turn, each carrying those above it. Blue and the edges bounce; red reverses.
//!
//! The game ends the moment that a pile holds four.

use std::collections::BTreeMap;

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
    /// The places in `pieces` of those on each occupied cell, bottom first.
    piles: BTreeMap<Pos, Vec<usize>>,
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
        let piles = pieces.iter().enumerate().map(|(at, piece)| (piece.pos, vec![at])).collect();
        let acted = pieces.len().saturating_sub(1);
        Self { board, pieces, piles, round: 0, acted, is_won: false }
    }

    pub fn is_round_complete(&self) -> bool {
        self.acted + 1 == self.pieces.len()
    }

    /// The places in `pieces` of those on this cell, bottom first.
    pub fn pile(&self, pos: Pos) -> &[usize] {
        self.piles.get(&pos).map_or(&[], Vec::as_slice)
    }

    pub fn height(&self, pos: Pos) -> usize {
        self.pile(pos).len()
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

    /// The cell ahead, unless it is blue or off the board.
    pub(super) fn ahead(&self, pos: Pos, heading: Heading) -> Option<Pos> {
        let ahead = pos + heading.offset();
        self.board.get(ahead).filter(|&&colour| colour != Colour::Blue).map(|_| ahead)
    }

    /// Takes the pieces from this level upwards off a cell.
    pub(super) fn lift(&mut self, from: Pos, level: usize) -> Vec<usize> {
        match level {
            0 => self.piles.remove(&from),
            _ => self.piles.get_mut(&from).map(|pile| pile.split_off(level)),
        }
        .unwrap_or_default()
    }

    /// Puts pieces on top of a cell's pile, and returns its height.
    pub(super) fn land(&mut self, pos: Pos, mut group: Vec<usize>) -> usize {
        let pile = self.piles.entry(pos).or_default();
        for (level, &at) in (pile.len()..).zip(&group) {
            (self.pieces[at].pos, self.pieces[at].level) = (pos, level);
        }
        if pile.is_empty() {
            *pile = group
        } else {
            pile.append(&mut group)
        }
        pile.len()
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
        let Piece { pos, heading, level } = world.next_piece();
        let bounced = world.ahead(pos, heading).is_none();
        let heading = if bounced { heading.reversed() } else { heading };
        world.pieces[world.acted].heading = heading;
        let Some(target) = world.ahead(pos, heading) else { return Event::BoxedIn };
        let mut moving = world.lift(pos, level);
        let is_red = world.board[target] == Colour::Red;
        if is_red {
            moving.reverse();
        }
        let (group, height) = (moving.len(), world.land(target, moving));
        world.is_won = height >= WINNING_HEIGHT;
        Event::Moved { bounced, is_red, group, height }
    }

    fn own_command(world: &World) -> Option<()> {
        let is_drawn = world.round == LAST_ROUND && world.is_round_complete();
        (!world.is_won && !is_drawn).then_some(())
    }
}
