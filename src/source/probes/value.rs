//! The numbers inside a value that a probe has shown.

use std::fmt;

/// Text of more letters than this holds no coordinate or heading.
const LONGEST_WORD: usize = 8;
const DEEPEST: usize = 4;

/// A step into a value.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) enum Key {
    Index(i64),
    Name(String),
    /// The last item of a list of cells, where a snake may keep its head.
    Last,
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Index(at) => write!(f, "[{at}]"),
            Self::Name(name) => write!(f, ".{name}"),
            Self::Last => write!(f, "[-1]"),
        }
    }
}

/// The kind of a value, for languages that declare none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Shape {
    #[default]
    Unknown,
    Number,
    /// Text that reads as a number.
    Digits,
    Text,
    Truth,
    List,
    /// A list of text that reads as numbers.
    DigitsList,
    Grid,
    Object,
}

impl Shape {
    pub fn of(value: &str) -> Self {
        let is_digits = |text: &str| {
            let mut parts = text.split(['\'', '"']);
            parts.next() == Some("")
                && parts
                    .next()
                    .is_some_and(|inner| inner.trim_end_matches("\\n").parse::<i64>().is_ok())
        };
        match value.as_bytes() {
            [b'0'..=b'9' | b'-', ..] => Self::Number,
            _ if is_digits(value) => Self::Digits,
            [b'\'' | b'"', ..] => Self::Text,
            [b'[' | b'(', b']' | b')'] => Self::Unknown,
            [b'[' | b'(', b'[' | b'(', ..] => Self::Grid,
            [b'[' | b'(', ..] if is_digits(&value[1..]) => Self::DigitsList,
            [b'[' | b'(', ..] => Self::List,
            [b'{', ..] => Self::Object,
            _ if ["true", "false"].iter().any(|truth| value.eq_ignore_ascii_case(truth)) => {
                Self::Truth
            }
            _ => Self::Unknown,
        }
    }
}

type Numbers = Vec<(Vec<Key>, i64)>;

/// Each number in a value with the way to it. A letter counts as its code, and a word as a hash.
pub(crate) fn numbers(value: &str) -> Numbers {
    Parser { rest: value }.value(0)
}

struct Parser<'a> {
    rest: &'a str,
}

impl<'a> Parser<'a> {
    fn value(&mut self, depth: usize) -> Numbers {
        self.rest = self.rest.trim_start();
        if depth < DEEPEST && self.eat(&['[', '(', '{']) {
            return self.items(depth);
        }
        let is_quoted = self.rest.starts_with(['\'', '"']);
        let word = self.word();
        if let Some(number) =
            word.parse().ok().filter(|number: &i64| !is_quoted && number.unsigned_abs() < 1 << 30)
        {
            return vec![(Vec::new(), number)];
        }
        let is_empty = !is_quoted && ["?", "...", "None", "null", "undefined"].contains(&word);
        if is_empty || word.is_empty() || word.len() > LONGEST_WORD {
            return Vec::new();
        }
        let hash = word.bytes().fold(0, |hash, byte| (hash * 256 + i64::from(byte)) % (1 << 30));
        // A square such as "A1" holds both coordinates.
        let letters = (0..).zip(word.bytes()).filter(|_| is_quoted && word.len() == 2);
        letters
            .map(|(at, byte)| (vec![Key::Index(at)], byte.into()))
            .chain([(Vec::new(), hash)])
            .collect()
    }

    fn items(&mut self, depth: usize) -> Numbers {
        let (mut all, mut last) = (Vec::new(), Vec::new());
        for at in 0.. {
            self.rest = self.rest.trim_start();
            if self.rest.is_empty() || self.eat(&[']', ')', '}']) {
                break;
            }
            let (start, mut key) = (self.rest, Key::Index(at));
            last = self.value(depth + 1);
            let name = &start[..start.len() - self.rest.len()];
            let is_keyed = self.eat(&[':']);
            if is_keyed {
                key = name
                    .parse()
                    .map_or_else(|_| Key::Name(name.trim_matches(['\'', '"']).into()), Key::Index);
                last = self.value(depth + 1);
            }
            all.extend(within(&key, &last));
            if is_keyed {
                last.clear();
            }
            if !self.eat(&[',']) && self.rest.len() == start.len() {
                self.rest = "";
            }
        }
        last.retain(|(keys, _)| !keys.is_empty());
        all.extend(within(&Key::Last, &last));
        all
    }

    /// Text in quotes, or whatever comes before the next mark.
    fn word(&mut self) -> &'a str {
        let quote = self.rest.chars().next().filter(|first| ['\'', '"'].contains(first));
        let (word, rest) = match quote {
            Some(quote) => self.rest[1..].split_once(quote),
            None => self.rest.find([',', ':', ']', ')', '}']).map(|end| self.rest.split_at(end)),
        }
        .unwrap_or((self.rest, ""));
        self.rest = rest;
        word
    }

    fn eat(&mut self, marks: &[char]) -> bool {
        self.rest.strip_prefix(marks).map(|rest| self.rest = rest).is_some()
    }
}

fn within<'a>(key: &'a Key, inner: &'a Numbers) -> impl Iterator<Item = (Vec<Key>, i64)> + 'a {
    inner.iter().map(move |(keys, number)| ([std::slice::from_ref(key), keys].concat(), *number))
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;

    fn listed(value: &str) -> String {
        numbers(value)
            .iter()
            .map(|(keys, number)| format!("{}={number}", keys.iter().join("")))
            .join(" ")
    }

    #[test]
    fn numbers_are_found_in_lists_objects_and_squares() {
        assert_eq!(listed("-3"), "=-3");
        assert_eq!(listed("{1: {'x': 4, 'h': 'N'}}"), "[1].x=4 [1].h=78");
        assert_eq!(
            listed("[(1, 2), (1, 3)]"),
            "[0][0]=1 [0][1]=2 [1][0]=1 [1][1]=3 [-1][0]=1 [-1][1]=3"
        );
        assert_eq!(listed("\"A1\""), "[0]=65 [1]=49 =16689");
        assert_eq!(listed("[null, ?, ...]"), "");
    }

    proptest::proptest! {
        #[test]
        fn any_text_is_read_to_its_end(value in "[\\[\\](){}:,'\"1a -]{0,30}") {
            assert!(numbers(&value).iter().all(|(keys, _)| keys.len() <= DEEPEST + 1));
        }
    }
}
