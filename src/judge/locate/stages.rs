//! The way in: for a program that has failed, and for one input that someone asks to see.

use std::rc::Rc;

use itertools::Itertools;

use super::budgets::{BLAMED_FINDINGS, FEWEST_RUNS, RUNS, SURVEY_INPUTS};
use super::fault::{Fault, Remedy, counterexample, step};
use super::follow::Follower;
use super::merging::merge;
use super::renaming::revise_names;
use super::repair::{Fixer, Repaired};
use super::traps::Trapper;
use super::truth::survey_tests;
use super::{blame, boards, commonest, crash, growth, hang, prints};
use crate::engine::{AnyProblem, SharedCase};
use crate::judge::claim::verify;
use crate::judge::comparison::Comparison;
use crate::judge::located::Located;
use crate::judge::{
    BuildError, Finding, Halt, Outcome, Program, Purpose, RunOptions, Runtime, Suite, Symptom,
    Test, Tested, calling,
};
use crate::source::{Outline, Source};

pub(in crate::judge) struct Locator<'a> {
    pub source: &'a Source,
    pub runtime: &'a dyn Runtime,
    pub suite: &'a Suite,
    pub tested: &'a Tested,
    /// Its outputs hold more than answers.
    pub is_untidy: bool,
    /// The repairs that it has had. Each leaves less of the budget for edits.
    pub depth: usize,
}

impl Locator<'_> {
    /// Gives each finding what belongs to it. There is no `program` if the source does not build.
    pub fn locate(
        &self,
        program: Option<&mut (dyn Program + '_)>,
        findings: &mut Vec<Finding>,
    ) -> Result<Remedy, Halt> {
        let Self { source, runtime, suite, tested, .. } = *self;
        let Some(outline) = &Outline::of(source) else { return Ok(Remedy::None) };
        let small = &self.small_tests();
        let mut trapper = Trapper::new(outline, runtime, suite, tested, small);
        let Some(program) = program else { return trapper.mend(None, findings) };
        if let Some(remedy) =
            prints::silence(outline, runtime, program, small, self.is_untidy, findings)?
        {
            return Ok(remedy);
        }
        growth::measure(outline, runtime, suite, findings)?;
        if !findings.iter().any(|it| it.verdict.is_failure() && it.scale().is_none()) {
            return Ok(Remedy::None);
        }
        let is_right = |test: &Test, outcome: &Outcome| tested.is_right(test, outcome);
        let Some(mut follower) = Follower::new(outline, runtime, small, &is_right)? else {
            return Ok(Remedy::None);
        };
        revise_names(suite, tested, &mut follower, findings)?;
        let has_other_slip = commonest::add(&mut follower, program, tested, findings)?;
        let count = findings.len();
        let mut faults = follow(&mut follower, program, findings)?;
        let mut remedy = trapper.mend(Some((&mut follower, program)), findings)?;
        trapper.take_back_names(findings);
        if matches!(remedy, Remedy::None) {
            remedy = self.search(&follower, &mut faults, findings, small)?;
        }
        // A cure may yet be taken back, and its fault then needs these lines.
        let is_guess = |at: usize| findings[at].located.traps().is_empty();
        if matches!(remedy, Remedy::None)
            || matches!(remedy, Remedy::Step { finding, .. } if is_guess(finding))
        {
            trapper.point_out(findings);
            for fault in faults.iter().take(BLAMED_FINDINGS) {
                blame::blame(&follower, runtime, tested, fault, &mut findings[fault.finding])?;
            }
        }
        let is_mended = matches!(remedy, Remedy::Step { finding, .. } if finding + 1 >= count);
        if has_other_slip && !is_mended {
            commonest::drop_if_nothing_new(findings, source);
        }
        if !matches!(remedy, Remedy::Step { .. }) {
            merge(findings);
        }
        let reference =
            suite.oracle.program().map(|(source, runtime)| (source, calling(suite.terms, runtime)));
        let reference =
            reference.as_ref().map(|(source, runtime)| (*source, runtime as &dyn Runtime));
        boards::compare((source, runtime), reference, tested, findings)?;
        Ok(remedy)
    }

    fn small_tests(&self) -> Vec<Rc<Test>> {
        match self.suite.problem {
            Some(problem) => survey_tests(problem, SURVEY_INPUTS),
            None => self.tested.failing.iter().take(SURVEY_INPUTS / 4).cloned().collect(),
        }
    }

    /// Looks for small edits that pass every input, or else for one that cures one fault.
    fn search(
        &self,
        follower: &Follower,
        faults: &mut [Fault],
        findings: &mut [Finding],
        small: &[Rc<Test>],
    ) -> Result<Remedy, Halt> {
        let Self { runtime, suite, tested, .. } = *self;
        let is_all = findings.iter().all(|finding| finding.scale().is_none());
        let repaired = match faults.is_empty() {
            true => Repaired::Not,
            false => Fixer {
                follower,
                runtime,
                suite,
                tested,
                is_all,
                runs: FEWEST_RUNS.max(RUNS >> self.depth),
            }
            .fix(faults, small)?,
        };
        for fault in faults.iter() {
            findings[fault.finding].located =
                Located { is_searched: true, ..fault.located.clone() };
        }
        Ok(match repaired {
            Repaired::All(fix) if is_all => Remedy::Whole(fix),
            Repaired::One(finding, fix) => step(findings, finding, fix),
            Repaired::All(_) | Repaired::Not => Remedy::None,
        })
    }
}

