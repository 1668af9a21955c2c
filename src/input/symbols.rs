//! Long runs of one- and two-letter commands.
//!
//! Plain stretches of input go through a table without a branch. Anything else, a comment or a
//! mistake included, is left to the ordinary reader, so the tables decide no error.

use super::{InputError, Reader, Result};
use crate::text::{Text, text};

/// Bytes that are scanned at a time.
const BLOCK: usize = 4096;
/// Symbols that are read the ordinary way before the tables get another try.
const SLOW_RUN: usize = 256;

/// Table entries above any symbol's code.
const BLANK: u8 = 0x40;
const OTHER: u8 = 0x80;
/// What two-letter words are made of: 0 for a blank, 1 to 6 for a letter, 7 for anything else.
const CLASS_BITS: usize = 3;
const OTHER_CLASS: u8 = 7;

/// The words that may stand for a command or a cell. A word's code is its place in the list.
pub(crate) struct Alphabet {
    words: &'static [&'static str],
    what: Text,
    fix: Option<Text>,
    /// Single characters may be written without spaces between them.
    single: bool,
    /// Each byte's code if `single`, else its class.
    by_byte: [u8; 256],
    /// The code of the word that ends with these three classes.
    by_classes: [u8; 1 << (3 * CLASS_BITS)],
}

impl Alphabet {
    /// Takes upper-case words of one or two characters.
    pub const fn new(words: &'static [&'static str], what: Text, fix: Option<Text>) -> Self {
        let mut single = true;
        let mut code = 0;
        while code < words.len() {
            single &= words[code].len() == 1;
            code += 1;
        }
        let by_byte = byte_table(words, single);
        let by_classes = if single { [OTHER; 512] } else { class_table(words, &by_byte) };
        Self { words, what, fix, single, by_byte, by_classes }
    }

    pub fn word(&self, code: usize) -> &'static str {
        self.words[code]
    }

    pub(super) fn code_of_byte(&self, byte: u8) -> Option<u8> {
        Some(self.by_byte[usize::from(byte)]).filter(|&code| self.single && code < BLANK)
    }

    pub(super) fn what(&self) -> &Text {
        &self.what
    }

    /// Writes the codes in `block` and counts them, or gives up if it is not plain.
    fn scan(&self, block: &[u8], codes: &mut [u8; BLOCK]) -> Option<usize> {
        let (mut count, mut seen) = (0, 0);
        let mut keep = |entry: u8| {
            codes[count % BLOCK] = entry;
            count += usize::from(entry < BLANK);
            seen |= entry;
        };
        if self.single {
            block.iter().for_each(|&byte| keep(self.by_byte[usize::from(byte)]));
        } else {
            let mut classes = 0;
            for &byte in block.iter().chain(b" ") {
                classes = classes << CLASS_BITS | usize::from(self.by_byte[usize::from(byte)]);
                keep(self.by_classes[classes % self.by_classes.len()]);
            }
        }
        (seen & OTHER == 0).then_some(count)
    }
}

const fn is_plain_blank(byte: u8) -> bool {
    matches!(byte, b' ' | b'\n' | b'\r' | b'\t' | b',')
}

const fn byte_table(words: &[&str], single: bool) -> [u8; 256] {
    let (blank, other) = if single { (BLANK, OTHER) } else { (0, OTHER_CLASS) };
    let mut table = [other; 256];
    let mut byte = 0;
    while byte < 128 {
        if is_plain_blank(byte) {
            table[byte as usize] = blank;
        }
        byte += 1;
    }
    let (mut code, mut classes) = (0, 0);
    while code < words.len() {
        let mut letters = words[code].as_bytes();
        while let [letter, rest @ ..] = letters {
            if table[*letter as usize] == other {
                classes += 1;
                assert!(single || classes < OTHER_CLASS, "too many different letters");
                let entry = if single { code as u8 } else { classes };
                table[*letter as usize] = entry;
                table[letter.to_ascii_lowercase() as usize] = entry;
            }
            letters = rest;
        }
        code += 1;
    }
    table
}

const fn class_table(words: &[&str], class_of: &[u8; 256]) -> [u8; 512] {
    let mut table = [OTHER; 512];
    let mut index = 0;
    while index < table.len() {
        let (first, second, last) = (index >> 6, index >> 3 & 7, index & 7);
        let between_words = second == 0 && last != OTHER_CLASS as usize;
        let inside_word = first == 0 && last != 0 && last != OTHER_CLASS as usize;
        if between_words || inside_word {
            table[index] = BLANK;
        }
        index += 1;
    }
    let mut code = 0;
    while code < words.len() {
        let (mut letters, mut classes) = (words[code].as_bytes(), 0);
        while let [letter, rest @ ..] = letters {
            classes = (classes | class_of[*letter as usize] as usize) << CLASS_BITS;
            letters = rest;
        }
        table[classes] = code as u8;
        code += 1;
    }
    table
}

