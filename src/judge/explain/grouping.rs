//! Sorting the failures that have no name into faults.
//!
//! Two failures count as one fault unless runs show otherwise: one fault reported twice sends a
//! learner looking for something that is not there.

use std::collections::HashSet;
use std::rc::Rc;

use itertools::iproduct;

use super::naming::Theory;
use super::probe::{Prober, Step};
use super::scope::{condition, shared};
use super::witness::{confirmed, shrunk};
use crate::engine::Facts;
use crate::judge::rate::Rate;
use crate::judge::search::{Result, Run, Session};
use crate::judge::tuning::{ONE_FAULT, SHARP, SHRUNK_FAILURES, SURVIVED};
use crate::judge::verdict::Verdict;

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
        session: &mut Session,
        prober: Option<&mut Prober>,
        run: &Rc<Run>,
    ) -> Result<(Self, Option<Step>)> {
        // If an input could start at its last step but did not shrink to that, earlier steps matter.
        let needs_history = run
            .test
            .case
            .as_ref()
            .is_some_and(|case| case.commands() > 1 && case.restarted(1).is_some());
        let step = match prober {
            Some(prober) if !needs_history && !run.is_runaway() => prober.step(session, run)?,
            _ => None,
        };
        let key = Self {
            verdict: run.verdict,
            crash: run.kind().1.map(str::to_owned),
            step: step.as_ref().map(|step| (step.event, step.stood_still)),
        };
        Ok((key, step))
    }

    fn covers(&self, run: &Run, step: Option<&Step>) -> bool {
        run.kind() == (self.verdict, self.crash.as_deref())
            && step.is_none_or(|step| self.step == Some((step.event, step.stood_still)))
    }
}

pub(super) struct Group {
    pub witness: Rc<Run>,
    keys: Vec<Key>,
    /// What all its failing steps share, and the few of those situations that describe it.
    shared: Facts,
    condition: Facts,
}

impl Group {
    /// Whether a run, or the one step that it tries, shows this fault.
    pub fn includes(&self, theory: &Theory, run: &Run, step: Option<&Step>) -> bool {
        theory.is_other_fault(run) && self.keys.iter().any(|key| key.covers(run, step))
    }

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
    pub fn is_bounded(&self, session: &Session, theory: &Theory, all: &[Self]) -> bool {
        // A wrong step may be undone by a later one, but a crash cannot.
        let survivors =
            session.runs().iter().filter(|run| run.has_finished() && self.is_met_in(run));
        if self.witness.crash().is_some()
            && theory.flaws.is_empty()
            && Rate::new(survivors.count(), session.failures().len()).exceeds(SURVIVED)
        {
            return false;
        }
        // After a named mistake, a longer run may have left the true steps.
        let has_true_steps = |run: &Run| theory.flaws.is_empty() || run.commands() <= 1;
        let alike = session.runs().iter().filter(|run| run.kind() == self.witness.kind());
        alike
            .filter(|run| has_true_steps(run) && theory.is_other_fault(run))
            .all(|run| all.iter().any(|group| group.accounts_for(run)))
    }

    fn update_condition(&mut self, prober: &Prober, theory: &Theory) {
        let samples = prober.samples(&|step| self.includes(theory, &step.sample.run, Some(step)));
        (self.shared, self.condition) = (shared(&samples), condition(&samples));
    }
}

/// The faults that the theory leaves, each with a shrunk and confirmed witness.
pub(super) fn group_other_faults(
    session: &mut Session,
    mut prober: Option<&mut Prober>,
    theory: &Theory,
) -> Result<Vec<Group>> {
    let mut groups: Vec<Group> = Vec::new();
    let mut shrinks = 0..SHRUNK_FAILURES;
    for failure in session.failures() {
        if !theory.is_other_fault(&failure)
            || groups.iter().any(|group| group.accounts_for(&failure))
        {
            continue;
        }
        if shrinks.next().is_none() {
            break;
        }
        let witness = shrunk(session, &failure, theory)?;
        let (key, step) = Key::of(session, prober.as_deref_mut(), &witness)?;
        let at = groups.iter().position(|group| group.keys.contains(&key)).unwrap_or(groups.len());
        if at == groups.len() {
            let witness = confirmed(session, &witness, &failure)?;
            groups.push(Group {
                witness,
                keys: vec![key],
                shared: Facts::NONE,
                condition: Facts::NONE,
            });
        }
        if let Some((prober, step)) = prober.as_deref_mut().zip(step) {
            prober.explore(session, &step, &|step| {
                groups[at].includes(theory, &step.sample.run, Some(step))
            })?;
            groups[at].update_condition(prober, theory);
        }
    }
    match prober {
        Some(prober) => merge(session, prober, theory, groups),
        None => Ok(groups),
    }
}

fn merge(
    session: &mut Session,
    prober: &mut Prober,
    theory: &Theory,
    groups: Vec<Group>,
) -> Result<Vec<Group>> {
    let mut merged: Vec<Group> = Vec::new();
    'groups: for group in groups {
        for earlier in &mut merged {
            if !are_separate(session, prober, earlier, &group)? {
                if group.witness.size() < earlier.witness.size() {
                    earlier.witness = group.witness;
                }
                earlier.keys.extend(group.keys);
                earlier.update_condition(prober, theory);
                continue 'groups;
            }
        }
        merged.push(group);
    }
    Ok(merged)
}

/// Faults are separate when no situation covers both, and each has one that all but decides it.
/// One such situation is enough if they also go wrong in different ways.
fn are_separate(session: &mut Session, prober: &mut Prober, a: &Group, b: &Group) -> Result<bool> {
    if a.witness.kind() != b.witness.kind() {
        return Ok(true);
    }
    let (Some(a_step), Some(b_step)) = (a.keys[0].step, b.keys[0].step) else { return Ok(false) };
    if prober.failure_rate(session, a.shared & b.shared)?.reaches(ONE_FAULT) {
        return Ok(false);
    }
    let mut is_sharp = |group: &Group| {
        prober.failure_rate(session, group.condition).map(|rate| rate.reaches(SHARP))
    };
    let (a_is_sharp, b_is_sharp) = (is_sharp(a)?, is_sharp(b)?);
    let differ_in_every_way = a_step.0 != b_step.0 && a_step.1 != b_step.1;
    Ok(a_is_sharp && b_is_sharp || differ_in_every_way && (a_is_sharp || b_is_sharp))
}

/// Whether the named faults are clearly other than the unnamed ones. If they show in the same kind
/// of step, or one situation covers both, there is probably one fault that is wider than the name.
pub(super) fn stands_apart(
    session: &mut Session,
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
                && prober
                    .failure_rate(session, Facts::common(facts) & group.shared)?
                    .reaches(ONE_FAULT)
        {
            return Ok(false);
        }
    }
    Ok(true)
}
