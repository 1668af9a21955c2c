//! Failures that show in the output itself. A picture of the movement would mislead.

use std::rc::Rc;

use itertools::Itertools;

use crate::judge::finding::{Explanation, Finding, Named, Symptom};
use crate::judge::program::{Cause, Crash};
use crate::judge::search::{Result, Run, Session, same_letters, same_tokens};
use crate::judge::verdict::Verdict;

/// The finding for a failure that has a symptom.
pub(super) fn finding(
    session: &mut Session,
    run: &Run,
    might_be: Option<Named>,
) -> Result<Option<Finding>> {
    let error = match run.verdict {
        Verdict::WrongAnswer => session.program.hidden_error(&run.test.input)?,
        _ => None,
    };
    // An exception that was caught and printed may have nothing to do with the answer.
    let is_cause =
        |error: &Crash| error.cause == Cause::UndefinedBehaviour || run.answer.is_empty();
    if let Some(Crash { message, lines, .. }) = error.filter(is_cause) {
        let explanation = Explanation::Output { symptom: Symptom::HiddenError, might_be: None };
        return Ok(Some(Finding { log: message, lines, ..Finding::of(run, explanation) }));
    }
    let symptom = of_one(run)
        .or_else(|| of_all(session, run.verdict))
        .or_else(|| stops_reading(session, run));
    Ok(symptom.map(|symptom| Finding::of(run, Explanation::Output { symptom, might_be })))
}

/// Whether every run that finished gave one and the same answer, where the right ones differ.
pub(super) fn is_constant(session: &Session) -> bool {
    let finished = || session.runs().iter().filter(|run| run.has_finished());
    // A few runs between crashes could agree by chance.
    2 * finished().count() >= session.runs().len()
        && finished().map(|run| &run.answer).all_equal()
        && !finished().map(|run| &run.test.expected).all_equal()
}

fn of_one(run: &Run) -> Option<Symptom> {
    let (output, expected) = (run.outcome.stdout.as_str(), run.test.expected.as_str());
    let tokens = |text: &str| text.split_whitespace().count();
    if run.crashed_by(Cause::ExitStatus) {
        (tokens(output) > 0 || tokens(expected) == 0).then_some(Symptom::ExitStatus)
    } else if run.verdict != Verdict::WrongAnswer || !same_letters(output, expected) {
        None
    } else if tokens(output) != tokens(expected) {
        Some(Symptom::Spacing)
    } else {
        same_tokens(&output.to_lowercase(), &expected.to_lowercase()).then_some(Symptom::LetterCase)
    }
}

/// What all the runs together say of a failure with this verdict.
fn of_all(session: &Session, verdict: Verdict) -> Option<Symptom> {
    let finished = session.runs().iter().filter(|run| run.has_finished()).collect_vec();
    let always = |holds: fn(&Run) -> bool| finished.iter().all(|run| holds(run));
    let is_misshapen = |run: &Run| form(&run.answer) != form(&run.test.expected);
    match verdict {
        Verdict::WrongAnswer if always(|run| run.outcome.stdout.trim().is_empty()) => {
            Some(Symptom::Silent)
        }
        Verdict::WrongAnswer if is_constant(session) => Some(Symptom::Constant),
        Verdict::WrongAnswer if session.is_exact() && always(is_misshapen) => Some(Symptom::Form),
        Verdict::TimeLimit if finished.is_empty() => Some(Symptom::Endless),
        Verdict::OutputLimit if is_debug_flood(session, &finished) => Some(Symptom::DebugFlood),
        _ => None,
    }
}

/// Debug lines in an endless loop pass the limit too, but then the runs that end print far less.
fn is_debug_flood(session: &Session, finished: &[&Rc<Run>]) -> bool {
    !session.is_exact()
        && finished.iter().all(|run| !run.fails())
        && finished.iter().any(|run| run.has_long_output())
}

/// For each token, whether it is a number.
fn form(output: &str) -> Vec<bool> {
    output.split_whitespace().map(|token| token.parse::<f64>().is_ok()).collect()
}

/// A program that always crashes, and on this input before it has read all of it.
fn stops_reading(session: &Session, run: &Run) -> Option<Symptom> {
    let (read, lines) = (run.outcome.lines_read?, run.test.input.lines().count());
    let always_crashes = session.runs().iter().all(|run| run.crash().is_some());
    (always_crashes && (1..lines).contains(&read)).then_some(Symptom::StopsReading { read, lines })
}
