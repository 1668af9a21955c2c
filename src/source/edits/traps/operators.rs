//! Operators that do not work as they do on paper.

use itertools::Itertools;

use super::forms::{is_native, method, sides};
use crate::source::edits::mutant::Editor;
use crate::source::outline::kinds::*;
use crate::source::probes::Shape;
use crate::source::{Edit, Language, Node, Span, Syntax};

/// `a == b or c`, which does not compare `c`; and `a and b == c`, which does not compare `a`.
pub(super) fn bare_operand(editor: &Editor, node: Node) -> Option<Vec<String>> {
    let logical = ["and", "or", "&&", "||"];
    sides(node, &logical).filter(|_| {
        editor.language != Language::Java
            && node.parent().and_then(|outer| sides(outer, &logical)).is_none()
    })?;
    let mut operands = vec![node];
    while let Some(at) = operands.iter().position(|&each| sides(each, &logical).is_some()) {
        operands.splice(at..=at, operands[at].parts());
    }
    let is_bare = |each: Node| {
        each.is(NUMBERS)
            || each.is(TEXTS)
            || [Shape::Number, Shape::Text].contains(&editor.shape_of(each))
    };
    let test = *operands.iter().find(|&&each| sides(each, COMPARISONS).is_some())?;
    let ((subject, other), sign) = (sides(test, COMPARISONS)?, operator(test)?.kind());
    let reading = |write: &dyn Fn(&str) -> String| {
        let edits = operands
            .iter()
            .filter(|&&each| is_bare(each))
            .map(|&each| Edit::new(each.span(), write(editor.text(each))));
        Edit::apply(&edits.collect_vec(), editor.outline.source.code(), node.span())
    };
    let (subject, other) = (editor.text(subject), editor.text(other));
    let mut readings = vec![
        reading(&|own| format!("{subject} {sign} {own}")),
        reading(&|own| format!("{own} {sign} {other}")),
    ];
    // `a == b and c and d`, for `a == b and c == d`.
    if let [.., c, d] = operands[..]
        && is_bare(c)
        && is_bare(d)
    {
        let edit = Edit::new(Span::new(c.end_byte(), d.start_byte()), format!(" {sign} "));
        readings.push(Edit::apply(&[edit], editor.outline.source.code(), node.span()));
    }
    Some(readings)
}

pub(super) fn chained_comparison(editor: &Editor, node: Node) -> Option<Vec<String>> {
    let order = ["<", "<=", ">", ">="];
    let (first, last) = sides(node, &order).filter(|_| !editor.is_python())?;
    let (_, middle) = sides(first, &order)?;
    let [first, middle, last] = [first, middle, last].map(|part| editor.text(part));
    let both = format!("{first} && {middle} {} {last}", operator(node)?.kind());
    Some(vec![both])
}

fn is_test(node: Node) -> bool {
    let mut around = node.ancestors().skip_while(|outer| {
        outer.kind() == "parenthesized_expression" && outer.field_name() != "condition"
    });
    around.next().is_some_and(|outer| {
        outer.field_name() == "condition" || sides(outer, &["&&", "||"]).is_some()
    })
}

pub(super) fn strcmp(editor: &Editor, node: Node) -> Option<Vec<String>> {
    method(editor, node, &["strcmp", "strncmp", "compare"])
        .filter(|_| is_native(editor) && is_test(node))?;
    Some(vec![format!("{} == 0", editor.text(node))])
}

pub(super) fn assignment_as_test(editor: &Editor, node: Node) -> Option<Vec<String>> {
    let (left, right) = binding(node).filter(|_| !editor.is_python() && is_test(node))?;
    Some(vec![format!("{} == {}", editor.text(left), editor.text(right))])
}

pub(super) fn negative_remainder(editor: &Editor, node: Node) -> Option<Vec<String>> {
    let (dividend, divisor) = sides(node, &["%"]).filter(|_| !editor.is_python())?;
    let inner =
        method(editor, dividend, &["abs"]).and_then(|(_, arguments)| arguments.first().copied());
    let (dividend, divisor) = (inner.unwrap_or(bare(dividend)), editor.text(divisor));
    let may_be_negative = dividend.descendants().any(|inner| inner.is(&["-", "--"]));
    may_be_negative
        .then(|| vec![format!("(({}) % {divisor} + {divisor}) % {divisor}", editor.text(dividend))])
}
