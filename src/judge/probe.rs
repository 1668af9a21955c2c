//! Trying single steps around a failure, where a program's answer shows its whole state.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use itertools::Itertools;

use super::lab::{Lab, Result, Run};
use super::scope::{Sample, condition, shared, spots};
use super::shrink::prefix;
use crate::engine::{AnyProblem, Facts, Random, SharedCase};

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
    pub fn step(&mut self, lab: &mut Lab, run: &Rc<Run>) -> Result<Option<Step>> {
        let Some(case) = &run.test.case else { return Ok(None) };
        if let Some(known) = self.by_input.get(&run.test.input) {
            return Ok(known.clone());
        }
        let earlier = prefix(case, case.commands() - 1);
        let is_clean =
            earlier.commands() == 0 || lab.try_one(&earlier)?.is_some_and(|run| !run.fails());
        let step = case.steps().pop().filter(|_| is_clean).map(|(facts, event)| Step {
            sample: Sample { run: Rc::clone(run), facts },
            event,
            stood_still: super::reading::same_tokens(&earlier.answer(), &run.answer),
        });
        self.by_input.insert(run.test.input.clone(), step.clone());
        self.tried.extend(step.clone());
        Ok(step)
    }

    fn try_all(&mut self, lab: &mut Lab, cases: Vec<SharedCase>) -> Result<Vec<Step>> {
        let longer = cases.iter().filter(|case| case.commands() > 1);
        lab.try_all(longer.map(|case| prefix(case, case.commands() - 1)).collect_vec())?;
        lab.try_all(cases)?.iter().filter_map(|run| self.step(lab, run).transpose()).collect()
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
            spots(case).is_some_and(|(board, _, spots)| {
                let places =
                    spots.into_iter().enumerate().map(|(piece, (_, pos))| (board, piece, pos));
                places.filter(|&place| seen.insert(place)).count() > 0
            })
        };
        self.some(3000, |c| c.facts.includes(facts)).filter(|case| is_somewhere_new(case)).collect()
    }

    /// The share of a fair sample of steps with these facts that fail.
    pub fn failure_rate(&mut self, lab: &mut Lab, facts: Facts) -> Result<f64> {
        let cases = self.some(lab.effort(100), |c| c.facts.includes(facts)).collect();
        let steps = self.try_all(lab, cases)?;
        Ok(steps.iter().filter(|step| step.sample.run.fails()).count() as f64
            / steps.len().max(1) as f64)
    }

    /// Tries steps like `witness`, and then on both sides of what its fault seems to need.
    pub fn explore(
        &mut self,
        lab: &mut Lab,
        witness: &Step,
        belongs: &dyn Fn(&Step) -> bool,
    ) -> Result<()> {
        let (facts, event) = (witness.sample.facts, witness.event);
        let mut cases = self.some(lab.effort(100), |c| c.event == event).collect_vec();
        cases.extend(self.some(10, |c| c.facts.includes(facts)));
        for [a, b] in facts.iter().array_combinations() {
            let pair = Facts::only(a) | Facts::only(b);
            cases.extend(self.some(lab.effort(5), |c| c.event == event && c.facts.includes(pair)));
            cases.extend(self.some(lab.effort(3), |c| c.facts.includes(pair)));
        }
        let mut known = Vec::new();
        for _ in 0..5 {
            self.try_all(lab, cases)?;
            let samples = self.samples(belongs);
            let (needs, shared) = (condition(&samples), shared(&samples));
            if known.contains(&(needs, shared)) {
                break;
            }
            known.push((needs, shared));
            cases = self.some(lab.effort(130), |c| c.facts.includes(needs)).collect();
            cases.extend(self.some(10, |c| c.facts.includes(shared)));
            for fact in needs.iter() {
                let others = needs.without(Facts::only(fact));
                cases.extend(
                    self.some(lab.effort(30), |c| c.facts.includes(others) && !c.facts.has(fact)),
                );
                if !lab.program.profile().is_slow_to_start || others != Facts::NONE {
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
