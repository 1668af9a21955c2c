//! JSON Lines. Scripts rely on every field here; docs/json.md describes them.

mod report;
pub(crate) mod trace;

use serde_json::Value;

pub(crate) use report::report;

const SCHEMA: u32 = 1;

/// One line. JSON escapes only some control characters; a terminal must see none.
fn line(value: &Value) -> String {
    let mut line = String::new();
    for c in value.to_string().chars() {
        if c.is_control() {
            line += &format!("\\u{:04x}", u32::from(c));
        } else {
            line.push(c);
        }
    }
    line + "\n"
}
