//! From the first test to the inputs that a report is made on.

use std::collections::HashMap;
use std::rc::Rc;
use std::time::{Duration, Instant};

use itertools::Itertools;

use super::kit::{Input, Kit};
use super::rounds::Rounds;
use super::shrink::Shrinker;
use crate::cli::Failure;
use crate::judge::{
    CheckOptions, Program, Purpose, Report, RunOptions, Runtime, Suite, Test, Usage, Verdict,
    check, rounding,
};
use crate::source::Source;
use crate::text::Text;

/// Tests that are kept to check an edit by, and how many of those may come from shrinking.
const KEPT: usize = 150;
const KEPT_TRIALS: usize = 24;
/// For answering the rest of a round, which only makes a found line surer.
const PATIENCE: Duration = Duration::from_secs(5);

pub(super) struct Search<'s, 'a> {
    pub kit: &'s mut Kit<'a>,
    pub rounds: Rounds,
    runtime: &'s dyn Runtime,
    /// The shortest tests so far and the latest, and the input behind each.
    tests: Vec<Rc<Test>>,
    pub inputs: HashMap<String, Input>,
    /// The input that was made smaller, and the bytes that it had.
    pub shrunk: Option<(String, usize)>,
    /// A tolerance that every wrong answer seen is within.
    pub rounding: Option<f64>,
}

impl<'s, 'a> Search<'s, 'a> {
    pub fn new(kit: &'s mut Kit<'a>, runtime: &'s dyn Runtime) -> Result<Self, Failure> {
        let (tests, inputs, shrunk, rounding) = Default::default();
        Ok(Self { rounds: Rounds::new(kit)?, kit, runtime, tests, inputs, shrunk, rounding })
    }

    /// Runs tests until one fails. The report is that of the worst batch, and counts all.
    pub fn run(&mut self, source: &Source) -> Result<Report, Failure> {
        let mut all: Option<Report> = None;
        while !all.as_ref().is_some_and(|report| report.verdict().is_failure()) {
            let batch = self.rounds.next(self.kit)?;
            if batch.is_empty() {
                break;
            }
            self.tests.sort_by_key(|test| test.size());
            self.tests.truncate(KEPT);
            let kept: std::collections::HashSet<_> =
                self.tests.iter().map(|test| &test.input).collect();
            self.inputs.retain(|text, _| kept.contains(text));
            let tests = self.keep(batch);
            let options = CheckOptions { lines: false, ..CheckOptions::default() };
            let later = check(source, &self.suite_of(tests), self.runtime, options)?;
            all = Some(match all {
                Some(earlier) => combine(earlier, later),
                None => later,
            });
        }
        all.ok_or(Failure::Refused(Text::new(
            "there is no valid input with an answer to test on",
            "테스트할 수 있는 올바른 입력과 답이 없습니다",
        )))
    }

    /// Shrinks a report's first counterexample, and gives the tests to judge the program on again.
    pub fn look_closer(&mut self, report: &Report) -> Result<Option<Suite>, Failure> {
        let first = report.findings.first().and_then(|it| self.inputs.get(&it.input)).cloned();
        let (Some(first), Some(source)) = (first, &report.source) else { return Ok(None) };
        let Ok(mut program) = self.runtime.load(source, Purpose::Verdict) else { return Ok(None) };
        let began = Instant::now();
        while began.elapsed() < PATIENCE && self.tests.len() < KEPT {
            let batch = self.rounds.next_waiting(self.kit)?;
            if self.keep(batch).is_empty() {
                break;
            }
        }
        if report.verdict() == Verdict::WrongAnswer {
            self.rounding = self.rounding_of(&mut *program)?;
        }
        let bytes = first.text.len();
        let mut shrinker =
            Shrinker::new(self.kit, &mut *program, &report.tested, report.verdict(), first);
        shrinker.shrink(&mut self.rounds)?;
        let Shrinker { best, is_shrunk, passed, .. } = shrinker;
        self.shrunk = is_shrunk.then(|| (best.text.clone(), bytes));

        // Those were answered in a reused process, which no verdict may rest on.
        let trials = passed.into_iter().sorted_by(|a, b| (a.len(), a).cmp(&(b.len(), b)));
        let trials =
            trials.take(KEPT_TRIALS).map(|text| Input { text, answer: None, ..best.clone() });
        let mut inputs = [best.clone()].into_iter().chain(trials).collect_vec();
        inputs.retain(|input| !self.inputs.contains_key(&input.text));
        let answers = self.kit.answer(&inputs)?;
        for (input, answer) in inputs.into_iter().zip(answers) {
            self.tests.push(self.kit.test(&input.text, answer.stdout, &input.origin));
            self.inputs.insert(input.text.clone(), input);
        }
        let order = |test: &Rc<Test>| (test.size(), test.input != best.text);
        Ok(Some(self.suite_of(self.tests.iter().cloned().sorted_by_key(order).collect())))
    }

    fn rounding_of(&self, program: &mut dyn Program) -> Result<Option<f64>, Failure> {
        let arguments = self.kit.arguments;
        let has_fractions = self.tests.iter().any(|test| test.expected.contains('.'));
        if !has_fractions || arguments.tolerance.is_some() || arguments.folder.checker.is_some() {
            return Ok(None);
        }
        let inputs = self.tests.iter().map(|test| test.input.as_str()).collect_vec();
        let runs = program.run(&inputs, RunOptions::QUICK)?;
        let pairs = runs.iter().zip(&self.tests).map(|(run, test)| (&*run.stdout, &*test.expected));
        Ok(rounding(&pairs.collect_vec()))
    }

    fn keep(&mut self, batch: Vec<(Input, Rc<Test>)>) -> Vec<Rc<Test>> {
        let (inputs, tests): (Vec<_>, Vec<_>) = batch.into_iter().unzip();
        self.inputs.extend(inputs.into_iter().map(|input| (input.text.clone(), input)));
        self.tests.extend_from_slice(&tests);
        tests
    }

    fn suite_of(&self, essential: Vec<Rc<Test>>) -> Suite {
        let (seed, tolerance) = (self.kit.arguments.options.seed, self.kit.arguments.tolerance);
        Suite { seed, essential, tolerance, is_fixed: true, ..Suite::default() }
    }
}

/// The worse of two batches' reports, counting the inputs of both.
fn combine(earlier: Report, later: Report) -> Report {
    let cases_run = earlier.cases_run + later.cases_run;
    let peak = [earlier.peak, later.peak].into_iter().flatten();
    let peak = peak.reduce(Usage::max);
    Report { cases_run, peak, ..if later.verdict() > earlier.verdict() { later } else { earlier } }
}
