//! The search for the fewest edits that make a program pass.
//!
//! Every edit is tried on one failing input, which nearly all of them fail too. If none repairs the
//! program alone, the few that take it furthest along the true path are kept, and added to.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::rc::Rc;

use itertools::Itertools;

use super::mutants::{Mutants, NO_EDIT, Score, Stack, Trial};
use crate::judge::locate::budgets::{
    BEAMS, FINALISTS, PANEL, REHEARSAL, REHEARSED, SIEVES, SMALL_INPUT, TRUE_STEPS,
};
use crate::judge::{Halt, Test, Tested};
use crate::source::edits::Mutant;

pub(super) struct Search<'a> {
    pub mutants: Mutants<'a>,
    /// The inputs by which partial repairs are compared, and those that a whole one must pass too.
    pub panel: Vec<Rc<Trial>>,
    pub rehearsal: Vec<Rc<Trial>>,
    /// Stacks that pass by making a test constant, and are not to be added to.
    hacks: Vec<Stack>,
    /// For each edit that fails an input which the program passes: that input's place in the panel.
    breaks: HashMap<usize, usize>,
    /// The edits that the budget had no room to try even once.
    pub left_out: usize,
}

/// Edits that help, with their scores on the panel.
struct Partial {
    stack: Stack,
    progress: Vec<u32>,
}

impl<'a> Search<'a> {
    /// `first` are the counterexamples, and `small` inputs on which the pieces get about.
    pub fn new(
        mut mutants: Mutants<'a>,
        tested: &Tested,
        first: &[Rc<Test>],
        small: &[Rc<Test>],
    ) -> Result<Option<Self>, Halt> {
        let spread = |tests: &[Rc<Test>], count: usize| {
            tests.iter().step_by(tests.len().div_ceil(count).max(1)).cloned().collect_vec()
        };
        let likely = itertools::chain!(
            first.iter().cloned(),
            small.iter().cloned(),
            spread(&tested.failing, 12),
            spread(&tested.passing, 6)
        );
        let later = spread(&tested.failing, REHEARSAL / 2)
            .into_iter()
            .chain(spread(&tested.passing, REHEARSAL / 2));
        let mut trials = |tests: &mut dyn Iterator<Item = Rc<Test>>| -> Result<Vec<_>, Halt> {
            let short = tests.filter(|test| test.input.len() < 4 * SMALL_INPUT.1);
            let trials =
                mutants.trials(&short.unique_by(|test| test.input.clone()).collect_vec())?;
            Ok(trials.into_iter().filter(|trial| trial.work < TRUE_STEPS).map(Rc::new).collect())
        };
        let (likely, later) = (trials(&mut { likely })?, trials(&mut { later })?);
        let scores = mutants.score(likely.iter().map(|trial| (&NO_EDIT, &**trial)))?;
        // With no switch set, it must do as the program itself does.
        let agrees = |(trial, score): (&Rc<Trial>, &Score)| {
            let others = if score.passes { &tested.failing } else { &tested.passing };
            others.iter().all(|other| other.input != trial.test.input)
        };
        let disagreements = likely.iter().zip(&scores).filter(|&pair| !agrees(pair)).count();
        let (passing, failing): (Vec<_>, Vec<_>) =
            likely.iter().cloned().zip(scores).partition(|(_, score)| score.passes);
        if failing.is_empty() || disagreements > likely.len() / 4 {
            return Ok(None);
        }
        // Long runs cost more than they tell.
        let brief = |trials: Vec<(Rc<Trial>, Score)>, count| {
            trials
                .into_iter()
                .map(|(trial, _)| trial)
                .sorted_by_key(|trial| trial.work > SMALL_INPUT.0)
                .take(count)
        };
        let panel = brief(failing, PANEL.0).chain(brief(passing, PANEL.1)).collect();
        let rehearsal =
            likely.into_iter().chain(later).sorted_by_key(|trial| trial.work > SMALL_INPUT.0 * 4);
        let rehearsal =
            rehearsal.enumerate().filter(|(at, trial)| *at < 30 || trial.work <= SMALL_INPUT.0 * 4);
        let rehearsal = rehearsal.map(|(_, trial)| trial).collect();
        Ok(Some(Self {
            mutants,
            panel,
            rehearsal,
            hacks: Vec::new(),
            breaks: HashMap::new(),
            left_out: 0,
        }))
    }

