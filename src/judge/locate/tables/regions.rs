//! Marks that are made a region at a time.

use itertools::Itertools;

use super::history::History;
use super::{Compared, Reading, Sample, settled, visits};
use crate::engine::Table;
use crate::grid::{Grid, Pos};
use crate::judge::Rate;
use crate::judge::locate::budgets::{TABLE_CELLS, TABLE_FIT};
use crate::judge::locate::{Entry, WrongCell};
use crate::source::probes::{Probe, ProbeKind};

/// Each member's last change is its mark. Those made after one visit to `scan` share a number.
fn entries(
    scan: &Probe,
    probes: &[Probe],
    sample: &Sample,
    history: &History,
) -> Option<Vec<Entry>> {
    let Table::Regions(labels) = &sample.truth else { return None };
    let visits = visits(scan, probes, sample.trace);
    let marks = labels.bounds().cells().filter(|&pos| labels[pos] > 0).filter_map(|pos| {
        let change = history.0[pos].get(1..)?.last()?;
        let visit = visits.partition_point(|&record| record < change.record);
        (1..visits.len() + usize::from(sample.trace.is_cut)).contains(&visit).then_some((
            change.record,
            visit,
            pos,
        ))
    });
    let marks = marks.sorted().collect_vec();
    let regions = marks.chunk_by(|one, other| one.1 == other.1).zip(1..);
    Some(
        regions
            .flat_map(|(marks, number)| {
                marks.iter().map(move |&(stop, _, pos)| Entry { stop, pos, value: Some(number) })
            })
            .collect(),
    )
}

/// Whether a member has the same cells in its region in both tables.
fn is_right(labels: &Grid<u32>, own: &Grid<(Option<u32>, usize)>, pos: Pos) -> bool {
    own[pos].0.is_some()
        && labels
            .bounds()
            .cells()
            .all(|other| (labels[other] == labels[pos]) == (own[other].0 == own[pos].0))
}

/// The scan is the loop by which the most regions of several cells come out right.
pub(super) fn learn(seen: &[(&Sample, History)], probes: &[Probe]) -> Option<(usize, Reading)> {
    let fit = |scan: &Probe| {
        let (mut marked, mut right, mut joined) = (Vec::new(), 0, 0);
        for (sample, history) in seen.iter().filter(|(sample, _)| !sample.trace.is_cut) {
            let Table::Regions(labels) = &sample.truth else { return None };
            let own = settled(labels.bounds(), &entries(scan, probes, sample, history)?);
            for pos in labels.bounds().cells().filter(|&pos| labels[pos] > 0) {
                let is_right = is_right(labels, &own, pos);
                marked.push(own[pos].0.is_some());
                right += usize::from(is_right);
                joined += usize::from(
                    is_right
                        && labels.cells().iter().filter(|&&label| label == labels[pos]).count() > 2,
                );
            }
        }
        (joined >= TABLE_CELLS && marked.into_iter().collect::<Rate>().reaches(TABLE_FIT))
            .then_some(right + joined)
    };
    let heads = probes.iter().filter(|probe| probe.kind == ProbeKind::LoopHead);
    let (score, scan) =
        heads.filter_map(|scan| Some((fit(scan)?, scan))).max_by_key(|&(score, _)| score)?;
    Some((score, Reading::Regions { scan: scan.clone() }))
}

pub(super) fn compare(
    scan: &Probe,
    probes: &[Probe],
    sample: &Sample,
    history: &History,
    is_whole: bool,
) -> Option<Compared> {
    let Table::Regions(labels) = &sample.truth else { return None };
    let entries = entries(scan, probes, sample, history)?;
    let own = settled(labels.bounds(), &entries);
    let right = labels.clone().map(|label| Some(label).filter(|&label| label > 0));
    // The first mark that joins two regions, or that begins one a second time.
    let misplaced = entries.iter().enumerate().find(|&(at, entry)| {
        entries[..at].iter().any(|earlier| {
            (labels[earlier.pos] == labels[entry.pos]) != (earlier.value == entry.value)
        })
    });
    let left_out =
        || labels.bounds().cells().find(|&pos| is_whole && labels[pos] > 0 && own[pos].0.is_none());
    let wrong = misplaced
        .map(|(_, entry)| (entry.pos, entry.stop))
        .or_else(|| Some((left_out()?, sample.trace.records.len())));
    let wrong = wrong.map(|(pos, stop)| WrongCell {
        pos,
        expected: right[pos],
        actual: own[pos].0,
        stop,
        turn: None,
    });
    let steps = entries.iter().map(|entry| labels[entry.pos].into()).collect();
    Some(Compared { entries, right, steps, wrong })
}
