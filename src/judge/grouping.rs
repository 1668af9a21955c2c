//! Sorting the failures that have no name into faults.
//!
//! Two failures count as one fault unless runs show otherwise: one fault reported twice sends a
//! learner looking for something that is not there.

use std::collections::HashSet;
use std::rc::Rc;

use itertools::iproduct;

use super::Verdict;
use super::lab::{Lab, Result, Run};
use super::probe::{Prober, Step};
use super::scope::{condition, shared};
use super::shrink::shrink;
use super::theory::Theory;
use crate::engine::Facts;

/// Runs of the program in shrinking one failure.
const SHRINK_BUDGET: usize = 600;
const MOST_SHRINKS: usize = 12;

/// What kind of failure a shrunk input shows.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct Key {
    verdict: Verdict,
    crash: Option<String>,
    /// The true event of the one step that goes wrong, and whether the program stood still in it.
    step: Option<(&'static str, bool)>,
}

impl Key {
    pub fn of(
        lab: &mut Lab,
        prober: Option<&mut Prober>,
        run: &Rc<Run>,
    ) -> Result<(Self, Option<Step>)> {
        // Where an input could have started at its last step and did not shrink so, history matters.
        let needs_history = run
            .test
            .case
            .as_ref()
            .is_some_and(|case| case.commands() > 1 && case.restarted(1).is_some());
        let step = match prober {
            Some(prober) if !needs_history && !run.outcome.ending.is_runaway() => {
                prober.step(lab, run)?
            }
            _ => None,
        };
        let key = Self {
            verdict: run.verdict,
            crash: run.kind().1.map(str::to_owned),
            step: step.as_ref().map(|step| (step.event, step.stood_still)),
        };
        Ok((key, step))
    }

    pub fn covers(&self, run: &Run, step: Option<&Step>) -> bool {
        run.kind() == (self.verdict, self.crash.as_deref())
            && step.is_none_or(|step| self.step == Some((step.event, step.stood_still)))
    }
}

pub(super) struct Group {
    pub witness: Rc<Run>,
    pub keys: Vec<Key>,
    /// What all its failing steps share, and the few of those situations that describe it.
    shared: Facts,
    condition: Facts,
}

impl Group {
    /// Whether a run passes through a step in which this fault would show.
    fn accounts_for(&self, run: &Run) -> bool {
        run.kind() == self.witness.kind() && self.is_met_in(run)
    }

    fn is_met_in(&self, run: &Run) -> bool {
        let steps = || run.test.case.iter().flat_map(|case| case.steps());
        self.keys.iter().any(|key| {
            key.step.is_none_or(|(event, _)| {
                steps().any(|(facts, e)| e == event && facts.includes(self.condition))
            })
        })
    }

    /// Whether every failure of its kind has a step that one of `all` accounts for. Steps can be
    /// probed only after commands that go right, and so may miss most of a wide fault.
    pub fn is_bounded(&self, lab: &Lab, theory: &Theory, all: &[Self]) -> bool {
        // A wrong step may be undone by a later one, but a crash cannot.
        let survivors = lab.runs().iter().filter(|run| run.has_finished() && self.is_met_in(run));
        if self.witness.crash().is_some()
            && theory.flaws.is_empty()
            && 10 * survivors.count() > lab.failures().len()
        {
            return false;
        }
        // After a named mistake, a longer run may have left the true steps.
        let has_true_steps = |run: &Run| theory.flaws.is_empty() || run.commands() <= 1;
        let alike = lab.runs().iter().filter(|run| run.kind() == self.witness.kind());
        alike
            .filter(|run| has_true_steps(run) && theory.leaves(run))
            .all(|run| all.iter().any(|group| group.accounts_for(run)))
    }

    fn profile(&mut self, prober: &Prober, theory: &Theory) {
        let samples = prober.samples(&|step| belongs(theory, &self.keys, step));
        (self.shared, self.condition) = (shared(&samples), condition(&samples));
    }
}

fn belongs(theory: &Theory, keys: &[Key], step: &Step) -> bool {
    theory.leaves(&step.sample.run)
        && keys.iter().any(|key| key.covers(&step.sample.run, Some(step)))
}

/// The faults that the theory leaves, each with a shrunk and confirmed witness.
pub(super) fn group_leftovers(
    lab: &mut Lab,
    mut prober: Option<&mut Prober>,
    theory: &Theory,
) -> Result<Vec<Group>> {
    let mut groups: Vec<Group> = Vec::new();
    let mut shrinks = 0..MOST_SHRINKS;
    for failure in lab.failures() {
        if !theory.leaves(&failure) || groups.iter().any(|group| group.accounts_for(&failure)) {
            continue;
        }
        if shrinks.next().is_none() {
            break;
        }
        let witness = shrunk(lab, &failure, theory)?;
        let (key, step) = Key::of(lab, prober.as_deref_mut(), &witness)?;
        let at = groups.iter().position(|group| group.keys.contains(&key)).unwrap_or(groups.len());
        if at == groups.len() {
            let witness = confirmed(lab, &witness, &failure)?;
            groups.push(Group {
                witness,
                keys: vec![key],
                shared: Facts::NONE,
                condition: Facts::NONE,
            });
        }
        if let Some((prober, step)) = prober.as_deref_mut().zip(step) {
            prober.explore(lab, &step, &|step| belongs(theory, &groups[at].keys, step))?;
            groups[at].profile(prober, theory);
        }
    }
    match prober {
        Some(prober) => merge(lab, prober, theory, groups),
        None => Ok(groups),
    }
}

