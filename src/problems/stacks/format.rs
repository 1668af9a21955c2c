//! The side and the number of pieces, the board, then the pieces. The answer is a round, or -1.

use std::collections::HashSet;

use super::rules::{AXES, Colour, Stacks, World};
use crate::engine::{AnswerShape, Case, Format};
use crate::grid::Bounds;
use crate::input::{Alphabet, MAX_SIDE, Reader, Result};
use crate::problems::WorldError;
use crate::problems::shared::{self, NumberedHeadings, map_lines, print_line};
use crate::text::Text;

pub(super) const STATED_SIDE: i32 = 12;
pub(super) const MOST_PIECES: i32 = 10;
/// The least of both.
pub(super) const LEAST: i32 = 4;
/// The work grows with the square of this.
const HARD_PIECES: i32 = 1000;

pub(super) const COLOURS: [Colour; 3] = [Colour::White, Colour::Red, Colour::Blue];
static CELLS: Alphabet = Alphabet::new(
    &["0", "1", "2"],
    Text::new("a colour (0 white, 1 red, 2 blue)", "칸의 색(0 흰색, 1 빨간색, 2 파란색)"),
    None,
);

impl Format for Stacks {
    type Progress = ();
    const ANSWER: AnswerShape = AnswerShape::Numbers(1);

    fn read_world(reader: &mut Reader) -> Result<(World, ())> {
        let side =
            reader.size(&Text::new("the side N", "판의 크기 N"), LEAST..=STATED_SIDE, MAX_SIDE)?;
        let count = reader.size(
            &Text::new("the number of pieces K", "말의 개수 K"),
            LEAST..=MOST_PIECES,
            HARD_PIECES,
        )?;
        let board = reader
            .map(Bounds::sized(side, side), &CELLS, &[], |code| COLOURS[usize::from(code) % 3])?;
        let (mut pieces, mut taken) = (Vec::new(), HashSet::new());
        for _ in 0..count {
            let pos = shared::read_cell(reader, side, Text::new("a piece's", "말의"))?;
            reader.require(taken.insert(pos), WorldError::SharedCell.text())?;
            let what = Text::new(
                "a heading (1 right, 2 left, 3 up, 4 down)",
                "이동 방향(1 오른쪽, 2 왼쪽, 3 위, 4 아래)",
            );
            pieces
                .push((pos, NumberedHeadings::heading(reader.number(&what, 1..=4)? as usize - 1)));
        }
        Ok((World::new(board, pieces), ()))
    }

    fn write(case: &Case<Self>) -> String {
        let World { board, pieces, .. } = &case.world;
        let mut input = format!(
            "{} {}\n{}",
            board.rows(),
            pieces.len(),
            map_lines(board, |colour| colour as u8)
        );
        for piece in pieces {
            let [row, col] = AXES.numbers(piece.pos);
            print_line(
                format_args!("{row} {col} {}", NumberedHeadings::code(piece.heading)),
                &mut input,
            );
        }
        input
    }

    fn print_end(world: &World, output: &mut String) {
        print_line(if world.is_won { world.round as i64 } else { -1 }, output);
    }
}
