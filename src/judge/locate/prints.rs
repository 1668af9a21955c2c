//! Which prints are no part of the answer.
//!
//! Every print is put behind a switch. Each is tried alone, and then each other one is let back in
//! if that does the outputs no harm. What stays out is debug output.

use std::cmp::Reverse;
use std::rc::Rc;

use itertools::Itertools;

use super::budgets::{MOST_PRINTS, PAIRED_PRINTS, PRINT_INPUTS, SURVEY_STEPS};
use super::experiment::Experiment;
use super::fault::{Remedy, Retrial, fix_of, load, step, witness};
use crate::judge::claim::verify;
use crate::judge::located::Reach;
use crate::judge::{
    Ending, Finding, Halt, Program, RunOptions, Runtime, Symptom, Test, Verdict, same_tokens,
};
use crate::source::Outline;
use crate::source::edits::silencings;
use crate::source::probes::{Control, Rewritten, Setting, Switches};

/// How many outputs are right, and how many at least have as many values as the right one.
type Fit = (usize, usize);
/// By their places in the source.
type Prints = Vec<usize>;

/// `is_untidy` says that the search has seen more than answers in the outputs.
pub(super) fn silence(
    outline: &Outline,
    runtime: &dyn Runtime,
    program: &mut dyn Program,
    small: &[Rc<Test>],
    is_untidy: bool,
    findings: &mut Vec<Finding>,
) -> Result<Option<Remedy>, Halt> {
    let is_long = |it: &Finding| words(&it.actual) > words(&it.expected) && it.scale().is_none();
    let prints = silencings(outline);
    if !(is_untidy || findings.iter().any(is_long)) || !(2..=MOST_PRINTS).contains(&prints.len()) {
        return Ok(None);
    }
    let mut switches = Switches::default();
    let settings = prints.iter().map(|print| switches.add(&print.changes).unwrap_or_default());
    let settings = settings.collect_vec();
    let rewrite = |_: &mut ()| Rewritten::new(outline, &[], &switches);
    let Some(experiment) = Experiment::build(runtime, &mut (), rewrite, |_, _, _| false)? else {
        return Ok(None);
    };
    let tests = &small[..small.len().min(PRINT_INPUTS)];
    let Some((kept, right)) = (Sieve { experiment, settings, tests }).needed()? else {
        return Ok(None);
    };

    let extra = prints.into_iter().enumerate().filter(|(at, _)| !kept.contains(at));
    let mut fix =
        fix_of(outline.source, &extra.map(|(_, print)| print).collect_vec(), Reach::Fault);
    fix.is_one_edit = true;
    let is_about_it = |it: &Finding| {
        it.verdict == Verdict::Presentation && it.form().is_none()
            || it.symptom() == Some(Symptom::DebugFlood)
    };
    let known = findings.iter().position(is_about_it);
    let (input, expected) = known.map_or((&right.input, &right.expected), |at| {
        (&findings[at].input, &findings[at].expected)
    });
    let Some(mut copy) = load(runtime, &outline.source.edited(&fix.edits))? else {
        return Ok(None);
    };
    let cures =
        copy.run(&[input], RunOptions::FULL)?.iter().any(|it| same_tokens(&it.stdout, expected));
    let Some(fix) = verify(fix, &Retrial { cures, spoils_nothing: true }) else { return Ok(None) };
    let at = known.unwrap_or(findings.len());
    if known.is_none() {
        let Some(untidy) = witness(program, &right, Verdict::Presentation)? else {
            return Ok(None);
        };
        findings.push(untidy);
    }
    Ok(Some(step(findings, at, fix)))
}

struct Sieve<'a> {
    experiment: Experiment<'a>,
    /// What leaves each print out.
    settings: Vec<Vec<Setting>>,
    tests: &'a [Rc<Test>],
}

impl Sieve<'_> {
    /// The prints that the answer needs, and a test that passes with those alone. `None` if it needs
    /// them all, or if that cannot be told.
    fn needed(mut self) -> Result<Option<(Prints, Rc<Test>)>, Halt> {
        let all = (0..self.settings.len()).collect_vec();
        let (before, _) = self.fit(&all)?;
        // An answer may come from two prints, as a count and then a list does.
        let pairs = all.iter().copied().combinations(2).filter(|_| all.len() <= PAIRED_PRINTS);
        let mut starts = Vec::new();
        for kept in all.iter().map(|&one| vec![one]).chain(pairs) {
            starts.push((self.fit(&kept)?, kept));
        }
        starts.sort_by_key(|((fit, _), _)| Reverse(*fit));
        let Some(((mut best, mut right), mut kept)) = starts.into_iter().next() else {
            return Ok(None);
        };
        for print in all.iter().filter(|print| !kept.contains(print)).copied().collect_vec() {
            let more = [&kept[..], &[print]].concat();
            let (fit, passed) = self.fit(&more)?;
            if fit >= best {
                (best, right, kept) = (fit, passed, more);
            }
        }
        let is_tidy = best.0 > before.0 && 2 * best.1 > self.tests.len();
        Ok(right.filter(|_| is_tidy).map(|right| (kept, right)))
    }

    /// With the shortest test that passes.
    fn fit(&mut self, kept: &[usize]) -> Result<(Fit, Option<Rc<Test>>), Halt> {
        let others = self.settings.iter().enumerate().filter(|(at, _)| !kept.contains(at));
        let settings = &others.flat_map(|(_, settings)| settings.clone()).collect_vec();
        let control = Control {
            steps: SURVEY_STEPS[1],
            heads: 0,
            statements: 0,
            settings,
            ..Control::default()
        };
        let runs = self.tests.iter().map(|test| (&*test.input, control)).collect_vec();
        let runs =
            self.experiment.run(&runs)?.into_iter().map(|(outcome, _)| outcome).zip(self.tests);
        let shaped = runs.filter(|(it, test)| {
            it.ending == Ending::Finished && words(&it.stdout) == words(&test.expected)
        });
        let shaped = shaped.collect_vec();
        let right = shaped.iter().filter(|(it, test)| same_tokens(&it.stdout, &test.expected));
        let shortest = right.clone().map(|&(_, test)| test).min_by_key(|test| test.input.len());
        Ok(((right.count(), shaped.len()), shortest.cloned()))
    }
}

fn words(output: &str) -> usize {
    output.split_whitespace().count()
}
