//! Naming mistakes. A wrong name is worse than none.
//!
//! A theory is a stack of known flaws. It must predict the program's exact outputs, on passes as on
//! failures. Overall agreement counts for nothing: the true rules agree with most wrong programs on
//! most inputs. The kinds of theory are tried from the strongest down: [`whole`], [`bounded`] and
//! [`crashes`].

mod bounded;
mod challenge;
mod crashes;
mod stacks;
mod theory;
mod whole;

use std::cell::LazyCell;
use std::rc::Rc;

use challenge::Challenger;
use stacks::Catalogue;
pub(super) use theory::{Support, Theory};

use crate::engine::AnyProblem;
use crate::judge::search::{Result, Run, Session, Suite};
use crate::judge::tuning::{EVIDENCE, THEORY_ROUNDS};

pub(super) struct Namer {
    problem: &'static dyn AnyProblem,
    catalogue: Catalogue,
    challenger: LazyCell<Challenger, Box<dyn FnOnce() -> Challenger>>,
    steps_are_visible: bool,
    /// Where every input has run, one failure is all the evidence there may be.
    evidence: usize,
}

impl Namer {
    pub fn new(problem: &'static dyn AnyProblem, suite: &Suite, steps_are_visible: bool) -> Self {
        let seed = suite.seed;
        Self {
            problem,
            catalogue: Catalogue::new(problem, &suite.known_flaws),
            challenger: LazyCell::new(Box::new(move || Challenger::new(problem, seed))),
            steps_are_visible,
            evidence: if suite.is_every_input { 1 } else { EVIDENCE },
        }
    }

    /// A theory that has survived inputs chosen to refute it, or else one with no flaws.
    pub fn find_theory(&self, session: &mut Session) -> Result<Theory> {
        // A theory needs a run that finished. After runaways, a challenge may still find one.
        if session.runs().iter().all(|run| run.crash().is_some()) {
            return Ok(Theory::default());
        }
        let (mut challenged, mut may_be_whole) = (None, true);
        for _ in 0..THEORY_ROUNDS {
            let plausible = self.catalogue.plausible(session.runs());
            // Small failures refute fastest.
            let mut runs = session.runs().to_vec();
            runs.sort_by_key(|run| (!run.fails(), run.size()));
            let whole = may_be_whole
                .then(|| whole::whole(&self.catalogue, &plausible, &mut runs))
                .flatten();
            may_be_whole = whole.is_some();
            let Some(theory) = whole.or_else(|| self.partial(&plausible, &runs)) else { break };
            if challenged.as_ref() != Some(&theory) {
                challenged = self.challenger.challenge(session, &theory)?.then_some(theory);
            } else if !may_be_whole || theory.has_evidence(runs.iter(), self.evidence) {
                return Ok(theory);
            } else {
                (challenged, may_be_whole) = (None, false);
            }
        }
        Ok(Theory::default())
    }

    /// A theory that leaves some runs to an unknown fault.
    fn partial(&self, catalogue: &Catalogue, runs: &[Rc<Run>]) -> Option<Theory> {
        bounded::bounded(self.problem, catalogue, runs, self.steps_are_visible)
            .or_else(|| crashes::crashes(self.problem, catalogue, runs))
    }
}
