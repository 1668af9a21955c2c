//! A program that is right on every case by itself, and wrong on some after another.

use crate::engine::{AnyProblem, Sign};
use crate::judge::finding::{Evidence, Explanation, Finding, Named};
use crate::judge::search::{Run, Session};
use crate::judge::tuning::LONE_CASES;

/// Makes one named finding of those that have no name, if that is what they are.
pub(super) fn name_carry_over(
    session: &Session,
    problem: &'static dyn AnyProblem,
    findings: &mut Vec<Finding>,
) {
    let Some(flaw) = problem.known_by(Sign::CarriesOver) else { return };
    let is_lone =
        |run: &&std::rc::Rc<Run>| run.test.case.as_ref().is_some_and(|case| case.parts() == 1);
    let (lone, several): (Vec<_>, Vec<_>) = session.runs().iter().partition(is_lone);
    // Answers that are missing or run together are a fault of printing.
    let answers_all = |run: &Run| {
        !run.has_finished()
            || run.answer.split_whitespace().count() == run.test.expected.lines().count()
    };
    let is_it = lone.len() >= LONE_CASES
        && lone.iter().all(|run| !run.fails())
        && several.iter().all(|run| answers_all(run))
        && findings.iter().all(|finding| finding.named().is_none());
    if let Some(Finding { explanation: Explanation::Logic(logic), .. }) =
        findings.first_mut().filter(|_| is_it)
    {
        logic.named = Some(Named {
            problem,
            flaws: vec![flaw],
            evidence: Evidence::Alone(lone.len()),
            lookalikes: Vec::new(),
        });
        findings.truncate(1);
    }
}
