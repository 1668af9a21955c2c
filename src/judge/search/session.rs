//! Every run of the program under test, remembered, within what its runaways may cost.

use std::collections::HashMap;
use std::rc::Rc;

use itertools::Itertools;

use super::compare::Tolerance;
use super::grader::Grader;
use super::inputs::Inputs;
use super::oracle::Oracle;
use super::reading::{Reading, Sample};
use super::run::Run;
use super::suite::{Suite, Test};
use crate::engine::SharedCase;
use crate::judge::program::{Halt, Outcome, Program, Purpose, RunOptions, Usage};
use crate::judge::tuning::{
    BATCH, BATCH_BYTES, FIRST_BATCH, HELD_BYTES, HELD_INPUTS, LATER_FAILURES, OVERDRAFT, RUNAWAYS,
    SLOW_DIVISOR, WHOLE_OUTPUT_BYTES,
};
use crate::judge::verdict::Verdict;

/// Why a session ends before its report.
pub(crate) enum Stop {
    Halt(Halt),
    /// A fresh process did something other than this run.
    Unrepeatable(Rc<Run>),
    /// This run failed only because of how we built or started a program, which is now changed.
    OurFault(Rc<Run>),
}

impl From<Halt> for Stop {
    fn from(halt: Halt) -> Self {
        Self::Halt(halt)
    }
}

pub(crate) type Result<T, E = Stop> = std::result::Result<T, E>;

/// How much some runs are needed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Need {
    Required,
    /// They are left out once the check is overdue.
    Optional,
    /// Optional too, but not expected to run away.
    Predicted,
}

pub(crate) struct Session<'a> {
    pub program: &'a mut dyn Program,
    pub(super) grader: Grader,
    /// Inputs on which an earlier session could not be trusted. They run first.
    pub(super) suspects: Vec<Rc<Test>>,
    pub(super) inputs: Rc<dyn Inputs>,
    pub(super) oracle: Rc<dyn Oracle>,
    runs: Vec<Rc<Run>>,
    by_input: HashMap<String, usize>,
    runaways: usize,
    /// Those that came after the time for them was used up.
    overdraft: usize,
    peak: Option<Usage>,
    longest_output: usize,
    /// The bytes of all the long outputs so far.
    long_output: usize,
}

impl<'a> Session<'a> {
    pub fn new(program: &'a mut dyn Program, suite: &Suite) -> Self {
        Self {
            program,
            grader: Grader {
                tolerance: Tolerance(suite.oracle.tolerance()),
                checker: suite.oracle.checker(Purpose::Verdict),
                ..Grader::default()
            },
            inputs: Rc::clone(&suite.inputs),
            oracle: Rc::clone(&suite.oracle),
            suspects: Vec::new(),
            runs: Vec::new(),
            by_input: HashMap::new(),
            runaways: 0,
            overdraft: 0,
            peak: None,
            longest_output: 1,
            long_output: 0,
        }
    }

    pub fn runs(&self) -> &[Rc<Run>] {
        &self.runs
    }

    pub fn known(&self, input: &str) -> Option<Rc<Run>> {
        self.by_input.get(input).map(|&at| Rc::clone(&self.runs[at]))
    }

    pub fn has_failed(&self) -> bool {
        self.runs.iter().any(|run| run.fails())
    }

    /// The failures, simplest first.
    pub fn failures(&self) -> Vec<Rc<Run>> {
        self.runs
            .iter()
            .filter(|run| run.fails())
            .cloned()
            .sorted_by_key(|run| (run.is_blank(), run.size()))
            .collect()
    }

    pub fn runaways(&self) -> usize {
        self.runaways
    }

    pub fn peak(&self) -> Option<Usage> {
        self.peak
    }

    /// Whether its outputs hold nothing but answers.
    pub fn is_exact(&self) -> bool {
        self.grader.reading.is_exact()
    }

    /// Scales a number of optional runs to what each costs.
    pub fn budget(&self, runs: usize) -> usize {
        if self.program.profile().is_slow_to_start { runs.div_ceil(SLOW_DIVISOR) } else { runs }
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
        self.try_cases(cases, runaways, Need::Optional)
    }

