//! Edits of whole statements: one too many, one too few, or one in the wrong block.

use itertools::Itertools;

use super::mutant::{Editor, Mutant, cost};
use crate::source::outline::kinds::*;
use crate::source::probes::{Change, How, Payload};
use crate::source::{Edit, Node, Span, Syntax};

/// The most statements that are tried as missing, and the most places for each.
const MOST_MISSING: usize = 12;
const MOST_PLACES: usize = 20;

pub(super) fn at<'a>(editor: &mut Editor<'a>, node: Node<'a>) {
    let Some(role) = role(node) else { return };
    let is_jump = node.is(&["break_statement", "continue_statement"]) && node.parts().is_empty();
    if role == Role::Simple && !node.descendants().any(|each| is_read_here(editor, each)) || is_jump
    {
        let change = text(node, How::Statement, "");
        add(editor, cost::STATEMENT, vec![editor.remove(node)], vec![change]);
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

fn add<'a>(editor: &mut Editor<'a>, cost: u32, edits: Vec<Edit>, changes: Vec<Change<'a>>) {
    editor.push(Mutant { edits, cost, trap: None, changes });
}

/// A body's statements, with or without braces.
pub(super) fn statements_of(body: Node) -> Vec<Node> {
    match body.kind() {
        "else_clause" => body.parts().into_iter().flat_map(statements_of).collect(),
        _ if body.is(BLOCKS) => body.parts(),
        _ => vec![body],
    }
}

/// Whether no statement after this one can be reached, which Java refuses.
pub(super) fn always_jumps(node: Node) -> bool {
    let ends_so = |field| {
        node.field(field)
            .is_some_and(|body| statements_of(body).last().copied().is_some_and(always_jumps))
    };
    node.is(&["return_statement", "break_statement", "continue_statement", "throw_statement"])
        || node.kind() == "if_statement" && ends_so("consequence") && ends_so("alternative")
        || node.is(LOOPS)
            && node.field("condition").is_some_and(|test| bare(test).is(TRUTHS))
            && !node.descendants().any(|inner| inner.kind() == "break_statement")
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

fn next_statement(node: Node) -> Option<Node> {
    let mut later = std::iter::successors(node.next_named_sibling(), Node::next_named_sibling);
    later.find(|next| !next.is_extra()).filter(|&next| role(next).is_some())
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
fn names<'a>(editor: &Editor<'a>, node: Node<'a>) -> impl Iterator<Item = usize> + use<'a> {
    let outline = editor.outline;
    let used = node.descendants().filter_map(|name| outline.variable(name));
    used.filter(move |&at| {
        !outline.is_typed() || !node.span().contains(outline.variables[at].declared.span())
    })
}

fn is_usable<'a>(editor: &Editor<'a>, variable: usize, place: Node<'a>) -> bool {
    let outline = editor.outline;
    let is_declared_there = role(place) == Some(Role::Declaration)
        && place.span().contains(outline.variables[variable].declared.span());
    is_declared_there
        || outline
            .visible(place)
            .into_iter()
            .any(|other| outline.name(other) == outline.name(variable))
}

/// A statement that may be missing somewhere, with the variables that it needs.
struct Missing {
    /// The class whose `this` it uses.
    class: Option<usize>,
    text: String,
    needs: Vec<usize>,
    /// The plain variable that it stores into.
    target: Option<usize>,
}

/// A mark, a reset or a call that the program has in one place, and may need in another.
pub(super) fn insertions<'a>(editor: &mut Editor<'a>) {
    let outline = editor.outline;
    let missing = outline.nodes.iter().flat_map(|&node| missing(editor, node));
    let missing = missing.unique_by(|each| each.text.clone()).tail(MOST_MISSING).collect_vec();
    let statements = outline.nodes.iter().copied().filter(|&node| role(node).is_some());
    let is_repeated = |node| loop_of(node).is_some() || function_of(node).is_some();
    let place = |node: Node<'a>| match next_statement(node) {
        _ if node.is(LOOPS) && loop_of(node).is_none() => Some(How::Before),
        None if is_repeated(node) && always_jumps(node) => Some(How::Before),
        None if is_repeated(node) && !node.is(LOOPS) => Some(How::After),
        _ if node.prev_named_sibling().is_none()
            && node
                .ancestors()
                .nth(1)
                .is_some_and(|owner| owner.is(LOOPS) || owner.is(FUNCTIONS)) =>
        {
            Some(How::Before)
        }
        _ => None,
    };
    let places = statements.filter_map(|node| Some((node, place(node)?)));
    for (node, how) in places.tail(MOST_PLACES).collect_vec() {
        for Missing { text: statement, needs, target, class } in &missing {
            // In Python, storing into a global's name would make it a local for all variants.
            let is_foreign =
                target.is_some_and(|at| outline.variables[at].function != function_of(node));
            let has_room = editor.indent(node).is_some()
                || role(node) == Some(Role::Simple)
                || !editor.is_python();
            if has_room
                && class.is_none_or(|class| class_of(node) == Some(class))
                && !(is_foreign && editor.is_python())
                && needs.iter().all(|&name| {
                    is_usable(editor, name, node)
                        && (how == How::After
                            || outline.visible(node).contains(&name)
                            || role(node) != Some(Role::Declaration))
                })
            {
                let edits = if how == How::Before {
                    editor.before(node, statement)
                } else {
                    editor.after(node, statement)
                };
                add(editor, cost::STATEMENT + 1, edits, vec![text(node, how, statement)]);
            }
        }
    }
}

