//! Every run of the program under test, remembered, within what its runaways may cost.

use std::cell::OnceCell;
use std::collections::HashMap;
use std::rc::Rc;

use itertools::Itertools;

use super::reading::{Reading, Sample, same_tokens};
use super::{Cause, Crash, Ending, Finding, Halt, Outcome, Program, RunOptions, Test, Verdict};
use crate::engine::{Facts, SharedCase};

/// Inputs handed over at once. Between batches the clock is looked at.
const BATCH: usize = 4096;
const SLOW_BATCH: usize = 64;
/// Short runaways in all, and in the search alone, which must leave some for shrinking.
const RUNAWAYS: usize = 24;
pub(super) const SEARCH_RUNAWAYS: usize = 5;

/// Why a trial stops before its report.
pub(super) enum Stop {
    Halt(Halt),
    /// A fresh process did something other than this run.
    Unrepeatable(Rc<Run>),
}

impl From<Halt> for Stop {
    fn from(halt: Halt) -> Self {
        Self::Halt(halt)
    }
}

pub(super) type Result<T> = std::result::Result<T, Stop>;

pub(super) struct Run {
    pub test: Rc<Test>,
    pub outcome: Outcome,
    /// What the lab's reading finds in the output.
    pub answer: String,
    pub verdict: Verdict,
    how: RunOptions<'static>,
    facts: OnceCell<Facts>,
}

impl Run {
    pub fn fails(&self) -> bool {
        self.verdict.is_failure()
    }

    pub fn has_finished(&self) -> bool {
        self.outcome.ending == Ending::Finished
    }

    /// Whether it ran as a judge would run it.
    pub fn is_proven(&self) -> bool {
        self.how == RunOptions::FULL
    }

    pub fn crash(&self) -> Option<&Crash> {
        match &self.outcome.ending {
            Ending::Crashed(crash) => Some(crash),
            _ => None,
        }
    }

    /// Each kind is reported by itself. An exit status is no kind: `void main` returns anything.
    pub fn kind(&self) -> (Verdict, Option<&str>) {
        let crash = self.crash().filter(|crash| crash.cause != Cause::ExitStatus);
        (self.verdict, crash.map(|crash| crash.kind.as_str()))
    }

    pub fn commands(&self) -> usize {
        self.test.case.as_ref().map_or(0, |case| case.commands())
    }

    pub fn facts(&self) -> Facts {
        *self.facts.get_or_init(|| self.test.case.as_ref().map_or(Facts::NONE, |case| case.facts()))
    }

    fn repeats(&self, other: &Self) -> bool {
        let answers_count = self.verdict == Verdict::WrongAnswer;
        self.verdict == other.verdict && (!answers_count || self.answer == other.answer)
    }
}

pub(super) struct Lab<'a> {
    pub program: &'a mut dyn Program,
    runs: Vec<Rc<Run>>,
    by_input: HashMap<String, usize>,
    reading: Reading,
    runaways: usize,
}

impl<'a> Lab<'a> {
    pub fn new(program: &'a mut dyn Program) -> Self {
        Self {
            program,
            runs: Vec::new(),
            by_input: HashMap::new(),
            reading: Reading::default(),
            runaways: 0,
        }
    }

    pub fn runs(&self) -> &[Rc<Run>] {
        &self.runs
    }

    pub fn known(&self, input: &str) -> Option<Rc<Run>> {
        self.by_input.get(input).map(|&at| Rc::clone(&self.runs[at]))
    }

    /// The failures, simplest first.
    pub fn failures(&self) -> Vec<Rc<Run>> {
        self.runs
            .iter()
            .filter(|run| run.fails())
            .cloned()
            .sorted_by_cached_key(|run| run.test.size())
            .collect()
    }

    /// Whether every run ended well with one and the same answer, where the right ones differ.
    pub fn is_constant(&self) -> bool {
        self.runs.iter().all(|run| run.has_finished())
            && self.runs.iter().map(|run| &run.answer).all_equal()
            && !self.runs.iter().map(|run| &run.test.expected).all_equal()
    }

    pub fn is_exact(&self) -> bool {
        self.reading.is_exact()
    }

    /// Scales a number of optional runs to what each costs.
    pub fn effort(&self, runs: usize) -> usize {
        if self.program.profile().is_slow_to_start { runs.div_ceil(5) } else { runs }
    }

