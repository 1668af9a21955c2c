//! Where two outputs first differ, and the characters that would hide a difference.

use std::ops::Range;

use itertools::{EitherOrBoth, Itertools};

/// The bytes of the first word that differs, in each text: an empty range at the end of one that
/// has run out. `None` where only spacing differs.
pub(crate) fn first_difference(expected: &str, actual: &str) -> Option<[Range<usize>; 2]> {
    let is_same = |pair: &EitherOrBoth<Range<usize>>| {
        pair.as_ref().both().is_some_and(|(a, b)| expected[a.clone()] == actual[b.clone()])
    };
    let pair = words(expected).zip_longest(words(actual)).find(|pair| !is_same(pair))?;
    let end = |text: &str| text.len()..text.len();
    Some(pair.or(end(expected), end(actual)).into())
}

fn words(text: &str) -> impl Iterator<Item = Range<usize>> {
    let parts = text.split(|c: char| c.is_ascii_whitespace());
    let ranges = parts.scan(0, |next, part| {
        let start = std::mem::replace(next, *next + part.len() + 1);
        Some(start..start + part.len())
    });
    ranges.filter(|range| !range.is_empty())
}

/// Whether a character shows as nothing, or as a space that it is not.
pub(crate) fn is_invisible(c: char) -> bool {
    match c {
        ' ' | '\n' | '\t' => false,
        // The soft hyphen, Hangul's fillers, and marks of width, direction and byte order.
        '\u{ad}' | '\u{115f}' | '\u{1160}' | '\u{3164}' | '\u{ffa0}' | '\u{61c}' | '\u{180e}' => {
            true
        }
        '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}' => true,
        '\u{fe00}'..='\u{fe0f}' | '\u{feff}' | '\u{fffe}' | '\u{ffff}' => true,
        _ => c.is_control() || c.is_whitespace(),
    }
}

/// Spells out each invisible character, as `<U+00A0>`. The result is safe in a terminal.
pub(crate) fn visible(text: &str) -> String {
    let spell = |c: char| match is_invisible(c) {
        true => format!("<U+{:04X}>", u32::from(c)),
        false => c.to_string(),
    };
    text.replace("\r\n", "\n").chars().map(spell).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_difference_is_a_word_whatever_the_spacing() {
        assert_eq!(first_difference("1 2\n3\n", "1  2\r\n34\n"), Some([4..5, 6..8]));
        assert_eq!(first_difference("1\n2\n", "1\n"), Some([2..3, 2..2]));
        assert_eq!(first_difference("1 2", "1\u{a0}2"), Some([0..1, 0..4]));
        assert_eq!(first_difference("1 2\n", "1\n2"), None);
    }

    #[test]
    fn invisible_characters_are_spelled_out() {
        assert_eq!(visible("\u{feff}3\u{a0}뱀\0\r\n"), "<U+FEFF>3<U+00A0>뱀<U+0000>\n");
    }
}
