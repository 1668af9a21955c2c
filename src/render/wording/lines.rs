//! Words for places in the learner's code.

use crate::source::{Location, Source, Span};
use crate::text::{Text, printable_line, text};

/// `my.py:8`, which editors can follow, or the cell and the line of a notebook.
pub(crate) fn place(source: &Source, span: Span) -> Text {
    let name = printable_line(&source.name);
    match source.locate(span) {
        Location { cell: None, line } => Text::same(format!("{name}:{line}")),
        Location { cell: Some(cell), line } => {
            text!("{name}, cell {cell}, line {line}", "{name} {cell}번째 셀 {line}번째 줄")
        }
    }
}

/// A place with the code that is there, cut short if it is long.
pub(crate) fn quoted(source: &Source, span: Span) -> Text {
    const LONGEST: usize = 180;
    let code = source.text(span);
    let code = &code[..code.floor_char_boundary(LONGEST)];
    text!("{place}: {code}", "{place}: {code}", place = place(source, span))
}