    /// The repairs with the fewest edits that pass behind their switches, the cheapest first.
    pub fn repairs(&mut self) -> Result<Vec<Vec<Mutant<'a>>>, Halt> {
        let mut beam = vec![Stack::new()];
        for (round, width) in BEAMS.into_iter().chain([0]).enumerate() {
            let mut partials = Vec::new();
            for stack in &beam {
                let repairs = self.extend(stack, (width > 0).then_some(&mut partials))?;
                if !repairs.is_empty() || self.mutants.is_spent() {
                    return Ok(self
                        .pared(repairs)?
                        .iter()
                        .map(|it| self.mutants.repair(it))
                        .collect());
                }
            }
            if round == 0 {
                self.sift()?;
            }
            let rank = |partial: &Partial| {
                let mean =
                    partial.progress.iter().sum::<u32>() / partial.progress.len().max(1) as u32;
                Reverse(self.mutants.merit(&partial.stack, mean.into()))
            };
            let different = partials
                .into_iter()
                .sorted_by_key(rank)
                .unique_by(|partial| partial.progress.clone());
            beam = different.take(width).map(|partial| partial.stack).collect();
        }
        Ok(Vec::new())
    }

    /// Notes the edits that fail an input which the program passes. Most do, and need not be tried
    /// again beside others that pass it too.
    fn sift(&mut self) -> Result<(), Halt> {
        let base = self.mutants.score(self.panel.iter().map(|trial| (&NO_EDIT, &**trial)))?;

        let mut alive = self.mutants.extensions(&NO_EDIT);
        for at in base.iter().positions(|score| score.passes).take(SIEVES) {
            if alive.len() > self.mutants.affordable(&self.panel[at]) {
                break;
            }
            let scores = self.mutants.score(alive.iter().map(|stack| (stack, &*self.panel[at])))?;
            let broken = alive.iter().zip(scores).filter(|(_, score)| !score.passes);
            self.breaks.extend(broken.map(|(stack, _)| (stack[0], at)));
            alive.retain(|stack| !self.breaks.contains_key(&stack[0]));
        }
        Ok(())
    }

    pub fn broken_by_last(&self, stack: &Stack) -> Option<&usize> {
        self.breaks.get(stack.last()?)
    }

    /// The repairs that one more edit makes of a stack. Failing those, adds to `partials`.
    fn extend(
        &mut self,
        stack: &Stack,
        partials: Option<&mut Vec<Partial>>,
    ) -> Result<Vec<Stack>, Halt> {
        let base = self.mutants.score(self.panel.iter().map(|trial| (stack, &**trial)))?;
        let order = (0..base.len()).sorted_by_key(|&at| base[at].passes).collect_vec();
        let failing = order.iter().copied().filter(|&at| !base[at].passes);
        // The smallest failure holds one fault alone, and a longer one is hard to pass by luck.
        let by_length = failing.sorted_by_key(|&at| self.panel[at].work).collect_vec();
        let Some((&smallest, &longer)) = by_length.first().zip(by_length.get(by_length.len() / 2))
        else {
            return Ok(Vec::new());
        };

        let mut stacks = self.mutants.extensions(stack);
        stacks.retain(|each| self.broken_by_last(each).is_none_or(|&at| !base[at].passes));
        let affordable = self.mutants.affordable(&self.panel[smallest]);
        if stack.is_empty() {
            self.left_out = stacks.len().saturating_sub(affordable);
        }
        stacks.truncate(affordable);
        let first = self.mutants.score(stacks.iter().map(|each| (each, &*self.panel[smallest])))?;
        let mut passing = stacks
            .iter()
            .zip(&first)
            .filter(|(_, score)| score.passes)
            .map(|(each, _)| each)
            .collect_vec();
        for at in
            [longer].into_iter().chain(order.iter().copied()).unique().filter(|&at| at != smallest)
        {
            let mut scores = self
                .mutants
                .score(passing.iter().map(|&each| (each, &*self.panel[at])))?
                .into_iter();
            passing.retain(|_| scores.next().is_some_and(|score| score.passes));
        }
        let (repairs, near_misses) = self.rehearse(passing)?;
        let Some(partials) = partials.filter(|_| repairs.is_empty()) else { return Ok(repairs) };

        let second = match longer == smallest {
            true => first.clone(),
            false => self.mutants.score(stacks.iter().map(|each| (each, &*self.panel[longer])))?,
        };
        let helps = |&at: &usize| {
            first[at].progress > base[smallest].progress
                || second[at].progress > base[longer].progress
        };
        let helping = (0..stacks.len())
            .filter(|at| helps(at) && !self.hacks.contains(&stacks[*at]))
            .sorted_by_key(|&at| Reverse(first[at].progress + second[at].progress));
        let helping = near_misses.into_iter().chain(helping.map(|at| stacks[at].clone())).unique();
        let mut field = helping
            .take(8 * FINALISTS)
            .map(|stack| Partial { stack, progress: Vec::new() })
            .collect_vec();
        let order = order
            .into_iter()
            .rev()
            .skip_while(|&at| base[at].passes)
            .chain((0..self.panel.len()).rev())
            .unique()
            .collect_vec();
        for (round, &at) in order.iter().enumerate() {
            let scores = self
                .mutants
                .score(field.iter().map(|partial| (&partial.stack, &*self.panel[at])))?;
            field
                .iter_mut()
                .zip(scores)
                .for_each(|(partial, score)| partial.progress.push(score.progress));
            if round == 2 {
                field.sort_by_key(|partial| Reverse(partial.progress.iter().sum::<u32>()));
                field.truncate(FINALISTS);
            }
        }
        let known = |partial: &Partial| {
            order
                .iter()
                .zip(&partial.progress)
                .filter(|&(&at, _)| at < base.len())
                .map(|(_, own)| own)
                .sum::<u32>()
        };
        let before: u32 = base.iter().map(|score| score.progress).sum();
        partials.extend(field.into_iter().filter(|partial| known(partial) >= before));
        Ok(Vec::new())
    }

    /// Sorts stacks that pass the panel into those that pass more, and those that do not. An input
    /// that the panel lacked joins it.
    fn rehearse(&mut self, stacks: Vec<&Stack>) -> Result<(Vec<Stack>, Vec<Stack>), Halt> {
        let (mut repairs, mut near_misses, mut lacked) =
            (Vec::new(), Vec::new(), Vec::<Rc<Trial>>::new());
        let (mut rehearsed, mut hacks) = (0, Vec::new());
        for stack in stacks.into_iter().sorted_by_key(|stack| self.mutants.cost(stack)) {
            let known = self.mutants.score(lacked.iter().map(|trial| (stack, &**trial)))?;
            if known.iter().any(|score| !score.passes) {
                near_misses.push(stack.clone());
            } else if rehearsed < REHEARSED {
                rehearsed += 1;
                let scores =
                    self.mutants.score(self.rehearsal.iter().map(|trial| (stack, &**trial)))?;
                let failed = self.rehearsal.iter().zip(scores).filter(|(_, score)| !score.passes);
                let shortest = failed.map(|(trial, _)| trial).min_by_key(|trial| trial.work);
                if shortest.is_some() {
                    near_misses.push(stack.clone());
                } else if self.mutants.keeps_branches(stack, &self.rehearsal)? {
                    repairs.push(stack.clone());
                } else {
                    hacks.push(stack.clone());
                }
                lacked.extend(shortest.cloned());
            }
        }
        self.panel.extend(lacked);
        self.hacks.extend(hacks);
        Ok((repairs, near_misses))
    }

    /// Without any earlier edit that a later one has made needless, and with a statement left out
    /// where an edit inside it only disarms it.
    fn pared(&mut self, mut repairs: Vec<Stack>) -> Result<Vec<Stack>, Halt> {
        for stack in repairs.iter_mut().take(2) {
            for at in (0..stack.len() - 1).rev() {
                let shorter = [&stack[..at], &stack[at + 1..]].concat();
                if self.passes(&shorter)? {
                    *stack = shorter;
                }
            }
        }
        let mut tried = HashMap::new();
        for stack in &mut repairs {
            for at in 0..stack.len() {
                let Some(plainer) = self.mutants.with_statement_removed(stack, at) else {
                    continue;
                };
                if !tried.contains_key(&plainer) {
                    tried.insert(plainer.clone(), self.passes(&plainer)?);
                }
                if tried[&plainer] {
                    *stack = plainer;
                }
            }
        }
        repairs.sort_by_key(|stack| (stack.len(), self.mutants.cost(stack)));
        Ok(repairs.into_iter().unique().collect())
    }

    /// The panel comes first, since most stacks fail there.
    fn passes(&mut self, stack: &Stack) -> Result<bool, Halt> {
        for trials in [&self.panel, &self.rehearsal] {
            let scores = self.mutants.score(trials.iter().map(|trial| (stack, &**trial)))?;
            if !scores.iter().all(|score| score.passes) {
                return Ok(false);
            }
        }
        Ok(true)
    }
}
