//! Turns what tools say about the safely named copy back into the learner's file and lines.

use itertools::Itertools;

use crate::judge::Habit;
use crate::source::{Location, Source, Span};

pub(super) struct Listing {
    copy: &'static str,
    source: Source,
}

impl Listing {
    pub fn new(source: &Source, copy: &'static str) -> Self {
        Self { copy, source: source.clone() }
    }

    pub fn rename(&self, log: &str) -> String {
        let mut parts = log.split(self.copy);
        let start = parts.next().unwrap_or_default().to_owned();
        parts.fold(start, |renamed, after| {
            let located = self.line(after).map(|(span, rest)| (self.source.locate(span), rest));
            let after = match located {
                Some((Location { cell: Some(cell), line }, rest)) => {
                    format!(":cell {cell}:{line}{rest}")
                }
                _ => after.to_owned(),
            };
            renamed + &self.source.name + &after
        })
    }

    /// The learner's lines that a trace mentions, each once.
    pub fn mentioned(&self, trace: &str) -> Vec<Span> {
        trace
            .split(self.copy)
            .skip(1)
            .filter_map(|after| Some(self.line(after)?.0))
            .unique()
            .collect()
    }

    /// Code copied from a web page fails on characters that no one can see.
    pub fn invisible_space(&self, log: &str) -> Option<Habit> {
        let has_one = |&span: &Span| {
            let line = self.source.line(self.source.line_of(span)).unwrap_or(span);
            self.source.text(line).contains(['\u{a0}', '\u{200b}', '\u{3000}'])
        };
        self.mentioned(log).into_iter().find(has_one).map(Habit::InvisibleSpace)
    }

    /// The line whose number follows the copy's name, and the rest of the text.
    fn line<'a>(&self, after: &'a str) -> Option<(Span, &'a str)> {
        let digits = after.strip_prefix(':').or_else(|| after.strip_prefix("\", line "))?;
        let rest = digits.trim_start_matches(|c: char| c.is_ascii_digit());
        Some((self.source.trimmed_line(digits[..digits.len() - rest.len()].parse().ok()?)?, rest))
    }
}
