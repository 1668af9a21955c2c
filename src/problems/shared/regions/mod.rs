//! Regions: the rules, the story and the mistakes of every problem that groups touching cells.

mod imitation;
pub(crate) mod mistakes;
mod rules;
mod story;

pub(crate) use imitation::{Behaviour, Tally};
pub(crate) use rules::{Grouping, Map, Regions, World};
