//! The forms of code that several traps look for.

use itertools::Itertools;

use crate::source::edits::mutant::Editor;

use crate::source::outline::Variable;
use crate::source::outline::kinds::*;
use crate::source::{Language, Node, Syntax};

pub(super) fn sides<'a>(node: Node<'a>, signs: &[&str]) -> Option<(Node<'a>, Node<'a>)> {
    let sign = operator(node).filter(|_| node.is(BINARY))?;
    node.parts().into_iter().collect_tuple().filter(|_| sign.is(signs))
}

/// A method's receiver and arguments.
pub(super) fn method<'a>(
    editor: &Editor,
    node: Node<'a>,
    names: &[&str],
) -> Option<(Option<Node<'a>>, Vec<Node<'a>>)> {
    let (receiver, name, arguments) = call(node)?;
    names.contains(&editor.text(name)).then_some((receiver, arguments))
}

pub(super) fn declaration<'a>(editor: &Editor<'a>, name: Node) -> Option<&'a Variable<'a>> {
    editor.outline.variable(name).map(|at| &editor.outline.variables[at])
}

pub(super) fn is_native(editor: &Editor) -> bool {
    matches!(editor.language, Language::C | Language::Cpp)
}