    /// The same for cases that are expected to end, which may run when others no longer can.
    pub fn try_predicted(
        &mut self,
        cases: Vec<SharedCase>,
        runaways: usize,
    ) -> Result<Vec<Rc<Run>>> {
        self.try_cases(cases, runaways, Need::Predicted)
    }

    fn try_cases(
        &mut self,
        cases: impl IntoIterator<Item = SharedCase>,
        runaways: usize,
        need: Need,
    ) -> Result<Vec<Rc<Run>>> {
        let tests = cases.into_iter().map(|case| Rc::new(Test::of(case))).collect_vec();
        self.run_new(&tests, RUNAWAYS.min(self.runaways + runaways), need)?;
        Ok(tests.iter().filter_map(|test| self.known(&test.input)).collect())
    }

    pub fn try_one(&mut self, case: &SharedCase) -> Result<Option<Rc<Run>>> {
        Ok(self.try_all([case.clone()])?.pop())
    }

    /// Runs those of the tests that are new, until `runaways` have been met in all.
    pub(super) fn run_new(
        &mut self,
        tests: &[Rc<Test>],
        runaways: usize,
        need: Need,
    ) -> Result<()> {
        self.run_each(tests, runaways, need, Self::remember)
    }

    /// Runs tests, and says how many ran. Once the session is full, it keeps only the few
    /// failures that a diagnosis needs.
    pub(super) fn run_and_keep_some(
        &mut self,
        tests: &[Rc<Test>],
        runaways: usize,
    ) -> Result<usize> {
        let (mut ran, mut kept) = (0, self.runs.iter().map(|run| run.verdict).counts());
        let mut bytes: usize = self.runs.iter().map(|run| run.test.input.len()).sum();
        self.run_each(tests, runaways, Need::Required, |session, run| {
            ran += 1;
            let kept = kept.entry(run.verdict).or_default();
            let has_room = session.runs.len() < HELD_INPUTS && bytes < HELD_BYTES;
            if has_room || run.verdict != Verdict::Accepted && *kept < LATER_FAILURES {
                *kept += 1;
                bytes += run.test.input.len();
                session.remember(run);
            }
        })?;
        Ok(ran)
    }

    /// Whether runs of this need can still be afforded, with fewer than `runaways` met so far.
    pub(super) fn can_run(&self, runaways: usize, need: Need) -> bool {
        let profile = self.program.profile();
        let may_overdraw = need == Need::Predicted && self.overdraft < OVERDRAFT;
        self.runaways < runaways
            && (!profile.is_out_of_runaways || may_overdraw)
            && (!profile.is_overdue || need == Need::Required)
    }

    fn run_each(
        &mut self,
        tests: &[Rc<Test>],
        runaways: usize,
        need: Need,
        mut take: impl FnMut(&mut Self, Rc<Run>),
    ) -> Result<()> {
        let is_new = |test: &&Rc<Test>| !self.by_input.contains_key(&test.input);
        let tests = tests.iter().filter(is_new).unique_by(|test| &test.input).collect_vec();
        let mut rest = tests.as_slice();
        while !rest.is_empty() && self.can_run(runaways, need) {
            let profile = self.program.profile();
            let is_optional = need != Need::Required;
            // The first run gets the full limit and a process of its own: it may be slow to
            // start, and shows habits that a reused process would hide.
            let (how, batch) = match self.runs.len() {
                0 => (RunOptions::FULL, 1),
                so_far if is_optional => (RunOptions::QUICK, so_far.max(FIRST_BATCH)),
                _ => (RunOptions::QUICK, BATCH),
            };
            let inputs = rest.iter().take(batch.min(self.largest_batch()));
            let outcomes =
                self.program.run(&inputs.map(|test| test.input.as_str()).collect_vec(), how)?;
            let (done, later) = rest.split_at(outcomes.len());
            for (test, outcome) in done.iter().zip(outcomes) {
                let run = self.believe(test, outcome, how)?;
                self.runaways += usize::from(run.is_runaway());
                self.overdraft += usize::from(run.is_runaway() && profile.is_out_of_runaways);
                take(self, run);
            }
            rest = later;
        }
        Ok(())
    }

    fn largest_batch(&self) -> usize {
        (BATCH_BYTES / self.longest_output).clamp(1, BATCH)
    }

