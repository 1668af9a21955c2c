//! A count, then one program a line. Each program prints an area.

use super::rules::{Command, Event, Turtle, World};
use crate::engine::{AnswerShape, Case, Format};
use crate::input::{Alphabet, Reader, Result};
use crate::problems::shared::print_line;
use crate::text::Text;

pub(super) const LONGEST_PROGRAM: i32 = 500;
/// Keeps every coordinate within 32 bits.
const HARD_LENGTH: u64 = 1_000_000_000;
const BATCH: usize = 4096;

pub(super) const LETTERS: [Command; 4] =
    [Command::Forward, Command::Back, Command::Left, Command::Right];
static ALPHABET: Alphabet = Alphabet::new(
    &["F", "B", "L", "R"],
    Text::new("a program of F, B, L and R", "F, B, L, R로 된 프로그램"),
    None,
);

pub(super) fn letter(command: Command) -> &'static str {
    if command == Command::NextProgram { "\n" } else { ALPHABET.word(command as usize) }
}

pub(crate) struct Progress {
    programs_left: u64,
    /// The letters read of the present program.
    length: u64,
}

impl Format for Turtle {
    type Progress = Progress;
    const ANSWER: AnswerShape = AnswerShape::NumberPerLine;

    fn read_world(reader: &mut Reader) -> Result<(World, Progress)> {
        let programs_left = reader
            .count(&Text::new("the number of cases T", "테스트 케이스의 수 T"), 1..=i64::MAX)?;
        Ok((World::START, Progress { programs_left, length: 0 }))
    }

    fn read_commands(
        reader: &mut Reader,
        progress: &mut Progress,
        batch: &mut Vec<Command>,
    ) -> Result<()> {
        let longest = if reader.is_strict() { LONGEST_PROGRAM as u64 } else { HARD_LENGTH };
        while progress.programs_left > 0 && batch.len() < BATCH {
            let code = if progress.length == 0 {
                Some(reader.symbol(&ALPHABET)?)
            } else {
                reader.symbol_in_word(&ALPHABET)?
            };
            let Some(code) = code else {
                *progress = Progress { programs_left: progress.programs_left - 1, length: 0 };
                batch.extend((progress.programs_left > 0).then_some(Command::NextProgram));
                break;
            };
            progress.length += 1;
            if progress.length > longest {
                return Err(reader.too_many(longest));
            }
            batch.push(LETTERS[code]);
        }
        Ok(())
    }

    fn write(case: &Case<Self>) -> String {
        let programs: String = case.commands.iter().map(|&command| letter(command)).collect();
        format!("{}\n{programs}\n", programs.matches('\n').count() + 1)
    }

    fn print_step(event: Event, output: &mut String) {
        if let Event::Restarted { area } = event {
            print_line(area, output);
        }
    }

    fn print_end(world: &World, output: &mut String) {
        print_line(world.area(), output);
    }
}
