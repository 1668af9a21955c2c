//! What the judge needs of a program: an input goes in, and an outcome comes out.

use super::Note;
use crate::text::Text;

/// How much care a run gets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pace {
    /// In a reused process where that is possible, and under a short time limit.
    Quick,
    /// In a process of its own, under the short time limit.
    Fresh,
    /// In a process of its own under the full limits, as a judge would run it.
    Full,
}

pub(crate) trait Program {
    /// The outcomes in input order, ending early with the first that is a runaway.
    fn run(&mut self, inputs: &[&str], pace: Pace) -> Result<Vec<Outcome>, Halt>;

    /// An error that a run on this input survives: in another thread, or seen only by a sanitizer.
    fn hidden_error(&mut self, _input: &str) -> Result<Option<Crash>, Halt> {
        Ok(None)
    }

    /// Whether [`Pace::Quick`] runs share a process, and so cannot be trusted alone.
    fn is_reused(&self) -> bool {
        false
    }

    fn stop_reusing(&mut self) {}

    /// Whether each run costs so much that fewer should be made.
    fn is_slow_to_start(&self) -> bool {
        false
    }

    /// Whether the time set aside for short runaways has not been used up.
    fn can_afford_runaway(&self) -> bool {
        true
    }

    /// Whether the check has gone on so long that optional runs should be left out.
    fn is_overdue(&self) -> bool {
        false
    }

    /// Says how many runs the search is about to make.
    fn expect(&mut self, _runs: usize) {}

    /// What the program's source or its runs have shown of its habits.
    fn notes(&self, _has_failed: bool) -> Vec<Note> {
        Vec::new()
    }

    /// How standard input is read in the program's language.
    fn stdin_example(&self) -> Option<&'static str> {
        None
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Outcome {
    pub stdout: String,
    pub ending: Ending,
    /// Set only when the run is known to have left its input unread.
    pub left_input_unread: bool,
}

impl Outcome {
    pub fn new(stdout: String, ending: Ending) -> Self {
        Self { stdout, ending, left_input_unread: false }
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
    /// The learner's own lines of the trace.
    pub trace: String,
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