    /// Runs those of the tests that are new, until `runaways` have been met in all.
    pub fn search(&mut self, tests: &[Rc<Test>], runaways: usize, may_hurry: bool) -> Result<()> {
        let is_new = |test: &&Rc<Test>| !self.by_input.contains_key(&test.input);
        let tests = tests.iter().filter(is_new).unique_by(|test| &test.input).collect_vec();
        let mut rest = tests.as_slice();
        while !rest.is_empty()
            && self.runaways < runaways
            && !self.program.profile().is_out_of_runaways
            && !(may_hurry && self.program.profile().is_overdue)
        {
            // The first run gets the full limit and a process of its own: it may be slow to
            // start, and shows habits that a reused process would hide.
            let (how, batch) = match self.runs.is_empty() {
                true => (RunOptions::FULL, 1),
                false if may_hurry && self.runs.len() < BATCH => {
                    (RunOptions::QUICK, self.runs.len().max(SLOW_BATCH))
                }
                false => (RunOptions::QUICK, BATCH),
            };
            let inputs = rest.iter().take(batch).map(|test| test.input.as_str()).collect_vec();
            let outcomes = self.program.run(&inputs, how)?;
            let (done, later) = rest.split_at(outcomes.len());
            for (test, outcome) in done.iter().zip(outcomes) {
                let run = self.settle(test, outcome, how)?;
                self.runaways += usize::from(run.outcome.ending.is_runaway());
                self.remember(run);
            }
            rest = later;
        }
        Ok(())
    }

    /// The runs of these cases, without any that could not be afforded.
    pub fn try_all(&mut self, cases: impl IntoIterator<Item = SharedCase>) -> Result<Vec<Rc<Run>>> {
        self.try_until(cases, RUNAWAYS)
    }

    /// The same, but stops after this many more runaways.
    pub fn try_until(
        &mut self,
        cases: impl IntoIterator<Item = SharedCase>,
        runaways: usize,
    ) -> Result<Vec<Rc<Run>>> {
        let tests = cases.into_iter().map(|case| Rc::new(Test::of(case))).collect_vec();
        self.search(&tests, RUNAWAYS.min(self.runaways + runaways), true)?;
        Ok(tests.iter().filter_map(|test| self.known(&test.input)).collect())
    }

    pub fn runaways(&self) -> usize {
        self.runaways
    }

    pub fn try_one(&mut self, case: &SharedCase) -> Result<Option<Rc<Run>>> {
        Ok(self.try_all([case.clone()])?.pop())
    }

    /// A runaway under the short limit is believed only once one has been seen at the full limit.
    fn settle(
        &mut self,
        test: &Rc<Test>,
        outcome: Outcome,
        how: RunOptions<'static>,
    ) -> Result<Rc<Run>> {
        let is_proven =
            || self.runs.iter().any(|run| run.is_proven() && run.outcome.ending == outcome.ending);
        if how != RunOptions::FULL && outcome.ending.is_runaway() && !is_proven() {
            return self.run_in_full(test);
        }
        Ok(self.grade(test, outcome, how))
    }

    fn run_in_full(&mut self, test: &Rc<Test>) -> Result<Rc<Run>> {
        let outcome =
            self.program.run(&[&test.input], RunOptions::FULL)?.pop().ok_or(Halt::Interrupted)?;
        Ok(self.grade(test, outcome, RunOptions::FULL))
    }

    /// Repeats a failure as a judge would run it. `None` if it does not repeat.
    pub fn confirm(&mut self, run: &Rc<Run>) -> Result<Option<Rc<Run>>> {
        let run = self.known(&run.test.input).unwrap_or_else(|| Rc::clone(run));
        let is_runaway = run.outcome.ending.is_runaway();
        if is_runaway && run.is_proven() {
            return Ok(Some(run));
        }
        // A program that fails at random could well do so twice.
        let repeats = if is_runaway || self.program.profile().is_reused { 1 } else { 6 };
        let outcomes =
            self.program.run(&vec![run.test.input.as_str(); repeats], RunOptions::FULL)?;
        let again =
            outcomes.into_iter().map(|outcome| self.grade(&run.test, outcome, RunOptions::FULL));
        let again = again.collect_vec();
        let confirmed =
            again.first().filter(|_| again.iter().all(|other| other.repeats(&run))).cloned();
        confirmed.iter().for_each(|run| self.remember(Rc::clone(run)));
        Ok(confirmed)
    }

