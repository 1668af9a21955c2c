//! Where the run is a table: finding the learner's, and its first wrong cell.
//!
//! [`history`] gives each cell's changes. Each kind of table then has a [`Reading`], learnt from a
//! few small inputs, by which those changes become entries. Only where the entries end up is
//! compared, so any order of search is right.

mod amounts;
mod history;
mod regions;
mod searches;

use std::ops::ControlFlow;
use std::rc::Rc;

use history::{History, Layout, Place};
use itertools::Itertools;

use super::{Entry, Stop, TableKind, TableRun, WrongCell};
use crate::engine::{AnyCase, Table};
use crate::grid::{Axes, Bounds, Grid};
use crate::source::Outline;
use crate::source::probes::{Probe, Shape, Trace};

/// A probed run, and what its table should be.
pub(super) struct Sample<'a> {
    truth: Table,
    axes: Axes,
    board: Bounds,
    steps: u64,
    trace: &'a Trace,
}

/// How a variable's values are to be understood.
#[derive(Clone)]
enum Reading {
    /// A cell holds its moves from the start plus `offset`, and `unset` before that.
    Distances {
        offset: i64,
        unset: Option<i64>,
    },
    Marks {
        unset: Option<i64>,
    },
    /// The cells that are marked between two visits to this loop make one region.
    Regions {
        scan: Probe,
    },
    /// Each visit to this loop begins a turn.
    Amounts {
        turns: Probe,
    },
}

/// The variable that holds a program's table.
pub(super) struct Holder {
    place: Place,
    reading: Reading,
}

/// What the learner's table came to.
struct Compared {
    entries: Vec<Entry>,
    right: Grid<Option<u32>>,
    /// The true step that each entry belongs beside.
    steps: Vec<u64>,
    wrong: Option<WrongCell>,
}

impl<'a> Sample<'a> {
    /// `None` without a table, or with one that is too large for probes to show.
    pub fn new(case: &dyn AnyCase, trace: &'a Trace) -> Option<Self> {
        let (mut start, mut steps) = (None, 0);
        case.play(&mut |moment| {
            let board = start.get_or_insert_with(|| moment.scene()).bounds;
            steps = moment.stage().step();
            if board.rows().max(board.cols()) > Table::LONGEST_SIDE {
                start = None;
                return ControlFlow::Break(());
            }
            ControlFlow::Continue(())
        });
        let start = start?;
        Some(Self { truth: case.table()?, axes: start.axes, board: start.bounds, steps, trace })
    }
}

impl Holder {
    pub fn find(
        outline: &Outline,
        probes: &[Probe],
        shapes: &[Shape],
        samples: &[Sample],
    ) -> Option<Self> {
        let names = shapes
            .iter()
            .positions(|shape| matches!(shape, Shape::Grid | Shape::List))
            .map(|at| outline.name(at))
            .unique();
        let candidates = names.cartesian_product(Layout::ALL).filter_map(|(name, layout)| {
            let place = Place { name: name.into(), layout };
            let history =
                |sample: &Sample| History::of(&place, outline, probes, sample.trace, sample.board);
            let seen = samples.iter().map(|sample| (sample, history(sample))).collect_vec();
            let (score, reading) = match samples.first()?.truth {
                Table::Distances { .. } => searches::learn(&seen),
                Table::Regions(_) => regions::learn(&seen, probes),
                Table::Amounts { .. } => amounts::learn(&seen, probes),
            }?;
            Some((score, Self { place, reading }))
        });
        // Of equals, the plainest layout.
        candidates.min_by_key(|(score, _)| std::cmp::Reverse(*score)).map(|(_, holder)| holder)
    }

    /// Also gives each stop its true step. `is_whole` says whether the run ended by itself.
    pub fn compare(
        &self,
        outline: &Outline,
        probes: &[Probe],
        sample: &Sample,
        is_whole: bool,
        stops: &mut [Stop],
    ) -> Option<TableRun> {
        let history = History::of(&self.place, outline, probes, sample.trace, sample.board);
        let Compared { entries, right, steps, wrong } = match &self.reading {
            Reading::Distances { .. } | Reading::Marks { .. } => {
                searches::compare(&self.reading, sample, &history, is_whole)
            }
            Reading::Regions { scan } => regions::compare(scan, probes, sample, &history, is_whole),
            Reading::Amounts { turns } => amounts::compare(turns, probes, sample, &history),
        }?;
        let mut step = 0;
        let mut reached = entries.iter().zip(steps).peekable();
        for (at, stop) in stops.iter_mut().enumerate() {
            step = reached
                .peeking_take_while(|(entry, _)| entry.stop <= at)
                .map(|(_, step)| step)
                .fold(step, u64::max);
            stop.step = step;
        }
        stops.iter_mut().for_each(|stop| stop.step = stop.step.min(sample.steps));
        if let Some(end) = stops.last_mut().filter(|_| is_whole) {
            end.step = sample.steps;
        }
        let kind = match self.reading {
            Reading::Distances { .. } => TableKind::Distances,
            Reading::Marks { .. } => TableKind::Marks,
            Reading::Regions { .. } => TableKind::Regions,
            Reading::Amounts { .. } => TableKind::Amounts,
        };
        Some(TableRun {
            name: Rc::clone(&self.place.name),
            kind,
            axes: sample.axes,
            right,
            entries,
            wrong,
            is_whole,
        })
    }
}

/// The cells as these entries leave them, each with the stop of its last entry.
fn settled(board: Bounds, entries: &[Entry]) -> Grid<(Option<u32>, usize)> {
    let mut cells = Grid::from_fn(board.rows(), board.cols(), |_| (None, 0));
    entries.iter().for_each(|entry| cells[entry.pos] = (entry.value, entry.stop));
    cells
}

/// The records of a loop's head and of its exit.
fn visits(head: &Probe, probes: &[Probe], trace: &Trace) -> Vec<usize> {
    trace.records.iter().positions(|record| probes[record.probe].is_with(head)).collect()
}
