//! Tables of distances, and of marks where a program keeps its distances elsewhere.

use itertools::Itertools;

use super::history::History;
use super::{Compared, Reading, Sample, settled};
use crate::engine::{Reach, Table};
use crate::grid::{Grid, Pos};
use crate::judge::Rate;
use crate::judge::locate::budgets::{TABLE_CELLS, TABLE_FIT};
use crate::judge::locate::{Entry, WrongCell};

type Seen<'a> = [(&'a Sample<'a>, History)];

/// The cells of every sample that are so far from the start and that any search must reach, or
/// with `None` those that are open and that none can.
fn cells<'a>(
    seen: &'a Seen,
    moves: Option<u32>,
) -> impl Iterator<Item = (&'a History, Pos)> + Clone {
    seen.iter().flat_map(move |(sample, history)| {
        let Table::Distances { cells, needed, .. } = &sample.truth else { return Vec::new() };
        let is_it = |&pos: &Pos| {
            cells[pos] == moves.map_or(Reach::Unreached, Reach::At) && moves < Some(*needed)
        };
        cells.bounds().cells().filter(is_it).map(|pos| (history, pos)).collect()
    })
}

fn commonest<T: Ord + Copy>(values: impl Iterator<Item = T>) -> Option<T> {
    values.sorted().dedup_with_count().max().map(|(_, value)| value)
}

/// A fault seldom spoils the cells next to the start, so those tell what a table is.
pub(super) fn learn(seen: &Seen) -> Option<(usize, Reading)> {
    let near = |moves| cells(seen, Some(moves));
    let first = commonest(near(1).filter_map(|(history, pos)| history.last(pos)))?;
    let holding = |moves, value: i64| {
        near(moves).filter(move |(history, pos)| history.last(*pos) == Some(value))
    };
    let unset = commonest(holding(1, first).map(|(history, pos)| history.before_last(pos)))?;
    let fits = |moves, value| {
        let count = holding(moves, value).count();
        (count >= TABLE_CELLS && Rate::new(count, near(moves).count()).reaches(TABLE_FIT))
            .then_some(count)
    };
    let count = fits(1, first)?;
    if let Some(more) = fits(2, first + 1).filter(|_| (0..=3).contains(&first)) {
        // Distances say more than marks do.
        return Some((1000 + count + more, Reading::Distances { offset: first - 1, unset }));
    }
    // The map itself changes too, as it is read, but also where no search can go.
    let is_left = |(history, pos): (&History, Pos)| history.last(pos) == unset;
    let spares_the_rest = cells(seen, None).next().is_none()
        || cells(seen, None).map(is_left).collect::<Rate>().reaches(TABLE_FIT);
    (unset.is_some() && spares_the_rest)
        .then_some((count + fits(2, first)?, Reading::Marks { unset }))
}

pub(super) fn compare(
    reading: &Reading,
    sample: &Sample,
    history: &History,
    is_whole: bool,
) -> Option<Compared> {
    let Table::Distances { cells, first, first_step, needed } = &sample.truth else { return None };
    let (offset, unset) = match *reading {
        Reading::Distances { offset, unset } => (Some(offset), unset),
        Reading::Marks { unset } => (None, unset),
        _ => return None,
    };
    // Both tables are shown in the program's own count.
    let shown =
        |moves: u32| offset.map_or(Some(0), |offset| u32::try_from(i64::from(moves) + offset).ok());
    let right = Grid::from_fn(cells.rows(), cells.cols(), |pos| match cells[pos] {
        Reach::At(moves) => shown(moves).or(Some(*first)),
        _ => None,
    });
    let mut entries = Vec::new();
    // A start may be entered again, and a wall may hold anything: neither changes an answer.
    for pos in cells.bounds().cells().filter(|&pos| cells[pos] != Reach::Wall) {
        if cells[pos] == Reach::At(0) {
            entries.push(Entry { stop: 0, pos, value: right[pos] });
            continue;
        }
        let changes = &history.0[pos];
        let since = changes.iter().position(|change| change.value == unset).map_or(0, |at| at + 1);
        // Where the table is also the map, what came before `unset` was not yet read.
        for change in changes.iter().skip(since).filter(|_| since > 0 || unset.is_none()) {
            let value = change.value.filter(|_| change.value != unset);
            let value =
                value.and_then(
                    |value| if offset.is_some() { u32::try_from(value).ok() } else { Some(0) },
                );
            entries.push(Entry { stop: change.record, pos, value });
        }
    }
    entries.sort_by_key(|entry| entry.stop);
    let own = settled(cells.bounds(), &entries);
    let moves = |pos: Pos| if let Reach::At(moves) = cells[pos] { moves } else { u32::MAX };
    let wrong = cells.bounds().cells().filter_map(|pos| {
        let (actual, stop) = own[pos];
        let is_wrong =
            actual != right[pos] && (actual.is_some() || is_whole && moves(pos) < *needed);
        let stop = if actual.is_some() { stop } else { sample.trace.records.len() };
        is_wrong.then_some(WrongCell { pos, expected: right[pos], actual, stop, turn: None })
    });
    // A wrong entry spreads to the cells after it. A cell that is left out comes by its distance.
    let wrong = wrong.min_by_key(|cell| (cell.stop, moves(cell.pos)));
    let steps = entries
        .iter()
        .map(|entry| {
            if moves(entry.pos) == u32::MAX { 0 } else { u64::from(moves(entry.pos) + first_step) }
        })
        .collect();
    Some(Compared { entries, right, steps, wrong })
}
