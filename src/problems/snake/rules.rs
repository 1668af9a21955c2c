//! Each second the head goes one cell on. An apple there keeps the tail where it is.
//!
//! The tail leaves only after the head has arrived, so the head can hit it.

use std::collections::{BTreeSet, VecDeque};
use std::sync::Arc;

use crate::engine::Rules;
use crate::grid::{Axes, Bounds, Heading, Notation, Pos};

pub(super) const AXES: Axes = Axes::downwards(Notation::RowCol, 1);
pub(super) const START: Pos = Pos::new(0, 0);

/// A quarter turn at the end of a second.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Turn {
    pub second: i32,
    pub is_clockwise: bool,
}

impl Turn {
    pub(super) fn from(self, heading: Heading) -> Heading {
        if self.is_clockwise { heading.right() } else { heading.left() }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct World {
    pub side: i32,
    /// Those not yet eaten, and all of them in the order of the input.
    pub apples: BTreeSet<Pos>,
    pub apples_given: Arc<[Pos]>,
    /// Those still to come, earliest first.
    pub turns: VecDeque<Turn>,
    pub head: Pos,
    /// The cells behind the head, nearest first, and the same cells as a set.
    pub body: VecDeque<Pos>,
    pub body_cells: BTreeSet<Pos>,
    pub heading: Heading,
    pub second: i32,
    pub crashed: bool,
}

impl World {
    pub fn new(
        side: i32,
        apples: impl IntoIterator<Item = Pos>,
        turns: impl IntoIterator<Item = Turn>,
    ) -> Self {
        let apples_given: Arc<[Pos]> = apples.into_iter().collect();
        let (body, body_cells) = Default::default();
        Self {
            side,
            apples: apples_given.iter().copied().collect(),
            apples_given,
            turns: turns.into_iter().collect(),
            head: START,
            body,
            body_cells,
            heading: Heading::East,
            second: 0,
            crashed: false,
        }
    }

    pub fn board(&self) -> Bounds {
        Bounds::sized(self.side, self.side)
    }

    pub fn ahead(&self) -> Pos {
        self.head + self.heading.offset()
    }

    pub(super) fn crawl(&mut self, grows: bool) {
        self.body.push_front(self.head);
        self.body_cells.insert(self.head);
        self.head = self.ahead();
        if !grows && let Some(tail) = self.body.pop_back() {
            self.body_cells.remove(&tail);
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    Crawled { from: Pos, ate: bool, turn: Option<Turn> },
    HitWall,
    HitBody,
}

pub(crate) struct Snake;

impl Rules for Snake {
    type World = World;
    type Command = ();
    type Event = Event;

    fn step(world: &mut World, (): ()) -> Event {
        world.second += 1;
        let (from, ahead) = (world.head, world.ahead());
        let hits_body = world.body_cells.contains(&ahead);
        world.crashed = hits_body || !world.board().contains(ahead);
        if world.crashed {
            return if hits_body { Event::HitBody } else { Event::HitWall };
        }
        let ate = world.apples.remove(&ahead);
        world.crawl(ate);
        let turn = world.turns.pop_front_if(|turn| turn.second == world.second);
        world.heading = turn.map_or(world.heading, |turn| turn.from(world.heading));
        Event::Crawled { from, ate, turn }
    }

    fn own_command(world: &World) -> Option<()> {
        (!world.crashed).then_some(())
    }
}
