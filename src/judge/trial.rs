//! One program against one suite, from the first run to the report.

use std::rc::Rc;

use itertools::Itertools;

use super::lab::{Lab, Result, Run, SEARCH_RUNAWAYS, Stop};
use super::{
    Coverage, Finding, Halt, Note, Program, Report, Suite, Test, Verdict, diagnosis, habits,
    symptom,
};
use crate::engine::Facts;

/// Passes of a reused process that are run again in fresh ones.
const VERIFIED_PASSES: usize = 24;

pub(crate) fn judge(program: &mut dyn Program, suite: &Suite) -> std::result::Result<Report, Halt> {
    let mut suspects = Vec::new();
    loop {
        let mut lab = Lab::new(program);
        let mut report = Report::default();
        match examine(&mut lab, suite, &suspects, &mut report) {
            Ok(()) => {}
            Err(Stop::Halt(halt)) => return Err(halt),
            Err(Stop::Unrepeatable(run)) if lab.program.profile().is_reused => {
                let others = lab.failures().into_iter().take(VERIFIED_PASSES);
                suspects =
                    [run].into_iter().chain(others).map(|run| Rc::clone(&run.test)).collect();
                program.stop_reusing();
                continue;
            }
            Err(Stop::Unrepeatable(run)) => {
                (report.findings, report.is_explained) = (vec![lab.finding(&run)], false);
                report.notes.push(Note::Flaky);
            }
        }
        let habits = lab.program.habits(report.verdict().is_failure());
        report.notes.extend(habits.into_iter().map(Note::Habit));
        return Ok(report);
    }
}

/// `suspects` are inputs on which a reused process could not be trusted.
fn examine(lab: &mut Lab, suite: &Suite, suspects: &[Rc<Test>], report: &mut Report) -> Result<()> {
    let filler = suite.filler_for(lab.program.profile().is_slow_to_start);
    let first = [&suite.given[..], &suite.essential, suspects].concat();
    lab.program.expect(first.len() + filler.len());
    lab.search(&first, SEARCH_RUNAWAYS, false)?;
    lab.search(&filler, SEARCH_RUNAWAYS, !suite.is_fixed)?;
    lab.choose_reading();
    report.cases_run = lab.runs().len();
    let given = suite.given.iter().filter_map(|test| lab.known(&test.input));
    report.given_verdicts = given.map(|run| (run.test.input.clone(), run.verdict)).collect();
    let ran_all = filler.iter().all(|test| lab.known(&test.input).is_some());

    if lab.program.profile().is_reused {
        // State that leaks from run to run can also change what a wrong answer is.
        let wrong =
            lab.runs().iter().rev().filter(|run| run.verdict == Verdict::WrongAnswer).take(2);
        lab.verify(&varied_passes(lab).into_iter().chain(wrong.cloned()).collect_vec())?;
    }
    if lab.failures().is_empty() {
        report.coverage = coverage(lab, suite, ran_all);
        let untidy = lab.runs().iter().filter(|run| run.verdict == Verdict::Presentation);
        if let Some(run) = untidy.min_by_key(|run| run.test.size()).cloned() {
            let run = lab.insist(&run)?;
            report.findings.push(lab.finding(&run));
        }
    } else if let Some((finding, note)) = habits::misuse_of_input(lab)? {
        report.findings.push(finding);
        report.notes.push(note);
    } else {
        report.findings = match suite.problem {
            Some(problem) => diagnosis::diagnose(lab, problem, suite.seed)?,
            None => shortest_of_each_verdict(lab)?,
        };
        report.is_explained = suite.problem.is_some();
        symptom::recognise(lab, suite.problem, &mut report.findings)?;
    }
    report.notes.extend(habits::notes(lab, &report.findings));
    Ok(())
}

/// The passes that bring a new situation, the longest, and then an even spread.
fn varied_passes(lab: &Lab) -> Vec<Rc<Run>> {
    let passes = lab.runs().iter().filter(|run| !run.fails()).collect_vec();
    let mut seen = Facts::NONE;
    let novel = passes.iter().take(500).filter(|run| {
        let before = seen;
        seen = seen | run.facts();
        seen != before
    });
    let longest = passes.iter().k_largest_by_key(3, |run| run.test.input.len());
    let spread = passes.iter().step_by(passes.len().div_ceil(VERIFIED_PASSES).max(1));
    let chosen = longest.chain(novel.take(VERIFIED_PASSES / 2)).chain(spread);
    chosen
        .unique_by(|run| &run.test.input)
        .take(VERIFIED_PASSES)
        .map(|&run| Rc::clone(run))
        .collect()
}

fn coverage(lab: &Lab, suite: &Suite, ran_all: bool) -> Option<Coverage> {
    let problem = suite.problem?;
    let situations = problem.situations();
    let mut seen = Facts::NONE;
    for run in lab.runs() {
        if seen.iter().count() < situations.len() {
            seen = seen | run.facts();
        }
    }
    let (covered, missed) = situations.into_iter().enumerate().partition_map(|(at, situation)| {
        if seen.has(at) {
            itertools::Either::Left(situation)
        } else {
            itertools::Either::Right(situation)
        }
    });
    let small_family = suite.small_family.filter(|_| ran_all);
    Some(Coverage {
        covered,
        missed,
        is_every_input: problem.small_is_all() && small_family.is_some(),
        small_family,
    })
}

/// Without a problem to ask, nothing can be shrunk or told apart but by its verdict.
fn shortest_of_each_verdict(lab: &mut Lab) -> Result<Vec<Finding>> {
    let shortest = lab.failures().into_iter().unique_by(|run| run.verdict);
    shortest.map(|run| lab.insist(&run).map(|run| lab.finding(&run))).collect()
}
