//! Theories that rest on a crash before the first step, where no other fault can interfere.

use std::rc::Rc;

use itertools::Itertools;

use super::stacks::Catalogue;
use super::theory::{Support, Theory, predict};
use crate::engine::{AnyProblem, Facts, Flaw, Prediction, SharedCase};
use crate::judge::search::Run;
use crate::judge::tuning::EVIDENCE;

/// A flaw such that one kind of crash happens on exactly the inputs that it cannot even read.
pub(super) fn crashes(
    problem: &dyn AnyProblem,
    catalogue: &Catalogue,
    runs: &[Rc<Run>],
) -> Option<Theory> {
    let kinds = runs.iter().filter(|run| run.crash().is_some()).map(|run| run.kind()).unique();
    let (flaw, _) =
        catalogue.beside(&[]).cartesian_product(kinds.collect_vec()).find(|&(flaw, kind)| {
            let crashed = runs.iter().filter(|run| run.kind() == kind).count();
            crashed.min(runs.len() - crashed) >= EVIDENCE
                && runs.iter().all(|run| {
                    run.test.case.as_ref().is_some_and(|case| crashes_at_once(&[flaw], case))
                        == (run.kind() == kind)
                })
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
