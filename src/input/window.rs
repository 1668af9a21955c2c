//! A fixed-size window on a stream of bytes, which can say where its last token was.
//!
//! Lines are counted only as bytes leave the window, so reading tokens costs nothing for them.

use std::io::{self, Read};
use std::ops::Range;

use super::error::Place;
use crate::text::printable_line;

const CAPACITY: usize = 64 * 1024;
/// Bytes shown on either side of a token in an error.
const CONTEXT: usize = 60;
/// How far behind the reader a token may fall before it is copied out of the window.
const REACH: usize = 1024;

pub(super) fn is_line_break(byte: u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

/// The number of lines and characters that have gone by.
#[derive(Clone, Copy, Default)]
struct Cursor {
    lines: u64,
    chars_in_line: u64,
    last_byte: u8,
}

impl Cursor {
    fn after(self, bytes: &[u8]) -> Self {
        let (Some(&first), Some(&last_byte)) = (bytes.first(), bytes.last()) else { return self };
        let ends_line =
            |before: u8, byte: u8| (byte == b'\r') | (byte == b'\n') & (before != b'\r');
        let lines =
            u64::from(ends_line(self.last_byte, first)) + count(bytes, &bytes[1..], ends_line);
        let chars = |bytes| count(bytes, bytes, |byte, _| byte & 0xc0 != 0x80);
        let has_break = lines > 0 || is_line_break(first);
        let last_break = has_break.then(|| bytes.iter().rposition(|&byte| is_line_break(byte)));
        let chars_in_line = match last_break.flatten() {
            Some(at) => chars(&bytes[at + 1..]),
            None => self.chars_in_line + chars(bytes),
        };
        Self { lines: self.lines + lines, chars_in_line, last_byte }
    }
}

/// Counts matching pairs in byte-sized sums, which the compiler turns into vector instructions.
fn count(left: &[u8], right: &[u8], matches: impl Fn(u8, u8) -> bool) -> u64 {
    let sum = |(left, right): (&[u8], &[u8])| {
        left.iter().zip(right).fold(0u8, |sum, (&a, &b)| sum + u8::from(matches(a, b)))
    };
    left.chunks(192).zip(right.chunks(192)).map(sum).map(u64::from).sum()
}

enum Token {
    InWindow(Range<usize>),
    /// Long comments have pushed it out.
    Gone(Place),
}

pub(super) struct Window<'a> {
    source: Box<dyn Read + 'a>,
    bytes: Vec<u8>,
    next: usize,
    end: usize,
    exhausted: bool,
    /// A failed read looks like the end of the input; the reader asks for this before it answers.
    pub failure: Option<io::Error>,
    dropped: Cursor,
    token: Token,
}

impl<'a> Window<'a> {
    pub fn new(source: impl Read + 'a) -> Self {
        Self {
            source: Box::new(source),
            bytes: vec![0; CAPACITY],
            next: 0,
            end: 0,
            exhausted: false,
            failure: None,
            dropped: Cursor::default(),
            token: Token::InWindow(0..0),
        }
    }

    /// The unread bytes that are at hand without waiting for the source.
    pub fn at_hand(&self) -> &[u8] {
        &self.bytes[self.next..self.end]
    }

    pub fn peek(&mut self, ahead: usize) -> Option<u8> {
        while self.next + ahead >= self.end {
            if !self.refill() {
                return None;
            }
        }
        Some(self.bytes[self.next + ahead])
    }

    pub fn advance(&mut self, length: usize) {
        self.next += length;
    }

    /// Makes the next `length` bytes the token that errors point at.
    pub fn mark(&mut self, length: usize) {
        self.token = Token::InWindow(self.next..self.next + length);
    }

    pub fn token(&self) -> &[u8] {
        match &self.token {
            Token::InWindow(range) => &self.bytes[range.clone()],
            Token::Gone(place) => place.token.as_bytes(),
        }
    }

    pub fn place(&mut self) -> Place {
        // Read on, so that the excerpt does not depend on where the last read ended.
        let length = self.token().len();
        let mut ahead = 0;
        while ahead <= length + CONTEXT && self.peek(ahead).is_some_and(|b| !is_line_break(b)) {
            ahead += 1;
        }
        match &self.token {
            Token::InWindow(range) => self.place_of(range.clone()),
            Token::Gone(place) => place.clone(),
        }
    }

    fn place_of(&self, token: Range<usize>) -> Place {
        let cursor = self.dropped.after(&self.bytes[..token.start]);
        let show = |bytes: &[u8]| printable_line(&String::from_utf8_lossy(bytes));
        let before = self.bytes[..token.start].rsplit(|&byte| is_line_break(byte)).next();
        let after = self.bytes[token.end..self.end].split(|&byte| is_line_break(byte)).next();
        let (before, after) = (before.unwrap_or_default(), after.unwrap_or_default());
        let half_char = char::REPLACEMENT_CHARACTER;
        Place {
            line: cursor.lines + 1,
            column: cursor.chars_in_line + 1,
            before: match before.len().checked_sub(CONTEXT) {
                Some(cut @ 1..) => format!("...{}", show(&before[cut..]).trim_matches(half_char)),
                _ => show(before),
            },
            token: show(&self.bytes[token]),
            after: match after.len() > CONTEXT {
                true => format!("{}...", show(&after[..CONTEXT]).trim_matches(half_char)),
                false => show(after),
            },
        }
    }

    #[cold]
    fn refill(&mut self) -> bool {
        if self.end > CAPACITY / 2 {
            self.drop_read_bytes();
        }
        while !self.exhausted {
            match self.source.read(&mut self.bytes[self.end..]) {
                Ok(0) => self.exhausted = true,
                Ok(length) => {
                    self.end += length;
                    return true;
                }
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => (self.failure, self.exhausted) = (Some(error), true),
            }
        }
        false
    }

    fn drop_read_bytes(&mut self) {
        let mut needed = self.next;
        if let Token::InWindow(range) = &self.token {
            if range.start + REACH < self.next {
                self.token = Token::Gone(self.place_of(range.clone()));
            } else {
                needed = range.start;
            }
        }
        let cut = needed.saturating_sub(CONTEXT + 1);
        self.dropped = self.dropped.after(&self.bytes[..cut]);
        self.bytes.copy_within(cut..self.end, 0);
        self.next -= cut;
        self.end -= cut;
        if let Token::InWindow(range) = &mut self.token {
            *range = range.start - cut..range.end - cut;
        }
    }
}
