//! The sizes, the start, then the map. The answer is a count.

use std::io::Read;

use super::rules::{Cell, Explorer, SMALLEST_SIDE, World, border};
use crate::engine::{AnswerShape, Case, Format};
use crate::grid::{Bounds, Heading, Pos};
use crate::input::{Alphabet, Guarantee, InputError, MAX_SIDE, Reader, Result};
use crate::problems::WorldError;
use crate::problems::shared::{self, COLUMNS, ROWS, map_lines};
use crate::text::Text;

pub(super) const STATED_SIDE: i32 = 50;

static CELLS: Alphabet =
    Alphabet::new(&["0", "1"], Text::new("a cell (0 land, 1 sea)", "칸(육지 0, 바다 1)"), None);

pub(super) fn digit(cell: Cell) -> u8 {
    u8::from(cell == Cell::Sea)
}

/// Reads an input, in any form that `gridstep solve` accepts.
pub fn read(source: impl Read) -> std::result::Result<World, InputError> {
    shared::read::<Explorer>(source).map(|case| case.world)
}

impl Format for Explorer {
    type Progress = ();
    const ANSWER: AnswerShape = AnswerShape::Numbers(1);

    fn read_world(reader: &mut Reader) -> Result<(World, ())> {
        let rows = reader.size(&ROWS, SMALLEST_SIDE..=STATED_SIDE, MAX_SIDE)?;
        let cols = reader.size(&COLUMNS, SMALLEST_SIDE..=STATED_SIDE, MAX_SIDE)?;
        let mut inland = |what, side: i32| {
            reader.number(&what, 1..=side - 2).map_err(|error| {
                error.fix(Text::new(
                    "give the row, then the column, counted from 0; the border is sea",
                    "행, 열 순서로 0부터 세어 적으세요. 테두리는 바다라서 시작할 수 없습니다",
                ))
            })
        };
        let row = inland(Text::new("the start row", "시작 행"), rows)?;
        let col = inland(Text::new("the start column", "시작 열"), cols)?;
        let code = reader.number(&Text::new("the heading d", "방향 d"), 0..=3)?;

        let (size, start) = (Bounds::sized(rows, cols), Pos::new(row, col));
        let guarantee = |area, cell, error: WorldError| Guarantee {
            area,
            code: digit(cell),
            promise: error.text(),
        };
        let sea = border(size).map(|strip| guarantee(strip, Cell::Sea, WorldError::LandOnBorder));
        let mut guarantees = Vec::from(sea);
        guarantees.push(guarantee(Bounds::of(start), Cell::Land, WorldError::StartInSea));
        let map = reader.map(size, &CELLS, &guarantees, |code| Cell::of(code == 1))?;
        Ok((World::on(map, start, Heading::North.turned(code as usize)), ()))
    }

    fn write(case: &Case<Self>) -> String {
        let World { map, pos: Pos { row, col }, heading, .. } = &case.world;
        let (rows, cols, code) = (map.rows(), map.cols(), *heading as u8);
        format!("{rows} {cols}\n{row} {col} {code}\n{}", map_lines(map, digit))
    }

    fn print_end(world: &World, output: &mut String) {
        shared::print_line(world.visited, output);
    }
}
