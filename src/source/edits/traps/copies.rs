//! Copies that are none, and copies that were not meant.

use super::forms::{declaration, is_native, method, sides};
use crate::source::edits::mutant::{Editor, Mutant, Trap, cost};
use crate::source::edits::statements::text;
use crate::source::outline::kinds::*;
use crate::source::probes::{How, Shape};
use crate::source::{Edit, Language, Node, Syntax};

pub(super) fn shared_rows(editor: &Editor, node: Node) -> Option<Vec<String>> {
    if let Some((Some(rows), arguments)) = method(editor, node, &["fill"]) {
        let row = *arguments
            .first()
            .filter(|row| row.is(&["array", "new_expression", "call_expression"]))?;
        return Some(vec![format!("{}.fill().map(() => {})", editor.text(rows), editor.text(row))]);
    }
    let (rows, count) = sides(node, &["*"]).filter(|(rows, _)| rows.kind() == "list")?;
    let [row] = rows.parts()[..] else { return None };
    let is_list = row.descendants().any(|inner| inner.is(&["list", "list_comprehension"]))
        || editor.shape_of(row) == Shape::List;
    let copy = if row.kind() == "identifier" { "[:]" } else { "" };
    is_list.then(|| {
        vec![format!("[{}{copy} for _ in range({})]", editor.text(row), editor.text(bare(count)))]
    })
}

/// The right side of `copy = original`.
fn is_assigned(node: Node) -> bool {
    let is_right =
        |node: Node| node.parent().and_then(binding).is_some_and(|(_, value)| value == node);
    is_right(node)
        || node.parent().is_some_and(|list| list.kind() == "expression_list" && is_right(list))
}

pub(super) fn alias(editor: &Editor, node: Node) -> Option<Vec<String>> {
    let (name, shape) = (editor.text(node), editor.shape_of(node));
    let copy = match (editor.language, shape) {
        (Language::Python, Shape::List) => format!("{name}[:]"),
        (Language::Python, Shape::Grid) => format!("[row[:] for row in {name}]"),
        (Language::JavaScript, Shape::List) => format!("[...{name}]"),
        (Language::JavaScript, Shape::Grid) => format!("{name}.map((row) => [...row])"),
        (Language::JavaScript, Shape::Object) => format!("{{ ...{name} }}"),
        (Language::Java, _) if declaration(editor, node)?.dimensions == 1 => {
            format!("{name}.clone()")
        }
        _ => return None,
    };
    let is_kept = node.parent().is_some_and(|list| {
        list.is(ARGUMENTS)
            && list.parent().and_then(call).is_some_and(|(receiver, ..)| {
                receiver.is_some_and(|each| editor.shape_of(each) == Shape::Grid)
            })
    });
    (is_assigned(node) || is_kept).then(|| vec![copy])
}

pub(super) fn shallow_copy(editor: &Editor, node: Node) -> Option<Vec<String>> {
    let is_sliced = |(_, key): &(Node, Node)| editor.text(*key) == ":";
    let spread = || {
        Some(node).filter(|node| node.kind() == "array")?.parts().first()?.parts().first().copied()
    };
    let grid = match method(editor, node, &["copy", "slice", "list"]) {
        Some((receiver, arguments)) => receiver
            .filter(|&each| editor.shape_of(each) == Shape::Grid)
            .or(arguments.first().copied()),
        None => access(node).filter(is_sliced).map(|(grid, _)| grid).or_else(spread),
    };
    let name = editor
        .text(grid.filter(|&grid| editor.shape_of(grid) == Shape::Grid && is_assigned(node))?);
    match editor.language {
        Language::Python => Some(vec![format!("[row[:] for row in {name}]")]),
        Language::JavaScript => Some(vec![format!("{name}.map((row) => [...row])")]),
        _ => None,
    }
}

/// A copy that is changed, where the original was meant.
pub(super) fn copied_struct<'a>(editor: &mut Editor<'a>, name: Node<'a>) {
    let outline = editor.outline;
    let Some(at) = outline
        .variables
        .iter()
        .position(|each| each.declared == name)
        .filter(|_| is_native(editor))
    else {
        return;
    };
    let (variable, Some(parent)) = (&outline.variables[at], name.parent()) else { return };
    let changes_it = |&each: &Node| {
        let whole =
            each.ancestors().take_while(|outer| outer.is(MEMBERS) || outer.is(SUBSCRIPTS)).last();
        outline.variable(each) == Some(at)
            && whole.map_or(variable.is_parameter && is_stored(each), |whole| {
                is_stored(whole) || whole.field_name() == "function" && variable.is_parameter
            })
    };
    let is_plain =
        variable.pointers + variable.dimensions == 0 && parent.kind() != "reference_declarator";
    if !is_plain || !outline.nodes.iter().any(changes_it) {
        return;
    }
    let original = binding(parent)
        .map(|(_, value)| value)
        .filter(|value| value.is(SUBSCRIPTS) || value.kind() == "identifier");
    if editor.language == Language::Cpp
        && (original.is_some() || parent.is(&["parameter_declaration", "for_range_loop"]))
    {
        let edits = vec![Edit::new(name.span(), format!("&{}", variable.name))];
        editor.push(Mutant {
            edits,
            cost: cost::TRAP,
            trap: Some(Trap::CopiedStruct),
            changes: Vec::new(),
        });
    }
    let last = statements_of(variable.scope).pop().filter(|&last| role(last).is_some());
    if let Some((original, last)) = original.zip(last) {
        let store = format!("{} = {};", editor.text(original), variable.name);
        let (edits, how) = match always_jumps(last) {
            true => (editor.before(last, &store), How::Before),
            false => (editor.after(last, &store), How::After),
        };
        let changes = vec![text(last, how, &store)];
        editor.push(Mutant { edits, cost: cost::SLIP, trap: Some(Trap::CopiedStruct), changes });
    }
}
