//! Making a failing input as small as its fault allows.

use std::rc::Rc;

use super::inputs::Input;
use super::run::Run;
use super::session::{Need, Result, Session};
use super::suite::{InputSize, Test};
use crate::engine::SharedCase;
use crate::judge::tuning::{RUNAWAYS, SHRINK_RUNS};

impl Session<'_> {
    /// The run on the simplest input found that still `shows` the fault of a failure.
    pub fn shrink(&mut self, failure: &Rc<Run>, shows: &dyn Fn(&Run) -> bool) -> Result<Rc<Run>> {
        let (inputs, runs) = (Rc::clone(&self.inputs), self.budget(SHRINK_RUNS));
        let shows = |run: &Run| shows(run) && (failure.is_blank() || !run.is_blank());
        let mut first_failing = |candidates: &[Input]| self.first_showing(candidates, &shows);
        let smallest = inputs.shrink(&failure.test, runs, &mut first_failing)?;
        Ok(self.known(&smallest).unwrap_or_else(|| Rc::clone(failure)))
    }

    /// The oracle answers them all at once, which is cheaper, but the program gets one at a time.
    fn first_showing(
        &mut self,
        candidates: &[Input],
        shows: &dyn Fn(&Run) -> bool,
    ) -> Result<Option<usize>> {
        let can_run = self.can_run(RUNAWAYS, Need::Optional);
        let new = candidates.iter().filter(|input| can_run && self.known(&input.text).is_none());
        let tests = self.oracle.answer(new.cloned().collect())?;
        for (at, input) in candidates.iter().enumerate() {
            let test = tests.iter().flatten().find(|test| test.input == input.text);
            self.run_new(test.cloned().as_slice(), RUNAWAYS, Need::Optional)?;
            if self.known(&input.text).is_some_and(|run| shows(&run)) {
                return Ok(Some(at));
            }
        }
        Ok(None)
    }
}

/// The simplest valid input found, in at most `budget` tries, for which `still_fails` holds.
pub(crate) fn shrink(
    case: SharedCase,
    budget: usize,
    still_fails: impl FnMut(&SharedCase) -> Result<bool>,
) -> Result<SharedCase> {
    let size = Test::size_of(&*case, &case.input());
    let mut shrinker = Shrinker { best: case, size, budget, still_fails };
    shrinker.cut_tail()?;
    while shrinker.restart()?
        || shrinker.delete_chunks()?
        || shrinker.simplify()?
        || shrinker.cut_anywhere()?
    {}
    Ok(shrinker.best)
}

pub(crate) fn prefix(case: &SharedCase, commands: usize) -> SharedCase {
    case.without(commands..case.commands())
}

struct Shrinker<F> {
    best: SharedCase,
    size: InputSize,
    budget: usize,
    still_fails: F,
}

impl<F: FnMut(&SharedCase) -> Result<bool>> Shrinker<F> {
    fn offer(&mut self, case: SharedCase) -> Result<bool> {
        if self.budget == 0 {
            return Ok(false);
        }
        let size = Test::size_of(&*case, &case.input());
        if size >= self.size || !case.is_valid() {
            return Ok(false);
        }
        self.budget -= 1;
        let fails = (self.still_fails)(&case)?;
        if fails {
            (self.best, self.size) = (case, size);
        }
        Ok(fails)
    }

    fn first_of(&mut self, cases: impl IntoIterator<Item = SharedCase>) -> Result<bool> {
        for case in cases {
            if self.offer(case)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Bisects to a prefix that fails while the one before it passes.
    fn cut_tail(&mut self) -> Result<()> {
        let mut passing = 0;
        while passing + 1 < self.best.commands() {
            let middle = passing.midpoint(self.best.commands());
            if !self.offer(prefix(&self.best, middle))? {
                passing = middle;
            }
        }
        Ok(())
    }

    /// Starts from the true state just before the last command, or failing that, a little earlier.
    fn restart(&mut self) -> Result<bool> {
        let (case, commands) = (self.best.clone(), self.best.commands());
        let kept = [1, 2, 3, commands / 2].into_iter().filter(|kept| (1..commands).contains(kept));
        self.first_of(kept.filter_map(|kept| case.restarted(commands - kept)))
    }

    fn delete_chunks(&mut self) -> Result<bool> {
        let mut deleted = false;
        let mut chunk = self.best.commands() / 2;
        while chunk > 0 && self.budget > 0 {
            let mut start = 0;
            while start + chunk <= self.best.commands() {
                match self.offer(self.best.without(start..start + chunk))? {
                    true => deleted = true,
                    // A move and its undoing can start at any place.
                    false => start += if chunk == 2 { 1 } else { chunk },
                }
            }
            chunk = if chunk == 3 { 2 } else { chunk / 2 };
        }
        Ok(deleted)
    }

    fn simplify(&mut self) -> Result<bool> {
        if self.budget == 0 { Ok(false) } else { self.first_of(self.best.simpler()) }
    }

    /// Tries every prefix. A wall can bring a stray piece back to the right cell, so a passing
    /// prefix may hold a shorter one that fails, which bisection misses.
    fn cut_anywhere(&mut self) -> Result<bool> {
        let case = self.best.clone();
        self.first_of((1..case.commands()).map(|commands| prefix(&case, commands)))
    }
}
