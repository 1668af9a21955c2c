//! What the judge needs of a machine: a source is loaded, an input goes in, an outcome comes out.

use std::time::Duration;

use super::habit::Habit;
use super::verdict::Verdict;
use crate::source::{Source, Span};
use crate::text::Text;

/// Turns sources into programs. A second version of a source is cheap to load.
pub(crate) trait Runtime {
    fn load(&self, source: &Source, purpose: Purpose) -> Result<Box<dyn Program + '_>, BuildError>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Purpose {
    Verdict,
    /// The source holds probes and switches. It bounds its own steps, and is blamed for nothing.
    Experiment,
    /// A second verdict on Python, from PyPy. It is refused where there is none.
    PyPy,
}

#[derive(Clone)]
pub(crate) enum BuildError {
    /// The program is at fault.
    Compile(CompileError),
    /// The program cannot be judged here.
    Refused(Text),
    Halt(Halt),
}

#[derive(Clone, Debug, Default)]
pub(crate) struct CompileError {
    /// The compiler's messages.
    pub log: String,
    /// The lines that its errors are on, in its order.
    pub lines: Vec<Span>,
    pub habits: Vec<Habit>,
}

impl From<Halt> for BuildError {
    fn from(halt: Halt) -> Self {
        Self::Halt(halt)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct RunOptions<'a> {
    pub isolation: Isolation,
    pub limit: Limit,
    /// For an experiment: what each input's run finds in `GRIDSTEP_CONTROL`.
    pub controls: &'a [String],
}

impl RunOptions<'_> {
    pub const QUICK: Self = Self::new(Isolation::Shared, Limit::Short);
    pub const FRESH: Self = Self::new(Isolation::Own, Limit::Short);
    pub const FULL: Self = Self::new(Isolation::Own, Limit::Full);
    pub const PLAIN: Self = Self::new(Isolation::Plain, Limit::Full);
    pub const LONG: Self = Self::new(Isolation::Plain, Limit::Long);

