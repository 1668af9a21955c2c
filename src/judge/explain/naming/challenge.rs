//! Trying to refute a theory, on inputs that had no part in finding it.

use itertools::Itertools;

use super::crashes::crashes_at_once;
use super::theory::{Support, Theory};
use crate::engine::{AnyProblem, Prediction, Random, SharedCase};
use crate::judge::rate::Rate;
use crate::judge::search::{Result, Session, graded};
use crate::judge::tuning::{
    CHALLENGE_POOL, CHALLENGE_RUN, CHALLENGES, ENDLESS_CHALLENGES, RIVAL_CHALLENGES,
    UNFORESEEN_RUNAWAYS,
};

/// Inputs to try theories on, in random order.
pub(super) struct Challenger(Vec<SharedCase>);

impl Challenger {
    pub fn new(problem: &dyn AnyProblem, seed: u64) -> Self {
        let mut random = Random::new(!seed);
        let mut pool = graded(problem, &mut random, CHALLENGE_POOL).collect_vec();
        pool.extend(problem.edge_cases(&mut random).into_iter().chain(problem.small()));
        Self(random.sample(pool, usize::MAX))
    }

    /// Runs inputs on which the theory differs from the truth, and from each rival. Returns whether
    /// enough were run, which an unforeseen runaway prevents.
    pub fn challenge(&self, session: &mut Session, theory: &Theory) -> Result<bool> {
        let (ending, endless) = self.choose(session, theory);
        let is_whole = theory.support == Support::Whole;
        let (count, allowed) = (ending.len(), if is_whole { 1 } else { UNFORESEEN_RUNAWAYS });
        let runs = session.try_predicted(ending, allowed)?;
        if is_whole && runs.iter().any(|run| theory.is_refuted_by(run)) {
            return Ok(false);
        }
        session.try_until(endless, ENDLESS_CHALLENGES)?;
        Ok(count == 0 || Rate::new(runs.len(), count).reaches(CHALLENGE_RUN))
    }

    /// The inputs on which the theory predicts an end, and those on which it predicts none.
    fn choose(&self, session: &Session, theory: &Theory) -> (Vec<SharedCase>, Vec<SharedCase>) {
        let each = session.budget(CHALLENGES);
        if let Support::Crashes(_) = theory.support {
            let at_once = self.0.iter().filter(|case| crashes_at_once(&theory.flaws, case));
            return (at_once.take(each).cloned().collect(), Vec::new());
        }
        let (mut ending, mut endless) = (Vec::new(), Vec::new());
        // How many inputs are still wanted for each flaw, each rival, and to see it pass.
        let mut flaws = theory.flaws.iter().map(|&flaw| (flaw, each)).collect_vec();
        let mut rivals = theory.rivals.iter().map(|rival| (rival, RIVAL_CHALLENGES)).collect_vec();
        // A search that runaways cut short has tried few of the inputs that should pass.
        let mut passes = if session.runaways() > 0 { each } else { 0 };
        for case in &self.0 {
            if passes == 0 && flaws.iter().all(|f| f.1 == 0) && rivals.iter().all(|r| r.1 == 0) {
                break;
            }
            let (prediction, expected) = (case.imitate(&theory.flaws), case.answer());
            if prediction == Prediction::NeverEnds {
                endless.extend((endless.len() < ENDLESS_CHALLENGES).then(|| case.clone()));
                continue;
            }
            let for_flaw = flaws.iter_mut().filter(|(flaw, left)| {
                *left > 0 && theory.owes(&prediction, *flaw, case, &expected)
            });
            let for_rival = rivals
                .iter_mut()
                .filter(|(rival, left)| *left > 0 && case.imitate(rival) != prediction);
            let for_passing = (passes > 0 && prediction.passes(&expected)).then_some(&mut passes);
            let uses = for_flaw
                .map(|(_, left)| left)
                .chain(for_rival.map(|(_, left)| left))
                .chain(for_passing);
            if uses.map(|left| *left -= 1).count() > 0 && prediction != Prediction::Unknown {
                ending.push(case.clone());
            }
        }
        (ending, endless)
    }
}
