//! Turns what tools say about the safely named copy back into the learner's file and lines.

use itertools::Itertools;

use crate::judge::{CompileError, Habit};
use crate::source::{Location, Source, Span};

const MOST_LOG_LINES: usize = 30;

pub(crate) struct Listing {
    pub source: Source,
    /// The copy's name. A command has none.
    copy: Option<String>,
    /// The ways in which tools write the copy's folder.
    prefixes: Vec<String>,
}

impl Listing {
    pub fn new(source: &Source, copy: &str, prefixes: Vec<String>) -> Self {
        Self { source: source.clone(), copy: Some(copy.to_owned()), prefixes }
    }

    pub fn of_command(source: &Source) -> Self {
        Self { source: source.clone(), copy: None, prefixes: Vec::new() }
    }

    pub fn is_named_in(&self, log: &str) -> bool {
        self.copy.as_ref().is_some_and(|copy| log.contains(copy))
    }

    pub fn rename(&self, log: &str) -> String {
        let Some(copy) = &self.copy else { return log.to_owned() };
        let log = self.prefixes.iter().fold(log.to_owned(), |log, prefix| log.replace(prefix, ""));
        let mut parts = log.split(copy);
        let mut renamed = parts.next().unwrap_or_default().to_owned();
        for after in parts {
            renamed += &self.source.path;
            match self.line(after).map(|(span, rest)| (self.source.locate(span), rest)) {
                Some((Location { cell: Some(cell), line }, rest)) => {
                    renamed += &format!(":cell {cell}:{line}{rest}");
                }
                _ => renamed += after,
            }
        }
        renamed
    }

    /// The learner's lines that some lines of a log mention, in order.
    pub fn mentioned<'t>(&self, log: impl IntoIterator<Item = &'t str>) -> Vec<Span> {
        let Some(copy) = &self.copy else { return Vec::new() };
        let places = log.into_iter().flat_map(|line| line.split(copy).skip(1));
        places.filter_map(|after| Some(self.line(after)?.0)).unique().collect()
    }

    pub fn compile_error(&self, log: &str) -> CompileError {
        let is_aside = |line: &str| [": warning", ": note"].iter().any(|sign| line.contains(sign));
        let lines = self.mentioned(log.lines().filter(|line| !is_aside(line)));
        // Code copied from a web page fails on characters that no one can see.
        let invisible = lines.iter().copied().find(|&span| {
            let line = self.source.line(self.source.line_of(span)).unwrap_or(span);
            self.source.text(line).contains(['\u{a0}', '\u{200b}', '\u{3000}'])
        });
        CompileError {
            log: self.rename(log).trim().lines().take(MOST_LOG_LINES).join("\n"),
            lines,
            habits: invisible.map(Habit::InvisibleSpace).into_iter().collect(),
        }
    }

    /// The line whose number follows the copy's name, and the rest of the text.
    fn line<'t>(&self, after: &'t str) -> Option<(Span, &'t str)> {
        let digits = [":", "\", line ", "("].iter().find_map(|sign| after.strip_prefix(sign))?;
        let rest = digits.trim_start_matches(|c: char| c.is_ascii_digit());
        Some((self.source.trimmed_line(digits[..digits.len() - rest.len()].parse().ok()?)?, rest))
    }
}
