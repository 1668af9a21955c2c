//! One folder a problem, and the one list of them.

pub mod explorer;
pub mod king;
pub mod knight;
pub mod traveler;

mod dice;
mod dice2;
mod robots;
mod shared;
mod snake;
mod stacks;
mod turtle;

use std::sync::LazyLock;

pub use shared::WorldError;

use crate::engine::{AnyProblem, erase};

/// In the order that `list` shows them.
static ALL: LazyLock<Vec<Box<dyn AnyProblem>>> = LazyLock::new(|| {
    vec![
        erase::<knight::Knight>(),
        erase::<traveler::Traveler>(),
        erase::<explorer::Explorer>(),
        erase::<king::King>(),
        erase::<turtle::Turtle>(),
        erase::<robots::Robots>(),
        erase::<dice::Dice>(),
        erase::<dice2::Dice2>(),
        erase::<snake::Snake>(),
        erase::<stacks::Stacks>(),
    ]
});

pub(crate) fn all() -> impl Iterator<Item = &'static dyn AnyProblem> {
    ALL.iter().map(Box::as_ref)
}

/// The problem that answers to `name`, whatever its case and spaces.
pub(crate) fn find(name: &str) -> Option<&'static dyn AnyProblem> {
    let name = plain(name);
    all().find(|&problem| names(problem).any(|known| plain(known) == name))
}

/// The known name that `name` most likely stands for.
pub(crate) fn suggest(name: &str) -> Option<&'static str> {
    let name = plain(name);
    let likeness = |known: &str| strsim::jaro_winkler(&plain(known), &name);
    let best = all().flat_map(names).max_by(|a, b| likeness(a).total_cmp(&likeness(b)))?;
    (likeness(best) > 0.7).then_some(best)
}

pub(crate) fn names(problem: &dyn AnyProblem) -> impl Iterator<Item = &'static str> + use<> {
    let info = problem.info();
    std::iter::once(info.id).chain(info.other_names.iter().copied())
}

fn plain(name: &str) -> String {
    name.split_whitespace().collect::<String>().to_lowercase()
}
