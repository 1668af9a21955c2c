//! Places in a program's code, and in the file that it came from.

use std::ops::Range;

/// Bytes of a program's code.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Span {
    pub start: usize,
    pub end: usize,
}

impl Span {
    pub const fn new(start: usize, end: usize) -> Self {
        Self { start, end }
    }

    pub const fn at(place: usize) -> Self {
        Self::new(place, place)
    }

    pub const fn range(self) -> Range<usize> {
        self.start..self.end
    }

    pub const fn contains(self, inner: Self) -> bool {
        self.start <= inner.start && inner.end <= self.end
    }
}

/// Puts `text` in the place of a span.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Edit {
    pub span: Span,
    pub text: String,
}

impl Edit {
    pub fn new(span: Span, text: impl Into<String>) -> Self {
        Self { span, text: text.into() }
    }

    /// The part of `code` within a span, after these edits. Of two that overlap, the first is made.
    pub fn apply(edits: &[Self], code: &str, within: Span) -> String {
        let mut edits: Vec<_> = edits.iter().filter(|edit| within.contains(edit.span)).collect();
        edits.sort_by_key(|edit| edit.span);
        let (mut edited, mut done) = (String::new(), within.start);
        for edit in edits {
            if let Some(kept) = code.get(done..edit.span.start) {
                edited.extend([kept, &edit.text]);
                done = edit.span.end;
            }
        }
        edited + code.get(done..within.end).unwrap_or_default()
    }
}

/// A line as the learner's editor shows it. Both numbers count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Location {
    /// In a notebook: which of its code cells, within which the line then counts.
    pub cell: Option<usize>,
    pub line: usize,
}

/// The kind of file that a program's code was taken from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Wrapper {
    /// All its code cells in order, or this one alone.
    Notebook { cell: Option<usize> },
    /// These lines of it. Without a code block, both are 0.
    Markdown { first: usize, last: usize },
}
