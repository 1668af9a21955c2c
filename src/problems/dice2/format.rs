//! The sizes and the number of rolls, then the board. The answer is the total score.

use super::rules::{Dice2, World};
use crate::engine::{AnswerShape, Case, Format};
use crate::grid::Bounds;
use crate::input::{Alphabet, MAX_SIDE, Reader, Result};
use crate::problems::shared::{COLUMNS, DIGITS, ROWS, map_lines, print_line};
use crate::text::Text;

pub(super) const STATED_SIDE: i32 = 20;
pub(super) const MOST_ROLLS: i32 = 1000;
/// Rolls cost no input, so without a limit a short file could run for ever.
const HARD_ROLLS: i32 = 100_000_000;

static CELLS: Alphabet =
    Alphabet::new(DIGITS.split_at(1).1, Text::new("a cell (1 to 9)", "칸의 숫자(1~9)"), None);

impl Format for Dice2 {
    type Progress = ();
    const ANSWER: AnswerShape = AnswerShape::Numbers(1);

    fn read_world(reader: &mut Reader) -> Result<(World, ())> {
        let rows = reader.size(&ROWS, 2..=STATED_SIDE, MAX_SIDE)?;
        let cols = reader.size(&COLUMNS, 2..=STATED_SIDE, MAX_SIDE)?;
        let rolls = reader.size(
            &Text::new("the number of rolls K", "이동 횟수 K"),
            1..=MOST_ROLLS,
            HARD_ROLLS,
        )?;
        let board = reader.map(Bounds::sized(rows, cols), &CELLS, &[], |code| code + 1)?;
        Ok((World::new(board, rolls), ()))
    }

    fn write(case: &Case<Self>) -> String {
        let World { board, rolls_left, .. } = &case.world;
        format!(
            "{} {} {rolls_left}\n{}",
            board.rows(),
            board.cols(),
            map_lines(board, |digit| digit)
        )
    }

    fn print_end(world: &World, output: &mut String) {
        print_line(world.total, output);
    }
}
