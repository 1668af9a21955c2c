//! Habits that are no fault of logic, told from how a program behaves.

use super::lab::{Lab, Result, Run};
use super::reading::same_tokens;
use super::{Cause, Ending, Finding, Note, RunOptions, Verdict};

/// A program that does not read its input, or reads more than there is. Either fails everywhere,
/// and no rule of the problem is to blame.
pub(super) fn misuse_of_input(lab: &mut Lab) -> Result<Option<(Finding, Note)>> {
    let Some(smallest) = lab.failures().into_iter().next() else { return Ok(None) };
    let is_constant = lab.is_constant();
    if !is_constant && !lab.runs().iter().all(|run| run.crash().is_some()) {
        return Ok(None);
    }
    let run = lab.insist(&smallest)?;
    let note = if is_constant { unread_input(lab, &run)? } else { input_ran_out(lab, &run)? };
    Ok(note.map(|note| (lab.finding(&run), note)))
}

fn unread_input(lab: &mut Lab, run: &Run) -> Result<Option<Note>> {
    let finishes = |ending: Option<Ending>| ending == Some(Ending::Finished);
    if !run.outcome.left_input_unread || !finishes(ending_on(lab, "")?) {
        return Ok(None);
    }
    Ok(Some(Note::IgnoresInput { is_silent: run.outcome.stdout.trim().is_empty() }))
}

fn input_ran_out(lab: &mut Lab, run: &Run) -> Result<Option<Note>> {
    // `readline()` gives no error of its own at the end, but more input then cures the crash.
    let says_so = run.crash().is_some_and(|crash| crash.cause == Cause::EndOfInput);
    if !says_so && ending_on(lab, &run.test.input.repeat(2))? != Some(Ending::Finished) {
        return Ok(None);
    }
    let runs = lab.runs();
    let total = runs.len();
    let right = runs.iter().filter(|run| same_tokens(&run.answer, &run.test.expected)).count();
    let has_answered = runs.iter().any(|run| !run.answer.is_empty());
    Ok(Some(Note::ReadsPastEnd { right: has_answered.then_some(right), total }))
}

/// Runs something that is no valid input. The short limit bounds what a loop over it can cost.
fn ending_on(lab: &mut Lab, input: &str) -> Result<Option<Ending>> {
    Ok(lab.program.run(&[input], RunOptions::FRESH)?.pop().map(|outcome| outcome.ending))
}

pub(super) fn notes(lab: &Lab, findings: &[Finding]) -> Vec<Note> {
    let has_cause = |cause| {
        let runs = findings.iter().filter_map(|finding| lab.known(&finding.input));
        runs.into_iter().any(|run| run.crash().is_some_and(|crash| crash.cause == cause))
    };
    let is_untidy = findings.iter().any(|finding| finding.verdict == Verdict::Presentation);
    let notes = [
        (is_untidy || !lab.is_exact(), Note::ExtraOutput),
        (has_cause(Cause::Recursion), Note::RecursionDepth),
        (has_cause(Cause::UndefinedBehaviour), Note::UndefinedBehaviour),
    ];
    notes.into_iter().filter_map(|(holds, note)| holds.then_some(note)).collect()
}
