//! A run in which any clause of the rules can be wrong.

use super::format::print_crash;
use super::rules::{AXES, Action, Command, Event, Robot, Robots, World, floor};
use crate::engine::{Case, Prediction, Rules};
use crate::grid::Offset;

#[derive(Default)]
pub(crate) struct Behaviour {
    pub swaps_start: bool,
    pub swaps_sizes: bool,
    pub north_is_down: bool,
    pub swaps_turns: bool,
    pub turns_once: bool,
    pub checks_only_landing: bool,
    pub keeps_old_cell: bool,
    /// What a robot loses when its command ends.
    pub forgets_heading: bool,
    pub forgets_position: bool,
    pub goes_on: bool,
    pub always_says_ok: bool,
}

impl Behaviour {
    pub(super) fn run(&self, case: &Case<Robots>, mut watch: impl FnMut(&World)) -> Prediction {
        let (mut world, mut output) = (self.read(&case.world), String::new());
        // Off the floor is off the program's array too, or nowhere special if it has none.
        if world.robots.iter().any(|robot| !world.floor.contains(robot.pos)) {
            return Prediction::Unknown;
        }
        watch(&world);
        for &command in &case.commands {
            let before = world.robots[command.robot];
            for done in 0..command.repeat {
                let event = self.step(&mut world, Command { done, ..command });
                world.last = Some((Command { done: done + 1, ..command }, event));
                watch(&world);
                print_crash(command.robot, event, &mut output);
                if Robots::is_over(&world) {
                    break;
                }
            }
            if Robots::is_over(&world) && !self.goes_on {
                break;
            }
            let robot = &mut world.robots[command.robot];
            robot.heading = if self.forgets_heading { before.heading } else { robot.heading };
            robot.pos = if self.forgets_position { before.pos } else { robot.pos };
        }
        if output.is_empty() || self.always_says_ok {
            output += "OK\n";
        }
        Prediction::Prints(output)
    }

    /// The world as the program reads it.
    fn read(&self, truth: &World) -> World {
        let floor = if self.swaps_sizes {
            floor(truth.floor.rows(), truth.floor.cols())
        } else {
            truth.floor
        };
        let place = |robot: &Robot| {
            let [x, y] = AXES.numbers(robot.pos).map(|number| number as i32);
            Robot { pos: if self.swaps_start { AXES.at(x, y) } else { robot.pos }, ..*robot }
        };
        World::new(floor, truth.robots.iter().map(place).collect())
    }

    fn step(&self, world: &mut World, command: Command) -> Event {
        let Robot { pos, heading } = world.robots[command.robot];
        if command.action != Action::Forward {
            let is_left = (command.action == Action::Left) != self.swaps_turns;
            if command.done == 0 || !self.turns_once {
                world.robots[command.robot].heading =
                    if is_left { heading.left() } else { heading.right() };
            }
            return Event::Turned;
        }
        let Offset { row, col } = heading.offset();
        let ahead = pos + Offset::new(if self.north_is_down { -row } else { row }, col);
        if !world.floor.contains(ahead) {
            return Event::HitWall;
        }
        let looks = !self.checks_only_landing || command.done + 1 == command.repeat;
        if let Some(&other) = world.occupants.get(&ahead).filter(|_| looks) {
            return Event::HitRobot(other);
        }
        // A robot that jumps over another must not wipe it from the floor.
        let is_jumping =
            self.checks_only_landing && world.occupants.get(&pos) != Some(&command.robot);
        if !is_jumping && !self.keeps_old_cell {
            world.occupants.remove(&pos);
        }
        world.occupants.entry(ahead).or_insert(command.robot);
        world.robots[command.robot].pos = ahead;
        Event::Moved
    }
}
