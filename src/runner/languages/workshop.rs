//! The temporary folder in which a program is built, and the tools that are run there.

use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::{fs, io};

use itertools::Itertools;

use super::{BuildError, Built, Language, java, javascript, missing, native, python, rust};
use crate::judge::{CompileError, Halt};
use crate::runner::limits::Limits;
use crate::runner::listing::Listing;
use crate::runner::process::{Capture, End, Finished, Launch, broken};
use crate::source::Source;
use crate::text::{printable_line, text};

const MOST_LOG_LINES: usize = 30;

pub(crate) struct Workshop<'a> {
    pub(super) folder: &'a Path,
    /// The folder of the learner's file.
    pub(super) home: &'a Path,
    /// The limits of the program, not of its compiler.
    pub(super) limits: Limits,
    capture: Capture,
}

impl<'a> Workshop<'a> {
    pub fn new(folder: &'a Path, home: &'a Path, limits: Limits) -> io::Result<Self> {
        Ok(Self { folder, home, limits, capture: Capture::new(folder)? })
    }

    pub fn build(&mut self, source: &Source) -> Result<Built, BuildError> {
        let (copy, build): (_, fn(&mut Self, &Source, &'static str) -> _) = match source.language {
            Language::Python => ("main.py", python::build),
            Language::Java => ("Main.java", java::build),
            Language::C => ("main.c", native::build),
            Language::Cpp => ("main.cpp", native::build),
            Language::JavaScript => (javascript::copy_name(source), javascript::build),
            Language::Rust => ("main.rs", rust::build),
            Language::Other => return Built::of_command(&source.name),
        };
        let listing = Listing::new(source, copy);
        match build(self, source, copy) {
            Ok(built) => Ok(Built { listing: Some(listing), ..built }),
            Err(BuildError::Compile(CompileError { log, mut habits, .. })) => {
                habits.extend(listing.invisible_space(&log));
                let errors = log
                    .lines()
                    .filter(|line| !line.contains("warning:") && !line.contains("note:"));
                let lines = listing.mentioned(&errors.format("\n").to_string());
                let folder = format!("{}{}", self.folder.display(), std::path::MAIN_SEPARATOR);
                let log = listing
                    .rename(&log.replace(&folder, ""))
                    .trim()
                    .lines()
                    .take(MOST_LOG_LINES)
                    .join("\n");
                Err(BuildError::Compile(CompileError { log, lines, habits }))
            }
            Err(other) => Err(other),
        }
    }

    pub(super) fn write(&self, name: &str, text: &str) -> Result<(), Halt> {
        let path = self.folder.join(name);
        path.parent()
            .map_or(Ok(()), fs::create_dir_all)
            .and_then(|()| fs::write(&path, text))
            .map_err(broken)
    }

    pub(super) fn executable(&self, name: &str) -> PathBuf {
        executable(self.folder, name)
    }

    pub(super) fn run(&mut self, tool: &Launch) -> Result<Finished, Halt> {
        let finished = run_tool(&mut self.capture, tool, self.folder).map_err(broken)?;
        if matches!(finished.end, End::Abandoned) { Err(Halt::Interrupted) } else { Ok(finished) }
    }

    /// Runs a compiler. Its failure is the program's only if its messages name the program's file.
    pub(super) fn compile(&mut self, compiler: &Launch, copy: &str) -> Result<String, BuildError> {
        let finished = self.run(compiler)?;
        let log = format!("{}{}", finished.stdout, finished.stderr);
        if finished.succeeded() {
            return Ok(log);
        }
        let is_link_error = ["undefined reference", "Undefined symbols", "relocation truncated"]
            .iter()
            .any(|sign| log.contains(sign));
        if log.contains(copy) || is_link_error {
            return Err(BuildError::Compile(CompileError { log, ..CompileError::default() }));
        }
        let (tool, said) =
            (compiler.program.display(), printable_line(&log.lines().take(3).join(" ")));
        Err(BuildError::Refused(text!(
            "{tool} does not work: {said}",
            "컴파일러가 작동하지 않습니다({tool}): {said}"
        )))
    }

    /// The first of these programs that is on the PATH.
    pub(super) fn find(language: Language, names: &[&str]) -> Result<PathBuf, BuildError> {
        names.iter().find_map(|name| which::which(name).ok()).ok_or_else(|| missing(language))
    }
}

pub(super) fn executable(folder: &Path, name: &str) -> PathBuf {
    folder.join(format!("{name}{}", std::env::consts::EXE_SUFFIX))
}

pub(super) fn succeeds(tool: &Launch, folder: &Path) -> bool {
    Capture::new(folder)
        .and_then(|mut capture| run_tool(&mut capture, tool, folder))
        .is_ok_and(|run| run.succeeded())
}

fn run_tool(capture: &mut Capture, tool: &Launch, folder: &Path) -> io::Result<Finished> {
    capture.run(tool, folder, Stdio::null(), Limits::generous(), &|| false)
}
