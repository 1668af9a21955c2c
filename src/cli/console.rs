//! The user's language, and the streams and files that output goes to.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Seek, Write};
use std::path::Path;

use anstream::{AutoStream, ColorChoice};

use super::failure::Failure;
use crate::text::{Lang, Text, shown, text};

pub(super) struct Console {
    pub lang: Lang,
    color: ColorChoice,
}

impl Console {
    /// Looks at the arguments before they are parsed: help and usage errors need the language.
    pub fn new(arguments: &[OsString]) -> Self {
        let lang = [flag(arguments, "--lang"), std::env::var("GRIDSTEP_LANG").ok()]
            .into_iter()
            .flatten()
            .find_map(|name| lang_of(&name))
            .or_else(|| lang_of(&locale()?));
        let color = match flag(arguments, "--color").as_deref() {
            Some("always") => ColorChoice::Always,
            Some("never") => ColorChoice::Never,
            _ => ColorChoice::Auto,
        };
        Self { lang: lang.unwrap_or_default(), color }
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

    /// Fills a file, leaving what was there alone unless all of `write` succeeds.
    pub fn save(
        &self,
        path: &Path,
        write: impl FnOnce(&mut File) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let unwritable = |error| Failure::unwritable(path, &error);
        let mut draft = tempfile::tempfile().map_err(unwritable)?;
        write(&mut draft)?;
        draft.rewind().map_err(unwritable)?;
        io::copy(&mut draft, &mut File::create(path).map_err(unwritable)?).map_err(unwritable)?;
        let path = shown(path);
        self.remark(&text!("Wrote {path}", "저장했습니다: {path}"));
        Ok(())
    }
}

/// Refuses to write over a file that the command also reads.
pub(super) fn keep_apart(output: &Path, input: &Path) -> Result<(), Failure> {
    match (output.canonicalize(), input.canonicalize()) {
        (Ok(a), Ok(b)) if a == b => {
            let path = shown(output);
            Err(Failure::Refused(text!(
                "{path} is also read by this command; choose another name for the output",
                "이 명령이 읽는 파일에는 덮어쓸 수 없습니다: {path}. 다른 이름을 고르세요",
            )))
        }
        _ => Ok(()),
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

/// Shells on macOS and Windows set these too, and then they say more than the system does.
fn locale() -> Option<String> {
    let set = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
    ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(set).or_else(sys_locale::get_locale)
}

fn lang_of(name: &str) -> Option<Lang> {
    match name.to_lowercase().split(['-', '_', '.']).next()? {
        "ko" => Some(Lang::Ko),
        "en" => Some(Lang::En),
        _ => None,
    }
}
