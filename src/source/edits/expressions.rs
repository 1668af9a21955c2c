//! Edits of one token: a number, an operator, a name, or two of them exchanged.

use itertools::Itertools;

use super::mutant::{Editor, cost};
use super::names::{members, variables};
use crate::source::outline::kinds::*;
use crate::source::probes::Shape;
use crate::source::{Node, Syntax};

/// What is typed for an operator, the likeliest first.
const OPERATORS: &[(&str, &[&str])] = &[
    ("<", &["<=", ">", "!="]),
    ("<=", &["<", ">="]),
    (">", &[">=", "<"]),
    (">=", &[">", "<="]),
    ("==", &["!=", ">=", "<=", ">"]),
    ("!=", &["==", "<", ">"]),
    ("===", &["!==", ">=", "<=", ">"]),
    ("!==", &["===", "<", ">"]),
    ("+", &["-"]),
    ("-", &["+"]),
    ("*", &["+"]),
    ("//", &["/"]),
    ("=", &["+="]),
    ("+=", &["-=", "="]),
    ("*=", &["+="]),
    ("-=", &["+="]),
    ("++", &["--"]),
    ("--", &["++"]),
    ("and", &["or"]),
    ("or", &["and"]),
    ("&&", &["||"]),
    ("||", &["&&"]),
    ("in", &["not in"]),
    ("not in", &["in"]),
];
/// Functions of the standard libraries that work at opposite ends.
const OPPOSITES: &[[&str; 2]] = &[
    ["pop", "popleft"],
    ["append", "appendleft"],
    ["pop", "shift"],
    ["push", "unshift"],
    ["pop_front", "pop_back"],
    ["push_front", "push_back"],
    ["front", "back"],
    ["pollFirst", "pollLast"],
    ["peekFirst", "peekLast"],
    ["getFirst", "getLast"],
    ["removeFirst", "removeLast"],
    ["addFirst", "addLast"],
    ["offerFirst", "offerLast"],
    ["min", "max"],
    ["any", "all"],
    ["some", "every"],
];

pub(super) fn at<'a>(editor: &mut Editor<'a>, node: Node<'a>) {
    if let Some(number) = number(editor, node) {
        numbers(editor, node, number);
    } else if node.is(TEXTS) {
        letters(editor, node);
    } else if node.is(TRUTHS) {
        let pairs = [["true", "false"], ["True", "False"]];
        opposites(editor, node, &pairs);
    } else if let Some(variable) = editor.outline.variable(node) {
        variables(editor, node, variable);
    } else if node.is(MEMBERS) && node.field_name() != "function" {
        members(editor, node);
    } else if let Some((receiver, name, arguments)) = call(node) {
        opposites(editor, name, OPPOSITES);
        if let Some(receiver) =
            receiver.filter(|_| editor.is_python() && editor.text(name) == "pop")
        {
            let end = if arguments.is_empty() { "0" } else { "" };
            editor.replace(cost::SLIP, node, format!("{}.pop({end})", editor.text(receiver)));
        }
    }
    operators(editor, node);
    negation(editor, node);
    sequences(editor, node);
    exchanges(editor, node);
}

/// A literal's value, with its sign.
pub(super) fn number(editor: &Editor, node: Node) -> Option<i64> {
    let value = |node: Node| {
        let is_literal = node.is(NUMBERS) || node.is(NEGATIONS);
        is_literal.then(|| editor.text(node).parse::<i32>().ok())?.map(i64::from)
    };
    value(node).filter(|_| node.parent().and_then(value).is_none())
}

/// As it can stand in a node's place: `x - -1` is `x --1` if there are no spaces.
pub(super) fn literal(node: Node, number: i64) -> String {
    let follows_sign = node.prev_sibling().is_some_and(|before| before.is(&["-", "+"]));
    if number < 0 && follows_sign { format!("({number})") } else { number.to_string() }
}

