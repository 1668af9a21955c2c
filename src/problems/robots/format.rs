//! The floor, the counts, the robots, then the commands. The answer is one sentence.

use std::collections::HashSet;

use super::rules::{AXES, Action, Command, Event, Robot, Robots, World, floor};
use crate::engine::{AnswerShape, Case, Format};
use crate::grid::Heading;
use crate::input::{Alphabet, MAX_SIDE, Reader, Result};
use crate::problems::WorldError;
use crate::problems::shared::print_line;
use crate::text::Text;

/// The statement's limit on every number.
pub(super) const STATED: i32 = 100;
const HARD_ROBOTS: i32 = 1_000_000;

/// In the order of [`Heading::ALL`].
pub(super) const HEADINGS: [&str; 4] = ["N", "E", "S", "W"];
static HEADING: Alphabet =
    Alphabet::new(&HEADINGS, Text::new("a heading (N, E, S or W)", "방향(N, E, S, W)"), None);
pub(super) const ACTIONS: [Action; 3] = [Action::Left, Action::Right, Action::Forward];
static ACTION: Alphabet = Alphabet::new(
    &["L", "R", "F"],
    Text::new("an action (L, R or F)", "명령의 종류(L, R, F)"),
    None,
);

pub(super) fn letter(action: Action) -> &'static str {
    ACTION.word(action as usize)
}

/// Prints a line if the event is a crash.
pub(super) fn print_crash(robot: usize, event: Event, output: &mut String) {
    match event {
        Event::HitWall => {
            print_line(format_args!("Robot {} crashes into the wall", robot + 1), output)
        }
        Event::HitRobot(other) => {
            print_line(format_args!("Robot {} crashes into robot {}", robot + 1, other + 1), output)
        }
        Event::Turned | Event::Moved => {}
    }
}

pub(crate) struct Progress {
    robots: i32,
    commands_left: u64,
}

impl Format for Robots {
    type Progress = Progress;
    const ANSWER: AnswerShape =
        AnswerShape::Sentence(&["OK", "Robot", "crashes", "into", "robot", "the", "wall"]);

    fn read_world(reader: &mut Reader) -> Result<(World, Progress)> {
        let width = reader.size(&Text::new("the width A", "가로 A"), 1..=STATED, MAX_SIDE)?;
        let height = reader.size(&Text::new("the height B", "세로 B"), 1..=STATED, MAX_SIDE)?;
        let count = reader.size(
            &Text::new("the number of robots N", "로봇의 수 N"),
            1..=STATED,
            HARD_ROBOTS,
        )?;
        let commands_left = reader
            .count(&Text::new("the number of commands M", "명령의 개수 M"), 1..=STATED.into())?;
        let (mut robots, mut taken) = (Vec::new(), HashSet::new());
        for _ in 0..count {
            let x = reader.number(&Text::new("a robot's x", "로봇의 x 좌표"), 1..=width)?;
            let pos =
                AXES.at(reader.number(&Text::new("a robot's y", "로봇의 y 좌표"), 1..=height)?, x);
            reader.require(taken.insert(pos), WorldError::SharedCell.text())?;
            robots.push(Robot { pos, heading: Heading::ALL[reader.symbol(&HEADING)?] });
        }
        Ok((World::new(floor(width, height), robots), Progress { robots: count, commands_left }))
    }

    fn read_commands(
        reader: &mut Reader,
        progress: &mut Progress,
        batch: &mut Vec<Command>,
    ) -> Result<()> {
        if progress.commands_left > 0 {
            progress.commands_left -= 1;
            let robot = reader
                .number(&Text::new("a robot's number", "로봇의 번호"), 1..=progress.robots)?
                as usize
                - 1;
            let action = ACTIONS[reader.symbol(&ACTION)?];
            let repeat =
                reader.size(&Text::new("the repeat count", "반복 횟수"), 1..=STATED, MAX_SIDE)?;
            batch.push(Command { robot, action, repeat, done: 0 });
        }
        Ok(())
    }

    fn write(case: &Case<Self>) -> String {
        let World { floor, robots, .. } = &case.world;
        let mut input = format!(
            "{} {}\n{} {}\n",
            floor.cols(),
            floor.rows(),
            robots.len(),
            case.commands.len()
        );
        for robot in robots {
            let [x, y] = AXES.numbers(robot.pos);
            print_line(format_args!("{x} {y} {}", HEADINGS[robot.heading as usize]), &mut input);
        }
        for Command { robot, action, repeat, .. } in &case.commands {
            print_line(format_args!("{} {} {repeat}", robot + 1, letter(*action)), &mut input);
        }
        input
    }

    fn print_end(world: &World, output: &mut String) {
        world
            .last
            .into_iter()
            .for_each(|(command, event)| print_crash(command.robot, event, output));
        if output.is_empty() {
            print_line("OK", output);
        }
    }
}
