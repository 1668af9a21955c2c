//! Small changes to the copy of a C, C++, Java or Rust file. No line changes its number.

use std::ops::Range;

use regex_lite::Regex;

use crate::runner::lane::{INPUT_FILE, OUTPUT_FILE};

pub(super) struct Code {
    pub text: String,
    /// The text with comments and the insides of literals blanked, byte for byte.
    pub bare: String,
}

impl Code {
    pub fn new(text: &str) -> Self {
        let hidden = pattern(
            r#"(?s)//[^\n]*|/\*.*?\*/|""".*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.[^'\n]*|[^'\\\n])'"#,
        );
        let mut bare = text.to_owned();
        for found in hidden.iter().flat_map(|hidden| hidden.find_iter(text)) {
            let edge = usize::from(!found.as_str().starts_with('/'));
            let inside = found.start() + edge..found.end() - edge;
            bare.replace_range(inside.clone(), &" ".repeat(inside.len()));
        }
        Self { text: text.to_owned(), bare }
    }

    /// Where the code matches: the first group of each match, or else all of it.
    pub fn find(&self, regex: &str) -> Vec<Range<usize>> {
        let Some(regex) = pattern(regex) else { return Vec::new() };
        regex
            .captures_iter(&self.bare)
            .filter_map(|groups| Some(groups.get(1).or(groups.get(0))?.range()))
            .collect()
    }

    pub fn replace(&mut self, range: Range<usize>, with: &str) {
        let with = with.to_owned() + &"\n".repeat(self.text[range.clone()].matches('\n').count());
        self.text.replace_range(range.clone(), &with);
        self.bare.replace_range(range, &with);
    }

    pub fn replace_all(&mut self, regex: &str, with: &str) {
        self.find(regex).into_iter().rev().for_each(|range| self.replace(range, with));
    }

    /// The arguments of the call whose bracket has just opened at `start`.
    pub fn arguments(&self, start: usize) -> Vec<Range<usize>> {
        let (mut arguments, mut from, mut depth) = (Vec::new(), start, 0);
        for (at, byte) in self.bare.bytes().enumerate().skip(start) {
            match byte {
                b'(' | b'[' | b'{' => depth += 1,
                b')' | b']' | b'}' if depth > 0 => depth -= 1,
                b')' | b'}' | b',' if depth == 0 => {
                    arguments.push(from..at);
                    from = at + 1;
                    if byte != b',' {
                        return arguments;
                    }
                }
                _ => {}
            }
        }
        Vec::new()
    }

    /// Points every call that opens a file at the test's own files. Each pattern ends with the
    /// call's bracket. Returns whether the program reads some file other than standard input.
    pub fn redirect(&mut self, calls: &[(&str, Opens)]) -> bool {
        let mut reads_file = false;
        for &(call, opens) in calls {
            for found in self.find(call).into_iter().rev() {
                let arguments = self.arguments(found.end);
                let argument = |at: usize| {
                    arguments.get(at).map_or("", |range| self.text[range.clone()].trim())
                };
                let (at, writes) = match opens {
                    Opens::ToRead | Opens::Path => (0, false),
                    Opens::ToWrite => (0, true),
                    Opens::ByMode { path } => (
                        path,
                        argument(path + 1).contains(['w', 'a']) && argument(path + 1).contains('"'),
                    ),
                };
                let (path, has_literal) = (argument(at), argument(at).contains('"'));
                let is_ours =
                    [INPUT_FILE, OUTPUT_FILE].iter().any(|name| path == format!("\"{name}\""));
                let is_no_file = ["", "NULL", "nullptr", "0"].contains(&path)
                    || path.contains("FileDescriptor")
                    || path.contains("/dev/stdout")
                    || path.contains("/dev/stderr");
                // A parameter list such as `(string name)` declares a function, and opens nothing.
                let is_declaration = !has_literal
                    && !path.contains('(')
                    && path.contains(' ')
                    && !path.contains('+');
                if is_no_file || is_declaration || opens == Opens::Path && is_ours {
                    reads_file |= is_ours && path.contains(INPUT_FILE);
                    continue;
                }
                reads_file |= !writes && !path.contains("/dev/stdin");
                let last = if opens == Opens::Path { arguments.len() - 1 } else { at };
                let name = if writes { OUTPUT_FILE } else { INPUT_FILE };
                self.replace(arguments[at].start..arguments[last].end, &format!("\"{name}\""));
            }
        }
        reads_file
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Opens {
    ToRead,
    ToWrite,
    /// All its arguments make one path, which is taken to be for reading.
    Path,
    /// The argument after the path is a mode such as `"r"`.
    ByMode {
        path: usize,
    },
}

/// Our patterns are constants that the tests exercise; a bad one matches nothing.
pub(super) fn pattern(regex: &str) -> Option<Regex> {
    let compiled = Regex::new(regex);
    debug_assert!(compiled.is_ok(), "{regex}");
    compiled.ok()
}

/// Whether the text has any of these words, comments included: a false alarm only costs time.
pub(super) fn mentions(text: &str, words: &str) -> bool {
    pattern(&format!(r"\b(?:{words})\b")).is_none_or(|words| words.is_match(text))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_calls_in_code_are_redirected() {
        let mut code = Code::new(
            "// fopen(\"a\", \"r\")\nputs(\"fopen(한글)\"); fopen(dir(1, ')') +\n\"/x\", \"r\"); fopen(o, \"w\");",
        );
        assert!(code.redirect(&[(r"\bfopen\s*\(", Opens::ByMode { path: 0 })]));
        assert_eq!(
            code.text,
            "// fopen(\"a\", \"r\")\nputs(\"fopen(한글)\"); fopen(\"input.txt\"\n, \"r\"); fopen(\"output.txt\", \"w\");"
        );
    }
}
