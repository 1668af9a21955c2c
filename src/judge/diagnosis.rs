//! From many failures to a few separate faults: first the named ones, then whatever they leave.

use std::rc::Rc;

use itertools::Itertools;

use super::grouping::{Group, Key, group_leftovers, stands_apart};
use super::lab::{Lab, Result, Run};
use super::picture::picture;
use super::probe::{Prober, Step};
use super::scope::Sample;
use super::shrink::shrink;
use super::theory::{Theorist, Theory};
use super::{FailureMap, Finding, Named, Scope};
use crate::engine::{AnyProblem, Flaw, Prediction, SharedCase};
use crate::text::Text;

/// Tries in shrinking against a mistake's model, which cost no run of the program.
const MODEL_BUDGET: usize = 4000;

pub(super) fn diagnose(lab: &mut Lab, problem: &dyn AnyProblem, seed: u64) -> Result<Vec<Finding>> {
    let prober = Prober::new(problem, seed);
    let theorist = Theorist::new(problem, seed, prober.is_some());
    let mut diagnosis = Diagnosis { problem, situations: problem.situations(), prober };
    // Describing faults makes more runs, and any of them may still refute the theory.
    for _ in 0..3 {
        let theory = theorist.settle(lab)?;
        if let Some(findings) = diagnosis.under(lab, &theory)? {
            return Ok(findings);
        }
        if !theory.is_whole {
            break;
        }
    }
    Ok(diagnosis.under(lab, &Theory::default())?.unwrap_or_default())
}

struct Diagnosis<'a> {
    problem: &'a dyn AnyProblem,
    situations: Vec<Text>,
    prober: Option<Prober>,
}

impl Diagnosis<'_> {
    /// The findings, unless the theory turns out not to hold. One without flaws always holds.
    fn under(&mut self, lab: &mut Lab, theory: &Theory) -> Result<Option<Vec<Finding>>> {
        let mut witnesses = Vec::new();
        for &flaw in &theory.flaws {
            let Some(witness) = witness(lab, theory, flaw)? else { return Ok(None) };
            witnesses.push((flaw, witness));
        }
        let groups = match theory.is_whole {
            true => Vec::new(),
            false => group_leftovers(lab, self.prober.as_mut(), theory)?,
        };
        let mut findings = Vec::new();
        for (flaw, witness) in witnesses {
            let mut finding =
                self.describe(lab, &witness, Some(flaw), true, &|run, _| theory.blames(flaw, run))?;
            finding.named = Some(self.name(lab, theory, flaw));
            findings.push(finding);
        }
        for group @ Group { witness, keys, .. } in &groups {
            let is_bounded = group.is_bounded(lab, theory, &groups);
            let belongs = |run: &Run, step: Option<&Step>| {
                theory.leaves(run) && keys.iter().any(|key| key.covers(run, step))
            };
            findings.push(self.describe(lab, witness, None, is_bounded, &belongs)?);
        }
        if let Some(prober) = &mut self.prober
            && !stands_apart(lab, prober, theory, &groups)?
        {
            return Ok(None);
        }
        let is_refuted = theory.is_whole && lab.runs().iter().any(|run| theory.is_refuted_by(run));
        Ok((!is_refuted).then_some(findings))
    }

    /// `is_of_steps` allows a description by single steps, where the problem has them.
    fn describe(
        &mut self,
        lab: &mut Lab,
        witness: &Rc<Run>,
        flaw: Option<Flaw>,
        is_of_steps: bool,
        belongs: &dyn Fn(&Run, Option<&Step>) -> bool,
    ) -> Result<Finding> {
        let step_belongs = |step: &Step| belongs(&step.sample.run, Some(step));
        let mut by_step = None;
        if let (_, Some(step)) = Key::of(lab, self.prober.as_mut(), witness)?
            && let Some(prober) = self.prober.as_mut().filter(|_| is_of_steps)
        {
            prober.explore(lab, &step, &step_belongs)?;
            let samples = prober.samples(&step_belongs);
            let scope = Scope::of(&samples, &self.situations);
            if samples.iter().filter(|(_, shows)| *shows).count() >= 3 && !scope.when.is_empty() {
                by_step = Some((scope, samples));
            }
        }
        let has_map = by_step.is_some() || self.problem.small_is_all();
        let (scope, samples) = by_step.unwrap_or_else(|| {
            let sample = |run: &Rc<Run>| {
                (Sample { run: Rc::clone(run), facts: run.facts() }, belongs(run, None))
            };
            let samples = lab.runs().iter().map(sample).collect_vec();
            (Scope::of(&samples, &self.situations), samples)
        });
        Ok(Finding {
            scope: Some(scope),
            map: has_map.then(|| FailureMap::of(&samples, &self.situations)).flatten(),
            picture: picture(lab, witness, flaw)?,
            ..lab.finding(witness)
        })
    }

    fn name(&self, lab: &Lab, theory: &Theory, flaw: Flaw) -> Named {
        let (mistake, detail) = self.problem.explain(flaw);
        let alternative = |rival: &Vec<Flaw>| {
            let others = rival.iter().filter(|other| !theory.flaws.contains(other)).map(|&other| {
                let (mistake, detail) = self.problem.explain(other);
                detail.unwrap_or_else(|| mistake.title.clone())
            });
            Text::join(&others.collect_vec(), " + ")
        };
        let own = detail.clone().unwrap_or_else(|| mistake.title.clone());
        let rivals = theory.rivals.iter().filter(|rival| !rival.contains(&flaw));
        Named {
            mistake,
            #[cfg(test)]
            flaw,
            detail,
            evidence: lab.runs().iter().filter(|run| theory.blames(flaw, run)).count(),
            lookalikes: rivals
                .map(alternative)
                .filter(|other| *other != own)
                .unique()
                .take(2)
                .collect(),
            common_cause: self.problem.common_cause(flaw, &theory.flaws),
        }
    }
}

/// The smallest input that shows one flaw, if possible without the others. It is shrunk against
/// the theory's model, so the program runs only to confirm it.
fn witness(lab: &mut Lab, theory: &Theory, flaw: Flaw) -> Result<Option<Rc<Run>>> {
    let is_pure = |case: &SharedCase| case.imitate(&[flaw]) == case.imitate(&theory.flaws);
    let blamed = lab.failures().into_iter().filter(|run| theory.blames(flaw, run)).collect_vec();
    let pure = blamed.iter().find(|run| run.test.case.as_ref().is_some_and(is_pure));
    let Some((start, case)) =
        pure.or(blamed.first()).and_then(|run| Some((run, run.test.case.clone()?)))
    else {
        return Ok(None);
    };
    let kind = std::mem::discriminant::<Prediction>(&case.imitate(&theory.flaws));
    let smallest = shrink(case, MODEL_BUDGET, |case| {
        let keeps_kind = std::mem::discriminant(&case.imitate(&theory.flaws)) == kind;
        Ok(keeps_kind
            && theory.needs(flaw, case, &case.answer())
            && (pure.is_none() || is_pure(case)))
    })?;
    // Another fault may spoil the smaller input.
    let run = lab
        .try_one(&smallest)?
        .filter(|run| theory.blames(flaw, run))
        .unwrap_or_else(|| Rc::clone(start));
    lab.insist(&run).map(Some)
}
