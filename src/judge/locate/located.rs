//! What following a program and editing it have shown.

use std::rc::Rc;

use itertools::Itertools;

use crate::grid::{Axes, Grid, Heading, Pos};
use crate::judge::Outcome;
use crate::source::edits::Trap;
use crate::source::{Edit, Span};
use crate::text::Text;

#[derive(Clone, Default)]
pub(crate) struct Located {
    /// The lines that the report points at, each once, the most telling first.
    pub pointers: Vec<Pointer>,
    pub fix: Option<Fix>,
    /// The program's own run on each counterexample.
    pub runs: Vec<Rc<Comparison>>,
}

impl Located {
    pub fn for_input(&self, input: &str) -> Option<&Rc<Comparison>> {
        self.runs.iter().find(|run| run.input == input)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Pointer {
    pub span: Span,
    pub claim: Claim,
}

/// What is said of a line, the strongest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Claim {
    /// A confirmed edit is here, and so is the crash or the wrong step.
    Fault,
    Fixes,
    Crash,
    Compile,
    Diverges,
}

/// Edits that were made to the real source, which then passed every input.
#[derive(Clone, Debug)]
pub(crate) struct Fix {
    pub edits: Vec<Edit>,
    pub inputs: usize,
    /// The traps of the language that the edits get round.
    pub traps: Vec<Trap>,
    /// What the edits change, a span for each line.
    pub spans: Vec<Span>,
}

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
    pub path: Option<Path>,
    /// In a problem without pieces. Absent where no variable could be matched to its table.
    pub table: Option<TableRun>,
}

/// A program's table, beside the true one.
#[derive(Clone, Debug)]
pub(crate) struct TableRun {
    /// The variable that holds it.
    pub name: Rc<str>,
    pub kind: TableKind,
    pub axes: Axes,
    /// At the end, or after the turn of the wrong cell.
    pub right: Grid<Option<u32>>,
    /// In the order in which they were made.
    pub entries: Vec<Entry>,
    pub wrong: Option<WrongCell>,
    /// The run ended by itself, and all of it was seen.
    pub is_whole: bool,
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
    pub value: Option<u32>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct WrongCell {
    pub pos: Pos,
    pub expected: Option<u32>,
    pub actual: Option<u32>,
    /// Where it can first be seen.
    pub stop: usize,
    /// For amounts.
    pub turn: Option<usize>,
}

#[derive(Clone, Debug)]
pub(crate) struct Stop {
    /// The statement that is about to run. The stop at the end has the last one that ran.
    pub span: Span,
    /// Names and values, as the program's language writes them.
    pub variables: Vec<(Rc<str>, Rc<str>)>,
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
    /// The cells of the main piece, without repeats in a row.
    pub expected: Vec<Pos>,
    pub actual: Vec<Pos>,
    /// The expressions that hold its row and its column.
    pub names: [String; 2],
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
    pub values: Vec<(Rc<str>, Rc<str>)>,
}

#[derive(Clone, Debug)]
pub(crate) struct Miscount {
    pub name: Text,
    /// The expression that holds it.
    pub holder: String,
    pub expected: i64,
    pub actual: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Move {
    To(Pos),
    Stays,
    /// The run ends, or the piece never moves again.
    Stops,
}

impl Comparison {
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
        let difference = self.path.as_ref().and_then(|path| path.difference.as_ref());
        difference.map_or(Vec::from_iter(writer), |difference| difference.lines.clone())
    }

    /// The cells that the program has had a piece on, up to this stop.
    pub fn trail(&self, piece: usize, stop: usize) -> Vec<Pos> {
        let places = self.stops.iter().take(stop + 1).filter_map(|stop| *stop.pieces.get(piece)?);
        places.map(|place| place.pos).dedup().collect()
    }
}
