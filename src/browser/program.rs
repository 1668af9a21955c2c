//! The judge's [`Program`] in a browser. A fresh interpreter stands for a process of its own.

use std::cell::Cell;
use std::time::Duration;

use itertools::Itertools;

use super::host::{End, Host, Job, Order, Record};
use super::obstacle::obstacle;
use super::script::Script;
use crate::judge::{
    Cause, Ending, Habit, Halt, Isolation, Limit, Outcome, Profile, Program, RunOptions, Usage,
    WhySlow,
};
use crate::render::wording::browser::{self, Obstacle};
use crate::runtime::crash::{self, Exit};
use crate::runtime::inspect::{self, FileHelp, Files, may_number_cases, reuse_obstacle};
use crate::runtime::limits::stderr_end;
use crate::runtime::numbering::numbers_its_cases;
use crate::runtime::pacing::{Pacing, Timed};
use crate::source::Language;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    /// The learner's own. A limit of the browser ends its check, and is a mere failure of the others.
    Original,
    /// The learner's own, on the inputs of problems that it may not be for.
    Unplaced,
    Edited,
    Experiment,
}

pub(super) struct BrowserProgram<'a> {
    script: Script,
    role: Role,
    host: &'a Host,
    files: &'a Cell<FileHelp>,
    pacing: Pacing,
    why_slow: Option<WhySlow>,
    may_vary: bool,
    is_untried: bool,
    /// It has needed more calls than the browser's stack holds.
    is_deep: bool,
    has_printed: bool,
    answers_in_file: bool,
    numbers_its_cases: bool,
}

impl<'a> BrowserProgram<'a> {
    pub fn new(script: Script, role: Role, host: &'a Host, files: &'a Cell<FileHelp>) -> Self {
        let why_slow = reuse_obstacle(&script.listing.source).filter(|_| role != Role::Experiment);
        Self {
            pacing: Pacing::new(script.limits),
            may_vary: inspect::uses_chance(&script.listing.source),
            script,
            role,
            host,
            files,
            why_slow: why_slow.map(WhySlow::Uses),
            is_untried: matches!(role, Role::Original | Role::Unplaced),
            is_deep: false,
            has_printed: false,
            answers_in_file: false,
            numbers_its_cases: false,
        }
    }

    /// Finds out whether it wants its input in a file, and which judge it was written for.
    fn try_out(&mut self, input: &str) -> Result<(), Halt> {
        let source = self.script.listing.source.clone();
        let files = Files::of(&source);
        let once = |program: &mut Self, input: &str| {
            let how = RunOptions::FULL;
            program.run(&[input], how)?.pop().ok_or(Halt::Interrupted)
        };
        // No file is real here, so writing one can always be helped.
        self.files.set(FileHelp { reads: false, writes: files.may_write });
        if files.reads_named_file {
            let untouched = once(self, input)?;
            let mut help = self.files.get();
            self.files.set(FileHelp { reads: true, ..help });
            help.reads = untouched.left_input_unread && once(self, input)?.differs_from(&untouched);
            self.files.set(help);
        }
        if may_number_cases(&source) {
            let first = once(self, input)?;
            self.numbers_its_cases = numbers_its_cases(input, &first, |input| once(self, input))?;
        }
        Ok(())
    }

    fn timed(&mut self, record: Record, input: &str, job: &Manner) -> Result<Timed, Halt> {
        let listing = &self.script.listing;
        let ending = match record.end {
            End::Exited => crash::ending(&Exit::Code(record.status), &record.stderr, listing),
            End::TimedOut => Ending::TimedOut,
            End::TooMuchOutput => Ending::TooMuchOutput,
            End::OutOfMemory | End::StackFull | End::DeviceFull | End::Died => Ending::OutOfMemory,
        };
        // Only our own count of calls, in the deep form, says that a judge's stack would overflow.
        let is_too_shallow = listing.source.language == Language::JavaScript
            && matches!(&ending, Ending::Crashed(crash) if crash.cause == Cause::Recursion)
            && (job.is_deep || !self.script.can_go_deeper())
            && !record.stderr.contains(super::deep::COUNTED);
        let obstacle = obstacle(&record).or(is_too_shallow.then_some(Obstacle::Stack));
        if let Some(obstacle) = obstacle.filter(|_| self.role == Role::Original) {
            return Err(Halt::Broken(browser::beyond(&obstacle)));
        }
        self.has_printed |= !record.stdout.is_empty();
        let written = record.written.filter(|_| !self.has_printed);
        self.answers_in_file |= written.is_some();
        let wall = Duration::try_from_secs_f64(record.millis / 1000.0).unwrap_or_default();
        let outcome = Outcome {
            stderr: crash::own_stderr(record.stderr, &ending, job.stderr_end, listing),
            usage: job.is_fresh.then_some(Usage::new(wall, 0)),
            ..Outcome::new(written.unwrap_or(record.stdout), ending)
        };
        Ok(Timed { outcome: outcome.having_read(input, record.read), wall })
    }
}

