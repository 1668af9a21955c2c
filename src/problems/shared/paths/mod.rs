//! Shortest paths: the rules, the story and the mistakes of every problem that spreads in waves.

mod imitation;
pub(crate) mod mazes;
pub(crate) mod mistakes;
mod rules;
mod story;

pub(crate) use imitation::{Behaviour, Count, Repeat};
pub(crate) use rules::{Event, Field, Paths, Search, World};