    pub const fn new(isolation: Isolation, limit: Limit) -> Self {
        Self { isolation, limit, controls: &[] }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Isolation {
    /// In a reused process, where that is possible.
    Shared,
    /// In a process of its own.
    Own,
    /// The untouched file, built and started as a judge would. It gets a file in place of standard
    /// input or output only if it cannot do without.
    Plain,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Limit {
    /// A little more time than the runs that ended have needed.
    Short,
    /// A runaway under this limit has always been seen in a plain run.
    Full,
    /// Several times the full limit, to see whether a slow run ever ends. It makes no verdict.
    Long,
}

pub(crate) trait Program {
    /// The outcomes in input order, ending early with the first that is a runaway.
    fn run(&mut self, inputs: &[&str], how: RunOptions) -> Result<Vec<Outcome>, Halt>;

    fn profile(&self) -> Profile {
        Profile::default()
    }

    /// An error that a run on this input survives: in another thread, or seen only by a sanitizer.
    fn hidden_error(&mut self, _input: &str) -> Result<Option<Crash>, Halt> {
        Ok(None)
    }

    fn stop_reusing(&mut self) {}

    /// A plain run did better than the run that is `blamed`. Returns true, and makes all later runs
    /// plain, unless that failure is real and the plain run had luck.
    fn drop_help(&mut self, _blamed: &Outcome) -> bool {
        false
    }

    /// Says how many runs the search is about to make.
    fn expect(&mut self, _runs: usize) {}

    /// Hands on the first confirmed failure, long before the report, if [`Profile::is_watched`].
    fn show(&mut self, _verdict: Verdict, _input: &str) {}

    /// What the program's source or its runs have shown.
    fn habits(&self, _has_failed: bool) -> Vec<Habit> {
        Vec::new()
    }
}

/// What runs cost now, and how far they can be trusted.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Profile {
    /// [`Isolation::Shared`] runs do share a process, and so cannot be trusted alone.
    pub is_reused: bool,
    /// Its source leaves something to chance, so two runs that agree prove little.
    pub may_vary: bool,
    /// Each run costs so much that fewer should be made.
    pub is_slow_to_start: bool,
    /// Why no process is reused, where that makes it slow.
    pub why_slow: Option<WhySlow>,
    /// [`Isolation::Own`] differs from [`Isolation::Plain`]: it has checks, or a smaller stack.
    pub is_helped: bool,
    /// The time set aside for short runaways has been used up.
    pub is_out_of_runaways: bool,
    /// The check has gone on so long that optional runs should be left out.
    pub is_overdue: bool,
    /// Someone sees its progress.
    pub is_watched: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum WhySlow {
    /// `--fresh` was given.
    Asked,
    /// It is a command, whose code is not known.
    Command,
    /// This code reaches past a reused process's streams, or outlives a run.
    Uses(Span),
    WritesFile,
    /// A reused process did not start, or kept dying.
    HostDied,
    /// A reused process and a fresh one did not agree.
    Disagreed,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Outcome {
    pub stdout: String,
    /// Without a crash's trace, and cut in the middle if it is long. An experiment's is whole up
    /// to 4 MiB.
    pub stderr: String,
    pub ending: Ending,
    /// Set only when the run is known to have left its input unread.
    pub left_input_unread: bool,
    /// After a crash under the full limit: how many lines it had read, where that can be told.
    pub lines_read: Option<usize>,
    /// Known only for a process of its own.
    pub usage: Option<Usage>,
}

impl Outcome {
    pub fn new(stdout: String, ending: Ending) -> Self {
        let stderr = String::new();
        Self { stdout, stderr, ending, left_input_unread: false, lines_read: None, usage: None }
    }

    pub fn differs_from(&self, other: &Self) -> bool {
        self.stdout != other.stdout || self.ending != other.ending
    }

    /// Notes how many bytes of its input the run took, where that is known.
    pub fn having_read(self, input: &str, bytes: Option<usize>) -> Self {
        let bytes = bytes.filter(|_| !input.is_empty());
        let lines_read = bytes.and_then(|bytes| Some(input.get(..bytes)?.lines().count()));
        Self { left_input_unread: bytes == Some(0), lines_read, ..self }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Usage {
    pub cpu: Duration,
    /// In bytes; 0 where it cannot be told.
    pub memory: u64,
    /// Where it cannot, a size that it is known not to have passed; or else 0.
    pub memory_bound: u64,
}

impl Usage {
    pub fn new(cpu: Duration, memory: u64) -> Self {
        Self { cpu, memory, memory_bound: 0 }
    }

    /// The most of each.
    pub fn max(self, other: Self) -> Self {
        let (cpu, memory) = (self.cpu.max(other.cpu), self.memory.max(other.memory));
        Self { cpu, memory, memory_bound: self.memory_bound.max(other.memory_bound) }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    Finished,
    Crashed(Crash),
    TimedOut,
    OutOfMemory,
    TooMuchOutput,
}

impl Ending {
    pub fn is_runaway(&self) -> bool {
        matches!(self, Self::TimedOut | Self::OutOfMemory | Self::TooMuchOutput)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Crash {
    /// The exception, signal or exit status.
    pub kind: String,
    pub cause: Cause,
    /// The exit status, if the program chose it and no exception or signal ended it.
    pub status: Option<i32>,
    /// What the language had to say, in its own words.
    pub message: String,
    /// The learner's own lines of the trace, innermost first.
    pub lines: Vec<Span>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    Recursion,
    EndOfInput,
    /// Stopped by a check that a judge's build would not have.
    UndefinedBehaviour,
    /// It ended by itself, with a status other than 0 and no word of why.
    ExitStatus,
    Other,
}

/// Why judging cannot go on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Halt {
    Interrupted,
    /// The machine failed, not the program.
    Broken(Text),
}