/// How the runs of one batch are made.
struct Manner {
    is_fresh: bool,
    is_deep: bool,
    stderr_end: Option<usize>,
}

impl Program for BrowserProgram<'_> {
    fn run(&mut self, inputs: &[&str], how: RunOptions) -> Result<Vec<Outcome>, Halt> {
        let Some(first) = inputs.first() else { return Ok(Vec::new()) };
        if std::mem::take(&mut self.is_untried) {
            self.try_out(first)?;
        }
        let is_experiment = self.role == Role::Experiment;
        let manner = Manner {
            is_fresh: how.isolation != Isolation::Shared || self.why_slow.is_some(),
            is_deep: self.is_deep || how.isolation == Isolation::Plain,
            stderr_end: (!is_experiment).then(|| stderr_end(how.limit)),
        };
        // An experiment ends by its own count of steps, and its probes take time.
        let least = if is_experiment { self.script.limits.cpu / 2 } else { Duration::ZERO };
        // The limit is stretched for a browser already, and a visitor is waiting.
        let most = 2 * self.script.limits.cpu;
        let cpu = self.pacing.limits(how.limit, !manner.is_fresh).cpu;
        let controls = how.controls.iter().map(String::as_str).chain(std::iter::repeat(""));
        let records = self.host.ask(&Order::Run(Job {
            runs: inputs.iter().copied().zip(controls).collect(),
            flags: self.files.get().flags() + if how.limit == Limit::Full { "m" } else { "" },
            is_fresh: manner.is_fresh,
            millis: cpu.clamp(least, most).as_millis(),
            stderr_end: manner.stderr_end,
            ..self.script.job(manner.is_deep)
        }));
        let runs = records
            .into_iter()
            .zip(inputs)
            .map(|(record, input)| self.timed(record, input, &manner));
        let runs: Vec<_> = runs
            .take_while_inclusive(|run| {
                run.as_ref().is_ok_and(|run| !run.outcome.ending.is_runaway())
            })
            .try_collect()?;
        if runs.is_empty() {
            return Err(Halt::Interrupted);
        }
        self.pacing.learn(
            how.limit,
            !manner.is_fresh,
            &runs,
            runs.iter().map(|run| run.wall).sum(),
        );
        Ok(runs.into_iter().map(|run| run.outcome).collect())
    }

    fn profile(&self) -> Profile {
        Profile {
            is_reused: self.why_slow.is_none(),
            may_vary: self.may_vary,
            is_slow_to_start: self.why_slow.is_some(),
            why_slow: self.why_slow,
            is_helped: self.script.can_go_deeper() && !self.is_deep,
            is_out_of_runaways: !self.pacing.can_afford_runaway(),
            is_overdue: self.pacing.is_overdue(),
            is_watched: false,
        }
    }

    fn stop_reusing(&mut self) {
        self.why_slow.get_or_insert(WhySlow::Disagreed);
    }

    fn drop_help(&mut self, _blamed: &Outcome) -> bool {
        !std::mem::replace(&mut self.is_deep, true)
    }

    fn expect(&mut self, runs: usize) {
        if self.role == Role::Original {
            self.host.ask(&Order::Expect { runs });
        }
    }

    fn habits(&self, has_failed: bool) -> Vec<Habit> {
        let source = &self.script.listing.source;
        let habits = [
            inspect::reading_habit(source).filter(|_| self.files.get().reads),
            inspect::writing_habit(source).filter(|_| self.answers_in_file),
            (self.numbers_its_cases && has_failed).then_some(Habit::NumbersCases),
        ];
        habits.into_iter().flatten().collect()
    }
}
