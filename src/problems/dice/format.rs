//! The sizes and the start, the board, then a line of commands. Each roll prints the top face.

use itertools::Itertools;

use super::rules::{Dice, Event, World};
use crate::engine::{AnswerShape, Case, Format};
use crate::grid::{Bounds, Heading, Pos};
use crate::input::{Alphabet, Guarantee, MAX_SIDE, Reader, Result};
use crate::problems::shared::{COLUMNS, DIGITS, NumberedHeadings, ROWS, map_lines};
use crate::text::Text;

pub(super) const STATED_SIDE: i32 = 20;
pub(super) const MOST_COMMANDS: i32 = 1000;

static CELLS: Alphabet =
    Alphabet::new(&DIGITS, Text::new("a cell (0 to 9)", "칸의 숫자(0~9)"), None);
static COMMANDS: Alphabet = Alphabet::new(
    &NumberedHeadings::CODES,
    Text::new("a command (1 east, 2 west, 3 north, 4 south)", "명령(1 동, 2 서, 3 북, 4 남)"),
    None,
);

impl Format for Dice {
    type Progress = u64;
    const ANSWER: AnswerShape = AnswerShape::NumberPerLine;

    fn read_world(reader: &mut Reader) -> Result<(World, u64)> {
        let rows = reader.size(&ROWS, 1..=STATED_SIDE, MAX_SIDE)?;
        let cols = reader.size(&COLUMNS, 1..=STATED_SIDE, MAX_SIDE)?;
        let row = reader.number(&Text::new("the start row x", "시작 행 x"), 0..=rows - 1)?;
        let col = reader.number(&Text::new("the start column y", "시작 열 y"), 0..=cols - 1)?;
        let count = reader.count(
            &Text::new("the number of commands K", "명령의 개수 K"),
            1..=MOST_COMMANDS.into(),
        )?;
        let start = Pos::new(row, col);
        let promise = Text::new(
            "the start cell must hold 0 (x is the row)",
            "시작 칸의 숫자는 0이어야 합니다(x가 행입니다)",
        );
        let empty_start = Guarantee { area: Bounds::of(start), code: 0, promise };
        let board = reader.map(Bounds::sized(rows, cols), &CELLS, &[empty_start], |digit| digit)?;
        Ok((World::new(board, start), count))
    }

    fn read_commands(reader: &mut Reader, left: &mut u64, batch: &mut Vec<Heading>) -> Result<()> {
        reader.counted(&COMMANDS, left, batch, NumberedHeadings::heading)
    }

    fn write(case: &Case<Self>) -> String {
        let World { board, pos: Pos { row, col }, .. } = &case.world;
        let (rows, cols, count) = (board.rows(), board.cols(), case.commands.len());
        let commands =
            case.commands.iter().map(|&heading| NumberedHeadings::code(heading)).join(" ");
        format!(
            "{rows} {cols} {row} {col} {count}\n{}{commands}\n",
            map_lines(board, |digit| digit)
        )
    }

    fn print_step(event: Event, output: &mut String) {
        if let Event::Copied { top } | Event::PickedUp { top, .. } = event {
            output.extend([char::from(b'0' + top), '\n']);
        }
    }
}
