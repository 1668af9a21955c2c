//! What a search that found nothing went through.

use super::session::Session;
use super::suite::Suite;
use crate::engine::{AnyProblem, Facts};

#[derive(Clone)]
pub(crate) struct Coverage {
    /// Whose situations these are.
    pub problem: &'static dyn AnyProblem,
    pub covered: Facts,
    pub missed: Facts,
    /// The problem has no other inputs, and each ran in a process of its own.
    pub is_every_input: bool,
    /// How many inputs the problem's small family has, if all of them were run.
    pub small_family: Option<usize>,
}

impl Coverage {
    pub(super) fn of(session: &Session, suite: &Suite, is_complete: bool) -> Option<Self> {
        let problem = suite.problem?;
        let all: Facts = (0..problem.situations().len()).collect();
        let mut covered = Facts::NONE;
        for run in session.runs() {
            if covered != all {
                covered = covered | run.facts();
            }
        }
        Some(Self {
            problem,
            covered,
            missed: all.without(covered),
            is_every_input: is_complete && suite.is_every_input,
            small_family: suite.small_family.filter(|_| is_complete),
        })
    }
}
