//! What several problems' folders would otherwise repeat.

mod maps;
mod world_error;

use std::fmt::{Display, Write};
use std::io::Read;

use itertools::Itertools;

pub(super) use maps::{map_json, map_lines, smaller_maps};
pub use world_error::WorldError;

use crate::engine::{Case, Format, read_case};
use crate::grid::{Axes, Bounds, Heading, Offset, Pos};
use crate::input::{Options, Reader, Result};
use crate::text::{Text, text};

pub(super) const BOOK: Text = Text::new(
    "chapter 4 of 이것이 취업을 위한 코딩 테스트다 with 파이썬, by 나동빈",
    "나동빈, 『이것이 취업을 위한 코딩 테스트다 with 파이썬』 4장",
);

pub(super) const ROWS: Text = Text::new("the number of rows N", "행의 수 N");
pub(super) const COLUMNS: Text = Text::new("the number of columns M", "열의 수 M");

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

/// A legend for problems whose input names the headings, in the order of [`Heading::ALL`].
pub(super) fn compass_legend(names: [&'static str; 4]) -> Vec<(&'static str, Offset)> {
    names.into_iter().zip(Heading::ALL.map(Heading::offset)).collect()
}

/// A command with its direction: "L (west: row +0, column -1)".
pub(super) fn command_with_way(name: &str, axes: Axes, by: Offset) -> Text {
    text!("{name} ({way})", "{name} ({way})", way = axes.describe(by))
}

/// A heading with what it does to the coordinates: "west (row +0, column -1)".
pub(super) fn way(axes: Axes, heading: Heading) -> Text {
    let described = axes.describe(heading.offset());
    let bracketed = |words: &str, space| format!("{})", words.replacen(": ", space, 1)).into();
    Text { en: bracketed(&described.en, " ("), ko: bracketed(&described.ko, "(") }
}

pub(super) fn heading_json(heading: Heading) -> serde_json::Value {
    heading.name().en.into()
}

/// The edges that `pos` lies beyond: "the top and left edges".
pub(super) fn edges_crossed(board: Bounds, pos: Pos) -> Text {
    let sides = Heading::ALL.into_iter().filter(|&side| board.is_past(side, pos));
    match sides.map(Heading::side).collect_vec().as_slice() {
        [a, b] => text!("the {a} and {b} edges", "{a}과 {b} 경계", a = a, b = b),
        sides => text!("the {a} edge", "{a} 경계", a = Text::join(sides, "")),
    }
}
