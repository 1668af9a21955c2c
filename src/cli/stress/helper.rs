//! The generator and the reference. What goes wrong in them is never the learner's fault.

use std::path::Path;
use std::time::Duration;

use itertools::Itertools;

use crate::cli::Failure;
use crate::cli::judging::Options;
use crate::judge::{BuildError, CompileError, Ending, Note, Outcome, Program, RunOptions, Verdict};
use crate::render::wording;
use crate::runner::{ProcessProgram, ProcessRuntime, Progress, Settings, Target};
use crate::runtime::limits::Limits;
use crate::source::Source;
use crate::text::{Text, printable, shown, text};

pub(super) const GENERATOR: Text = Text::new("the generator", "생성기");
pub(super) const REFERENCE: Text = Text::new("the reference", "정답 코드");

/// A reference is often a brute force, so its limits only stop one that has run away.
const TIMES_THE_LIMIT: u32 = 10;
const LEAST_TIME: Duration = Duration::from_secs(20);
const LEAST_MIB: u64 = 2048;

pub(super) struct Helper<'a> {
    role: Text,
    path: &'a Path,
    source: Source,
    program: ProcessProgram<'a>,
}

impl<'a> Helper<'a> {
    pub fn build(
        role: Text,
        path: &'a Path,
        options: &Options,
        bar: &'a dyn Progress,
    ) -> Result<Self, Failure> {
        let cpu = (options.cpu() * TIMES_THE_LIMIT).max(LEAST_TIME);
        let limits = Limits::new(cpu, options.memory().max(LEAST_MIB));
        let settings = Settings { limits, may_reuse: false, ..options.settings() };
        let target = Target::File(path.to_owned());
        let source = target.source(None).map_err(Failure::Refused)?;
        match ProcessRuntime::new(&target, settings, bar).build(&source) {
            Ok(program) => Ok(Self { role, path, source, program }),
            Err(BuildError::Compile(error)) => Err(blame(&role, path, unbuilt(error, &source))),
            Err(BuildError::Refused(why)) => Err(Failure::Refused(why)),
            Err(BuildError::Halt(halt)) => Err(halt.into()),
        }
    }

    pub fn blame(&self, what: Text) -> Failure {
        blame(&self.role, self.path, what)
    }

    /// Runs it with each seed as its argument.
    pub fn generate(&mut self, seeds: &[String]) -> Result<Vec<Outcome>, Failure> {
        let outcomes = self.program.run_with_arguments(seeds)?;
        outcomes
            .into_iter()
            .zip(seeds)
            .map(|(outcome, seed)| self.finished(outcome, seed))
            .collect()
    }

    /// Runs it on each input, which is given with its seed.
    pub fn answer(&mut self, inputs: &[(&str, &str)]) -> Result<Vec<Outcome>, Failure> {
        let (inputs, seeds): (Vec<_>, Vec<_>) = inputs.iter().copied().unzip();
        let outcomes = self.program.run(&inputs, RunOptions::FULL)?;
        outcomes
            .into_iter()
            .zip(seeds)
            .map(|(outcome, seed)| self.finished(outcome, seed))
            .collect()
    }

    fn finished(&self, outcome: Outcome, seed: &str) -> Result<Outcome, Failure> {
        let Some(verdict) = Verdict::of_ending(&outcome.ending) else {
            return Ok(Outcome { stdout: outcome.stdout.replace("\r\n", "\n"), ..outcome });
        };
        let mut trace = String::new();
        if let Ending::Crashed(crash) = &outcome.ending {
            let lines =
                crash.lines.iter().map(|&span| wording::lines::quoted(&self.source, span).en);
            trace = printable(&format!(
                " ({})\n{}\n  {}",
                crash.kind,
                crash.message,
                lines.format("\n  ")
            ));
        }
        let trace = trace.trim_end();
        Err(self.blame(text!(
            "fails with seed {seed}: {verdict}{trace}",
            "시드 {seed}에서 실패했습니다: {verdict}{trace}"
        )))
    }
}

fn unbuilt(CompileError { log, habits, .. }: CompileError, source: &Source) -> Text {
    let notes = habits.into_iter().map(|habit| wording::note(&Note::Habit(habit), Some(source)));
    let log = (!log.is_empty()).then(|| Text::same(printable(&log)));
    let details = Text::join(&log.into_iter().chain(notes).collect_vec(), "\n");
    text!("cannot be built\n{details}", "컴파일할 수 없습니다\n{details}", details = details)
}

fn blame(role: &Text, path: &Path, what: Text) -> Failure {
    let path = shown(path);
    Failure::Refused(text!(
        "{role} {path} {what}",
        "{role}({path})의 문제입니다. {what}",
        role = role,
        what = what
    ))
}