    pub fn insist(&mut self, run: &Rc<Run>) -> Result<Rc<Run>> {
        self.confirm(run)?.ok_or_else(|| Stop::Unrepeatable(Rc::clone(run)))
    }

    /// Makes sure that fresh processes do the same.
    pub fn verify(&mut self, mut runs: &[Rc<Run>]) -> Result<()> {
        while !runs.is_empty() {
            let inputs = runs.iter().map(|run| run.test.input.as_str()).collect_vec();
            let outcomes = self.program.run(&inputs, RunOptions::FRESH)?;
            let (done, rest) = runs.split_at(outcomes.len());
            for (run, outcome) in done.iter().zip(outcomes) {
                let fresh = match outcome.ending.is_runaway() {
                    true => self.run_in_full(&run.test)?,
                    false => self.grade(&run.test, outcome, RunOptions::FRESH),
                };
                if !fresh.repeats(run) {
                    return Err(Stop::Unrepeatable(Rc::clone(run)));
                }
            }
            runs = rest;
        }
        Ok(())
    }

    /// Decides how this program's outputs are read, and grades every run again.
    pub fn choose_reading(&mut self) {
        let any_finished = self.runs.iter().any(|run| run.has_finished());
        let readable = self.runs.iter().filter(|run| match any_finished {
            true => run.has_finished(),
            false => run.crash().is_some(),
        });
        let samples = readable
            .map(|run| Sample { output: &run.outcome.stdout, expected: &run.test.expected });
        self.reading = Reading::choose(&samples.collect_vec());
        if !self.reading.is_exact() {
            let regrade = |run: &Rc<Run>| self.grade(&run.test, run.outcome.clone(), run.how);
            self.runs = self.runs.iter().map(regrade).collect();
        }
    }

    pub fn finding(&self, run: &Run) -> Finding {
        let Test { input, expected, case, origin } = &*run.test;
        let is_dug_out = run.has_finished() && !same_tokens(&run.answer, &run.outcome.stdout);
        let finding = Finding {
            input: input.clone(),
            expected: expected.clone(),
            actual: run.outcome.stdout.clone(),
            read_as: is_dug_out.then(|| run.answer.clone()).filter(|answer| !answer.is_empty()),
            origin: origin.clone(),
            case: case.clone(),
            ..Finding::new(run.verdict)
        };
        run.crash().into_iter().fold(finding, Finding::crashed)
    }

    fn grade(&self, test: &Rc<Test>, mut outcome: Outcome, how: RunOptions<'static>) -> Rc<Run> {
        clip(&mut outcome.stdout, 8 * 1024 + 128 * test.expected.len());
        let answer = self.reading.answer(&outcome.stdout);
        let verdict = Verdict::of_ending(&outcome.ending).unwrap_or_else(|| {
            if same_tokens(&outcome.stdout, &test.expected) {
                Verdict::Accepted
            } else if same_tokens(&answer, &test.expected) {
                Verdict::Presentation
            } else {
                Verdict::WrongAnswer
            }
        });
        Rc::new(Run {
            test: Rc::clone(test),
            outcome,
            answer,
            verdict,
            how,
            facts: OnceCell::new(),
        })
    }

    fn remember(&mut self, run: Rc<Run>) {
        match self.by_input.get(&run.test.input) {
            Some(&at) => self.runs[at] = run,
            None => {
                self.by_input.insert(run.test.input.clone(), self.runs.len());
                self.runs.push(run);
            }
        }
    }
}

/// Keeps both ends of a long output: thousands of them are held at once.
fn clip(output: &mut String, each_end: usize) {
    if output.len() > 2 * each_end {
        let head = output.floor_char_boundary(each_end);
        let tail = output.ceil_char_boundary(output.len() - each_end);
        let head = output[..head].rfind('\n').unwrap_or(head);
        let tail = output[tail..].trim_end().find('\n').map_or(tail, |at| tail + at + 1);
        *output = format!("{}\n...\n{}", &output[..head], &output[tail..]);
    }
}
