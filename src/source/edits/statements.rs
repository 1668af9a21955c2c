//! Edits of whole statements: one too many, a missing jump, or one in the wrong block.

use itertools::Itertools;

use super::mutant::{Editor, Mutant, cost};
use crate::source::outline::kinds::*;
use crate::source::probes::{Change, How, Payload};
use crate::source::{Edit, Node, Span, Syntax};

pub(super) fn at<'a>(editor: &mut Editor<'a>, node: Node<'a>) {
    let Some(role) = role(node) else { return };
    let is_jump = node.is(&["break_statement", "continue_statement"]) && node.parts().is_empty();
    // A special case that only leaves.
    let is_guard = node.kind() == "if_statement"
        && node.field("alternative").is_none()
        && node
            .field("consequence")
            .map(statements_of)
            .is_some_and(|body| body.len() == 1 && always_jumps(body[0]));
    if role == Role::Simple && !node.descendants().any(|each| is_read_here(editor, each))
        || is_jump
        || is_guard
    {
        let whole = sole_guard(node).unwrap_or(node);
        let change = text(whole, How::Statement, "");
        add(
            editor,
            cost::STATEMENT - u32::from(is_guard),
            vec![editor.remove(whole)],
            vec![change],
        );
    } else if node.kind() == "if_statement" && loop_of(node).is_none() && is_in_block(node) {
        // An afterthought, which overwrites an answer that was right.
        add(editor, cost::DETOUR, vec![editor.remove(node)], vec![text(node, How::Statement, "")]);
    }
    if is_jump && loop_of(node).is_some() {
        let other = if node.kind() == "break_statement" { "continue" } else { "break" };
        editor.replace(cost::TOKEN, node, editor.sentence(other));
    }
    if node.kind() == "if_statement" {
        chain(editor, node);
        exits(editor, node);
    }
    if role != Role::Declaration && is_in_block(node) {
        moves(editor, node);
    }
}

/// The `if` that holds nothing but this statement, and so goes with it.
fn sole_guard(node: Node) -> Option<Node> {
    let outer = node.ancestors().take(2).find(|outer| outer.kind() == "if_statement")?;
    let is_sole = outer.field("alternative").is_none()
        && statements_of(outer.field("consequence")?) == [node];
    Some(outer).filter(|&outer| is_sole && role(outer).is_some())
}

/// Leaving out what gives a variable its first value repairs nothing.
fn is_read_here(editor: &Editor, node: Node) -> bool {
    editor
        .outline
        .variables
        .iter()
        .any(|variable| variable.declared == node && loop_of(node).is_none())
}

pub(super) fn text<'a>(node: Node<'a>, how: How, text: &str) -> Change<'a> {
    Change { node, how, payload: Payload::Text(text.into()) }
}

pub(super) fn add<'a>(
    editor: &mut Editor<'a>,
    cost: u32,
    edits: Vec<Edit>,
    changes: Vec<Change<'a>>,
) {
    editor.push(Mutant { edits, cost, trap: None, changes });
}

/// `if` for `else if`, and the reverse.
fn chain<'a>(editor: &mut Editor<'a>, node: Node<'a>) {
    let Some(alternative) = node.field("alternative") else {
        if let Some(next) =
            next_statement(node).filter(|next| next.kind() == "if_statement" && is_in_block(node))
        {
            let word = if editor.is_python() { "el" } else { "else " };
            let copy = Change { node, how: How::Otherwise, payload: Payload::Copy(next) };
            let changes = vec![text(next, How::Statement, ""), copy];
            add(editor, cost::TOKEN, vec![Edit::new(Span::at(next.start_byte()), word)], changes);
        }
        return;
    };
    let inner = if alternative.kind() == "else_clause" {
        alternative.parts().first().copied()
    } else {
        Some(alternative)
    };
    let is_last = |inner: &Node| {
        inner.is(&["elif_clause", "if_statement"]) && inner.end_byte() == node.end_byte()
    };
    let Some((inner, test)) =
        inner.filter(is_last).and_then(|inner| Some((inner, inner.field("condition")?)))
    else {
        return;
    };
    let (word, off) = match editor.is_python() {
        true => (
            Span::new(inner.start_byte(), inner.start_byte() + 2),
            text(test, How::Expression, "False"),
        ),
        false => {
            let Some(word) = inner.prev_sibling() else { return };
            (Span::new(word.start_byte(), inner.start_byte()), text(inner, How::Statement, ""))
        }
    };
    if is_in_block(node) && !always_jumps(node) {
        let copy = Change { node, how: How::After, payload: Payload::Copy(inner) };
        add(editor, cost::TOKEN, vec![Edit::new(word, "")], vec![off, copy]);
    }
}

