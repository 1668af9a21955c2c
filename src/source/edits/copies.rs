//! A slip in branches that were copied from one another.

use itertools::Itertools;

use super::mutant::{Editor, cost};
use super::twins::tokens;
use crate::source::outline::kinds::*;
use crate::source::{Edit, Node, Syntax};

/// Two of a shape are twins, and are edited as such.
const FEWEST: usize = 3;

pub(super) fn add(editor: &mut Editor) {
    everywhere(editor);
    odd_ones_out(editor);
    half_tests(editor);
}

/// One word for another at the same place of every test or statement of one shape.
fn everywhere(editor: &mut Editor) {
    let root = editor.outline.root;
    let place = |edit: &Edit| {
        let word = root.descendant_for_byte_range(edit.span.start, edit.span.end)?;
        let is_unit = |node: &Node| role(*node).is_some() || node.field_name() == "condition";
        let unit = word.ancestors().find(is_unit)?;
        let (is_statement, unit) = (role(unit).is_some(), tokens(unit));
        let at = unit.iter().position(|token| token.span() == edit.span)?;
        // The names stay the same from copy to copy, and the signs and the literals do not.
        let names =
            unit.iter().map(|&it| it.kind().ends_with("identifier").then(|| editor.text(it)));
        Some((is_statement, names.collect_vec(), at, editor.text(word)))
    };
    let singles = editor.mutants.iter().filter_map(|mutant| {
        let [edit] = &mutant.edits[..] else { return None };
        Some(((place(edit)?, edit.text.clone()), edit.clone()))
    });
    let groups = singles.into_group_map().into_values();
    for edits in groups.filter(|edits| edits.len() >= FEWEST).sorted().collect_vec() {
        editor.edit(cost::SLIP, edits.into_iter().unique().collect());
    }
}

/// A test that guards the same variable as several others, which all ask something else.
fn odd_ones_out(editor: &mut Editor) {
    let guard = |branch: Node<'_>| {
        let body = branch.field("consequence").filter(|_| branch.is(BRANCHES))?;
        let stored = editor.outline.flow(body.span()).writes.into_iter().unique().collect_vec();
        let test = bare(branch.field("condition")?);
        (!stored.is_empty()).then(|| (stored, (editor.text(test), test.span())))
    };
    let groups = editor.nodes().filter_map(guard).into_group_map().into_values();
    for tests in groups.sorted().collect_vec() {
        let by_text = tests.into_iter().into_group_map().into_iter().sorted().collect_vec();
        for [(usual, many), (_, few)] in
            by_text.iter().permutations(2).filter_map(|it| <[_; 2]>::try_from(it).ok())
        {
            if many.len() >= FEWEST && few.len() < many.len() {
                editor.edit(cost::TOKEN, few.iter().map(|&span| Edit::new(span, *usual)).collect());
            }
        }
    }
}

/// `col == stone_col`, where another test of the program asks the same of the row too.
fn half_tests<'a>(editor: &mut Editor<'a>) {
    let outline = editor.outline;
    let is_equality = |node: &Node| {
        node.is(BINARY) && operator(*node).is_some_and(|sign| sign.is(&["==", "==="]))
    };
    let variables =
        |test: Node| test.descendants().filter_map(|name| outline.variable(name)).collect_vec();
    let is_whole =
        |node: &Node| is_equality(node) || node.is(BINARY) && node.parts().iter().all(is_equality);
    let wholes = editor.nodes().filter(is_whole).map(|test| (test, variables(test))).collect_vec();
    for (half, own) in wholes.iter().filter(|(test, own)| is_equality(test) && own.len() == 2) {
        let asks_more = |(whole, all): &&(Node, Vec<usize>)| {
            all.len() == 4
                && own.iter().all(|it| all.contains(it))
                && !whole.span().contains(half.span())
        };
        if let Some(&(whole, all)) = wholes.iter().find(asks_more).as_ref()
            && all.iter().all(|it| outline.visible(*half).contains(it))
        {
            editor.replace(cost::SLIP, *half, editor.text(*whole));
        }
    }
}