fn numbers<'a>(editor: &mut Editor<'a>, node: Node<'a>, number: i64) {
    let Some(parent) = node.parent() else { return };
    // The size of a large array, or a limit of recursion, is never out by one.
    if number > 2000 {
        return;
    }
    let is_operand =
        parent.is(BINARY) && node.prev_sibling().is_some_and(|sign| sign.is(&["+", "-", "%", "*"]));
    let mut others = vec![(cost::TOKEN, number + 1), (cost::TOKEN, number - 1)];
    if number.abs() <= 3 {
        others.extend((!is_operand).then_some((cost::SLIP, -number)));
        others.extend([(cost::UNLIKE_TOKEN, 0), (cost::UNLIKE_TOKEN, (number + 2) % 4)]);
    }
    for (cost, other) in others {
        editor.replace(cost, node, literal(node, other));
    }
    let is_compared =
        parent.is(BINARY) && operator(parent).is_some_and(|sign| sign.is(COMPARISONS));
    // `at < 1` beside `turns[at]`, where the count was called `l`.
    let is_guard = number == 1
        && operator(parent).is_some_and(|sign| sign.is(&["<"]))
        && parent.parent().and_then(operator).is_some_and(|sign| sign.is(&["and", "&&"]));
    if is_compared && number > 2
        || is_guard
        || binding(parent).is_some() && parent.is(ASSIGNMENTS) && number > 0
    {
        // A size that was typed in stands for one that is read, and those are read first.
        let sizes =
            editor.outline.visible(node).into_iter().filter(|&at| is_plain_number(editor, at));
        for size in sizes.take(if is_guard { 6 } else { 2 }).collect_vec() {
            editor.replace(cost::STATEMENT, node, editor.outline.name(size));
        }
    }
}

pub(super) fn is_plain_number(editor: &Editor, variable: usize) -> bool {
    editor.shape(variable) == Shape::Number
        && ["", "int"].contains(&editor.outline.variables[variable].base_type)
}

/// A letter that stands for a command, a column or a cell, for another that the program uses; or one
/// letter too many among those that are looked for.
fn letters<'a>(editor: &mut Editor<'a>, node: Node<'a>) {
    let is_sign = |byte: &u8| byte.is_ascii_alphanumeric() || b".*#@".contains(byte);
    let is_letter = |text: &str| text.len() == 3 && is_sign(&text.as_bytes()[1]);
    let own = editor.text(node);
    let is_searched = node.prev_sibling().is_some_and(|sign| sign.is(&["in", "not in"]));
    if is_searched
        && (4..=8).contains(&own.len())
        && own.as_bytes()[1..own.len() - 1].iter().all(is_sign)
    {
        for at in 1..own.len() - 1 {
            editor.replace(cost::TOKEN, node, [&own[..at], &own[at + 1..]].concat());
        }
    }
    if !is_letter(own) {
        return;
    }
    let [quote, letter] = [0, 1].map(|at| own.as_bytes()[at]);
    let others = editor.outline.nodes.iter().filter(|other| other.kind() == node.kind());
    let nearest = others.sorted_by_key(|other| other.start_byte().abs_diff(node.start_byte()));
    let others =
        nearest.map(|&other| editor.text(other)).filter(|&text| is_letter(text) && text != own);
    let used = others.map(|text| text.as_bytes()[1]).unique().take(3).collect_vec();
    let is_command =
        node.parent().and_then(operator).is_some_and(|sign| sign.is(&["==", "===", ":", "in"]));
    let near =
        [letter ^ 0x20, letter - 1, letter + 1].into_iter().take(if is_command { 1 } else { 3 });
    for other in used.into_iter().chain(near.filter(u8::is_ascii_alphanumeric)) {
        editor.replace(cost::TOKEN, node, [quote, other, quote].map(char::from).iter().join(""));
    }
}

fn opposites(editor: &mut Editor, node: Node, pairs: &[[&str; 2]]) {
    let own = editor.text(node);
    for pair in pairs.iter().filter(|pair| pair.contains(&own)) {
        // Each language has only one of the two opposites of `pop`.
        if pair[0] != "pop" || (pair[1] == "shift") != editor.is_python() {
            editor.replace(cost::SLIP, node, pair[usize::from(pair[0] == own)]);
        }
    }
}

