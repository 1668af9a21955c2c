//! The user's language, and the streams that output goes to.

use std::borrow::Cow;
use std::ffi::OsString;
use std::io::{self, Write};

use anstream::{AutoStream, ColorChoice};

use super::failure::Failure;
use super::language;
use crate::text::{Lang, Text};

pub(super) struct Console {
    pub lang: Lang,
    color: ColorChoice,
}

impl Console {
    /// Looks at the arguments before they are parsed: help and usage errors need the language.
    pub fn new(arguments: &[OsString]) -> Self {
        let lang = language::choose(flag(arguments, "--lang"));
        let color = match flag(arguments, "--color").as_deref() {
            Some("always") => ColorChoice::Always,
            Some("never") => ColorChoice::Never,
            _ => ColorChoice::Auto,
        };
        Self { lang, color }
    }

    pub fn stdout(&self) -> AutoStream<io::Stdout> {
        AutoStream::new(io::stdout(), self.color)
    }

    pub fn has_colour(&self) -> bool {
        self.stdout().current_choice() != ColorChoice::Never
    }

    pub fn print(&self, painted: &str) -> Result<(), Failure> {
        let mut out = self.stdout();
        out.write_all(painted.as_bytes())?;
        Ok(out.flush()?)
    }

    /// Says something on stderr, where a failure to say it changes nothing.
    pub fn remark(&self, message: &Text) {
        let _ = writeln!(AutoStream::new(io::stderr(), self.color), "{}", message.get(self.lang));
    }
}

fn flag(arguments: &[OsString], name: &str) -> Option<String> {
    let words: Vec<_> =
        arguments.iter().map(|a| a.to_string_lossy()).take_while(|a| a != "--").collect();
    let value = |(at, word): (usize, &str)| match word.strip_prefix(name)? {
        "" => words.get(at + 1).map(|value| value.to_string()),
        rest => rest.strip_prefix('=').map(str::to_owned),
    };
    words.iter().map(AsRef::as_ref).enumerate().rev().find_map(value)
}

/// JSON as it goes to stdout. Windows PowerShell reads a pipe in the console's code page, where
/// only ASCII survives.
pub(super) fn pipe_safe(json: &str) -> Cow<'_, str> {
    if cfg!(windows) { escape_json(json).into() } else { json.into() }
}

fn escape_json(json: &str) -> String {
    let escape = |unit: u16| match u8::try_from(unit) {
        Ok(byte) if byte.is_ascii() => char::from(byte).to_string(),
        _ => format!("\\u{unit:04x}"),
    };
    json.encode_utf16().map(escape).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn escaped_json_is_ascii_and_means_the_same() {
        let value = serde_json::json!({"file": "킹\\é🐍.py"});
        let escaped = escape_json(&value.to_string());
        assert!(escaped.is_ascii());
        assert_eq!(serde_json::from_str::<serde_json::Value>(&escaped).unwrap(), value);
    }
}
