//! The situations in which a fault shows.

use std::rc::Rc;

use itertools::Itertools;

use crate::engine::Facts;
use crate::judge::finding::Scope;
use crate::judge::rate::Rate;
use crate::judge::search::Run;
use crate::judge::tuning::{
    COMMONPLACE, CONDITION_FAILURES, CONDITION_LENGTH, FEW_FAILURES, TELLING, WORTH_A_SITUATION,
};

/// A run, with the situations of its last step or of the whole of it.
#[derive(Clone)]
pub(super) struct Sample {
    pub run: Rc<Run>,
    pub facts: Facts,
}

/// Samples, each with whether it shows the fault in question.
pub(super) type Samples = [(Sample, bool)];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Sampling {
    /// They say how common a situation is.
    Fair,
    /// They were chosen to lie near the fault.
    Probed,
}

pub(super) fn scope(samples: &Samples, sampling: Sampling) -> Scope {
    let shown = failing(samples).count();
    let points_at_cause = |&when: &Facts| {
        let holds = Rate::new(having(samples, when).count(), samples.len());
        shown >= CONDITION_FAILURES
            && Rate::new(shown, holds.hits).reaches(TELLING)
            && (sampling == Sampling::Probed || !holds.exceeds(COMMONPLACE))
    };
    let when = Some(condition(samples)).filter(points_at_cause).unwrap_or(Facts::NONE);
    let ever = failing(samples).fold(Facts::NONE, |all, facts| all | facts);
    let neighbour = |fact: usize| {
        let others = when.without(Facts::only(fact));
        let beside = having(samples, others).filter(|sample| !sample.facts.has(fact)).collect_vec();
        let instead =
            Facts::common(beside.iter().map(|sample| sample.facts)).without(ever).iter().next()?;
        let all_pass =
            beside.len() >= CONDITION_FAILURES && beside.iter().all(|sample| !sample.run.fails());
        all_pass.then(|| (others | Facts::only(instead), beside.len()))
    };
    let failures = match when {
        Facts::NONE => Rate::new(shown, samples.len()),
        _ => having(samples, when).map(|sample| sample.run.fails()).collect(),
    };
    Scope { when, failures, passes: when.iter().filter_map(neighbour).collect() }
}

fn failing(samples: &Samples) -> impl Iterator<Item = Facts> {
    samples.iter().filter(|(_, shows)| *shows).map(|(sample, _)| sample.facts)
}

fn having(samples: &Samples, facts: Facts) -> impl Iterator<Item = &Sample> {
    samples.iter().map(|(sample, _)| sample).filter(move |sample| sample.facts.includes(facts))
}

/// The situations that all the failures have.
pub(super) fn shared(samples: &Samples) -> Facts {
    Facts::common(failing(samples))
}

/// The few of those that rule out the most other runs.
pub(super) fn condition(samples: &Samples) -> Facts {
    let shared = shared(samples);
    let rest =
        samples.iter().filter(|(_, shows)| !shows).map(|(sample, _)| sample.facts).collect_vec();
    let left_by = |when: Facts| rest.iter().filter(|facts| facts.includes(when)).count();
    let longest = if failing(samples).count() < FEW_FAILURES { 1 } else { CONDITION_LENGTH };
    let mut best = (Facts::NONE, rest.len());
    for length in 1..=longest {
        let sets = shared.iter().combinations(length).map(Facts::from_iter);
        let fewest = sets.map(|when| (when, left_by(when))).min_by_key(|&(_, left)| left);
        let is_worth_it = |&(_, left): &(Facts, usize)| {
            best.1 > 0 && !Rate::new(left, best.1).reaches(WORTH_A_SITUATION)
        };
        best = fewest.filter(is_worth_it).unwrap_or(best);
    }
    best.0
}