fn operators<'a>(editor: &mut Editor<'a>, node: Node<'a>) {
    if node.kind() == "not_operator"
        || node.is(NEGATIONS) && editor.text(node).parse::<i64>().is_err()
    {
        node.parts()
            .first()
            .into_iter()
            .for_each(|&inner| editor.replace(cost::TOKEN, node, editor.text(inner)));
    }
    if !node.is(BINARY) && !node.is(ASSIGNMENTS) && node.kind() != "update_expression" {
        return;
    }
    let parts = node.parts();
    // Text has no minus, and in Java no order; nor has an iterator.
    let is_arithmetic = |part: &Node| {
        let is_other = ![Shape::Number, Shape::Unknown].contains(&editor.shape_of(*part));
        let is_char = editor
            .outline
            .variable(*part)
            .is_some_and(|at| editor.outline.variables[at].base_type == "char");
        (!is_other || is_char)
            && !part.descendants().any(|inner| {
                inner.is(&["string", "string_literal", "null_literal", "true", "false"])
            })
    };
    let is_arithmetic = parts.iter().all(is_arithmetic);
    for sign in node.children(&mut node.walk()).filter(|child| !child.is_named()).collect_vec() {
        let others =
            OPERATORS.iter().find(|(own, _)| *own == sign.kind()).map_or(&[][..], |row| row.1);
        let is_logical = sign.is(&["and", "or", "&&", "||", "in", "not in"]);
        let count = match sign.is(COMPARISONS) || is_logical {
            // Only a cell is likely to have been meant to gather something.
            _ if sign.kind() == "=" && !parts[0].is(SUBSCRIPTS) => 0,
            _ if is_arithmetic => others.len(),
            true => 1,
            false => 0,
        };
        for (rank, other) in others.iter().take(count).enumerate() {
            editor.replace(
                if rank == 0 && !is_logical { cost::SLIP } else { cost::TOKEN },
                sign,
                *other,
            );
        }
        if sign.is(&["and", "or", "&&", "||"]) {
            parts.iter().for_each(|&kept| editor.replace(cost::STATEMENT, node, editor.text(kept)));
        } else if sign.kind() == "/" && editor.is_python() {
            editor.replace(cost::SLIP, sign, "//");
        }
    }
    // `next += step` carries on from the last try, where `next = here + step` starts afresh.
    if let [left, right] = parts[..]
        && operator(node).is_some_and(|sign| sign.kind() == "+=")
    {
        let copies = editor.outline.nodes.iter().filter_map(|&other| binding(other));
        let copies = copies.filter(|&(_, value)| editor.text(value) == editor.text(left));
        for here in copies.map(|(here, _)| editor.text(here)).unique().take(2).collect_vec() {
            editor.replace(
                cost::STATEMENT,
                node,
                format!("{} = {here} + {}", editor.text(left), editor.text(right)),
            );
        }
    }
}

/// A function that says "inside" where its callers take it for "outside".
fn negation<'a>(editor: &mut Editor<'a>, node: Node<'a>) {
    let is_returned = node.parent().is_some_and(|outer| outer.kind() == "return_statement");
    let sign = operator(bare(node)).filter(|_| is_returned && bare(node).is(BINARY));
    if sign.is_some_and(|sign| sign.is(&["and", "or", "&&", "||"])) {
        let not = if editor.is_python() { "not " } else { "!" };
        editor.replace(cost::TOKEN, node, format!("{not}({})", editor.text(bare(node))));
    }
}

