//! Making sure that what was seen is the program's doing, and not ours.
//!
//! The search runs a program with our help: in a reused process, with checks built in, on a
//! smaller stack. So before it is blamed, its untouched file runs as it would at a judge.

use std::rc::Rc;

use itertools::Itertools;

use super::run::Run;
use super::session::{Result, Session, Stop};
use super::suite::Suite;
use crate::engine::Facts;
use crate::judge::program::{Halt, Program, RunOptions};
use crate::judge::tuning::{REPEATS, VERIFIED_PASSES, VERIFIED_WHEN_FAILING};
use crate::judge::verdict::Verdict;

/// Does the work in a new session, and again with less of our help whenever that misled it.
/// The inner error is a run that does not repeat even so.
pub(crate) fn until_trusted<T>(
    program: &mut dyn Program,
    suite: &Suite,
    mut work: impl FnMut(&mut Session) -> Result<T>,
) -> Result<Result<T, Rc<Run>>, Halt> {
    let mut suspects = Vec::new();
    loop {
        let mut session = Session::new(program, suite);
        session.suspects = suspects;
        let run = match work(&mut session) {
            Ok(done) => return Ok(Ok(done)),
            Err(Stop::Halt(halt)) => return Err(halt),
            Err(Stop::OurFault(run)) => run,
            Err(Stop::Unrepeatable(run)) if session.program.profile().is_reused => {
                session.program.stop_reusing();
                run
            }
            Err(Stop::Unrepeatable(run)) => return Ok(Err(run)),
        };
        let others = session.failures().into_iter().take(VERIFIED_PASSES);
        suspects = [run].into_iter().chain(others).map(|run| Rc::clone(&run.test)).collect();
    }
}

impl Session<'_> {
    /// Repeats a failure as a judge would run it. `None` if it does not repeat.
    pub fn confirm(&mut self, run: &Rc<Run>) -> Result<Option<Rc<Run>>> {
        let run = self.known(&run.test.input).unwrap_or_else(|| Rc::clone(run));
        let Some(own) = self.repeat(&run)? else { return Ok(None) };
        // A runaway under the full limit has been seen in a plain run already.
        if self.program.profile().is_helped && !own.is_runaway() {
            let plain = self.run_once(&run.test, RunOptions::PLAIN)?;
            if plain.verdict < own.verdict && self.program.drop_help(&own.outcome) {
                return Err(Stop::OurFault(own));
            }
        }
        let rejected = (own.verdict == Verdict::WrongAnswer).then_some(&*own.outcome.stdout);
        if !self.oracle.stands_by(&own.test, rejected)? {
            return Err(Stop::OurFault(own));
        }
        self.remember(Rc::clone(&own));
        Ok(Some(own))
    }

    /// The same, for a failure without which the session cannot go on.
    pub fn confirm_or_stop(&mut self, run: &Rc<Run>) -> Result<Rc<Run>> {
        self.confirm(run)?.ok_or_else(|| Stop::Unrepeatable(Rc::clone(run)))
    }

    /// Shows the simplest failure that no other reading of the outputs could turn into a pass.
    pub(super) fn show_a_failure(&mut self) -> Result<()> {
        let words = |text: &str| text.split_whitespace().count();
        let is_plain = |run: &Rc<Run>| {
            run.crash().is_some()
                || run.has_finished() && words(&run.outcome.stdout) == words(&run.test.expected)
        };
        if let Some(run) = self.failures().into_iter().find(is_plain)
            && let Some(run) = self.confirm(&run)?
        {
            self.program.show(run.verdict, &run.test.input);
        }
        Ok(())
    }

    /// The same run in a process of its own under the full limits, if it comes to the same.
    fn repeat(&mut self, run: &Rc<Run>) -> Result<Option<Rc<Run>>> {
        if run.is_runaway() && run.is_proven() {
            return Ok(Some(Rc::clone(run)));
        }
        let profile = self.program.profile();
        let is_steady = profile.is_reused && !profile.may_vary;
        let times = if run.is_runaway() || is_steady { 1 } else { REPEATS };
        let outcomes = self.program.run(&vec![run.test.input.as_str(); times], RunOptions::FULL)?;
        let again = outcomes.into_iter().map(|each| self.grade(&run.test, each, RunOptions::FULL));
        let again = again.collect_vec();
        Ok(again.first().filter(|_| again.iter().all(|other| other.repeats(run))).cloned())
    }

    /// Makes sure that fresh processes do as a reused one did, on `every` run or on a varied few.
    pub(super) fn verify_reuse(&mut self, every: bool) -> Result<()> {
        if !self.program.profile().is_reused {
            return Ok(());
        }
        // State that leaks from run to run can also change what a wrong answer is.
        let wrong = self.runs().iter().rev().filter(|run| run.verdict == Verdict::WrongAnswer);
        let mut runs = wrong.take(VERIFIED_WHEN_FAILING).cloned().collect_vec();
        runs.extend(match (every, self.has_failed()) {
            (true, _) => self.runs().to_vec(),
            (_, true) => self.varied_passes(VERIFIED_WHEN_FAILING),
            (_, false) => self.varied_passes(VERIFIED_PASSES),
        });
        let mut rest = runs.as_slice();
        while !rest.is_empty() {
            let inputs = rest.iter().map(|run| run.test.input.as_str()).collect_vec();
            let outcomes = self.program.run(&inputs, RunOptions::FRESH)?;
            let (done, later) = rest.split_at(outcomes.len());
            for (run, outcome) in done.iter().zip(outcomes) {
                let fresh = match outcome.ending.is_runaway() {
                    true => self.run_once(&run.test, RunOptions::FULL)?,
                    false => self.grade(&run.test, outcome, RunOptions::FRESH),
                };
                if !fresh.repeats(run) {
                    return Err(Stop::Unrepeatable(Rc::clone(run)));
                }
            }
            rest = later;
        }
        Ok(())
    }

    /// The longest passes, those that bring a new situation, and then an even spread.
    fn varied_passes(&self, count: usize) -> Vec<Rc<Run>> {
        let passes = self.runs().iter().filter(|run| !run.fails()).collect_vec();
        let longest = passes.iter().k_largest_by_key(count.div_ceil(8), |run| run.test.input.len());
        let mut seen = Facts::NONE;
        // The essential inputs come first, and hold every situation.
        let novel = passes.iter().take(500).filter(|run| {
            let before = seen;
            seen = seen | run.facts();
            seen != before
        });
        let spread = passes.iter().step_by(passes.len().div_ceil(count).max(1));
        let chosen = longest.chain(novel.take(count / 2)).chain(spread);
        chosen.unique_by(|run| &run.test.input).take(count).map(|&run| Rc::clone(run)).collect()
    }
}