/// Gives each finding that may come from a slip its own run, and what that shows of its ending.
fn follow(
    follower: &mut Follower,
    program: &mut dyn Program,
    findings: &mut [Finding],
) -> Result<Vec<Fault>, Halt> {
    let mut faults = Vec::new();
    for (at, finding) in findings.iter_mut().enumerate().filter(|(_, finding)| is_slip(finding)) {
        let (test, crash) = (counterexample(finding), finding.lines.first().copied());
        let followed = match program.run(&[&test.input], RunOptions::QUICK)?.pop() {
            Some(outcome) => follower.compare(&test, outcome)?,
            None => None,
        };
        let (run, timeline) = followed.unzip();
        let timeline = timeline.unwrap_or_default();
        finding.located = Located {
            hang: run.as_ref().and_then(|run| hang::find(&timeline, &run.outcome, finding)),
            operands: run
                .as_ref()
                .and_then(|run| crash::operands(follower.outline, &timeline, &run.outcome)),
            run: run.and_then(|run| verify(Rc::new(run), &*finding)),
            ..Located::default()
        };
        faults.push(Fault { finding: at, test, crash, timeline, located: finding.located.clone() });
    }
    Ok(faults)
}

/// Whether a finding may come from a slip in the logic. What is wrong with the others is known.
fn is_slip(finding: &Finding) -> bool {
    let is_settled = matches!(
        finding.symptom(),
        Some(Symptom::IgnoresInput | Symptom::ReadsPastEnd | Symptom::DebugFlood)
    );
    finding.verdict.is_failure() && finding.scale().is_none() && !is_settled
}

/// A program's run on one input beside the true run. `None` if the program cannot be probed.
pub(crate) fn compare(
    source: &Source,
    problem: &dyn AnyProblem,
    case: &SharedCase,
    runtime: &dyn Runtime,
) -> Result<Option<Comparison>, BuildError> {
    let (test, runtime) = (Test::of(case.clone()), &calling(problem.terms(), runtime));
    let outcome =
        runtime.load(source, Purpose::Verdict)?.run(&[&test.input], RunOptions::FULL)?.pop();
    let Some((outline, outcome)) = Outline::of(source).zip(outcome) else { return Ok(None) };
    let ends_rightly = |test: &Test, outcome: &Outcome| {
        let printed = outcome.stdout.split_whitespace().collect_vec();
        printed.ends_with(&test.expected.split_whitespace().collect_vec())
    };
    match Follower::new(&outline, runtime, &survey_tests(problem, SURVEY_INPUTS), &ends_rightly)? {
        Some(mut follower) => Ok(follower.compare(&test, outcome)?.map(|(run, _)| run)),
        None => Ok(None),
    }
}
