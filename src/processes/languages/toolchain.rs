//! What every language is asked, and what it answers.

use std::cell::RefCell;
use std::path::{MAIN_SEPARATOR, Path};

use itertools::Itertools;

use crate::judge::{BuildError, CompileError, Habit, Halt};
use crate::processes::capture::Finished;
use crate::processes::interrupt::is_interrupted;
use crate::processes::launch::Launch;
use crate::processes::pool::Pool;
use crate::processes::worker::Hosted;
use crate::processes::workspace::{Folder, Workspace};
use crate::runtime::inspect::FileHelp;
use crate::runtime::limits::Limits;
use crate::runtime::listing::Listing;
use crate::source::{Source, Span};
use crate::text::{printable_line, text};

const LINK_ERRORS: [&str; 5] = [
    "undefined reference",
    "undefined symbol",
    "Undefined symbols",
    "relocation truncated",
    "unresolved external",
];

/// A language's tools, once found. It remembers what worked for the next version of the program.
pub(in crate::processes) trait Toolchain {
    fn build(&self, order: &Order) -> Result<Built, BuildError>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::processes) enum Style {
    /// For finding faults quickly.
    Checked,
    /// As a judge builds it.
    Plain,
    /// As quick to build as can be.
    Experiment,
    /// For explaining one crash.
    Sanitized,
}

impl Style {
    pub const ALL: [Self; 4] = [Self::Checked, Self::Plain, Self::Experiment, Self::Sanitized];
}

pub(in crate::processes) struct Order<'a> {
    pub source: &'a Source,
    pub style: Style,
    pub files: FileHelp,
    /// The limits of the program, not of its compiler.
    pub limits: Limits,
    /// The folder of the learner's file.
    pub neighbours: &'a Path,
    /// A new folder for this build.
    pub folder: Folder,
    pub workspace: &'a Workspace,
    pub pool: &'a RefCell<Pool>,
}

/// A program that is ready to run.
pub(in crate::processes) struct Built {
    pub start: Start,
    pub plain: Plain,
    pub listing: Listing,
    pub starts_quickly: bool,
    /// What its runtime needs beside the memory limit, in bytes.
    pub memory_overhead: u64,
    pub has_sanitizers: bool,
    /// The line on which the compiler suspects a variable without a value.
    pub uninitialised: Option<Span>,
    /// What building it has shown that a judge would mind.
    pub habits: Vec<Habit>,
}

#[derive(Clone)]
pub(in crate::processes) struct Start {
    pub fresh: Launch,
    pub hosted: Option<Hosted>,
}

/// How a judge would start the program.
pub(in crate::processes) enum Plain {
    Same,
    Built(Box<Start>),
    /// It takes a build in [`Style::Plain`].
    Unbuilt,
}

impl Built {
    pub fn new(start: Start, listing: Listing) -> Self {
        Self {
            start,
            plain: Plain::Same,
            listing,
            starts_quickly: false,
            memory_overhead: 0,
            has_sanitizers: false,
            uninitialised: None,
            habits: Vec::new(),
        }
    }
}

impl Plain {
    pub fn built(start: impl Into<Start>) -> Self {
        Self::Built(Box::new(start.into()))
    }
}

impl From<Launch> for Start {
    fn from(fresh: Launch) -> Self {
        Self { fresh, hosted: None }
    }
}

impl Order<'_> {
    /// Saves the copy, which is the source after any edits of ours.
    pub fn write_copy(&self, name: &str, copy: &Source) -> Result<Listing, Halt> {
        self.folder.write(name, copy.code())?;
        let absolute = format!("{}{MAIN_SEPARATOR}", self.folder.path.display());
        let relative = format!("{}/", self.folder.relative);
        Ok(Listing::new(self.source, name, vec![absolute, relative.replace('/', "\\"), relative]))
    }

    pub fn hosted(&self, host: Launch, entry: &str) -> Hosted {
        let flags = self.files.flags() + if self.style == Style::Experiment { "e" } else { "" };
        Hosted { host, folder: self.folder.relative.clone(), entry: entry.to_owned(), flags }
    }

    /// Has a host compile the program. `None` if the host does not work.
    pub fn load(&self, hosted: &Hosted) -> Result<Option<Finished>, Halt> {
        let answer = self.pool.borrow_mut().first_lane().load(hosted, self.limits);
        if is_interrupted() { Err(Halt::Interrupted) } else { Ok(answer) }
    }

    /// Runs a compiler, and returns its warnings. Its failure is the program's only if its messages
    /// name the program's file.
    pub fn compile(&self, compiler: &Launch, listing: &Listing) -> Result<String, BuildError> {
        let finished = self.workspace.run(compiler, &self.folder.path)?;
        let log = format!("{}{}", finished.stdout, finished.stderr);
        if finished.succeeded() {
            return Ok(log);
        }
        if listing.is_named_in(&log) || LINK_ERRORS.iter().any(|sign| log.contains(sign)) {
            return Err(BuildError::Compile(listing.compile_error(&log)));
        }
        let tool = compiler.program.display();
        let said = printable_line(&log.lines().take(3).join(" "));
        Err(BuildError::Refused(text!(
            "{tool} does not work: {said}",
            "컴파일러가 작동하지 않습니다({tool}): {said}"
        )))
    }
}

pub(super) fn no_main() -> BuildError {
    BuildError::Compile(CompileError { habits: vec![Habit::NoMain], ..CompileError::default() })
}
