//! Building a learner's file with their own toolchain, from a copy with a safe name.

mod java;
mod javascript;
mod native;
mod python;
mod rewrite;
mod rust;
mod workshop;

use std::path::{Path, PathBuf};
use std::sync::OnceLock;

pub(super) use workshop::Workshop;

use super::listing::Listing;
use super::os;
use super::process::Launch;
use crate::judge::{BuildError, CompileError, Habit};
use crate::source::Language;
use crate::text::{printable_line, text};

/// What to install, when the toolchain cannot be found.
fn missing(language: Language) -> BuildError {
    let [python, java, c, node] = os::PACKAGES;
    let (tool, command) = match language {
        Language::Python => ("Python 3", python),
        Language::Java => ("JDK (javac)", java),
        Language::C => ("gcc", c),
        Language::Cpp => ("g++", c),
        Language::JavaScript => ("Node.js", node),
        Language::Rust | Language::Other => ("Rust (rustc)", "https://rustup.rs"),
    };
    BuildError::Refused(text!(
        "this program needs {tool}, which is not on the PATH. Install it ({command}), then open a new terminal",
        "이 코드를 실행하는 데 필요한 도구를 PATH에서 찾을 수 없습니다: {tool}. 설치({command})한 뒤 터미널을 새로 여세요",
    ))
}

/// How it becomes known that a program reads a file in place of standard input.
#[derive(Default)]
enum FileInput {
    #[default]
    Never,
    /// Its source opens one. It really does if it leaves standard input unread.
    InSource,
    /// Its launcher creates this file when it opens one.
    Marked(PathBuf),
}

/// A program that is ready to run.
#[derive(Default)]
pub(super) struct Built {
    pub fresh: Launch,
    /// Runs input after input in one process. Absent where that could change what they do.
    pub host: Option<Launch>,
    pub starts_quickly: bool,
    /// What its runtime needs beside the memory limit, in bytes.
    pub memory_overhead: u64,
    pub listing: Option<Listing>,
    /// Worth saying only if the program fails.
    pub suspicion: Option<Habit>,
    file_input: FileInput,
    /// A compiler call that makes [`native::SANITIZED`], and whether it has worked.
    sanitizer: Option<(Launch, OnceLock<bool>)>,
}

impl Built {
    pub fn of_command(line: &str) -> Result<Self, BuildError> {
        let shown = printable_line(line);
        let words = os::split_command(line).unwrap_or_default();
        let needs_shell =
            words.iter().any(|word| ["&&", "||", "|", ";", "<", ">"].contains(&word.as_str()));
        let Some((program, arguments)) = words.split_first().filter(|_| !needs_shell) else {
            return Err(BuildError::Refused(text!(
                "`{shown}` is not one program with its arguments. No shell is used: put anything more in a script",
                "프로그램 하나와 그 인자만 쓸 수 있습니다: `{shown}`. 셸을 거치지 않으므로 그 이상은 스크립트로 만드세요",
            )));
        };
        let found = which::which(program).map_err(|_| {
            let program = printable_line(program);
            BuildError::Refused(text!(
                "cannot find the program `{program}`",
                "프로그램을 찾을 수 없습니다: `{program}`"
            ))
        })?;
        Ok(Self {
            fresh: Launch { stays_here: true, ..Launch::new(found).with(arguments) },
            ..Self::default()
        })
    }

    pub fn opens_input_file(&self) -> bool {
        self.reads_file(true)
    }

    pub fn reads_file(&self, left_stdin_unread: bool) -> bool {
        match &self.file_input {
            FileInput::Never => false,
            FileInput::InSource => left_stdin_unread,
            FileInput::Marked(marker) => marker.exists(),
        }
    }

    /// The program built with sanitizers, if its toolchain has them. Built at the first call.
    pub fn sanitized(&self, folder: &Path) -> Option<Launch> {
        let (compiler, is_built) = self.sanitizer.as_ref()?;
        is_built
            .get_or_init(|| workshop::succeeds(compiler, folder))
            .then(|| native::sanitized(folder))
    }
}

fn no_main() -> BuildError {
    BuildError::Compile(CompileError { habits: vec![Habit::NoMain], ..CompileError::default() })
}
