//! Parts of a world's state in JSON.

use serde_json::{Value, json};

use crate::grid::{Axes, Die, Heading, Pos};

pub(crate) fn heading_json(heading: Heading) -> Value {
    heading.name().en.into()
}

pub(crate) fn die_json(die: Die) -> Value {
    let [north, east, south, west] = die.sides;
    json!({"top": die.top, "bottom": die.bottom, "north": north, "east": east, "south": south, "west": west})
}

/// One field for each piece, `robot1` and so on, so that a step lists only those that change.
pub(crate) fn numbered_json(
    noun: &str,
    axes: Axes,
    pieces: impl Iterator<Item = (Pos, Heading)>,
) -> Value {
    let field = |(number, (pos, heading)): (usize, _)| {
        (
            format!("{noun}{number}"),
            json!({"position": axes.numbers(pos), "heading": heading_json(heading)}),
        )
    };
    (1..).zip(pieces).map(field).collect()
}