/// The smallest failure of the same kind that the theory does not explain either.
fn shrunk(lab: &mut Lab, failure: &Rc<Run>, theory: &Theory) -> Result<Rc<Run>> {
    let Some(case) = failure.test.case.clone() else { return Ok(Rc::clone(failure)) };
    let smallest = shrink(case, lab.effort(SHRINK_BUDGET), |case| {
        Ok(lab
            .try_one(case)?
            .is_some_and(|run| run.kind() == failure.kind() && theory.leaves(&run)))
    })?;
    Ok(lab.known(&smallest.input()).unwrap_or_else(|| Rc::clone(failure)))
}

/// Shrinking a crash or a runaway ends just where a limit is reached, and a fresh process may have
/// a little more room. Then the input that it started from stands.
fn confirmed(lab: &mut Lab, witness: &Rc<Run>, start: &Rc<Run>) -> Result<Rc<Run>> {
    if witness.verdict == Verdict::WrongAnswer {
        return lab.insist(witness);
    }
    if let Some(run) = lab.confirm(witness)? {
        return Ok(run);
    }
    let proven =
        lab.failures().into_iter().find(|run| run.is_proven() && run.kind() == start.kind());
    lab.insist(proven.as_ref().unwrap_or(start))
}

fn merge(
    lab: &mut Lab,
    prober: &mut Prober,
    theory: &Theory,
    groups: Vec<Group>,
) -> Result<Vec<Group>> {
    let mut merged: Vec<Group> = Vec::new();
    'groups: for group in groups {
        for earlier in &mut merged {
            if !are_separate(lab, prober, earlier, &group)? {
                if group.witness.test.size() < earlier.witness.test.size() {
                    earlier.witness = group.witness;
                }
                earlier.keys.extend(group.keys);
                earlier.profile(prober, theory);
                continue 'groups;
            }
        }
        merged.push(group);
    }
    Ok(merged)
}

/// Faults are separate when no situation covers both, and each has one that all but decides it.
/// One such situation is enough if they also go wrong in different ways.
fn are_separate(lab: &mut Lab, prober: &mut Prober, a: &Group, b: &Group) -> Result<bool> {
    if a.witness.kind() != b.witness.kind() {
        return Ok(true);
    }
    let (Some(a_step), Some(b_step)) = (a.keys[0].step, b.keys[0].step) else { return Ok(false) };
    if prober.failure_rate(lab, a.shared & b.shared)? >= 0.5 {
        return Ok(false);
    }
    let mut is_sharp =
        |group: &Group| prober.failure_rate(lab, group.condition).map(|rate| rate >= 0.9);
    let (a_is_sharp, b_is_sharp) = (is_sharp(a)?, is_sharp(b)?);
    let differ_in_every_way = a_step.0 != b_step.0 && a_step.1 != b_step.1;
    Ok(a_is_sharp && b_is_sharp || differ_in_every_way && (a_is_sharp || b_is_sharp))
}

/// Whether the named faults are clearly other than the unnamed ones. If they show in the same kind
/// of step, or one situation covers both, there is probably one fault that is wider than the name.
pub(super) fn stands_apart(
    lab: &mut Lab,
    prober: &mut Prober,
    theory: &Theory,
    groups: &[Group],
) -> Result<bool> {
    let wrong_answers = groups.iter().filter(|group| group.witness.verdict == Verdict::WrongAnswer);
    for (&flaw, group) in iproduct!(&theory.flaws, wrong_answers) {
        let named = prober.tried.iter().filter(|step| theory.blames(flaw, &step.sample.run));
        let (events, facts): (HashSet<_>, Vec<_>) =
            named.map(|step| (step.event, step.sample.facts)).unzip();
        let overlaps =
            |step: &Step| events.contains(step.event) && theory.is_refuted_by(&step.sample.run);
        if prober.tried.iter().any(overlaps)
            || !events.is_empty()
                && prober.failure_rate(lab, Facts::common(facts) & group.shared)? >= 0.5
        {
            return Ok(false);
        }
    }
    Ok(true)
}

/// Shrinks one failure as a diagnosis does, and counts the program's runs after the first.
#[cfg(test)]
pub(crate) fn runs_to_shrink(
    program: &mut dyn super::Program,
    case: crate::engine::SharedCase,
) -> (usize, crate::engine::SharedCase) {
    let mut lab = Lab::new(program);
    let failure = lab.try_one(&case).ok().flatten().unwrap();
    let smallest = shrunk(&mut lab, &failure, &Theory::default()).ok().unwrap();
    (lab.runs().len() - 1, smallest.test.case.clone().unwrap())
}
