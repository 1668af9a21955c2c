//! The small edits that might repair a program, each as real source and behind a switch.

mod copies;
mod expressions;
mod extra_output;
mod forcing;
mod hacks;
mod layout;
mod missing;
mod mutant;
mod names;
mod sighting;
mod statements;
mod tables;
mod traps;
mod twins;
mod values;

use itertools::Itertools;

pub(crate) use extra_output::silencings;
pub(crate) use forcing::forced;
pub(crate) use hacks::Hacks;
use mutant::Editor;
pub(crate) use mutant::{Mutant, Trap};
pub(crate) use sighting::{Clues, Failing, Proof, Sighting};

use super::outline::Outline;
use super::probes::Shape;

/// Those that a switch can stand for, the likeliest first. `shapes` has the kind of value that each
/// variable was seen to hold.
pub(crate) fn mutants<'a>(outline: &'a Outline<'a>, shapes: &'a [Shape]) -> Vec<Mutant<'a>> {
    let mut editor = Editor::new(outline, Clues { shapes, ..Clues::default() });
    for (_, sighting) in traps::sightings(&editor) {
        sighting.repairs.into_iter().for_each(|repair| editor.push(repair));
    }
    for &node in &outline.nodes {
        expressions::at(&mut editor, node);
        values::at(&mut editor, node);
        tables::at(&mut editor, node);
        statements::at(&mut editor, node);
    }
    missing::insertions(&mut editor);
    copies::add(&mut editor);
    twins::add(&mut editor);
    let switched = editor.mutants.into_iter().filter(|mutant| !mutant.changes.is_empty());
    switched.sorted_by_key(|mutant| mutant.cost).unique_by(|mutant| mutant.edits.clone()).collect()
}

/// In the order in which to mend them.
pub(crate) fn sightings<'a>(
    outline: &'a Outline<'a>,
    clues: Clues<'a>,
) -> Vec<(&'static Trap, Sighting<'a>)> {
    traps::sightings(&Editor::new(outline, clues))
}