/// A branch that should leave its loop, skip to the next round, or return.
fn exits<'a>(editor: &mut Editor<'a>, node: Node<'a>) {
    let mut jumps = if loop_of(node).is_some() { vec!["break", "continue"] } else { Vec::new() };
    let returns_nothing = |function: Node| {
        let mut returns = function.descendants().filter(|inner| inner.kind() == "return_statement");
        let declared = function.field("type").map(|written| editor.text(written));
        declared.map_or_else(
            || returns.all(|each| each.parts().is_empty()),
            |written| written == "void",
        )
    };
    jumps.extend(function_of(node).is_some_and(returns_nothing).then_some("return"));
    let last = node.field("consequence").and_then(|body| statements_of(body).pop());
    let Some(last) = last.filter(|&last| role(last).is_some() && !always_jumps(last)) else {
        return;
    };
    for jump in jumps.into_iter().map(|jump| editor.sentence(jump)).collect_vec() {
        add(
            editor,
            cost::STATEMENT,
            editor.after(last, &jump),
            vec![text(last, How::After, &jump)],
        );
        if let Some(indent) = editor
            .indent(node)
            .filter(|_| node.field("alternative").is_none() && !jump.starts_with("break"))
        {
            let clause = match editor.is_python() {
                true => format!(
                    "\n{indent}else:\n{}{jump}",
                    editor.indent(last).unwrap_or(&format!("{indent}    "))
                ),
                false => format!(" else {jump}"),
            };
            let edit = Edit::new(Span::at(node.end_byte()), clause);
            add(editor, cost::STATEMENT, vec![edit], vec![text(node, How::Otherwise, &jump)]);
        }
    }
}

/// Out of the end of a block, into the end of the one before, or past its neighbour.
fn moves<'a>(editor: &mut Editor<'a>, node: Node<'a>) {
    // In Python the first two are slips of indentation.
    let cost = if editor.is_python() { cost::TOKEN } else { cost::STATEMENT };
    let next = next_statement(node);
    let outer = node.ancestors().take(3).find(|&outer| role(outer).is_some());
    if let Some(outer) = outer.filter(|_| next.is_none() && node.prev_named_sibling().is_some())
        && (!editor.is_python()
            || outer.end_byte() == node.parent().map_or(0, |block| block.end_byte()))
    {
        move_after(editor, cost, node, outer);
    }
    let Some(next) = next.filter(|&next| role(next) != Some(Role::Declaration)) else { return };
    let last_body =
        node.parts().into_iter().rfind(|part| part.is(BLOCKS) || part.is(&["else_clause"]));
    if let Some(last) =
        last_body.and_then(|body| statements_of(body).pop()).filter(|&last| role(last).is_some())
    {
        move_after(editor, cost, next, last);
    }
    let is_repeated = loop_of(node).is_some() || function_of(node).is_some();
    if is_repeated && !node.is(LOOPS) && !next.is(LOOPS) {
        move_after(editor, cost::DETOUR, node, next);
    }
}

fn move_after<'a>(editor: &mut Editor<'a>, cost: u32, node: Node<'a>, place: Node<'a>) {
    let jumps =
        || node.descendants().filter(|inner| inner.is(&["break_statement", "continue_statement"]));
    let keeps_its_loop = loop_of(node) == loop_of(place) || jumps().next().is_none();
    let is_movable =
        keeps_its_loop && !always_jumps(place) && (editor.is_python() || !always_jumps(node));
    let names_are_there = names(editor, node).all(|name| is_usable(editor, name, place));
    if let Some(indent) = editor
        .indent(place)
        .filter(|_| is_movable && names_are_there && editor.indent(node).is_some())
    {
        let edits =
            [vec![editor.remove(node)], editor.after(place, &editor.moved(node, indent))].concat();
        let copy = Change { node: place, how: How::After, payload: Payload::Copy(node) };
        add(editor, cost, edits, vec![text(node, How::Statement, ""), copy]);
    }
}

/// The variables that a piece of code uses, and does not declare.
pub(super) fn names<'a>(
    editor: &Editor<'a>,
    node: Node<'a>,
) -> impl Iterator<Item = usize> + use<'a> {
    let outline = editor.outline;
    let used = node.descendants().filter_map(|name| outline.variable(name));
    used.filter(move |&at| {
        !outline.is_typed() || !node.span().contains(outline.variables[at].declared.span())
    })
}

pub(super) fn is_usable<'a>(editor: &Editor<'a>, variable: usize, place: Node<'a>) -> bool {
    let outline = editor.outline;
    let is_declared_there = role(place) == Some(Role::Declaration)
        && place.span().contains(outline.variables[variable].declared.span());
    is_declared_there
        || outline
            .visible(place)
            .into_iter()
            .any(|other| outline.name(other) == outline.name(variable))
}
