//! A program's run beside the true one, as data.

use std::rc::Rc;

use itertools::Itertools;

use super::claim::Verified;
use super::program::Outcome;
use crate::engine::Piece;
use crate::grid::{Axes, Grid, Heading, Pos};
use crate::source::Span;
use crate::source::probes::Moment;
use crate::text::Text;

/// A program's run on one input, line by line, beside the true run.
#[derive(Clone, Debug)]
pub(crate) struct Comparison {
    pub input: String,
    /// One before each statement, and one at the end. Never empty.
    pub stops: Vec<Stop>,
    /// The run went on beyond the last stop.
    pub is_cut: bool,
    /// Of the program itself, without probes.
    pub outcome: Outcome,
    /// Absent where no variables could be matched to the pieces.
    pub path: Option<Verified<Path>>,
    /// In a problem without pieces. Absent where no variable could be matched to its table.
    pub table: Option<TableRun>,
    pub agreement: Option<Verified<Agreement>>,
    /// The line that tells most of the wrong step, with its variables as it saw them.
    pub seen: Option<(Span, Values)>,
}

/// Names and values, as the program's language writes them.
pub(crate) type Values = Vec<(Rc<str>, Rc<str>)>;

/// The claim that the path or the table is right from start to end.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Agreement;

/// A program's table, beside the true one.
#[derive(Clone, Debug)]
pub(crate) struct TableRun {
    /// The variable that holds it.
    pub name: Rc<str>,
    pub kind: TableKind,
    pub axes: Axes,
    /// At the end, or after the turn of the wrong cell. Of a large board, only the top left.
    pub right: Grid<Option<i64>>,
    /// In the order in which they were made.
    pub entries: Vec<Entry>,
    pub wrong: Option<WrongCell>,
    /// The run ended by itself, and all of it was seen, on all of the board.
    pub is_whole: bool,
    /// The first stop at which the table is there to be drawn.
    pub since: usize,
    /// Where a search starts. A right one may leave these cells unmarked, or enter them again.
    pub starts: Vec<Pos>,
    /// The cells that a right search may not get to, since it can stop at the goal.
    pub optional: Vec<Pos>,
    /// The distance that the program gives a start, where that is not the statement's.
    pub counts_from: Option<i64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TableKind {
    Distances,
    /// Any entry only says that its cell was reached.
    Marks,
    Regions,
    Amounts,
}

/// What a cell holds from one stop on.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Entry {
    pub stop: usize,
    pub pos: Pos,
    pub value: Option<i64>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct WrongCell {
    pub pos: Pos,
    pub expected: Option<i64>,
    pub actual: Option<i64>,
    /// Where it can first be seen.
    pub stop: usize,
    /// For amounts.
    pub turn: Option<usize>,
}

#[derive(Clone, Debug)]
pub(crate) struct Stop {
    /// The statement that is about to run. The stop at the end has the last one that ran.
    pub span: Span,
    pub variables: Values,
    /// Where a loop begins a round or a function begins: the variables that its first line has set.
    pub bound: Vec<Rc<str>>,
    /// Where the program has each of the true state's pieces, where that is known.
    pub pieces: Vec<Option<Place>>,
    /// The step of the true run that belongs beside it.
    pub step: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Place {
    pub pos: Pos,
    pub heading: Option<Heading>,
}

#[derive(Clone, Debug)]
pub(crate) struct Path {
    pub axes: Axes,
    /// A step may be a route through several cells, which has no one direction.
    pub is_routed: bool,
    /// The cells of the main piece, without repeats in a row.
    pub expected: Vec<Pos>,
    pub actual: Vec<Pos>,
    /// The expressions that hold its row and its column.
    pub names: [String; 2],
    /// Where the pieces that were followed stand when the run ends.
    pub ends: Vec<Piece>,
    /// Every piece that moves was followed, to the end of the run.
    pub is_whole: bool,
    /// None where every piece that was followed went the right way.
    pub difference: Option<Difference>,
}

/// Where the two runs part.
#[derive(Clone, Debug)]
pub(crate) struct Difference {
    /// The stop just after the line that had run.
    pub stop: usize,
    /// Of the true run, where 0 is the start.
    pub step: u64,
    /// Its place in the true state's list, and its name.
    pub piece: usize,
    pub name: Text,
    /// Where it was in both runs.
    pub from: Place,
    pub expected: Move,
    pub actual: Move,
    /// Set where the piece is still right, and something that is counted is not.
    pub miscount: Option<Miscount>,
    /// That line, and then those that gave it its values.
    pub lines: Vec<Span>,
    /// The variables of that line, as it saw them.
    pub values: Values,
    pub leads: Leads,
}

/// The stops of a wrong step at which its fault may be.
#[derive(Clone, Debug, Default)]
pub(crate) struct Leads {
    /// The last statement or two that moved the piece.
    pub movers: Vec<usize>,
    /// Earlier in the step, the piece was where it should end.
    pub was_right: bool,
    /// It has moved onto another piece, which a test should have seen.
    pub is_blocked: bool,
    /// The tests that could have held it back or let it go, the likeliest first.
    pub tests: Vec<usize>,
    /// The comparison that picked its goal, and the line that worked out what was compared.
    pub choosers: Vec<usize>,
}

#[derive(Clone, Debug)]
pub(crate) struct Miscount {
    pub name: Text,
    /// The expression that holds it.
    pub holder: String,
    pub expected: i64,
    pub actual: i64,
    /// A line changed it in this step, and did not merely leave it as it was.
    pub is_written: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Move {
    To(Pos),
    Stays,
    /// The run ends, or the piece never moves again.
    Stops,
}

impl Stop {
    /// With no pieces yet, beside the start of the true run.
    pub(super) fn at(moment: &Moment) -> Self {
        let known = moment.variables().filter(|(.., shown)| &*shown.text != "?");
        let probe = &moment.probe;
        Self {
            span: probe.header,
            variables: known.map(|(_, name, shown)| (name.clone(), shown.text.clone())).collect(),
            bound: if probe.is_head() { probe.flow.writes.clone() } else { Vec::new() },
            pieces: Vec::new(),
            step: 0,
        }
    }
}

impl TableRun {
    /// The program's table at the moment that `right` shows.
    pub fn own(&self) -> Grid<Option<i64>> {
        let until = self.wrong.filter(|wrong| wrong.turn.is_some()).map(|wrong| wrong.stop);
        let mut own = self.right.clone().map(|_| None);
        for entry in self.entries.iter().filter(|entry| until.is_none_or(|last| entry.stop <= last))
        {
            own[entry.pos] = entry.value;
        }
        own
    }
}

impl Comparison {
    pub fn difference(&self) -> Option<&Difference> {
        self.path.as_ref()?.difference.as_ref()
    }

    /// The line after which the runs part, and then those that gave it its values.
    pub fn parting_lines(&self) -> Vec<Span> {
        // No one line leaves a cell out, and the last to move an amount seldom spoilt it.
        let written = self
            .table
            .as_ref()
            .and_then(|table| table.wrong)
            .filter(|wrong| wrong.actual.is_some() && wrong.turn.is_none());
        let writer = written
            .and_then(|wrong| self.stops.get(wrong.stop.checked_sub(1)?))
            .map(|stop| stop.span);
        self.difference().map_or(Vec::from_iter(writer), |difference| difference.lines.clone())
    }

    /// The cells that the program has had a piece on, up to this stop.
    pub fn trail(&self, piece: usize, stop: usize) -> Vec<Pos> {
        let places = self.stops.iter().take(stop + 1).filter_map(|stop| *stop.pieces.get(piece)?);
        places.map(|place| place.pos).dedup().collect()
    }
}
