//! One robot at a time turns or steps, as often as its command says. The first crash ends it all.

use std::collections::BTreeMap;

use crate::engine::Rules;
use crate::grid::{Axes, Bounds, Heading, Notation, Pos};

/// (1, 1) is the bottom left, so the floor's rows are 0 and those above it.
pub(super) const AXES: Axes = Axes::upwards(Notation::XY, 1, 0);

pub(super) fn floor(width: i32, height: i32) -> Bounds {
    Bounds::of(AXES.at(1, 1)).including(AXES.at(height, width))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Robot {
    pub pos: Pos,
    pub heading: Heading,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    Left,
    Right,
    Forward,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Command {
    /// Counted from 0.
    pub robot: usize,
    pub action: Action,
    pub repeat: i32,
    /// How many of the repeats are done.
    pub done: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    Turned,
    Moved,
    HitWall,
    HitRobot(usize),
}

#[derive(Clone, Debug)]
pub(crate) struct World {
    pub floor: Bounds,
    pub robots: Vec<Robot>,
    pub occupants: BTreeMap<Pos, usize>,
    /// The last step's command, counting that step as done, and what came of it.
    pub last: Option<(Command, Event)>,
}

impl World {
    pub fn new(floor: Bounds, robots: Vec<Robot>) -> Self {
        Self {
            floor,
            occupants: robots.iter().map(|robot| robot.pos).zip(0..).collect(),
            robots,
            last: None,
        }
    }

    fn advance(&mut self, number: usize) -> Event {
        let Robot { pos, heading } = self.robots[number];
        let ahead = pos + heading.offset();
        if !self.floor.contains(ahead) {
            return Event::HitWall;
        }
        if let Some(&other) = self.occupants.get(&ahead) {
            return Event::HitRobot(other);
        }
        self.occupants.remove(&pos);
        self.occupants.insert(ahead, number);
        self.robots[number].pos = ahead;
        Event::Moved
    }
}

pub(crate) struct Robots;

impl Rules for Robots {
    type World = World;
    type Command = Command;
    type Event = Event;

    fn step(world: &mut World, command: Command) -> Event {
        let heading = &mut world.robots[command.robot].heading;
        match command.action {
            Action::Left => *heading = heading.left(),
            Action::Right => *heading = heading.right(),
            Action::Forward => {}
        }
        let event = if command.action == Action::Forward {
            world.advance(command.robot)
        } else {
            Event::Turned
        };
        world.last = Some((Command { done: command.done + 1, ..command }, event));
        event
    }

    fn own_command(world: &World) -> Option<Command> {
        let (command, _) = world.last.filter(|_| !Self::is_over(world))?;
        (command.done < command.repeat).then_some(command)
    }

    fn is_over(world: &World) -> bool {
        matches!(world.last, Some((_, Event::HitWall | Event::HitRobot(_))))
    }
}
