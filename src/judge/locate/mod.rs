//! Gives each finding its own run, its lines and its fix, and puts its name to a further test.
//!
//! [`follow`] runs the program with a probe at every line, which gives a timeline. That is compared
//! with the true run as a [`walk`] of pieces or as one of the [`tables`], and shows the values of a
//! [`crash`] or a [`hang`]. [`naming`] holds known mistakes against such runs.
//!
//! Then the cheapest evidence is tried first: [`prints`] that are no part of the answer, [`traps`]
//! in the source, and the small edits of [`repair`]. A fault that none of them mends is left to
//! [`blame`], or to [`growth`] if it is one of time. A board that changes in turns is drawn by
//! [`boards`], beside the right one. [`stages`] is the main flow, and the numbers
//! that steer it are in [`budgets`].

mod blame;
mod boards;
mod budgets;
mod commonest;
mod crash;
mod experiment;
mod fault;
mod follow;
mod growth;
mod hang;
mod merging;
mod naming;
mod prints;
mod renaming;
mod repair;
mod stages;
mod tables;
#[cfg(test)]
mod tests;
mod traps;
mod truth;
mod walk;

pub(crate) use boards::{align, beside_rules, draw};
pub(super) use fault::Remedy;
pub(super) use stages::Locator;
pub(crate) use stages::compare;
