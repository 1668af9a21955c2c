//! How each cell of one variable changed during a run.

use std::rc::Rc;

use crate::grid::{Bounds, Grid, Pos};
use crate::source::Outline;
use crate::source::probes::{Key, Probe, Trace, numbers};

/// Where a program keeps a cell.
#[derive(Clone, Copy)]
pub(super) struct Layout {
    is_transposed: bool,
    /// The index of the first row and column.
    first: i32,
}

impl Layout {
    pub const ALL: [Self; 4] = [
        Self { is_transposed: false, first: 0 },
        Self { is_transposed: true, first: 0 },
        Self { is_transposed: false, first: 1 },
        Self { is_transposed: true, first: 1 },
    ];

    fn cell(self, keys: &[Key]) -> Option<Pos> {
        let &[Key::Index(outer), Key::Index(inner)] = keys else { return None };
        let pos = Pos::new(
            i32::try_from(outer).ok()? - self.first,
            i32::try_from(inner).ok()? - self.first,
        );
        Some(if self.is_transposed { pos.transposed() } else { pos })
    }
}

/// By name, since a table is often handed to a parameter that is called the same.
pub(super) struct Place {
    pub name: Rc<str>,
    pub layout: Layout,
}

/// A cell's value from this record on. `None` is no value, or one too large to be an entry.
#[derive(Clone, Copy)]
pub(super) struct Change {
    pub record: usize,
    pub value: Option<i64>,
}

/// Each cell's changes in order, from when it is first seen.
pub(super) struct History(pub Grid<Vec<Change>>);

impl History {
    pub fn of(
        place: &Place,
        outline: &Outline,
        probes: &[Probe],
        trace: &Trace,
        board: Bounds,
    ) -> Self {
        let mut cells = Grid::from_fn(board.rows(), board.cols(), |_| Vec::<Change>::new());
        let mut before = "";
        for (record, seen) in trace.records.iter().enumerate() {
            let mut values = probes[seen.probe].variables.iter().zip(&seen.values);
            let shown = values
                .find(|&(&variable, _)| outline.name(variable) == &*place.name)
                .map(|(_, shown)| &**shown);
            let Some(shown) = shown.filter(|&shown| shown != before && shown.starts_with('['))
            else {
                continue;
            };
            before = shown;
            let mut now = Grid::from_fn(board.rows(), board.cols(), |_| None);
            for (keys, number) in numbers(shown) {
                if let Some(pos) = place.layout.cell(&keys).filter(|&pos| board.contains(pos)) {
                    now[pos] = Some(number);
                }
            }
            for pos in board.cells() {
                if cells[pos].last().and_then(|last| last.value) != now[pos] {
                    cells[pos].push(Change { record, value: now[pos] });
                }
            }
        }
        Self(cells)
    }

    pub fn last(&self, pos: Pos) -> Option<i64> {
        self.0[pos].last()?.value
    }

    pub fn at(&self, pos: Pos, record: usize) -> Option<i64> {
        self.0[pos].iter().rfind(|change| change.record <= record)?.value
    }

    /// What a cell held before its last change.
    pub fn before_last(&self, pos: Pos) -> Option<i64> {
        self.0[pos].iter().nth_back(1)?.value
    }
}