    /// A runaway under the short limit is believed only once one has been seen at the full limit.
    fn believe(
        &mut self,
        test: &Rc<Test>,
        outcome: Outcome,
        how: RunOptions<'static>,
    ) -> Result<Rc<Run>> {
        let is_proven =
            || self.runs.iter().any(|run| run.is_proven() && run.outcome.ending == outcome.ending);
        if how != RunOptions::FULL && outcome.ending.is_runaway() && !is_proven() {
            return self.run_once(test, RunOptions::FULL);
        }
        Ok(self.grade(test, outcome, how))
    }

    /// One run, which is not remembered.
    pub fn run_once(&mut self, test: &Rc<Test>, how: RunOptions<'static>) -> Result<Rc<Run>> {
        let outcome = self.program.run(&[&test.input], how)?.pop().ok_or(Halt::Interrupted)?;
        Ok(self.grade(test, outcome, how))
    }

    /// Decides how this program's outputs are read, and grades every run again.
    pub(super) fn choose_reading(&mut self) -> Result<()> {
        let any_finished = self.runs.iter().any(|run| run.has_finished());
        let readable = self.runs.iter().filter(|run| match any_finished {
            true => run.has_finished(),
            false => run.crash().is_some(),
        });
        let samples = readable.filter(|run| !run.is_clipped).map(|run| {
            // What a checker has accepted is as right as the expected answer.
            let is_right = run.verdict == Verdict::Accepted && self.grader.checker.is_some();
            let (output, expected) = (&run.outcome.stdout, &run.test.expected);
            Sample { output: if is_right { expected } else { output }, expected }
        });
        let reading =
            Reading::choose(&samples.collect_vec(), self.oracle.shape(), self.grader.tolerance);
        if reading == self.grader.reading {
            return Ok(());
        }
        self.grader.reading = reading;
        self.grade_again()
    }

    /// From now on, a run that answers and then crashes in this way is judged by its answer.
    pub fn overlook(&mut self, crash: &str) -> Result<()> {
        self.grader.overlooked = Some(crash.to_owned());
        self.grade_again()
    }

    fn grade_again(&mut self) -> Result<()> {
        for run in &mut self.runs {
            let mut again = Run::new(&run.test, run.outcome.clone(), run.how, &self.grader);
            again.is_clipped = run.is_clipped;
            *run = Rc::new(again);
        }
        // An answer may have been in the part that was dropped, so these must run again.
        let is_doubtful = |run: &&Rc<Run>| run.is_clipped && run.verdict == Verdict::WrongAnswer;
        let doubtful = self.runs.iter().filter(is_doubtful).map(|run| Rc::clone(&run.test));
        let doubtful = doubtful.collect_vec();
        let mut rest = doubtful.as_slice();
        while !rest.is_empty() {
            let inputs = rest.iter().take(self.largest_batch()).map(|test| test.input.as_str());
            let outcomes = self.program.run(&inputs.collect_vec(), RunOptions::QUICK)?;
            let (done, later) = rest.split_at(outcomes.len());
            for (test, outcome) in done.iter().zip(outcomes) {
                let run = self.believe(test, outcome, RunOptions::QUICK)?;
                self.remember(run);
            }
            rest = later;
        }
        Ok(())
    }

    /// Grades the whole output, and only then drops what there is no room to keep.
    pub(super) fn grade(
        &mut self,
        test: &Rc<Test>,
        outcome: Outcome,
        how: RunOptions<'static>,
    ) -> Rc<Run> {
        let mut run = Run::new(test, outcome, how, &self.grader);
        if let Some(usage) = run.outcome.usage.filter(|_| run.has_finished()) {
            let peak = self.peak.get_or_insert(usage);
            *peak = peak.max(usage);
        }
        let bytes = run.outcome.stdout.len();
        self.longest_output = self.longest_output.max(bytes);
        if run.is_runaway() || self.long_output > WHOLE_OUTPUT_BYTES {
            run.clip();
        } else if run.has_long_output() {
            self.long_output += bytes;
        }
        Rc::new(run)
    }

    pub(super) fn remember(&mut self, run: Rc<Run>) {
        match self.by_input.get(&run.test.input) {
            Some(&at) => self.runs[at] = run,
            None => {
                self.by_input.insert(run.test.input.clone(), self.runs.len());
                self.runs.push(run);
            }
        }
    }
}
