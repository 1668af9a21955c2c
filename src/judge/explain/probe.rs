//! Trying single steps around a failure, where a program's answer shows its whole state.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use itertools::Itertools;

use super::failure_map::Placing;
use super::scope::{Sample, condition, shared};
use crate::engine::{AnyProblem, Facts, Random, SharedCase};
use crate::judge::rate::Rate;
use crate::judge::search::{Result, Run, Session, prefix, same_tokens};
use crate::judge::tuning::{NEIGHBOUR_STEPS, PAIR_STEPS, PROBE_ROUNDS, STEP_SAMPLE};

/// Steps looked through for one on each cell. They cost no run.
const PLACE_CANDIDATES: usize = 3000;

/// A run whose earlier commands are known to go right, so that it tries just its last step.
#[derive(Clone)]
pub(super) struct Step {
    pub sample: Sample,
    pub event: &'static str,
    /// The program's answer is the state before the step.
    pub stood_still: bool,
}

struct Candidate {
    case: SharedCase,
    facts: Facts,
    event: &'static str,
}

pub(super) struct Prober {
    /// In random order, so that any first few are a fair sample.
    pool: Vec<Candidate>,
    pub tried: Vec<Step>,
    by_input: HashMap<String, Option<Step>>,
}

impl Prober {
    /// `None` for problems whose answers hide some of the state.
    pub fn new(problem: &dyn AnyProblem, seed: u64) -> Option<Self> {
        let probes = problem.probes();
        let all = probes.len();
        let candidate = |case: SharedCase| {
            case.steps().pop().map(|(facts, event)| Candidate { case, facts, event })
        };
        let pool =
            Random::new(seed).sample(probes, all).into_iter().filter_map(candidate).collect();
        (all > 0).then(|| Self { pool, tried: Vec::new(), by_input: HashMap::new() })
    }

    /// The run as a try of its last step, unless it went wrong before that.
    pub fn step(&mut self, session: &mut Session, run: &Rc<Run>) -> Result<Option<Step>> {
        let Some(case) = &run.test.case else { return Ok(None) };
        if let Some(known) = self.by_input.get(&run.test.input) {
            return Ok(known.clone());
        }
        let earlier = prefix(case, case.commands() - 1);
        let is_clean =
            earlier.commands() == 0 || session.try_one(&earlier)?.is_some_and(|run| !run.fails());
        let step = case.steps().pop().filter(|_| is_clean).map(|(facts, event)| Step {
            sample: Sample { run: Rc::clone(run), facts },
            event,
            stood_still: same_tokens(&earlier.answer(), &run.answer),
        });
        self.by_input.insert(run.test.input.clone(), step.clone());
        self.tried.extend(step.clone());
        Ok(step)
    }

    fn try_all(&mut self, session: &mut Session, cases: Vec<SharedCase>) -> Result<Vec<Step>> {
        let longer = cases.iter().filter(|case| case.commands() > 1);
        session.try_all(longer.map(|case| prefix(case, case.commands() - 1)).collect_vec())?;
        session
            .try_all(cases)?
            .iter()
            .filter_map(|run| self.step(session, run).transpose())
            .collect()
    }

    fn some(
        &self,
        count: usize,
        wanted: impl Fn(&Candidate) -> bool,
    ) -> impl Iterator<Item = SharedCase> {
        self.pool.iter().filter(move |c| wanted(c)).take(count).map(|c| c.case.clone())
    }

    /// One step for each place where each piece can be.
    fn everywhere(&self, facts: Facts) -> Vec<SharedCase> {
        let mut seen = HashSet::new();
        let mut is_somewhere_new = |case: &SharedCase| {
            Placing::of(case).is_some_and(|Placing { board, pieces, .. }| {
                let places =
                    pieces.into_iter().enumerate().map(|(piece, (_, pos))| (board, piece, pos));
                places.filter(|&place| seen.insert(place)).count() > 0
            })
        };
        self.some(PLACE_CANDIDATES, |c| c.facts.includes(facts))
            .filter(|case| is_somewhere_new(case))
            .collect()
    }

    /// How often steps with these facts fail, in a fair sample.
    pub fn failure_rate(&mut self, session: &mut Session, facts: Facts) -> Result<Rate> {
        let cases = self.some(session.budget(STEP_SAMPLE), |c| c.facts.includes(facts)).collect();
        let steps = self.try_all(session, cases)?;
        Ok(steps.iter().map(|step| step.sample.run.fails()).collect())
    }

    /// Tries steps like `witness`, and then on both sides of what its fault seems to need.
    pub fn explore(
        &mut self,
        session: &mut Session,
        witness: &Step,
        belongs: &dyn Fn(&Step) -> bool,
    ) -> Result<()> {
        let (facts, event) = (witness.sample.facts, witness.event);
        let mut cases = self.some(session.budget(STEP_SAMPLE), |c| c.event == event).collect_vec();
        cases.extend(self.some(STEP_SAMPLE / 10, |c| c.facts.includes(facts)));
        for [a, b] in facts.iter().array_combinations() {
            let pair = Facts::only(a) | Facts::only(b);
            cases.extend(
                self.some(session.budget(PAIR_STEPS), |c| {
                    c.event == event && c.facts.includes(pair)
                }),
            );
            cases.extend(self.some(session.budget(PAIR_STEPS), |c| c.facts.includes(pair)));
        }
        let mut known = Vec::new();
        for _ in 0..PROBE_ROUNDS {
            self.try_all(session, cases)?;
            let samples = self.samples(belongs);
            let (needs, shared) = (condition(&samples), shared(&samples));
            if known.contains(&(needs, shared)) {
                break;
            }
            known.push((needs, shared));
            cases = self.some(session.budget(STEP_SAMPLE), |c| c.facts.includes(needs)).collect();
            cases.extend(self.some(STEP_SAMPLE / 10, |c| c.facts.includes(shared)));
            for fact in needs.iter() {
                let others = needs.without(Facts::only(fact));
                cases.extend(self.some(session.budget(NEIGHBOUR_STEPS), |c| {
                    c.facts.includes(others) && !c.facts.has(fact)
                }));
                if !session.program.profile().is_slow_to_start || others != Facts::NONE {
                    cases.extend(self.everywhere(others));
                }
            }
        }
        Ok(())
    }

    /// Every step tried, with whether it shows the fault.
    pub fn samples(&self, belongs: &dyn Fn(&Step) -> bool) -> Vec<(Sample, bool)> {
        self.tried
            .iter()
            .map(|step| (step.sample.clone(), step.sample.run.fails() && belongs(step)))
            .collect()
    }
}
