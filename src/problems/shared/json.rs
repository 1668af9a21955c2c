//! Parts of a world's state in JSON.

use itertools::Itertools;
use serde_json::{Value, json};

use crate::grid::{Axes, Die, Heading, Pos};

/// In reading order.
pub(crate) fn cells_json(axes: Axes, cells: &[Pos]) -> Value {
    cells.iter().sorted().map(|&pos| json!(axes.numbers(pos))).collect()
}

pub(crate) fn heading_json(heading: Heading) -> Value {
    heading.name().en.into()
}

pub(crate) fn die_json(die: Die) -> Value {
    let [north, east, south, west] = die.sides;
    json!({"top": die.top, "bottom": die.bottom, "north": north, "east": east, "south": south, "west": west})
}
