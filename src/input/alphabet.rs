//! The words that stand for commands or cells, and a fast way through plain stretches of them.
//!
//! Finding where words start is done in simple passes over a block, which the compiler turns into
//! vector instructions. Then each word costs one look in a table, and no branch.

use itertools::izip;

use crate::text::Text;

/// A block to scan is shorter than this.
pub(super) const BLOCK: usize = 4096;

/// A table's entry for what is no word.
const NO_WORD: u8 = 0x80;
const LETTER_BITS: usize = 5;
const NO_LETTER: u8 = (1 << LETTER_BITS) - 1;

/// The words that may stand for a command or a cell. A word's code is its place in the list.
pub(crate) struct Alphabet {
    pub(super) words: &'static [&'static str],
    pub(super) what: Text,
    pub(super) fix: Option<Text>,
    /// Single characters may be written without spaces between them.
    pub(super) single: bool,
    /// Each word's code, by its byte if `single`, or else by its [`pair`] of letters.
    table: [u8; 1 << (2 * LETTER_BITS)],
}

impl Alphabet {
    /// Takes upper-case words: single characters, or words of one or two letters.
    pub const fn new(words: &'static [&'static str], what: Text, fix: Option<Text>) -> Self {
        let (mut single, mut code) = (true, 0);
        while code < words.len() {
            single &= words[code].len() == 1;
            code += 1;
        }
        let mut table = [NO_WORD; _];
        while code > 0 {
            code -= 1;
            match *words[code].as_bytes() {
                [only] if single => {
                    table[only as usize] = code as u8;
                    table[only.to_ascii_lowercase() as usize] = code as u8;
                }
                [only @ b'A'..=b'Z'] => table[pair(letter(only), 0)] = code as u8,
                [first @ b'A'..=b'Z', second @ b'A'..=b'Z'] => {
                    table[pair(letter(first), letter(second))] = code as u8;
                }
                _ => panic!("alphabets are constants, so this stops the build"),
            }
        }
        Self { words, what, fix, single, table }
    }

    pub fn word(&self, code: usize) -> &'static str {
        self.words[code]
    }

    pub(super) fn code_of_byte(&self, byte: u8) -> Option<u8> {
        Some(self.table[usize::from(byte)]).filter(|&code| self.single && code != NO_WORD)
    }

    /// Writes the codes of the words in `block` and counts them, or gives up if it is not plain.
    pub(super) fn scan(&self, block: &[u8], codes: &mut [u8; BLOCK]) -> Option<usize> {
        let mut starts = [0; BLOCK];
        let starts = &mut starts[..block.len().next_multiple_of(64)];
        let count = if self.single {
            izip!(&mut *starts, block)
                .for_each(|(start, &b)| *start = u8::from(!is_plain_blank(b)));
            gather(starts, codes, |at| self.table[usize::from(block[at])])
        } else {
            // With a blank before and after.
            let mut letters = [0; BLOCK + 2];
            izip!(&mut letters[1..], block).for_each(|(number, &byte)| *number = letter(byte));
            let mut is_any_too_long = false;
            for (start, &before, &here, &after) in
                izip!(&mut *starts, &letters, &letters[1..], &letters[2..])
            {
                *start = u8::from((before == 0) & (here != 0));
                is_any_too_long |= (before != 0) & (here != 0) & (after != 0);
            }
            if is_any_too_long {
                return None;
            }
            gather(starts, codes, |at| self.table[pair(letters[at + 1], letters[at + 2])])
        };
        (codes[..count].iter().fold(0, |seen, code| seen | code) & NO_WORD == 0).then_some(count)
    }
}

pub(super) const fn is_plain_blank(byte: u8) -> bool {
    (byte == b' ') | (byte == b'\n') | (byte == b'\r') | (byte == b'\t') | (byte == b',')
}

/// 1 to 26 for a letter in either case, and 0 for a blank.
const fn letter(byte: u8) -> u8 {
    let number = if byte.is_ascii_alphabetic() { byte & NO_LETTER } else { NO_LETTER };
    number * !is_plain_blank(byte) as u8
}

const fn pair(first: u8, second: u8) -> usize {
    ((first as usize) << LETTER_BITS | second as usize) % (1 << (2 * LETTER_BITS))
}

/// Writes the code at each place where `starts` holds 1, and counts them.
#[inline(always)]
fn gather(starts: &[u8], codes: &mut [u8; BLOCK], code_at: impl Fn(usize) -> u8) -> usize {
    // The product collects the lowest bit of every byte in the top byte.
    let bits =
        |eight: &[u8; 8]| u64::from_le_bytes(*eight).wrapping_mul(0x0102_0408_1020_4080) >> 56;
    let mut count = 0;
    for (number, group) in starts.as_chunks::<64>().0.iter().enumerate() {
        let mut mask = group.as_chunks().0.iter().rfold(0, |mask, eight| mask << 8 | bits(eight));
        while mask != 0 {
            codes[count % BLOCK] = code_at(64 * number % BLOCK + mask.trailing_zeros() as usize);
            count += 1;
            mask &= mask - 1;
        }
    }
    count
}
