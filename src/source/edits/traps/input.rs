//! What is read, and is not what it looks like.

use super::forms::method;
use crate::source::edits::mutant::Editor;
use crate::source::outline::kinds::*;
use crate::source::probes::Shape;
use crate::source::{Language, Node, Syntax};

pub(super) fn text_for_number(editor: &Editor, node: Node) -> Option<Vec<String>> {
    let (own, outline) = (editor.text(node), editor.outline);
    let (one, each) = match editor.language {
        Language::Python => (format!("int({own})"), format!("list(map(int, {own}))")),
        Language::JavaScript => (format!("Number({own})"), format!("{own}.map(Number)")),
        _ => return None,
    };
    let parent = node.parent()?;
    if let Some((left, _)) = binding(parent).filter(|&(_, value)| value == node) {
        let shape = |name| outline.bound(name).map(|at| editor.shape(at));
        let are_digits = left.is(PATTERNS)
            && left.parts().into_iter().all(|name| shape(name) == Some(Shape::Digits));
        return match shape(left) {
            Some(Shape::Digits) => Some(vec![one]),
            Some(Shape::DigitsList) => Some(vec![each]),
            _ => are_digits.then(|| vec![each]),
        };
    }
    // Rows of a map, and numbers that are kept as they were read.
    if method(editor, node, &["split"]).is_some()
        && (parent.kind() == "list_comprehension"
            || parent.is(ARGUMENTS)
            || parent.kind() == "arrow_function")
    {
        let is_converted =
            parent.parent().is_some_and(|outer| method(editor, outer, &["map"]).is_some())
                && editor.is_python();
        return (!is_converted).then(|| vec![each]);
    }
    let is_converted = parent
        .parent()
        .is_some_and(|outer| method(editor, outer, &["int", "Number", "parseInt"]).is_some());
    (editor.shape_of(node) == Shape::Digits
        && !is_stored(node)
        && !is_converted
        && !parent.is(MEMBERS))
    .then(|| vec![one])
}

pub(super) fn line_end(editor: &Editor, node: Node) -> Option<Vec<String>> {
    method(editor, node, &["readline", "input"])
        .filter(|_| editor.is_python() && editor.outline.source.code().contains("readline"))?;
    let parent = node.parent()?;
    let is_converted =
        parent.parent().is_some_and(|outer| method(editor, outer, &["int"]).is_some());
    (!parent.is(MEMBERS) && !is_converted).then(|| vec![format!("{}.strip()", editor.text(node))])
}
