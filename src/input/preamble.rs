//! What a web page leaves above the data: a heading such as `예제 입력 1`, and a code fence.

use super::Reader;
use super::window::is_line_break;
use crate::text::decode;

const LONGEST_HEADING: usize = 120;
/// A heading holds one of these words,
const KEY_WORDS: [&str; 6] = ["입력", "예제", "예시", "input", "sample", "example"];
/// and may hold these. 복사 and "copy" are the button that stands beside it.
const OTHER_WORDS: [&str; 7] = ["복사", "테스트", "케이스", "번", "copy", "test", "case"];

impl Reader<'_> {
    pub(super) fn skip_preamble(&mut self) {
        while self.has_more() {
            let fence = self.fence_length();
            let Some(line) = self.short_line() else { return };
            match fence {
                Some(length) if is_language_tag(line.get(length..).unwrap_or_default()) => {
                    self.in_fence = true;
                }
                None if is_heading(&line) => {}
                _ => return,
            }
            self.skip_line();
        }
    }

    pub(super) fn fence_length(&mut self) -> Option<usize> {
        let sign = self.window.peek(0).filter(|sign| matches!(sign, b'`' | b'~'))?;
        (1..LONGEST_HEADING).find(|&at| self.window.peek(at) != Some(sign)).filter(|&n| n >= 3)
    }

    fn short_line(&mut self) -> Option<String> {
        let length =
            (0..LONGEST_HEADING).find(|&at| self.window.peek(at).is_none_or(is_line_break))?;
        Some(decode(&self.window.at_hand()[..length]).into_owned())
    }
}

fn is_language_tag(tag: &str) -> bool {
    tag.trim().chars().all(|c| c.is_ascii_alphabetic() || "+-".contains(c))
}

/// A heading may be numbered, but a number after a colon is data, which must not be lost.
fn is_heading(line: &str) -> bool {
    let mut rest = line.to_lowercase();
    if !KEY_WORDS.iter().any(|word| rest.contains(word)) {
        return false;
    }
    for word in KEY_WORDS.iter().chain(&OTHER_WORDS) {
        rest = rest.replace(word, " ");
    }
    let numbers =
        |text: &str| text.split(|c: char| !c.is_numeric()).filter(|n| !n.is_empty()).count();
    let after_colon = rest.split_once(':').map_or("", |(_, after)| after);
    !rest.contains(char::is_alphabetic) && numbers(&rest) <= 1 && numbers(after_colon) == 0
}
