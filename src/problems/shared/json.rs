//! Parts of a world's state in JSON.

use serde_json::{Value, json};

use crate::grid::{Die, Heading};

pub(crate) fn heading_json(heading: Heading) -> Value {
    heading.name().en.into()
}

pub(crate) fn die_json(die: Die) -> Value {
    let [north, east, south, west] = die.sides;
    json!({"top": die.top, "bottom": die.bottom, "north": north, "east": east, "south": south, "west": west})
}
