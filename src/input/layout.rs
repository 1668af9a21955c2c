//! The judge's exact layout, which `--strict` demands byte for byte.

use std::io::{self, Read};

use super::window::Window;
use super::{InputError, InputErrorKind, Result};
use crate::text::{Text, text};

/// A source that keeps what was read from it.
pub(crate) struct Copying<R> {
    pub source: R,
    pub bytes: Vec<u8>,
}

impl<R: Read> Read for Copying<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.source.read(buffer)?;
        self.bytes.extend_from_slice(&buffer[..length]);
        Ok(length)
    }
}

/// Refuses `given` at the first byte where it differs from the same input laid out `exactly`.
pub(crate) fn require_layout(given: &[u8], exactly: &str) -> Result<()> {
    if given == exactly.as_bytes() {
        return Ok(());
    }
    let same = given.iter().zip(exactly.as_bytes()).take_while(|(a, b)| a == b).count();
    let mut window = Window::new(given);
    for _ in 0..same {
        window.peek(0);
        window.advance(1);
    }
    window.mark(0);
    let message = text!(
        "this is not the judge's exact layout: expected {expected}, but found {found}",
        "채점기의 입력 형식과 정확히 같지 않습니다. 필요한 것: {expected}, 실제: {found}",
        expected = name(&exactly.as_bytes()[same..]),
        found = name(&given[same..]),
    );
    Err(InputError::new(InputErrorKind::Layout, window.place(), message).only_strict(Text::new(
        "use UTF-8 without a BOM, LF, single spaces and one final line break, or leave out --strict",
        "BOM 없는 UTF-8, LF 줄바꿈, 공백 한 칸, 마지막 줄바꿈 하나로 맞추거나 --strict 옵션을 빼세요",
    )))
}

fn name(rest: &[u8]) -> Text {
    match rest {
        [] => Text::new("the end of the input", "입력의 끝"),
        [b'\n', ..] => Text::new("a line break (LF)", "줄바꿈(LF)"),
        [b'\r', ..] => Text::new("a carriage return (CR)", "캐리지 리턴(CR)"),
        [b' ', ..] => Text::new("a space", "공백"),
        [b'\t', ..] => Text::new("a tab", "탭"),
        [0xef, 0xbb, 0xbf, ..] | [0xff, 0xfe, ..] | [0xfe, 0xff, ..] => Text::new("a BOM", "BOM"),
        [byte, ..] if byte.is_ascii_graphic() => Text::same(format!("`{}`", char::from(*byte))),
        _ => Text::new("another character", "다른 문자"),
    }
}
