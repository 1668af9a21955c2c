//! The side, then a line of moves. The answer is a row and a column.

use std::io::Read;

use itertools::Itertools;

use super::rules::{AXES, LARGEST_SIDE, Traveler, World};
use crate::engine::{AnswerShape, Case, Format};
use crate::grid::Heading;
use crate::input::{Alphabet, InputError, Reader, Result};
use crate::problems::shared;
use crate::text::Text;

pub(super) const STATED_SIDE: i32 = 100;
pub(super) const MOST_MOVES: i32 = 100;
/// In the order of [`Heading::ALL`].
pub(super) const LETTERS: [&str; 4] = ["U", "R", "D", "L"];

static MOVES: Alphabet =
    Alphabet::new(&LETTERS, Text::new("a move (L, R, U or D)", "이동(L, R, U, D)"), None);

/// Reads an input, in any form that `gridstep solve` accepts.
pub fn read(source: impl Read) -> std::result::Result<(World, Vec<Heading>), InputError> {
    shared::read::<Traveler>(source).map(|case| (case.world, case.commands))
}

impl Format for Traveler {
    /// The moves read so far.
    type Progress = u64;
    const ANSWER: AnswerShape = AnswerShape::Numbers(2);

    fn read_world(reader: &mut Reader) -> Result<(World, u64)> {
        let what = Text::new("the side N", "공간의 크기 N");
        Ok((World::with_side(reader.size(&what, 1..=STATED_SIDE, LARGEST_SIDE)?), 0))
    }

    fn read_commands(reader: &mut Reader, read: &mut u64, batch: &mut Vec<Heading>) -> Result<()> {
        reader.uncounted(&MOVES, MOST_MOVES as u64, read, batch, |code| Heading::North.turned(code))
    }

    fn write(case: &Case<Self>) -> String {
        let plan = case.commands.iter().map(|&heading| LETTERS[heading as usize]).join(" ");
        format!("{}\n{plan}\n", case.world.side)
    }

    fn print_end(world: &World, output: &mut String) {
        let [row, col] = AXES.numbers(world.traveler);
        shared::print_line(format_args!("{row} {col}"), output);
    }
}
