//! A turtle runs one program after another, each from the origin, and measures where it has been.

use crate::engine::Rules;
use crate::grid::{Axes, Bounds, Heading, Notation, Pos};

pub(super) const AXES: Axes = Axes::upwards(Notation::XY, 0, 0);
pub(super) const ORIGIN: Pos = Pos::new(0, 0);

#[derive(Clone, Copy, Debug)]
pub(crate) struct World {
    pub pos: Pos,
    pub heading: Heading,
    /// The tightest rectangle around the points visited.
    pub extent: Bounds,
    /// Which program is running, from 1.
    pub program: u64,
}

impl World {
    pub const START: Self =
        Self { pos: ORIGIN, heading: Heading::North, extent: Bounds::of(ORIGIN), program: 1 };

    /// The rectangle's sides run from point to point, so each is one less than its points.
    pub fn sides(&self) -> [i64; 2] {
        [self.extent.cols(), self.extent.rows()].map(|points| i64::from(points) - 1)
    }

    pub fn area(&self) -> i64 {
        self.sides().iter().product()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    Forward,
    Back,
    Left,
    Right,
    /// The break between two programs.
    NextProgram,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    Moved {
        from: Pos,
    },
    Turned,
    /// The program before had this area.
    Restarted {
        area: i64,
    },
}

pub(crate) struct Turtle;

impl Rules for Turtle {
    type World = World;
    type Command = Command;
    type Event = Event;

    fn step(world: &mut World, command: Command) -> Event {
        let before = *world;
        match command {
            Command::Forward => world.pos = before.pos + before.heading.offset(),
            Command::Back => world.pos = before.pos - before.heading.offset(),
            Command::Left => world.heading = before.heading.left(),
            Command::Right => world.heading = before.heading.right(),
            Command::NextProgram => {
                *world = World { program: before.program + 1, ..World::START };
                return Event::Restarted { area: before.area() };
            }
        }
        world.extent = before.extent.including(world.pos);
        if world.pos == before.pos { Event::Turned } else { Event::Moved { from: before.pos } }
    }
}
