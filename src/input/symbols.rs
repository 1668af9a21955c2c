//! Long runs of one- and two-letter commands.
//!
//! Plain stretches of input are scanned a block at a time. Anything else, a comment or a mistake
//! included, is left to the ordinary reader, so the fast way decides no error.

use super::alphabet::{Alphabet, BLOCK, is_plain_blank};
use super::{InputError, Reader, Result};
use crate::text::text;

/// Symbols that are read the ordinary way before a block gets another try.
const SLOW_RUN: usize = 256;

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
