//! Walks in which any clause of the rules can be wrong.

use super::rules::{Command, Event, ORIGIN, Turtle, World};
use crate::engine::{Case, Prediction, Rules};
use crate::grid::Bounds;
use crate::problems::shared::print_line;

#[derive(Default)]
pub(crate) struct Behaviour {
    pub counts_points: bool,
    pub one_sided: bool,
    pub back_turns_round: bool,
    /// When it fails to note where the turtle stands.
    pub ignores_start: bool,
    pub ignores_turns: bool,
    pub ignores_back_steps: bool,
    pub carried: Carried,
}

/// What is left over from the case before.
#[derive(Clone, Copy, Default)]
pub(crate) struct Carried {
    pub position: bool,
    pub heading: bool,
    pub extremes: bool,
}

impl Behaviour {
    pub(super) fn run(&self, case: &Case<Turtle>, mut watch: impl FnMut(&World)) -> Prediction {
        let first_extent = (!self.ignores_start).then_some(Bounds::of(ORIGIN));
        let (mut world, mut extent, mut output) = (case.world, first_extent, String::new());
        watch(&world);
        for (at, program) in
            case.commands.split(|&command| command == Command::NextProgram).enumerate()
        {
            if at > 0 {
                let before = world;
                Turtle::step(&mut world, Command::NextProgram);
                world.pos = if self.carried.position { before.pos } else { world.pos };
                world.heading = if self.carried.heading { before.heading } else { world.heading };
                extent = if self.carried.extremes { extent } else { first_extent };
                world.extent = extent.unwrap_or(Bounds::of(world.pos));
                watch(&world);
            }
            for &command in program {
                let is_ignored = match Turtle::step(&mut world, command) {
                    Event::Turned => self.ignores_turns,
                    _ => command == Command::Back && self.ignores_back_steps,
                };
                if !is_ignored {
                    extent = Some(extent.unwrap_or(Bounds::of(world.pos)).including(world.pos));
                }
                if command == Command::Back && self.back_turns_round {
                    world.heading = world.heading.reversed();
                }
                world.extent = extent.unwrap_or(Bounds::of(world.pos));
                watch(&world);
            }
            // With no point at all, the answer is whatever the program's first extremes were.
            let Some(extent) = extent else { return Prediction::Unknown };
            print_line(
                self.side(extent.left, extent.right) * self.side(extent.top, extent.bottom),
                &mut output,
            );
        }
        Prediction::Prints(output)
    }

    fn side(&self, low: i32, high: i32) -> i64 {
        let side = if self.one_sided { low.abs().max(high.abs()) } else { high - low };
        i64::from(side) + i64::from(self.counts_points)
    }
}