fn missing<'a>(editor: &Editor<'a>, node: Node<'a>) -> Vec<Missing> {
    let outline = editor.outline;
    let of = |text: &str, target| Missing {
        class: class_of(node).filter(|_| node.descendants().any(|each| each.kind() == "this")),
        text: editor.sentence(text),
        needs: names(editor, node).chain(target).collect(),
        target,
    };
    let is_constant = |value: Node| {
        [NUMBERS, TRUTHS, TEXTS].iter().any(|kinds| value.is(kinds))
            || editor.text(value).chars().all(|c| c.is_ascii_uppercase() || c == '_')
    };
    let is_statement = node.parent().and_then(role) == Some(Role::Simple);
    let mut found = Vec::new();
    if let Some((left, _)) = binding(node).filter(|&(_, value)| is_constant(value)) {
        let target = outline.bound(left);
        let changes = |at| {
            outline
                .nodes
                .iter()
                .filter(|&&name| {
                    outline.variable(name) == Some(at) && is_stored(name) && name != left
                })
                .count()
                > 0
        };
        if target.map_or(left.is(SUBSCRIPTS) || left.is(MEMBERS), changes) {
            found.push(of(editor.text(node), target));
        }
    } else if is_statement
        && call(node).is_some_and(|(receiver, _, arguments)| {
            let holds = |each: &Node| {
                each.descendants().any(|inner| {
                    inner.is(TEXTS) || inner.is(CALLS) || inner.kind() == "pointer_expression"
                })
            };
            let is_own = receiver.map_or(arguments.is_empty(), |each| {
                outline.variable(each).is_some() || each.is(MEMBERS) && editor.is_python()
            });
            is_own && !arguments.iter().any(holds)
        })
    {
        found.push(of(editor.text(node), None));
    } else if node.is(SUBSCRIPTS)
        && access(node).is_some_and(|(row, _)| row.is(SUBSCRIPTS))
        && is_tested(editor, node)
    {
        // A cell that is looked at may have to be emptied.
        found.push(of(&format!("{} = 0", editor.text(node)), None));
    }
    let renamed = found
        .iter()
        .filter(|each| each.target.is_none())
        .filter_map(|_| at_the_start(editor, node, &of));
    let renamed = renamed.collect_vec();
    found.extend(renamed);
    found
}

fn class_of(node: Node) -> Option<usize> {
    node.ancestors().find(|outer| outer.is(CLASS_BODIES)).map(|body| body.id())
}

fn is_tested(editor: &Editor, cell: Node) -> bool {
    let holds_numbers = cell
        .descendants()
        .find_map(|name| editor.outline.variable(name))
        .is_some_and(|grid| ["", "int"].contains(&editor.outline.variables[grid].base_type));
    let test = cell
        .parent()
        .filter(|test| test.is(BINARY) && test.parts().iter().any(|part| part.is(NUMBERS)));
    holds_numbers && test.is_some() && !is_stored(cell)
}

/// The same statement for the present cell, where it is written for the next: `x` for `nx`.
fn at_the_start<'a>(
    editor: &Editor<'a>,
    node: Node<'a>,
    of: &dyn Fn(&str, Option<usize>) -> Missing,
) -> Option<Missing> {
    let outline = editor.outline;
    let pairs = outline
        .nodes
        .iter()
        .filter(|each| each.is(ASSIGNMENTS))
        .filter_map(|&each| binding(each))
        .flat_map(|(left, right)| {
            if left.is(PATTERNS) {
                left.parts().into_iter().zip(right.parts()).collect()
            } else {
                vec![(left, right)]
            }
        });
    let copies =
        pairs.filter_map(|(left, right)| Some((outline.variable(right)?, outline.variable(left)?)));
    let copies = copies.collect_vec();
    let present =
        |next| copies.iter().find(|(copied, _)| *copied == next).map_or(next, |&(_, here)| here);
    let uses = node.descendants().filter_map(|name| Some((name, present(outline.variable(name)?))));
    let (edits, needs): (Vec<_>, _) =
        uses.map(|(name, here)| (Edit::new(name.span(), outline.name(here)), here)).unzip();
    let text = Edit::apply(&edits, outline.source.code(), node.span());
    (text != editor.text(node) && !node.is(SUBSCRIPTS))
        .then(|| Missing { needs, ..of(&text, None) })
}
