//! Theories found by climbing towards the program's outputs, one flaw at a time.
//!
//! The climb reaches stacks too deep to try one by one, and stacks that an unknown fault spoils on
//! many inputs. But any program is closest to something, so a flaw stays only on evidence that
//! neither chance nor a neighbouring mistake would give.

use std::rc::Rc;

use itertools::Itertools;

use super::stacks::Catalogue;
use super::theory::{Fit, Support, Theory, fit, predict, without};
use crate::engine::Flaw;
use crate::judge::rate::Rate;
use crate::judge::search::Run;
use crate::judge::tuning::{
    BEAM_WIDTH, CLIMB_DEPTH, CLIMB_GAIN, CLIMB_RUNS, CLOSEST_ABSENT, CLOSEST_ANSWERS,
    CLOSEST_EVIDENCE, CLOSEST_EXACT, CLOSEST_RIVAL, EXHAUSTIVE_DEPTH,
};

/// The stack that predicts the most of a sample of the runs.
pub(super) fn climb(catalogue: &Catalogue, runs: &[Rc<Run>]) -> Vec<Flaw> {
    let (failing, passing) = runs.iter().partition(|run| run.fails());
    let sample =
        small(failing, CLIMB_RUNS).interleave(small(passing, CLIMB_RUNS / 2)).collect_vec();
    // In half runs, as silence is half a miss. `None` once it is no better than `bar`.
    let misses = |flaws: &[Flaw], bar: usize| {
        sample.iter().try_fold(0, |sum, run| {
            let miss = match fit(&predict(flaws, run), run) {
                Fit::Agrees => 0,
                Fit::Silent => 1,
                Fit::Contradicts => 2,
            };
            Some(sum + miss).filter(|&sum| sum < bar)
        })
    };
    let mut best = (misses(&[], usize::MAX).unwrap_or(0), Vec::new());
    let mut beam = vec![best.clone()];
    for _ in 0..CLIMB_DEPTH {
        let mut next: Vec<(usize, Vec<Flaw>)> = Vec::new();
        for (missed, stack) in &beam {
            for flaw in catalogue.beside(stack) {
                let longer = stack.iter().copied().chain([flaw]).sorted().collect_vec();
                let bar = next.get(BEAM_WIDTH - 1).map_or(*missed, |last| last.0.min(*missed));
                if next.iter().all(|(_, other)| *other != longer)
                    && let Some(missed) = misses(&longer, bar)
                {
                    next.insert(next.partition_point(|other| other.0 <= missed), (missed, longer));
                    next.truncate(BEAM_WIDTH);
                }
            }
        }
        let gains = |first: &&(usize, _)| first.0 == 0 || first.0 + 2 * CLIMB_GAIN <= best.0;
        best = next.first().filter(gains).cloned().unwrap_or(best);
        beam = if best.0 == 0 { Vec::new() } else { next };
    }
    best.1
}

/// An even spread of the smaller runs, in which an unknown fault has the least room to act.
fn small(mut runs: Vec<&Rc<Run>>, count: usize) -> impl Iterator<Item = &Rc<Run>> {
    runs.sort_by_key(|run| run.size());
    runs.truncate(count.max(runs.len() * 2 / 3));
    let step = runs.len().div_ceil(count).max(1);
    runs.into_iter().step_by(step)
}

/// As much of the stack as the runs bear out. `all` has the rivals that each flaw must beat.
pub(super) fn closest(stack: &[Flaw], all: &Catalogue, runs: &[Rc<Run>]) -> Option<Theory> {
    let whole = Theory::new(stack, Support::Whole);
    if !stack.is_empty() && !runs.iter().any(|run| whole.is_refuted_by(run)) {
        return Some(whole);
    }
    let mut flaws = stack.to_vec();
    // Dropping a flaw changes what the others predict, so those are weighed again.
    loop {
        let kept = flaws.iter().copied().filter(|&flaw| is_borne_out(flaw, &flaws, all, runs));
        let kept = kept.collect_vec();
        if kept == flaws {
            // Many flaws that are still not enough are more likely imitating one unknown fault.
            let is_modest = (1..=EXHAUSTIVE_DEPTH).contains(&flaws.len());
            return is_modest.then(|| Theory::new(&flaws, Support::Closest));
        }
        flaws = kept;
    }
}

/// Looks only at the runs on which `flaw` changes the stack's prediction.
fn is_borne_out(flaw: Flaw, stack: &[Flaw], all: &Catalogue, runs: &[Rc<Run>]) -> bool {
    let rest = without(stack, flaw);
    let (mut exact, mut absent, mut spoiled) = (Vec::new(), 0, 0);
    for run in runs {
        let (with, without) = (predict(stack, run), predict(&rest, run));
        match (fit(&with, run), fit(&without, run)) {
            _ if with == without => {}
            (Fit::Silent, _) | (_, Fit::Silent) => {}
            (Fit::Agrees, _) => exact.extend(run.has_finished().then_some(run)),
            (_, Fit::Agrees) => absent += 1,
            _ => spoiled += 1,
        }
    }
    let has_rival = || {
        let sample = small(exact.clone(), CLOSEST_EVIDENCE).collect_vec();
        all.beside(stack).any(|rival| {
            let stack = [&rest[..], &[rival]].concat();
            let agrees = sample.iter().map(|run| fit(&predict(&stack, run), run) == Fit::Agrees);
            agrees.collect::<Rate>().exceeds(CLOSEST_RIVAL)
        })
    };
    exact.len() >= CLOSEST_EVIDENCE
        && !Rate::new(absent, exact.len() + absent).exceeds(CLOSEST_ABSENT)
        && Rate::new(exact.len(), exact.len() + absent + spoiled).reaches(CLOSEST_EXACT)
        && exact.iter().map(|run| &run.answer).unique().count() >= CLOSEST_ANSWERS
        && !has_rival()
}
