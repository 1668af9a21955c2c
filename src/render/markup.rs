//! Text inside HTML and SVG.

use crate::text::printable;

/// Makes any text safe in an element or in a quoted attribute.
pub(super) fn escape(text: &str) -> String {
    let text = printable(&text.replace("\r\n", "\n"));
    text.replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
        .replace('\'', "&#39;")
}
