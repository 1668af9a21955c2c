//! The names that the outputs gave, held against what the program was seen to do.

use std::rc::Rc;

use itertools::Itertools;

use super::budgets::{NAMING_INPUTS, SURVEY_INPUTS};
use super::fault::counterexample;
use super::follow::Follower;
use super::naming::{Conduct, Conducts, propose};
use super::truth::survey_tests;
use crate::judge::claim::verify;
use crate::judge::{Explanation, Finding, Halt, Named, Suite, Test, Tested, Verdict};

/// Takes back the names that the program's runs contradict, and gives those that they show.
pub(super) fn revise_names(
    suite: &Suite,
    tested: &Tested,
    follower: &mut Follower,
    findings: &mut Vec<Finding>,
) -> Result<(), Halt> {
    // Where an answer shows the whole state, the outputs have told all that a path could.
    let Some(problem) = suite.problem.filter(|problem| problem.probes().is_empty()) else {
        return Ok(());
    };
    let others = match (&follower.survey.matching, &follower.survey.table) {
        (Some(_), _) => survey_tests(problem, NAMING_INPUTS),
        (_, Some(_)) if findings.iter().any(|finding| finding.named().is_some()) => {
            tested.failing.iter().take(SURVEY_INPUTS).cloned().collect()
        }
        _ => return Ok(()),
    };
    let mut conducts = |tests: &[Rc<Test>]| -> Result<Vec<_>, Halt> {
        let runs = follower.sketch(tests)?;
        Ok(runs.iter().filter_map(|run| Conduct::of(&follower.survey, run)).collect())
    };
    let others = conducts(&others)?;
    let mut unnamed = Vec::new();
    for at in 0..findings.len() {
        let Some(logic) = findings[at].logic() else { continue };
        let own = conducts(&[counterexample(&findings[at])])?;
        let conducts = Conducts { counterexample: own.first(), others: &others };
        let kept = logic.named.clone().and_then(|named| {
            let mut named = named.into_inner();
            own.iter().for_each(|run| run.rule_out_lookalikes(&mut named));
            verify(named, &conducts)
        });
        // Many mistakes crash or hang alike, so a path tells more than such a name rests on.
        let is_open = match &kept {
            Some(named) => named.flaws.len() == 1 && findings[at].verdict != Verdict::WrongAnswer,
            None => logic.relation.is_none(),
        };
        let taken = findings.iter().filter_map(Finding::matched).flat_map(Named::ids).collect_vec();
        let by_path = is_open.then(|| propose(problem, &conducts)).flatten();
        let by_path = by_path.filter(|named| !taken.contains(&named.ids()[0]));
        let named = by_path.and_then(|named| verify(named, &conducts)).or(kept);
        unnamed.extend((logic.named.is_some() && named.is_none()).then_some(at));
        if let Explanation::Logic(logic) = &mut findings[at].explanation {
            logic.rename(named);
        }
    }
    // Without its name, nothing tells a finding from another of its verdict that has none.
    for at in unnamed.into_iter().rev() {
        let is_like = |other: &&Finding| {
            other.verdict == findings[at].verdict
                && other.logic().is_some_and(|it| it.named.is_none())
        };
        if at > 0 && findings.iter().filter(is_like).count() > 1 {
            findings.remove(at);
        }
    }
    Ok(())
}
