//! JSON Lines. Scripts rely on every field here; docs/json.md describes them.

mod lines;
mod report;
pub(crate) mod trace;

use serde::Serialize;

pub(crate) use report::report;

const SCHEMA: u32 = 1;

/// One line. JSON escapes only some control characters; a terminal must see none.
fn line(value: &impl Serialize) -> String {
    let mut line = String::new();
    // Only a map whose keys are not text could fail, and there is none.
    for c in serde_json::to_string(value).unwrap_or_default().chars() {
        if c.is_control() {
            line += &format!("\\u{:04x}", u32::from(c));
        } else {
            line.push(c);
        }
    }
    line + "\n"
}
