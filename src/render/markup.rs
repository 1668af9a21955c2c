//! Text inside HTML and SVG. The templates escape it; this spells out what they would let through.

use crate::text::{Lang, Text, printable};

/// A sentence, which may quote a learner's program and so hold control characters.
pub(super) fn say(text: &Text, lang: Lang) -> String {
    printable(&text.get(lang).replace("\r\n", "\n"))
}
