//! Phrases about moves and edges.

use itertools::Itertools;

use crate::grid::{Axes, Bounds, Heading, Offset, Pos};
use crate::text::{Text, text};

/// A legend for problems whose input names the headings, in the order of [`Heading::ALL`].
pub(crate) fn compass_legend(names: [&'static str; 4]) -> Vec<(&'static str, Offset)> {
    names.into_iter().zip(Heading::ALL.map(Heading::offset)).collect()
}

/// A command with its direction: "L (west: row +0, column -1)".
pub(crate) fn command_with_way(name: &str, axes: Axes, by: Offset) -> Text {
    text!("{name} ({way})", "{name} ({way})", way = axes.describe(by))
}

/// A heading with what it does to the coordinates: "west (row +0, column -1)".
pub(crate) fn way(axes: Axes, heading: Heading) -> Text {
    let described = axes.describe(heading.offset());
    let bracketed = |words: &str, space| format!("{})", words.replacen(": ", space, 1)).into();
    Text { en: bracketed(&described.en, " ("), ko: bracketed(&described.ko, "(") }
}

/// The edges that `pos` lies beyond: "the top and left edges".
pub(crate) fn edges_crossed(board: Bounds, pos: Pos) -> Text {
    let sides = Heading::ALL.into_iter().filter(|&side| board.is_past(side, pos));
    match sides.map(Heading::side).collect_vec().as_slice() {
        [a, b] => text!("the {a} and {b} edges", "{a}과 {b} 경계", a = a, b = b),
        sides => text!("the {a} edge", "{a} 경계", a = Text::join(sides, "")),
    }
}

/// The first few of these cells in reading order, and how many more there are.
pub(crate) fn cell_list(axes: Axes, cells: &[Pos]) -> Text {
    const SHOWN: usize = 4;
    let shown = cells.iter().k_smallest(SHOWN).map(|&pos| axes.name(pos)).join(" ");
    match cells.len().saturating_sub(SHOWN) {
        0 => Text::same(shown),
        more => text!("{shown} and {more} more", "{shown} 외 {more}칸"),
    }
}
