//! A fault that many runs have can hide behind the smallest counterexample.
//!
//! Take a king whose stone moves on every command, and who may also walk off the board. The outputs
//! only show that something is wrong, and the smallest input shows one of the two. Sorted by their
//! first wrong step, the failing runs show both.

use itertools::Itertools;

use super::budgets::{OTHER_SLIP, SORTED_INPUTS, SURVEY_VISITS};
use super::fault::{counterexample, witness};
use super::follow::{Follower, Observed};
use super::truth::Truth;
use super::walk::Walk;
use crate::judge::{Finding, Halt, Program, Rate, Tested, Verdict};
use crate::source::Source;

/// Where one wrong answer has no name, adds a finding for the commonest other wrong step. It comes
/// last, unless most runs go wrong with its piece. Returns whether there is one.
pub(super) fn add(
    follower: &mut Follower,
    program: &mut dyn Program,
    tested: &Tested,
    findings: &mut Vec<Finding>,
) -> Result<bool, Halt> {
    let is_wrong = |it: &Finding| it.verdict == Verdict::WrongAnswer;
    let lone = findings.iter().positions(is_wrong).exactly_one().ok();
    let is_unnamed = |&at: &usize| findings[at].logic().is_some_and(|it| it.named.is_none());
    let Some(own) = lone.filter(is_unnamed).filter(|_| follower.survey.matching.is_some()) else {
        return Ok(false);
    };
    let others = tested.failing.iter().take(SORTED_INPUTS).cloned();
    let tests = [counterexample(&findings[own])].into_iter().chain(others).collect_vec();
    let runs = follower.sketch(&tests)?;
    let slip = |run: &Observed| {
        let (matching, truth) =
            (follower.survey.matching.as_ref()?, Truth::of(run.test.case.as_deref()?)?);
        let slip = Walk::of(matching, &run.timeline, &truth, SURVEY_VISITS)?
            .slip(&truth, matching.is_stepwise)?;
        Some((slip, truth.pieces[slip.piece].figure.kind()))
    };
    let slips = runs.iter().map(slip).collect_vec();
    let count = |at: usize| slips.iter().filter(|&&other| other == slips[at]).count();
    let differing = (0..slips.len()).filter(|&at| slips[at].is_some() && slips[at] != slips[0]);
    let commonest = differing.rev().max_by_key(|&at| count(at));
    let Some(at) = commonest.filter(|&at| Rate::new(count(at), slips.len()).reaches(OTHER_SLIP))
    else {
        return Ok(false);
    };
    let Some(other) = witness(program, &tests[at], Verdict::WrongAnswer)? else { return Ok(false) };
    findings.push(other);
    let piece = |at: usize| slips[at].map(|(_, piece)| piece);
    let has_several =
        tests[0].case.as_deref().and_then(Truth::of).is_some_and(|it| it.pieces.len() > 1);
    if has_several && piece(at) != piece(0) && 2 * count(at) > slips.len() {
        let last = findings.len() - 1;
        findings.swap(own, last);
    }
    Ok(true)
}

/// One fault can bring two kinds of wrong step, so the last finding stays only for a line of its own.
pub(super) fn drop_if_nothing_new(findings: &mut Vec<Finding>, source: &Source) {
    let lines =
        |it: &Finding| it.pointers(source).iter().map(|it| source.line_of(it.span)).collect_vec();
    let Some((last, others)) = findings.split_last() else { return };
    let known = others.iter().flat_map(lines).collect_vec();
    if lines(last).iter().all(|line| known.contains(line)) {
        findings.pop();
    }
}
