//! Finds a program's faults and explains them. Knows no problem, and no process or clock.
//!
//! [`trial`] searches with a [`suite`] of inputs. If something fails, [`diagnosis`] asks [`theory`]
//! for known mistakes that predict the outputs, [`grouping`] shrinks and sorts what those leave,
//! and [`scope`] and [`picture`] describe each fault, unless it has a plain [`symptom`]. Every run goes
//! through the [`lab`].

mod check;
mod diagnosis;
mod grouping;
mod habit;
mod habits;
mod lab;
pub(crate) mod locate;
mod note;
mod picture;
mod probe;
mod program;
mod reading;
mod report;
mod scope;
mod shrink;
mod suite;
mod symptom;
mod theory;
mod trial;

pub(crate) use check::{CheckOptions, check};
#[cfg(test)]
pub(crate) use grouping::runs_to_shrink;
pub(crate) use habit::{Habit, Unportable};
pub(crate) use note::Note;
pub(crate) use picture::{Basis, Panel, Picture};
pub(crate) use program::*;
pub(crate) use report::{Coverage, Finding, Named, Report, Verdict};
pub(crate) use scope::{FailureMap, Scope, Spot};
pub(crate) use suite::{Size, Suite, Test, generate};
pub(crate) use symptom::Symptom;
pub(crate) use trial::judge;
