//! What several problems' folders would otherwise repeat.

pub(super) mod boards;
mod json;
mod maps;
pub(super) mod mistakes;
mod numbered_headings;
pub(super) mod paths;
pub(super) mod regions;
pub(super) mod waves;
mod words;
mod world_error;

use std::fmt::{Display, Write};
use std::io::Read;

use itertools::Itertools;

pub(super) use json::{cells_json, die_json, heading_json};
pub(super) use maps::{digit_lines, map_json, map_lines, number_lines, smaller_maps};
pub(super) use numbered_headings::NumberedHeadings;
pub(super) use words::{cell_list, command_with_way, compass_legend, edges_crossed, way};
pub use world_error::WorldError;

use crate::engine::{Case, Format, read_case};
use crate::grid::Pos;
use crate::input::{Alphabet, Options, Reader, Result};
use crate::text::{Text, text};

pub(super) const BOOK: Text = Text::new(
    "chapter 4 of 이것이 취업을 위한 코딩 테스트다 with 파이썬, by 나동빈",
    "나동빈, 『이것이 취업을 위한 코딩 테스트다 with 파이썬』 4장",
);

pub(super) const BOOK_CHAPTER_5: Text = Text::new(
    "chapter 5 of 이것이 취업을 위한 코딩 테스트다 with 파이썬, by 나동빈",
    "나동빈, 『이것이 취업을 위한 코딩 테스트다 with 파이썬』 5장",
);

pub(super) const CASE: Text = Text::new("case", "케이스");
pub(super) const CASES: Text = Text::new("the number of cases T", "테스트 케이스의 개수 T");
/// Where a statement gives no limit.
pub(super) const MOST_CASES: i32 = 10_000;

pub(super) static BITS: Alphabet =
    Alphabet::new(DIGITS.split_at(2).0, Text::new("a cell (0 or 1)", "칸의 값(0 또는 1)"), None);

pub(super) const ROWS: Text = Text::new("the number of rows N", "행의 수 N");
pub(super) const COLUMNS: Text = Text::new("the number of columns M", "열의 수 M");

pub(super) const DIGITS: [&str; 10] = ["0", "1", "2", "3", "4", "5", "6", "7", "8", "9"];

/// A row and a column, counted from 1, on a square board.
pub(super) fn read_cell(reader: &mut Reader, side: i32, whose: Text) -> Result<Pos> {
    let row = reader.number(&text!("{whose} row", "{whose} 행", whose = whose), 1..=side)?;
    let col = reader.number(&text!("{whose} column", "{whose} 열", whose = whose), 1..=side)?;
    Ok(Pos::new(row - 1, col - 1))
}

/// Reads a whole input for the library's users.
pub(super) fn read<P: Format>(source: impl Read) -> Result<Case<P>> {
    read_case(&mut Reader::new(source, Options::default()))
}

pub(super) fn print_line(line: impl Display, output: &mut String) {
    // Writing to a string cannot fail.
    let _ = writeln!(output, "{line}");
}

/// Every list of `choices` with 1 to `longest` items.
pub(super) fn sequences<T: Copy>(choices: &[T], longest: usize) -> impl Iterator<Item = Vec<T>> {
    (1..=longest).flat_map(move |length| {
        itertools::repeat_n(choices.iter().copied(), length).multi_cartesian_product()
    })
}
