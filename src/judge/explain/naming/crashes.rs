//! Theories that rest on a crash before the first step, where no other fault can interfere.

use std::rc::Rc;

use itertools::Itertools;

use super::stacks::Catalogue;
use super::theory::{Support, Theory, predict};
use crate::engine::{AnyProblem, Facts, Flaw, Prediction, SharedCase};
use crate::judge::search::Run;
use crate::judge::tuning::EVIDENCE;

/// A flaw such that the program crashes on every input that the flaw cannot even start on, and has
/// one kind of crash nowhere else.
pub(super) fn crashes(
    problem: &dyn AnyProblem,
    catalogue: &Catalogue,
    runs: &[Rc<Run>],
) -> Option<Theory> {
    let kinds = runs.iter().filter(|run| run.crash().is_some()).map(|run| run.kind()).counts();
    if kinds.is_empty() {
        return None;
    }
    let flaw = catalogue.beside(&[]).find(|&flaw| {
        let (at_once, others): (Vec<_>, Vec<_>) = runs.iter().partition(|run| {
            run.test.case.as_ref().is_some_and(|case| crashes_at_once(&[flaw], case))
        });
        let is_its_own = |(kind, &count): (&_, &usize)| {
            count >= EVIDENCE && others.iter().all(|run| run.kind() != *kind)
        };
        at_once.iter().all(|run| run.crash().is_some())
            && others.iter().filter(|run| run.crash().is_none()).count() >= EVIDENCE
            && kinds.iter().any(is_its_own)
            && Theory::new(&[flaw], Support::Bounded).fails_where_predicted(runs)
    })?;
    // Later crashes depend on the rest of the program, but they come on the same sort of input.
    let predicted = runs.iter().filter(|run| predict(&[flaw], run) == Prediction::Crashes);
    let facts = Facts::common(predicted.map(|run| run.facts())) & problem.situations_of_inputs();
    let support = if facts == Facts::NONE { Facts::ALL } else { facts };
    Some(Theory::new(&[flaw], Support::Crashes(support)))
}

pub(super) fn crashes_at_once(flaws: &[Flaw], case: &SharedCase) -> bool {
    case.imitate(flaws) == Prediction::Crashes && {
        let mut has_started = false;
        case.watch_imitation(flaws, &mut |_| has_started = true);
        !has_started
    }
}
