//! One process, watched until it ends or breaks a limit.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use super::interrupt::is_interrupted;
use super::limits::{Limits, MOST_OUTPUT, TICK};
use super::os::{Confinement, Exit, Tree};
use crate::judge::{Ending, Halt};
use crate::text::{Text, decode, text};

/// How much of each end of stderr is read.
const STDERR_END: u64 = 32 * 1024;

/// How to start a program. No shell is involved.
#[derive(Clone, Debug, Default)]
pub(super) struct Launch {
    pub program: PathBuf,
    pub arguments: Vec<OsString>,
    /// Variables to set, or with `None` to remove.
    pub environment: Vec<(&'static str, Option<&'static str>)>,
    /// Runs where gridstep was started, and not in a temporary folder.
    pub stays_here: bool,
    /// Reserves so much address space that the system's limit must not be set.
    pub is_unconfined: bool,
    /// Sets the system's limits on itself.
    pub confines_itself: bool,
}

impl Launch {
    pub fn new(program: impl Into<PathBuf>) -> Self {
        Self { program: program.into(), ..Self::default() }
    }

    pub fn with(mut self, arguments: impl IntoIterator<Item = impl Into<OsString>>) -> Self {
        self.arguments.extend(arguments.into_iter().map(Into::into));
        self
    }

    /// Starts it in `folder`, where its temporary files go too.
    pub fn spawn(&self, folder: &Path, streams: [Stdio; 3], limits: Limits) -> io::Result<Tree> {
        let [stdin, stdout, stderr] = streams;
        let mut command = Command::new(&self.program);
        command.args(&self.arguments).stdin(stdin).stdout(stdout).stderr(stderr);
        // Relative where it can be: some compilers cannot use a path with Korean in it.
        let temporary = if self.stays_here { folder } else { Path::new(".") };
        command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, temporary)));
        if !self.stays_here {
            command.current_dir(folder);
        }
        for &(name, value) in &self.environment {
            match value {
                Some(value) => command.env(name, value),
                None => command.env_remove(name),
            };
        }
        let confinement = match self.confines_itself {
            true => Confinement::BuiltIn,
            false => Confinement::Imposed((!self.is_unconfined).then(|| limits.memory_backstop())),
        };
        Tree::spawn(&mut command, confinement)
    }
}

#[derive(Debug)]
pub(super) enum End {
    Exited(Exit),
    Runaway(Ending),
    /// Ctrl-C, or its result is no longer wanted.
    Abandoned,
}

pub(super) struct Finished {
    pub end: End,
    pub stdout: String,
    pub stderr: String,
    pub cpu: Duration,
    pub wall: Duration,
}

impl Finished {
    pub fn succeeded(&self) -> bool {
        matches!(self.end, End::Exited(Exit::Code(0)))
    }
}

/// Files for a process's output. Unlike pipes, they never fill up, and no leftover child can keep
/// us waiting on them.
pub(super) struct Capture {
    stdout: File,
    stderr: File,
}

impl Capture {
    pub fn new(folder: &Path) -> io::Result<Self> {
        Ok(Self { stdout: tempfile::tempfile_in(folder)?, stderr: tempfile::tempfile_in(folder)? })
    }

    pub fn run(
        &mut self,
        launch: &Launch,
        folder: &Path,
        stdin: Stdio,
        limits: Limits,
        is_unwanted: &dyn Fn() -> bool,
    ) -> io::Result<Finished> {
        [&self.stdout, &self.stderr].into_iter().try_for_each(empty)?;
        let streams = [stdin, self.stdout.try_clone()?.into(), self.stderr.try_clone()?.into()];
        let mut tree = launch.spawn(folder, streams, limits)?;
        let start = Instant::now();
        let (end, usage) = loop {
            let exit = tree.wait(TICK)?;
            let usage = exit.as_ref().map_or_else(|| tree.usage(), |&(_, usage)| usage);
            let too_long =
                (self.stdout.metadata()?.len() > MOST_OUTPUT).then_some(Ending::TooMuchOutput);
            let wall = if exit.is_some() { Duration::ZERO } else { start.elapsed() };
            match (too_long.or(limits.exceeded(usage, wall)), exit) {
                _ if is_interrupted() || is_unwanted() => break (End::Abandoned, usage),
                (Some(ending), _) => break (End::Runaway(ending), usage),
                (None, Some((exit, _))) => break (End::Exited(exit), usage),
                // Stderr never counts, but it must not fill the disk.
                (None, None) if self.stderr.metadata()?.len() > MOST_OUTPUT => empty(&self.stderr)?,
                (None, None) => {}
            }
        };
        drop(tree);
        let most = if matches!(end, End::Runaway(_)) { STDERR_END } else { MOST_OUTPUT };
        let stdout = decode(&part(&self.stdout, 0, most)?).into_owned();
        Ok(Finished {
            stdout,
            stderr: self.both_ends()?,
            end,
            cpu: usage.cpu,
            wall: start.elapsed(),
        })
    }

    fn both_ends(&self) -> io::Result<String> {
        let length = self.stderr.metadata()?.len();
        let tail = length.saturating_sub(STDERR_END).max(STDERR_END);
        let bytes =
            [part(&self.stderr, 0, STDERR_END)?, part(&self.stderr, tail, STDERR_END)?].concat();
        Ok(decode(&bytes).into_owned())
    }
}

pub(super) fn broken(error: io::Error) -> Halt {
    Halt::Broken(text!(
        "cannot run the program: {why}",
        "프로그램을 실행할 수 없습니다: {why}",
        why = Text::of_io(&error)
    ))
}

fn empty(mut file: &File) -> io::Result<()> {
    file.set_len(0)?;
    file.rewind()
}

pub(super) fn part(mut file: &File, start: u64, most: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.seek(SeekFrom::Start(start))?;
    file.take(most).read_to_end(&mut bytes)?;
    Ok(bytes)
}
