//! Objects compared by which they are, and not by what they hold.

use itertools::Itertools;

use super::forms::{declaration, method, sides};
use crate::source::edits::mutant::Editor;
use crate::source::outline::Variable;
use crate::source::outline::kinds::*;
use crate::source::probes::Shape;
use crate::source::{Language, Node, Syntax};

/// The fields of the program's own class or struct with this name.
fn fields<'a>(editor: &Editor<'a>, class: &str) -> Vec<&'a str> {
    let is_in_class = |each: &&Variable| {
        let owner =
            if each.scope.is(CLASS_BODIES) { each.scope.parent() } else { Some(each.scope) };
        each.is_member
            && owner
                .and_then(|owner| owner.field("name"))
                .is_some_and(|name| editor.text(name) == class)
    };
    editor.outline.variables.iter().filter(is_in_class).map(|each| each.name).collect()
}

/// The test that two Java values of this type hold the same.
fn equality(
    editor: &Editor,
    (base, dimensions): (&str, usize),
    a: &str,
    b: &str,
) -> Option<String> {
    let fields = fields(editor, base);
    match base {
        _ if dimensions == 1 => Some(format!("java.util.Arrays.equals({a}, {b})")),
        "String" | "Integer" | "Character" | "Point" if fields.is_empty() => {
            Some(format!("{a}.equals({b})"))
        }
        _ if fields.is_empty() => None,
        _ => Some(
            fields.iter().take(2).map(|field| format!("{a}.{field} == {b}.{field}")).join(" && "),
        ),
    }
}

/// The Java type of a literal, a variable or a `new`.
fn java_type<'a>(editor: &Editor<'a>, node: Node) -> Option<(&'a str, usize)> {
    match node.kind() {
        "string_literal" => Some(("String", 0)),
        "object_creation_expression" => Some((editor.text(node.field("type")?), 0)),
        "array_creation_expression" => Some(("", 1)),
        _ => declaration(editor, node).map(|each| (each.base_type, each.dimensions)),
    }
}

pub(super) fn identity(editor: &Editor, node: Node) -> Option<Vec<String>> {
    let (left, right) = sides(node, &["==", "!=", "===", "!==", "is"])?;
    let (a, b) = (editor.text(left), editor.text(right));
    let is_list = |node: Node| node.kind() == "array" || editor.shape_of(node) == Shape::List;
    let same = match editor.language {
        _ if [left, right].iter().any(|side| side.is(&["null_literal", "none", "null"])) => {
            return None;
        }
        Language::Python => {
            return operator(node)?.is(&["is"]).then(|| vec![format!("{a} == {b}")]);
        }
        Language::Java => {
            let types = [left, right].map(|side| java_type(editor, side));
            let is_primitive = |(base, dimensions): &(&str, usize)| {
                *dimensions == 0 && base.starts_with(char::is_lowercase)
            };
            if types.iter().flatten().any(is_primitive) {
                return None;
            }
            equality(editor, types[1].or(types[0])?, a, b)?
        }
        Language::JavaScript if is_list(left) || is_list(right) => {
            format!("String({a}) === String({b})")
        }
        Language::C | Language::Cpp
            if right.kind() == "string_literal"
                && declaration(editor, left)?.base_type == "char" =>
        {
            format!("strcmp({a}, {b}) == 0")
        }
        _ => return None,
    };
    let is_negated = operator(node)?.is(&["!=", "!=="]);
    Some(vec![match same.contains(" == ") || same.contains(" === ") {
        true if is_negated => format!("!({same})"),
        _ if is_negated => format!("!{same}"),
        _ => same,
    }])
}

pub(super) fn contains(editor: &Editor, node: Node) -> Option<Vec<String>> {
    let (receiver, arguments) = method(editor, node, &["contains", "includes", "has"])?;
    let (list, &[wanted]) = (editor.text(receiver?), &arguments[..]) else { return None };
    let item = editor.text(wanted);
    if editor.language == Language::JavaScript {
        let is_list = wanted.kind() == "array" || editor.shape_of(wanted) == Shape::List;
        return is_list
            .then(|| vec![format!("[...{list}].some((each) => String(each) === String({item}))")]);
    }
    let (base, dimensions) =
        java_type(editor, wanted).filter(|_| editor.language == Language::Java)?;
    let fields = fields(editor, base);
    // A lambda cannot use a variable that changes, so the last reading has none use the item.
    let key = |of: &str| match dimensions {
        0 => format!(
            "({})",
            fields.iter().take(2).map(|field| format!("{of}.{field}")).join(" + \",\" + ")
        ),
        _ => format!("java.util.Arrays.toString({of})"),
    };
    let same = equality(editor, (base, dimensions), "each", item)
        .filter(|_| dimensions == 1 || fields.len() > 1)?;
    let is_fixed = editor.outline.variable(wanted).is_some_and(|at| {
        !editor.outline.nodes.iter().any(|&name| {
            editor.outline.variable(name) == Some(at)
                && name.parent().and_then(binding).is_some_and(|(left, _)| left == name)
        })
    });
    Some(vec![match is_fixed {
        true => format!("{list}.stream().anyMatch(each -> {same})"),
        false => {
            format!("{list}.stream().map(each -> {}).anyMatch({}::equals)", key("each"), key(item))
        }
    }])
}
