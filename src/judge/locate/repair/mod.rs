//! Small edits of the source, as evidence of where each fault is.
//!
//! [`mutants`] builds every edit behind a switch, and [`search`] looks for the fewest that pass.
//! Those are confirmed as real source, and shared out among the faults that need them. Where none
//! pass, [`curing`] looks for an edit that cures one of the faults.

mod claims;
mod curing;
mod mutants;
mod search;

use std::rc::Rc;

use itertools::Itertools;

use super::budgets::{AS_LIKELY, BLAMED_FINDINGS, CONFIRMATIONS, MUTANTS};
use super::fault::{Fault, Retrial, edits, fix_of, load, spans};
use super::follow::Follower;
use crate::judge::claim::{Verified, verify};
use crate::judge::located::{Fix, Reach};
use crate::judge::{Halt, Program, RunOptions, Runtime, Suite, Test, Tested, passes_all};
use crate::source::edits::{Hacks, Mutant, mutants};
use crate::source::{Edit, Source, Span};

pub(super) use mutants::Mutants;
use search::Search;

pub(super) enum Repaired {
    /// Each fault has its fix, and these are all of them.
    All(Verified<Fix>),
    /// The finding at this place has a fix, and others remain.
    One(usize, Verified<Fix>),
    Not,
}

pub(super) struct Fixer<'a> {
    pub follower: &'a Follower<'a>,
    pub runtime: &'a dyn Runtime,
    pub suite: &'a Suite,
    pub tested: &'a Tested,
    /// No other fault shows only on the largest inputs, so a fix must pass those too.
    pub is_all: bool,
    /// The budget of the search for a whole repair.
    pub runs: usize,
}

/// Edits that are made together.
type Repair<'a> = Vec<Mutant<'a>>;

/// The statement that is left out, if that is all that a repair does.
fn removed(repair: &[Mutant]) -> Option<Span> {
    match &edits(repair)[..] {
        [edit] if is_removal(edit) => Some(edit.span),
        _ => None,
    }
}

/// Whether a repair leaves a statement out, or takes it from its place.
fn removes(repair: &[Mutant]) -> bool {
    repair.iter().flat_map(|mutant| &mutant.edits).any(is_removal)
}

fn is_removal(edit: &Edit) -> bool {
    ["", "pass", "{}"].contains(&&*edit.text)
}

impl Fault {
    fn parting_lines(&self) -> Vec<Span> {
        self.located.run.iter().flat_map(|run| run.parting_lines()).collect()
    }
}

impl<'a> Fixer<'a> {
    fn source(&self) -> &Source {
        self.follower.outline.source
    }

    pub fn fix(&self, faults: &mut [Fault], small: &[Rc<Test>]) -> Result<Repaired, Halt> {
        let outline = self.follower.outline;
        let all = mutants(outline, &self.follower.survey.shapes).into_iter();
        let hacks = Hacks::of(outline);
        let all = all.filter_map(|mutant| verify(mutant, &hacks).map(Verified::into_inner));
        // Of edits that do equally well the first is kept, so those at a crash come first. Sizes
        // that are exchanged as they are read can end it too, by turning the whole board.
        let is_at_crash = |mutant: &Mutant| {
            let mut crashes = faults.iter().filter_map(|fault| fault.crash);
            crashes.any(|crash| mutant.edits.iter().any(|edit| crash.contains(edit.span)))
        };
        let all = all.sorted_by_key(|mutant| (mutant.cost, !is_at_crash(mutant))).collect_vec();
        let count = all.len();
        let tests = faults.iter().map(|fault| Rc::clone(&fault.test)).collect_vec();
        let search = match Mutants::build(self.follower, all, self.runtime, self.tested)? {
            Some(mutants) => Search::new(mutants.allowed(self.runs), self.tested, &tests, small)?,
            None => None,
        };
        let Some(mut search) = search else { return Ok(Repaired::Not) };
        let mut repairs = search.repairs()?;
        repairs.retain(|repair| hacks.find(&edits(repair)).is_none());
        for fault in faults.iter_mut() {
            fault.located.edits_left_out = search.left_out + count.saturating_sub(MUTANTS);
        }
        if let Some((repair, fix, others)) = self.best(repairs, faults, &tests)? {
            self.share(&repair, &fix, faults)?;
            for fault in faults.iter_mut().filter(|_| repair.len() == 1) {
                fault.located.other_fixes = others.clone();
            }
            return Ok(Repaired::All(fix));
        }
        search.mutants.budget = self.runs / 2;
        for fault in faults.iter().take(BLAMED_FINDINGS) {
            if let Some((repair, reach)) = search.cure(fault)?
                && let Some(fix) = self.confirm_cure(&repair, reach, fault)?
            {
                return Ok(Repaired::One(fault.finding, fix));
            }
        }
        Ok(Repaired::Not)
    }

    /// As real source, the edit must pass all that the program itself passed.
    fn confirm_cure(
        &self,
        repair: &[Mutant],
        reach: Reach,
        fault: &Fault,
    ) -> Result<Option<Verified<Fix>>, Halt> {
        let Some(mut program) = self.load(repair)? else { return Ok(None) };
        let cures = reach == Reach::Step
            || self.passes(&mut *program, std::slice::from_ref(&fault.test))?;
        let spoils_nothing = self.passes(&mut *program, &self.tested.passing)?;
        Ok(verify(fix_of(self.source(), repair, reach), &Retrial { cures, spoils_nothing }))
    }

