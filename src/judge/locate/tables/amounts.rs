//! A table that changes as a whole, once a turn.

use itertools::Itertools;

use super::history::{Change, History};
use super::{Compared, Reading, Sample, visits};
use crate::engine::Table;
use crate::grid::Grid;
use crate::judge::Rate;
use crate::judge::locate::budgets::{TABLE_CELLS, TABLE_FIT};
use crate::judge::locate::{Entry, WrongCell};
use crate::source::probes::{Probe, ProbeKind};

/// The loop must begin with the input's amounts, and its first turn must change those that it
/// should. Of such loops, the one that changes the most of them rightly counts the turns.
pub(super) fn learn(seen: &[(&Sample, History)], probes: &[Probe]) -> Option<(usize, Reading)> {
    let fit = |head: &Probe| {
        let (mut begins, mut changes) = (Vec::new(), Vec::new());
        for (sample, history) in seen {
            let Table::Amounts { turns, .. } = &sample.truth else { return None };
            let (&[start, after, ..], [before, then, ..]) =
                (&visits(head, probes, sample.trace)[..], &turns[..])
            else {
                continue;
            };
            let holds = |table: &Grid<Option<u32>>, pos, record| {
                table[pos].is_none_or(|amount| history.at(pos, record) == Some(amount.into()))
            };
            begins.push(before.bounds().cells().all(|pos| holds(before, pos, start)));
            changes.extend(
                before
                    .bounds()
                    .cells()
                    .filter(|&pos| before[pos] != then[pos])
                    .map(|pos| (!holds(before, pos, after), holds(then, pos, after))),
            );
        }
        let right = changes.iter().filter(|&&(_, is_right)| is_right).count();
        let changed: Rate = changes.iter().map(|&(has_changed, _)| has_changed).collect();
        (right >= TABLE_CELLS
            && changed.reaches(TABLE_FIT)
            && begins.into_iter().collect::<Rate>().reaches(TABLE_FIT))
        .then_some(right)
    };
    let heads = probes.iter().filter(|probe| probe.kind == ProbeKind::LoopHead);
    let (score, turns) =
        heads.filter_map(|head| Some((fit(head)?, head))).max_by_key(|&(score, _)| score)?;
    Some((score, Reading::Amounts { turns: turns.clone() }))
}

pub(super) fn compare(
    head: &Probe,
    probes: &[Probe],
    sample: &Sample,
    history: &History,
) -> Option<Compared> {
    let Table::Amounts { turns, steps_a_turn } = &sample.truth else { return None };
    let visits = visits(head, probes, sample.trace);
    let wrong_in = |(turn, (&stop, right)): (usize, (&usize, &Grid<Option<u32>>))| {
        let pos = right.bounds().cells().find(|&pos| {
            right[pos].is_some_and(|amount| history.at(pos, stop) != Some(amount.into()))
        })?;
        let actual = history.at(pos, stop).and_then(|amount| u32::try_from(amount).ok());
        Some(WrongCell { pos, expected: right[pos], actual, stop, turn: Some(turn) })
    };
    let wrong = visits.iter().zip(turns).enumerate().find_map(wrong_in);
    // A run whose record ends early has not been seen to be right.
    let last = wrong
        .and_then(|wrong| wrong.turn)
        .or(Some(turns.len() - 1).filter(|&last| last < visits.len()))?;
    let right = turns[last].clone();
    let changes = right.bounds().cells().filter(|&pos| right[pos].is_some()).flat_map(|pos| {
        let entry = move |change: &Change| Entry {
            stop: change.record,
            pos,
            value: change.value.and_then(|amount| u32::try_from(amount).ok()),
        };
        history.0[pos].iter().map(entry)
    });
    let entries = changes.sorted_by_key(|entry| entry.stop).collect_vec();
    let step = |entry: &Entry| {
        visits.partition_point(|&visit| visit < entry.stop) as u64 * u64::from(*steps_a_turn)
    };
    Some(Compared { steps: entries.iter().map(step).collect(), entries, right, wrong })
}
