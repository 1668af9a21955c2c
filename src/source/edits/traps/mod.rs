//! Code that does not do what it seems to: a file for each trap, with its example.
//!
//! A trap only finds its form in the source. The judge speaks of it once a run has given the
//! [`Proof`] that the sighting asks for.

mod alias;
mod assignment_as_test;
mod bare_operand;
mod bare_pair;
mod chained_comparison;
mod contains;
mod copied_struct;
mod equality;
mod fixed_answer;
mod fixed_size;
mod identity;
mod joined_bounds;
mod late_guard;
mod late_mark;
mod library_name;
mod line_end;
mod memset_size;
mod missing_break;
mod missing_colon;
mod missing_global;
mod missing_import;
mod missing_semicolon;
mod misspelt_name;
mod moved_twice;
mod negative_remainder;
mod never_called;
mod never_prints;
mod no_effect;
mod notes;
mod prelude;
mod prints_for_return;
mod repeated_call;
mod repeated_direction;
mod repeated_test;
mod reset_in_loop;
mod second_solution;
mod shallow_copy;
mod shared_counter;
mod shared_rows;
mod small_infinity;
mod split_row;
mod stack_for_queue;
mod strcmp;
#[cfg(test)]
mod tests;
mod text_for_number;
mod typed_in_input;
mod unsized_vector;
mod unused_import;
mod unused_result;
mod unused_value;
mod used_up_count;

use super::mutant::{Editor, Mutant, Trap};
use super::sighting::Sighting;

/// In the order in which to mend them: first what keeps a program from running at all.
static TRAPS: &[&Trap] = &[
    &notes::TRAP,
    &missing_semicolon::TRAP,
    &missing_colon::TRAP,
    &missing_import::TRAP,
    &library_name::TRAP,
    &misspelt_name::TRAP,
    &unused_import::TRAP,
    &second_solution::TRAP,
    &typed_in_input::TRAP,
    &unused_result::TRAP,
    &prints_for_return::TRAP,
    &bare_pair::TRAP,
    &unsized_vector::TRAP,
    &late_mark::TRAP,
    &split_row::TRAP,
    &late_guard::TRAP,
    &missing_global::TRAP,
    &shared_rows::TRAP,
    &no_effect::TRAP,
    &joined_bounds::TRAP,
    &repeated_test::TRAP,
    &repeated_direction::TRAP,
    &repeated_call::TRAP,
    &shared_counter::TRAP,
    &used_up_count::TRAP,
    &reset_in_loop::TRAP,
    &moved_twice::TRAP,
    &memset_size::TRAP,
    &chained_comparison::TRAP,
    &assignment_as_test::TRAP,
    &identity::TRAP,
    &contains::TRAP,
    &strcmp::TRAP,
    &bare_operand::TRAP,
    &shallow_copy::TRAP,
    &stack_for_queue::TRAP,
    &fixed_size::TRAP,
    &text_for_number::TRAP,
    &line_end::TRAP,
    &alias::TRAP,
    &small_infinity::TRAP,
    &negative_remainder::TRAP,
    &missing_break::TRAP,
    &copied_struct::TRAP,
    &never_called::TRAP,
    &never_prints::TRAP,
    &fixed_answer::TRAP,
    &unused_value::TRAP,
];

pub(super) fn sightings<'a>(editor: &Editor<'a>) -> Vec<(&'static Trap, Sighting<'a>)> {
    let of = |&trap: &&'static Trap| {
        (trap.find)(editor).into_iter().map(move |mut sighting| {
            sighting.repairs.retain(|repair| !repair.edits.is_empty());
            sighting.repairs.iter_mut().for_each(|it: &mut Mutant| it.trap = Some(trap));
            (trap, sighting)
        })
    };
    TRAPS.iter().flat_map(of).collect()
}