    /// The likeliest repair that passes as real source, and the other lines that do as well.
    #[expect(clippy::type_complexity)]
    fn best(
        &self,
        mut repairs: Vec<Repair<'a>>,
        faults: &[Fault],
        tests: &[Rc<Test>],
    ) -> Result<Option<(Repair<'a>, Verified<Fix>, Vec<Verified<Fix>>)>, Halt> {
        let line = |span| self.source().line_of(span);
        let lines =
            |repair: &Repair| spans(self.source(), repair).into_iter().map(line).collect_vec();
        let cost = |repair: &Repair| repair.iter().map(|mutant| mutant.cost).sum::<u32>();
        let suspects = faults.iter().flat_map(|fault| {
            fault.crash.into_iter().chain(fault.parting_lines().into_iter().take(3)).map(line)
        });
        let suspects = suspects.collect_vec();
        let rehearsed = repairs.iter().map(lines).collect_vec();
        repairs.sort_by_cached_key(|repair| {
            (repair.len(), cost(repair), !lines(repair).iter().any(|line| suspects.contains(line)))
        });

        let mut repairs = repairs.into_iter();
        let mut builds = 0..CONFIRMATIONS;
        let (best, fix) = loop {
            let Some((repair, _)) = repairs.next().zip(builds.next()) else { return Ok(None) };
            let is_sole = rehearsed.iter().all(|other| *other == lines(&repair));
            if let Some(fix) = self.confirm(&repair, is_sole, tests)? {
                break (repair, fix);
            }
        };
        let (mut others, mut shown) = (Vec::new(), lines(&best));
        for repair in repairs.filter(|it| it.len() == 1 && cost(it) <= cost(&best) + AS_LIKELY) {
            if let [line] = lines(&repair)[..]
                && !shown.contains(&line)
                && builds.next().is_some()
                && let Some(other) = self.confirm(&repair, false, tests)?
            {
                others.push(other);
                shown.push(line);
            }
        }
        Ok(Some((best, fix, others)))
    }

    /// The edited source is built and run as any program is, on the counterexamples and the suite.
    fn confirm(
        &self,
        repair: &[Mutant],
        is_sole: bool,
        tests: &[Rc<Test>],
    ) -> Result<Option<Verified<Fix>>, Halt> {
        let Some(mut program) = self.load(repair)? else { return Ok(None) };
        let cures = self.passes(&mut *program, tests)?;
        let passed = if cures { passes_all(&mut *program, self.suite, self.is_all)? } else { None };
        let reach = passed.filter(|_| self.is_all).map_or(Reach::Fault, Reach::All);
        let fix =
            Fix { is_sole: is_sole && repair.len() == 1, ..fix_of(self.source(), repair, reach) };
        Ok(verify(fix, &Retrial { cures, spoils_nothing: passed.is_some() }))
    }

    /// Each fault gets the edits without which its counterexample still fails.
    fn share(
        &self,
        repair: &[Mutant],
        whole: &Verified<Fix>,
        faults: &mut [Fault],
    ) -> Result<(), Halt> {
        let mut needs = vec![Vec::new(); faults.len()];
        for at in (0..repair.len()).filter(|_| repair.len() > 1 && faults.len() > 1) {
            let mut rest = self.load(&[&repair[..at], &repair[at + 1..]].concat())?;
            for (fault, needs) in faults.iter().zip(&mut needs) {
                let test = std::slice::from_ref(&fault.test);
                if !rest.as_mut().map_or(Ok(false), |rest| self.passes(&mut **rest, test))? {
                    needs.push(at);
                }
            }
        }
        // An edit that no counterexample needs cures a fault that the last one was hiding.
        let spare =
            (0..repair.len()).filter(|at| !needs.iter().flatten().contains(at)).collect_vec();
        needs.last_mut().into_iter().for_each(|last| last.extend(&spare));
        let reach = if self.is_all { Reach::Share } else { Reach::Fault };
        for (fault, needs) in faults.iter_mut().zip(needs) {
            let own = needs.into_iter().map(|at| repair[at].clone()).collect_vec();
            let mut fix = None;
            if (1..repair.len()).contains(&own.len())
                && let Some(mut program) = self.load(&own)?
            {
                let cures = self.passes(&mut *program, std::slice::from_ref(&fault.test))?;
                // With the other edits it has passed everything.
                fix = verify(
                    fix_of(self.source(), &own, reach),
                    &Retrial { cures, spoils_nothing: true },
                );
            }
            fault.located.fix = fix.or_else(|| Some(whole.clone()));
        }
        Ok(())
    }

    fn load(&self, repair: &[Mutant]) -> Result<Option<Box<dyn Program + 'a>>, Halt> {
        load(self.runtime, &self.source().edited(&edits(repair)))
    }

    fn passes(&self, program: &mut dyn Program, tests: &[Rc<Test>]) -> Result<bool, Halt> {
        let inputs = tests.iter().map(|test| &*test.input).collect_vec();
        let outcomes = program.run(&inputs, RunOptions::QUICK)?;
        let mut runs = tests.iter().zip(&outcomes);
        Ok(outcomes.len() == tests.len() && runs.all(|(test, run)| self.tested.is_right(test, run)))
    }
}
