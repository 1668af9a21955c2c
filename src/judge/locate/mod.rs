//! Finds the line, by two methods that know nothing of each other.
//!
//! [`follow`] runs the program with a probe at every line. [`matching`] finds the variables that
//! hold the pieces, [`walk`] the step at which they leave the true run, and [`blame`] the lines
//! that led there. [`repair`] searches small edits behind switches, and [`fixing`] confirms them as
//! real source. [`pointers`] says what the two together may claim, and [`naming`] what known
//! mistake the path shows. Where the run is a table, [`tables`] takes the place of the walk. The numbers that steer them are in [`budgets`].

mod axes;
mod blame;
mod budgets;
mod counts;
mod experiment;
mod fixing;
mod follow;
mod located;
mod matching;
mod mutants;
mod naming;
mod pointers;
mod repair;
mod slots;
mod stages;
mod table;
mod tables;
mod truth;
mod walk;

pub(crate) use located::{
    Claim, Comparison, Difference, Entry, Fix, Located, Miscount, Move, Path, Place, Pointer, Stop,
    TableKind, TableRun, WrongCell,
};
pub(crate) use stages::compare;
pub(super) use stages::{Locator, stops_only};
