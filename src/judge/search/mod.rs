//! The search for failures: which inputs run, what each run comes to, and whether to trust it.
//!
//! A problem is a pair of [`Inputs`] and an [`Oracle`], which a [`Suite`] holds. The search cannot
//! tell a [built-in](built_in) pair from a generator and a reference program.

mod built_in;
mod compare;
mod confirm;
mod coverage;
mod grader;
mod inputs;
mod oracle;
mod reading;
mod rounding;
mod run;
mod session;
mod shrink;
mod suite;
mod tested;

use itertools::Itertools;

pub(crate) use built_in::generate;
pub(super) use built_in::graded;
pub(super) use compare::same_letters;
pub(crate) use compare::same_tokens;
pub(super) use confirm::until_trusted;
pub(crate) use coverage::Coverage;
pub(crate) use inputs::{Draw, FirstFailing, Goal, Input, Inputs, Origin, fingerprint};
pub(crate) use oracle::{Accepts, Answered, Oracle};
pub(super) use run::Run;
use session::Need;
pub(crate) use session::Stop;
pub(super) use session::{Result, Session};
pub(super) use shrink::{prefix, shrink};
pub(crate) use suite::{Size, Suite, Test};
pub(crate) use tested::Tested;

use super::program::{Cause, Halt, Program, RunOptions, WhySlow};
use super::rate::Rate;
use super::tuning::{MOSTLY_OVERFLOWS, SEARCH_RUNAWAYS};

/// Why a check was slower, or ran fewer inputs, than usual.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Slowdown {
    /// Each input needed a slow start. `usual` is how many would have run, if that is more.
    SlowStart { why: Option<WhySlow>, usual: Option<usize> },
    /// The runs were so slow that the search stopped early.
    Overdue { usual: usize },
    /// Runs that did not end stopped the search early.
    Runaways,
}

impl Slowdown {
    /// Its name in JSON.
    pub fn kind(self) -> &'static str {
        match self {
            Self::SlowStart { .. } => "slow-start",
            Self::Overdue { .. } => "slow-runs",
            Self::Runaways => "runaways",
        }
    }
}

pub(super) struct Searched {
    pub cases_run: usize,
    pub slowdown: Option<Slowdown>,
    /// No input of the suite was left out.
    is_complete: bool,
}

/// Runs the suite, and decides how the program's outputs are read.
pub(super) fn search(session: &mut Session, suite: &Suite) -> Result<Searched> {
    search_for(Goal::Verdict, session, suite)
}

fn search_for(goal: Goal, session: &mut Session, suite: &Suite) -> Result<Searched> {
    // The oracle may have corrected itself since these were answered.
    let suspects =
        suite.oracle.answer(session.suspects.iter().map(|test| test.question()).collect())?;
    let suspects = suspects.into_iter().flatten().collect_vec();
    let first = [&suite.given[..], &suite.essential, &suspects].concat();
    let filler = |session: &Session| suite.filler_for(session.program.profile().is_slow_to_start);
    session.program.expect(first.len() + filler(session).len() + suite.later);
    session.run_new(&first, SEARCH_RUNAWAYS, Need::Required)?;
    session.choose_reading()?;
    // Those runs may have shown that no process can be reused.
    let (mut filler, profile) = (filler(session), session.program.profile());
    if goal == Goal::Verdict && profile.is_watched {
        session.show_a_failure()?;
    }
    // The verdict is known, and more failures are not worth a slow start each.
    if profile.is_slow_to_start && session.has_failed() && !suite.is_fixed {
        filler.clear();
    }
    let overflows: Rate =
        session.runs().iter().map(|run| run.crashed_by(Cause::Recursion)).collect();
    let mostly_overflows = overflows.reaches(MOSTLY_OVERFLOWS);
    if suite.is_fixed {
        session.run_new(&filler, SEARCH_RUNAWAYS, Need::Required)?;
    } else if !mostly_overflows {
        session.run_new(&filler, SEARCH_RUNAWAYS, Need::Optional)?;
    }
    session.choose_reading()?;

    let cases_run = session.runs().len() + run_drawn(goal, session, suite)?;

    let usual = suite.essential.len() + suite.filler.len();
    let is_cut_short = first.iter().chain(&filler).any(|test| session.known(&test.input).is_none());
    let is_thinned = filler.len() < suite.filler.len();
    let slowdown = if is_cut_short && (session.runaways() > 0 || mostly_overflows) {
        Some(Slowdown::Runaways)
    } else if is_cut_short {
        Some(Slowdown::Overdue { usual })
    } else {
        let (why, usual) = (profile.why_slow, is_thinned.then_some(usual));
        profile.is_slow_to_start.then_some(Slowdown::SlowStart { why, usual })
    };
    Ok(Searched { cases_run, slowdown, is_complete: !is_cut_short && !is_thinned })
}

/// Runs the inputs that the suite does not hold, and says how many ran.
fn run_drawn(goal: Goal, session: &mut Session, suite: &Suite) -> Result<usize> {
    let (mut draw, mut ran) = (suite.inputs.draw(), 0);
    while session.can_run(SEARCH_RUNAWAYS, Need::Required) {
        let goal = match (goal, session.has_failed()) {
            (Goal::Evidence, true) => break,
            (Goal::Verdict, true) => Goal::Evidence,
            (goal, false) => goal,
        };
        let answered = suite.oracle.answer(draw(goal)?)?;
        let (tests, mut unanswered): (Vec<_>, Vec<_>) = answered.into_iter().partition_result();
        if goal == Goal::Verdict && !unanswered.is_empty() {
            return Err(Halt::Broken(unanswered.swap_remove(0)).into());
        }
        let held = session.runs().len();
        ran += session.run_and_keep_some(&tests, SEARCH_RUNAWAYS)?;
        if session.runs().len() > held {
            session.choose_reading()?;
        }
        if tests.is_empty() || !unanswered.is_empty() {
            break;
        }
    }
    Ok(ran)
}

impl Searched {
    /// Repeats some runs of a reused process in fresh ones. If nothing fails, says what was covered.
    pub fn verify(&self, session: &mut Session, suite: &Suite) -> Result<Option<Coverage>> {
        let coverage = match session.has_failed() {
            true => None,
            false => Coverage::of(session, suite, self.is_complete),
        };
        session.verify_reuse(coverage.as_ref().is_some_and(|coverage| coverage.is_every_input))?;
        Ok(coverage)
    }
}

/// How many inputs were run, if the program answers every one rightly. Other text may surround
/// the answers. It gives up at the first stage that fails, and explains nothing.
pub(crate) fn passes_all(
    program: &mut dyn Program,
    suite: &Suite,
    with_large: bool,
) -> Result<Option<usize>, Halt> {
    let passed = until_trusted(program, suite, |session| {
        session.run_new(&[&suite.given[..], &suite.essential].concat(), 1, Need::Required)?;
        session.choose_reading()?;
        if session.has_failed() {
            return Ok(None);
        }
        let searched = search_for(Goal::Evidence, session, suite)?;
        if session.has_failed() {
            return Ok(None);
        }
        session.verify_reuse(false)?;
        let largest = if with_large { suite.inputs.largest() } else { Vec::new() };
        for test in suite.oracle.answer(largest)?.iter().flatten() {
            if session.run_once(test, RunOptions::PLAIN)?.fails() {
                return Ok(None);
            }
        }
        Ok(Some(searched.cases_run))
    })?;
    Ok(passed.ok().flatten())
}