impl Reader<'_> {
    /// The code of the next symbol.
    pub fn symbol(&mut self, alphabet: &Alphabet) -> Result<usize> {
        if !self.has_more() {
            return Err(self.ended_early(&alphabet.what));
        }
        self.next_code(alphabet).map(usize::from).ok_or_else(|| self.not_in(alphabet))
    }

    /// Reads some of the `left` commands that a header has announced.
    pub fn counted<T>(
        &mut self,
        alphabet: &Alphabet,
        left: &mut u64,
        batch: &mut Vec<T>,
        meaning: impl Fn(usize) -> T,
    ) -> Result<()> {
        let read = self.symbols(alphabet, *left, false, batch, meaning)?;
        *left -= read;
        if read > 0 || *left == 0 {
            return Ok(());
        }
        Err(self.ended_early(&alphabet.what).fix(text!(
            "add the missing commands ({left} more), or lower the count",
            "모자란 명령 {left}개를 채우거나 명령의 개수를 줄이세요",
        )))
    }

    /// Reads some of the commands that last to the end of the input, or of the line at a terminal.
    /// There must be one, and if strict at most `stated`. `read` counts them.
    pub fn uncounted<T>(
        &mut self,
        alphabet: &Alphabet,
        stated: u64,
        read: &mut u64,
        batch: &mut Vec<T>,
        meaning: impl Fn(usize) -> T,
    ) -> Result<()> {
        if *read == 0 && !self.has_more() {
            return Err(self.ended_early(&alphabet.what));
        }
        let most = if self.is_strict() { stated + 1 - *read } else { u64::MAX };
        *read += self.symbols(alphabet, most, self.options.terminal, batch, meaning)?;
        if self.is_strict() && *read > stated { Err(self.too_many(stated)) } else { Ok(()) }
    }

    /// The next symbol of a word that has begun, or `None` at its end.
    pub fn symbol_in_word(&mut self, alphabet: &Alphabet) -> Result<Option<usize>> {
        match self.next_code(alphabet) {
            Some(code) => Ok(Some(code.into())),
            None if self.word_ends_at(0) => Ok(None),
            None => Err(self.not_in(alphabet)),
        }
    }

    fn symbols<T>(
        &mut self,
        alphabet: &Alphabet,
        most: u64,
        one_line: bool,
        batch: &mut Vec<T>,
        meaning: impl Fn(usize) -> T,
    ) -> Result<u64> {
        let most = most.min(BLOCK as u64 - 1) as usize;
        let mut codes = [0; BLOCK];
        let mut count = if one_line { 0 } else { self.scan_block(alphabet, most, &mut codes) };
        let slow_run = if count == 0 { most.min(SLOW_RUN) } else { 0 };
        while count < slow_run && if one_line { self.has_more_on_line() } else { self.has_more() } {
            match self.next_code(alphabet) {
                Some(code) => codes[count] = code,
                None if count == 0 => return Err(self.not_in(alphabet)),
                // Hand over the good ones first; the next call meets the bad one again.
                None => break,
            }
            count += 1;
        }
        batch.extend(codes[..count].iter().map(|&code| meaning(code.into())));
        Ok(count as u64)
    }

    /// Reads the whole words in the next `length` bytes at hand, if those are plain.
    fn scan_block(&mut self, alphabet: &Alphabet, length: usize, codes: &mut [u8; BLOCK]) -> usize {
        if length == 0 || !self.has_more() {
            return 0;
        }
        let at_hand = self.window.at_hand();
        let mut block = &at_hand[..at_hand.len().min(length)];
        if !alphabet.single {
            block = &block[..block.iter().rposition(|&byte| is_plain_blank(byte)).unwrap_or(0)];
        }
        let end = block.iter().rposition(|&byte| !is_plain_blank(byte)).map_or(0, |last| last + 1);
        let Some(count @ 1..) = alphabet.scan(&block[..end], codes) else { return 0 };
        let last_word = alphabet.word(codes[count - 1].into()).len();
        self.window.advance(end - last_word);
        self.take(last_word);
        count
    }

    /// Consumes the symbol that starts here, if one does.
    fn next_code(&mut self, alphabet: &Alphabet) -> Option<u8> {
        let (code, length) = if alphabet.single {
            (alphabet.code_of_byte(self.window.peek(0)?)?, 1)
        } else {
            let length = self.mark_word();
            let found = self.window.token();
            let code = alphabet.words.iter().position(|w| found.eq_ignore_ascii_case(w.as_bytes()));
            (code? as u8, length)
        };
        self.take(length);
        Some(code)
    }

    fn not_in(&mut self, alphabet: &Alphabet) -> InputError {
        let word = self.mark_word();
        if alphabet.single && self.window.token().first().is_some_and(u8::is_ascii) {
            self.window.mark(word.min(1));
        }
        let error = self.unexpected(&alphabet.what);
        alphabet.fix.iter().cloned().fold(error, InputError::fix)
    }
}
