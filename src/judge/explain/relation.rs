//! Simple relations between a program's answers and the right ones. They need no list of mistakes.

use std::collections::BTreeMap;

use itertools::Itertools;

use crate::judge::finding::Relation;
use crate::judge::search::{Run, Session, prefix, same_tokens};
use crate::judge::tuning::RELATION_EVIDENCE;

/// The values that could be ignored as a whole: sizes and starts, which come first.
const LEADING_VALUES: usize = 5;

/// The first relation that holds on every run that finished.
pub(super) fn relation(session: &Session) -> Option<Relation> {
    let runs = session.runs().iter().filter(|run| run.has_finished());
    let runs = runs.map(|run| &**run).collect_vec();
    if runs.iter().filter(|run| run.fails()).count() < RELATION_EVIDENCE {
        return None;
    }
    let always = |holds: fn(&Run) -> bool| runs.iter().all(|run| holds(run));
    offset(&runs)
        .or_else(|| always(is_reversed).then_some(Relation::Reversed))
        .or_else(|| always(ignores_commands).then_some(Relation::IgnoresCommands))
        .or_else(|| cap(&runs))
        .or_else(|| (0..LEADING_VALUES).find_map(|at| ignored_value(&runs, at)))
}

fn numbers(text: &str) -> Option<Vec<i64>> {
    text.split_whitespace().map(|token| token.parse::<i32>().ok().map(i64::from)).collect()
}

fn offset(runs: &[&Run]) -> Option<Relation> {
    let mut common = None;
    for run in runs {
        let (given, right) = (numbers(&run.answer)?, numbers(&run.test.expected)?);
        let mut gaps = given.iter().zip(&right).map(|(given, right)| given - right);
        if given.len() != right.len() || !gaps.all(|gap| *common.get_or_insert(gap) == gap) {
            return None;
        }
    }
    common.map(Relation::Off)
}

fn is_reversed(run: &Run) -> bool {
    run.answer.split_whitespace().rev().eq(run.test.expected.split_whitespace())
}

fn ignores_commands(run: &Run) -> bool {
    run.test.case.as_ref().is_some_and(|case| same_tokens(&prefix(case, 0).answer(), &run.answer))
}

/// As when a loop's bound is worked out from the size of the board.
fn cap(runs: &[&Run]) -> Option<Relation> {
    let single = |text: &str| numbers(text)?.into_iter().exactly_one().ok();
    let sized = runs.iter().map(|run| {
        let size = single(run.test.input.split_whitespace().next()?)?;
        Some((size, single(&run.answer)?, single(&run.test.expected)?))
    });
    let sized = sized.collect::<Option<Vec<_>>>()?;
    let wrong = || sized.iter().filter(|(_, given, right)| given != right);
    let limits: BTreeMap<_, _> = wrong().map(|&(size, given, _)| (size, given)).collect();
    let holds = sized.iter().all(|&(size, given, right)| {
        given == limits.get(&size).map_or(right, |&limit| right.min(limit))
    });
    // A limit shows only where different right answers are cut to it.
    let is_seen = wrong().unique().count() >= limits.len() + RELATION_EVIDENCE / 2;
    (holds && is_seen).then_some(Relation::Capped(limits))
}

/// Looks at inputs that differ only in the value at this place, and have different right answers.
fn ignored_value(runs: &[&Run], at: usize) -> Option<Relation> {
    let others = |run: &&&Run| {
        let tokens = run.test.input.split_whitespace().enumerate();
        tokens.filter(|&(place, _)| place != at).map(|(_, token)| token).join(" ")
    };
    let groups = runs.iter().into_group_map_by(others).into_values();
    let telling =
        groups.filter(|runs| !runs.iter().map(|run| &run.test.expected).all_equal()).collect_vec();
    let is_ignored = telling.iter().all(|runs| runs.iter().map(|run| &run.answer).all_equal());
    if telling.len() < RELATION_EVIDENCE || !is_ignored {
        return None;
    }
    let mut places = (1..).zip(runs[0].test.input.lines()).flat_map(|(line, text)| {
        (1..=text.split_whitespace().count())
            .map(move |value| Relation::IgnoresValue { line, value })
    });
    places.nth(at)
}
