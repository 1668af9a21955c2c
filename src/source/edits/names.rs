//! One variable or member for another of its kind.

use itertools::Itertools;

use super::mutant::{Editor, cost};
use crate::source::outline::kinds::*;
use crate::source::outline::{Variable, has_modifier};
use crate::source::probes::Shape;
use crate::source::{Node, Syntax};

/// The most other names that are tried in one place.
const MOST_NAMES: usize = 5;

/// Whether two names look like a pair, such as `nx` and `ny`, or `row` and `col`.
fn are_alike(a: &str, b: &str) -> bool {
    let shared = |a: &mut dyn Iterator<Item = char>, b: &mut dyn Iterator<Item = char>| {
        a.zip(b).take_while(|(a, b)| a == b).count()
    };
    let ends =
        shared(&mut a.chars(), &mut b.chars()) + shared(&mut a.chars().rev(), &mut b.chars().rev());
    ends > 0 && 2 * ends >= a.len().min(b.len())
        || a.len() == b.len() && a.len() <= 3 && a.len() != 2
}

pub(super) fn variables<'a>(editor: &mut Editor<'a>, node: Node<'a>, variable: usize) {
    let outline = editor.outline;
    let own = &outline.variables[variable];
    let function = function_of(node);
    if own.declared == node && outline.is_typed() || function.is_none() && outline.is_typed() {
        return;
    }
    let is_stored = is_stored(node);
    let is_constant = |other: &Variable| {
        let mut around = other.declared.ancestors().take(2);
        around.any(|each| {
            ["final", "const"].iter().any(|word| has_modifier(outline.source, each, word))
        })
    };
    let is_ready = |other: &Variable| {
        // In a loop, a later line may have run already.
        let reach = loop_of(node).map_or(node.start_byte(), |each| each.end_byte());
        let declarator = other.declared.parent().filter(|&each| binding(each).is_some());
        let is_its_value = declarator.is_some_and(|each| each.span().contains(node.span()));
        (other.function != function || other.declared.start_byte() < reach)
            && !(outline.is_typed() && is_its_value)
    };
    // In Python, storing into a global's name would make it a local for all variants.
    let is_writable = |other: &Variable| {
        !is_constant(other) && (!editor.is_python() || other.function == function)
    };
    let kind = |at: usize| {
        let Variable { base_type, dimensions, pointers, .. } = outline.variables[at];
        // A run shows no variable of an inner block, but a declared type tells its kind.
        let is_declared = outline.is_typed() && !["", "auto", "var"].contains(&base_type);
        (base_type, dimensions, pointers, (!is_declared).then(|| editor.shape(at)))
    };
    let fits = |&at: &usize| {
        let other = &outline.variables[at];
        at != variable
            && kind(at) == kind(variable)
            && kind(at).3 != Some(Shape::Unknown)
            && other.name != "_"
            && is_ready(other)
            && (!is_stored || is_writable(other))
    };
    // Names that are used nearby, and that look like this one, are the likeliest to be meant.
    let distance = |at: usize| {
        let uses = outline.nodes.iter().filter(|&&other| {
            outline.variable(other) == Some(at) || outline.variables[at].declared == other
        });
        uses.map(|other| other.start_byte().abs_diff(node.start_byte()))
            .min()
            .unwrap_or(usize::MAX / 8)
    };
    let is_partner =
        |at: usize| at.abs_diff(variable) == 1 && are_alike(own.name, outline.name(at));
    // `back` for the `heading` that it was worked out from, or the reverse.
    let comes_from = |result: usize, origin: usize| {
        let bindings = outline.nodes.iter().filter_map(|&each| binding(each));
        let values = bindings.filter(|&(left, _)| outline.bound(left) == Some(result));
        values.flat_map(|(_, value)| value.descendants()).any(|name| {
            outline.variable(name) == Some(origin)
                && !name.parent().is_some_and(|outer| outer.is(SUBSCRIPTS))
        })
    };
    let rank = |&at: &usize| {
        let is_kin = comes_from(at, variable) || comes_from(variable, at);
        let weight = if are_alike(own.name, outline.name(at)) { 1 } else { 4 };
        (!is_partner(at), !is_kin, distance(at) * weight)
    };
    let others = outline.visible(node).into_iter().filter(fits).sorted_by_cached_key(rank);
    for other in others.take(if is_stored { 2 } else { MOST_NAMES }).collect_vec() {
        let cost = if is_partner(other) && !crosses_axes(editor, node, outline.name(other)) {
            cost::SLIP
        } else {
            cost::UNLIKE_TOKEN
        };
        editor.replace(cost, node, outline.name(other));
    }
}

/// Whether `row` in place of `col` would go into `next_col`. On a symmetric board such an edit can
/// pass as well as the one that keeps rows with rows.
fn crosses_axes(editor: &Editor, node: Node, other: &str) -> bool {
    let Some((target, _)) = node.ancestors().find_map(binding) else { return false };
    let [target, old, new] = [editor.text(target), editor.text(node), other].map(str::to_lowercase);
    let shared = old.chars().zip(new.chars()).take_while(|(a, b)| a == b).count();
    let [old, new] = [old, new].map(|name| name.chars().skip(shared).collect::<String>());
    target.contains(&old) && !target.contains(&new)
}

/// One member for another that the program takes of the same thing.
pub(super) fn members<'a>(editor: &mut Editor<'a>, node: Node<'a>) {
    let Some((owner, name)) = access(node) else { return };
    let outline = editor.outline;
    let is_own =
        |each: &Node| each.field_name() == "name" && editor.text(*each) == editor.text(owner);
    if owner.kind() == "identifier"
        && outline.variable(owner).is_none()
        && !outline.nodes.iter().any(is_own)
    {
        return;
    }
    let type_of = |name| {
        outline
            .variables
            .iter()
            .find(|each| each.name == outline.text(name))
            .map(|each| (each.base_type, each.dimensions))
    };
    let siblings =
        outline.nodes.iter().filter(|other| other.is(MEMBERS) && other.field_name() != "function");
    let siblings = siblings
        .sorted_by_key(|other| other.start_byte().abs_diff(node.start_byte()))
        .filter_map(|&other| access(other));
    let names = siblings.filter(|&(other, key)| {
        editor.text(other) == editor.text(owner)
            && editor.text(key) != editor.text(name)
            && (!outline.is_typed() || type_of(key) == type_of(name))
    });
    for other in names.map(|(_, key)| outline.text(key)).unique().take(2).collect_vec() {
        editor.replace(cost::TOKEN, name, other);
    }
}
