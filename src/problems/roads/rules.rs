//! A letter moves the walker to the next point, unless that is outside. A road counts once.

use crate::engine::Rules;
use crate::grid::{Axes, Bounds, Grid, Heading, Notation, Pos};

pub(super) const BOARD: Bounds = Bounds::sized(11, 11);
pub(super) const AXES: Axes = Axes::upwards(Notation::XY, -5, BOARD.bottom);
/// In the order of [`Heading::ALL`].
pub(super) const LETTERS: [&str; 4] = ["U", "R", "D", "L"];

#[derive(Clone)]
pub(crate) struct World {
    pub pos: Pos,
    /// For each point and heading, the step at which the walker first left it that way, or 0.
    left: Grid<[u64; 4]>,
    pub count: u32,
    steps: u64,
}

impl Default for World {
    fn default() -> Self {
        Self {
            pos: AXES.at(0, 0),
            left: Grid::from_fn(BOARD.rows(), BOARD.cols(), |_| [0; 4]),
            count: 0,
            steps: 0,
        }
    }
}

impl World {
    pub fn is_blocked(&self, way: Heading) -> bool {
        !BOARD.contains(self.pos + way.offset())
    }

    /// The step that first used the road from a point this way, and whether it came from the far end.
    pub fn first_use(&self, from: Pos, way: Heading) -> Option<(u64, bool)> {
        let step = |pos, way: Heading| {
            self.left.get(pos).map(|steps| steps[way as usize]).filter(|&step| step > 0)
        };
        let back = || Some((step(from + way.offset(), way.reversed())?, true));
        step(from, way).map(|step| (step, false)).or_else(back)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Event {
    New { is_point_old: bool },
    Old { since: u64, is_reversed: bool },
    Blocked,
}

pub(crate) struct Roads;

impl Rules for Roads {
    type World = World;
    type Command = Heading;
    type Event = Event;

    fn step(world: &mut World, way: Heading) -> Event {
        world.steps += 1;
        if world.is_blocked(way) {
            return Event::Blocked;
        }
        let from = world.pos;
        world.pos = from + way.offset();
        if let Some((since, is_reversed)) = world.first_use(from, way) {
            return Event::Old { since, is_reversed };
        }
        let is_point_old =
            Heading::ALL.into_iter().any(|way| world.first_use(world.pos, way).is_some());
        (world.left[from][way as usize], world.count) = (world.steps, world.count + 1);
        Event::New { is_point_old }
    }
}