/// What a Python loop goes through: with a stray `enumerate`, unsorted, or from the wrong start.
fn sequences<'a>(editor: &mut Editor<'a>, node: Node<'a>) {
    let is_looped = node.field_name() == "right"
        && node.parent().is_some_and(|outer| outer.is(&["for_statement", "for_in_clause"]));
    let own = editor.text(node);
    match call(node)
        .filter(|_| is_looped)
        .as_ref()
        .map(|(_, name, it)| (editor.text(*name), &it[..]))
    {
        _ if !editor.is_python() => {}
        Some(("enumerate" | "reversed", &[inner])) => {
            editor.replace(cost::TOKEN, node, editor.text(inner));
        }
        Some(("range", &[end])) => {
            editor.replace(cost::UNLIKE_TOKEN, node, format!("range(1, {})", editor.text(end)));
        }
        Some(("range", &[start, end]))
            if editor.text(start) == "1" && number(editor, end).is_some() =>
        {
            let rounds = number(editor, end).unwrap_or(0) - 1;
            editor.replace(cost::UNLIKE_TOKEN, node, format!("range({rounds})"));
        }
        _ if is_looped && editor.shape_of(node) == Shape::List => {
            editor.replace(cost::TOKEN, node, format!("sorted({own})"));
            editor.replace(cost::UNLIKE_TOKEN, node, format!("reversed({own})"));
        }
        _ => {}
    }
}

/// Neighbours that are easily written in the wrong order.
fn exchanges<'a>(editor: &mut Editor<'a>, node: Node<'a>) {
    let parts = node.parts();
    let sign = operator(node).filter(|_| node.is(BINARY)).map(|sign| sign.kind());
    let neighbours = match (access(node), &parts[..]) {
        (Some((row, col)), _) if node.is(SUBSCRIPTS) && row.is(SUBSCRIPTS) => {
            access(row).map(|(_, row)| vec![row, col]).unwrap_or_default()
        }
        (_, &[left, right])
            if sign == Some("-")
                || sign == Some("+")
                    && [left, right].iter().any(|&it| editor.shape_of(it) == Shape::List) =>
        {
            vec![left, right]
        }
        (_, &[left, right]) if matches!(sign, Some(">>" | "<<" | "+")) => {
            // The operand before, past any text between the two.
            let chain = std::iter::successors(Some(left), |link| {
                link.field("left").filter(|_| link.is(BINARY))
            });
            let before = chain.filter_map(|link| link.field("right")).find(|each| !each.is(TEXTS));
            let first = left
                .field("left")
                .filter(|_| left.field("right").is_some_and(|each| each.is(TEXTS)));
            before
                .or(first)
                .filter(|_| sign != Some("+") || first.is_some())
                .map(|before| vec![before, right])
                .unwrap_or_default()
        }
        _ if node.is(&["string", "template_string"]) => {
            let holes =
                parts.iter().filter(|part| part.is(&["interpolation", "template_substitution"]));
            holes.filter_map(|hole| hole.parts().first().copied()).collect()
        }
        _ if node.is(ARGUMENTS) || node.is(PATTERNS) || node.is(SEQUENCES) && parts.len() <= 3 => {
            parts
        }
        _ if node.kind() == "array_creation_expression" => parts
            .iter()
            .filter(|part| part.kind() == "dimensions_expr")
            .flat_map(|part| part.parts())
            .collect(),
        _ => Vec::new(),
    };
    for (a, b) in neighbours.into_iter().tuple_windows() {
        let is_value = |node: Node| {
            !node.is(TEXTS)
                && (!node.is(&["identifier", "qualified_identifier"])
                    || editor.outline.bound(node).is_some())
                && !node.kind().contains("splat")
                && !node.is(&["keyword_argument", "generator_expression"])
        };
        let type_of = |node| {
            editor
                .outline
                .variable(node)
                .map(|at| &editor.outline.variables[at])
                .map(|each| (each.base_type, each.dimensions))
        };
        let are_of_a_kind = type_of(a).zip(type_of(b)).is_none_or(|(a, b)| a == b)
            && a.is(SEQUENCES) == b.is(SEQUENCES);
        if is_value(a) && is_value(b) && are_of_a_kind {
            editor.edit(cost::TOKEN, vec![editor.exchange(a, b)]);
        }
    }
}
