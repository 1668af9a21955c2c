//! An edit that cures one fault, in a program that no few edits repair.
//!
//! Nearly any line has an edit that betters one run by luck. So each edit that betters the
//! counterexample is tried on many other inputs, and drops out at the first that it spoils.

use std::cmp::Reverse;
use std::rc::Rc;

use itertools::Itertools;

use super::claims::Progress;
use super::mutants::{NO_EDIT, Score, Stack, Trial};
use super::search::Search;
use crate::judge::Halt;
use crate::judge::claim::verify;
use crate::judge::comparison::{Comparison, Difference, Move};

use crate::judge::locate::budgets::{CURE_INPUTS, HEATS, LIKELY_COST};
use crate::judge::locate::fault::Fault;
use crate::judge::located::Reach;
use crate::source::edits::Mutant;

struct Entrant {
    stack: Stack,
    /// What it does for the counterexample.
    reach: Reach,
    /// The counterexample's score without it.
    fault: Score,
    gain: i64,
    progress: Progress,
}

impl Entrant {
    fn count(&mut self, trial: &Trial, before: Score, after: Score) {
        self.gain += i64::from(after.progress) - i64::from(before.progress);
        let progress = &mut self.progress;
        progress.tried += 1;
        progress.spoils |= before.passes && !after.passes;
        if after.passes && !before.passes {
            progress.answers.insert(trial.test.expected.clone());
        }
        if (after.passes, after.path) != (before.passes, before.path) {
            progress.further.count((after.passes, after.path) > (before.passes, before.path));
        }
        if !before.passes && before.failure == self.fault.failure {
            progress.ended.count(after.passes || after.failure != before.failure);
        }
        progress.paths += usize::from(after.path > before.path);
    }
}

impl<'a> Search<'a> {
    /// Of the edits that take this fault's run further, the one that does the most good on other inputs.
    pub fn cure(&mut self, fault: &Fault) -> Result<Option<(Vec<Mutant<'a>>, Reach)>, Halt> {
        let all = self.panel.iter().chain(&self.rehearsal).unique_by(|trial| &trial.test.input);
        let (own, others): (Vec<_>, Vec<_>) =
            all.map(Rc::clone).partition(|trial| trial.test.input == fault.test.input);
        let Some(own) = own.first() else { return Ok(None) };
        let mut stacks = self.mutants.extensions(&NO_EDIT);
        stacks.retain(|stack| {
            self.mutants.cost(stack) <= LIKELY_COST && self.broken_by_last(stack).is_none()
        });
        let before = self.mutants.score([(&NO_EDIT, &**own)])?[0];
        // To leave out the code that crashes or hangs ends that too, and cures nothing.
        let (_, has_ended) = before.failure;
        stacks.retain(|stack| has_ended || super::removed(&self.mutants.repair(stack)).is_none());
        // A crash or a hang is not cured by one better step.
        let run = fault.located.run.as_ref().filter(|_| has_ended);
        let has_step = run.is_some_and(|run| has_step_to_mend(run));
        let scores = self.mutants.score(stacks.iter().map(|stack| (stack, &**own)))?;
        let entrant = |(stack, after): (_, Score)| {
            let reach = if after.passes { Reach::Fault } else { Reach::Step };
            let progress = Progress::default();
            let mut entrant = Entrant { stack, reach, fault: before, gain: 0, progress };
            entrant.count(own, before, after);
            // Leaving a statement out often keeps a piece from a wrong move, and mends nothing.
            let is_idle = reach == Reach::Step
                && (!has_step || super::removes(&self.mutants.repair(&entrant.stack)));
            (entrant.progress.further.hits > 0 && !is_idle).then_some(entrant)
        };
        let mut field = stacks.into_iter().zip(scores).filter_map(entrant).collect_vec();

        for (tried, trial) in others.iter().take(CURE_INPUTS).enumerate() {
            field.retain(|entrant| !entrant.progress.spoils);
            if let Some(&(_, room)) = HEATS.iter().find(|&&(after, _)| after == tried) {
                self.rank(&mut field);
                field.truncate(room);
            }
            if field.is_empty() {
                return Ok(None);
            }
            let stacks = [&NO_EDIT].into_iter().chain(field.iter().map(|entrant| &entrant.stack));
            let scores = self.mutants.score(stacks.map(|stack| (stack, &**trial)))?;
            for (entrant, &after) in field.iter_mut().zip(&scores[1..]) {
                entrant.count(trial, scores[0], after);
            }
        }
        self.rank(&mut field);
        for Entrant { stack, reach, progress, .. } in field {
            let repair = self.mutants.repair(&stack);
            if verify(&repair[0], &progress).is_some()
                && self.mutants.keeps_branches(&stack, &self.rehearsal)?
            {
                return Ok(Some((repair, reach)));
            }
        }
        Ok(None)
    }

    fn rank(&self, field: &mut [Entrant]) {
        field.sort_by_key(|it| {
            Reverse(self.mutants.merit(&it.stack, it.gain / it.progress.tried as i64))
        });
    }
}

/// Whether a report can show the wrong step, and that step takes more than holding a piece back,
/// which any edit that spoils a test will do.
fn has_step_to_mend(run: &Comparison) -> bool {
    let is_wanted = |it: &Difference| matches!(it.expected, Move::To(_)) || it.miscount.is_some();
    run.table.is_some() || run.difference().is_some_and(is_wanted)
}
