//! Edits of a whole value: another cell, another amount, or another way of counting.

use itertools::Itertools;

use super::expressions::is_plain_number;
use super::mutant::{Editor, cost};
use crate::source::outline::kinds::*;
use crate::source::probes::Shape;
use crate::source::{Edit, Language, Node, Syntax};

pub(super) fn at<'a>(editor: &mut Editor<'a>, node: Node<'a>) {
    cells(editor, node);
    open_cells(editor, node);
    amounts(editor, node);
    bests(editor, node);
    offsets(editor, node);
}

/// The row and the column of `board[r][c]`.
fn indexes(node: Node) -> Option<[Node; 2]> {
    let (line, col) =
        access(node).filter(|(line, _)| node.is(SUBSCRIPTS) && line.is(SUBSCRIPTS))?;
    Some([access(line)?.1, col])
}

/// One cell for another that the function uses: where the search began, for where it is now.
fn cells<'a>(editor: &mut Editor<'a>, node: Node<'a>) {
    let are_names = |pair: &[Node; 2]| pair.iter().all(|&it| editor.outline.variable(it).is_some());
    let Some(own) = indexes(node).filter(are_names) else { return };
    let visible =
        editor.outline.visible(node).into_iter().map(|at| editor.outline.name(at)).collect_vec();
    let near = editor.nodes().filter(|&other| function_of(other) == function_of(node));
    let near = near.sorted_by_key(|other| other.start_byte().abs_diff(node.start_byte()));
    let pairs = near.filter_map(|other| {
        let unpacked = <[Node; 2]>::try_from(other.parts()).ok().filter(|_| other.is(PATTERNS));
        Some(indexes(other).or(unpacked)?.map(|it| editor.text(it)))
    });
    let is_new = |pair: &[&str; 2]| {
        pair.iter()
            .all(|name| visible.contains(name) && own.iter().all(|&it| editor.text(it) != *name))
    };
    for pair in pairs.filter(is_new).unique().take(2).collect_vec() {
        let edits = own.iter().zip(pair).map(|(old, new)| Edit::new(old.span(), new));
        editor.edit(cost::STATEMENT, edits.collect());
    }
}

/// On a board with three kinds of cell, "is empty" is not "is no wall". And a visit that is marked
/// as a wall needs a mark of its own before the two can be told apart.
fn open_cells<'a>(editor: &mut Editor<'a>, node: Node<'a>) {
    let table =
        |cell: Node<'a>| Some(access(access(cell).filter(|_| indexes(cell).is_some())?.0)?.0);
    let is_empty = operator(node).filter(|sign| node.is(BINARY) && sign.is(&["=="]));
    let (Some(sign), &[cell, kind]) = (is_empty, &node.parts()[..]) else { return };
    let Some(own) = table(cell).filter(|_| editor.text(kind) == "0") else { return };
    let no_wall = vec![Edit::new(sign.span(), "!="), Edit::new(kind.span(), "1")];
    editor.edit(cost::STATEMENT, no_wall.clone());
    let is_mark = |&(cell, value): &(Node<'a>, Node)| {
        editor.text(value) == "1"
            && table(cell).is_some_and(|it| editor.text(it) == editor.text(own))
    };
    let marks = editor.nodes().filter_map(binding).filter(is_mark);
    let marks = marks.map(|(_, value)| Edit::new(value.span(), "2")).collect_vec();
    if !marks.is_empty() {
        editor.edit(cost::STATEMENT + 1, [marks, no_wall].concat());
    }
}

/// A value that lacks its minus sign, a factor that is out by one, or a total for a count.
fn amounts<'a>(editor: &mut Editor<'a>, node: Node<'a>) {
    let (Some(parent), own) = (node.parent(), editor.text(node)) else { return };
    let is_name = editor.shape_of(node) == Shape::Number;
    let is_assigned = parent.is(ASSIGNMENTS) && node.field_name() == "right";
    match operator(parent).map_or("=", |sign| sign.kind()) {
        "=" if is_assigned && (is_name || node.is(SUBSCRIPTS)) && loop_of(node).is_some() => {
            editor.replace(cost::STATEMENT, node, format!("-{own}"));
        }
        "+=" if is_assigned && is_name => editor.replace(cost::STATEMENT, node, "1"),
        "*" | "%" if is_name && parent.is(BINARY) => {
            editor.replace(cost::DETOUR, node, format!("({own} - 1)"));
        }
        _ => {}
    }
}

/// The first of a list for its least, and a minimum that starts too low.
fn bests<'a>(editor: &mut Editor<'a>, node: Node<'a>) {
    if let Some((list, index)) = access(node).filter(|_| editor.is_python() && !is_stored(node))
        && editor.text(index) == "0"
        && editor.shape_of(list) == Shape::List
        && node.parent().is_some_and(|outer| outer.is(ASSIGNMENTS))
    {
        editor.replace(cost::STATEMENT, node, format!("min({})", editor.text(list)));
    }
    let Some((name, start)) = binding(node).filter(|(_, start)| !start.is(CALLS)) else { return };
    let is_least = |(_, function, arguments): (_, Node, Vec<Node>)| {
        editor.text(function) == "min"
            && arguments.iter().any(|&it| editor.text(it) == editor.text(name))
    };
    let assigned = editor
        .nodes()
        .filter_map(binding)
        .filter(|&(other, _)| editor.text(other) == editor.text(name));
    if assigned.filter_map(|(_, value)| call(value)).any(is_least) {
        editor.replace(cost::STATEMENT, start, "1000000000");
    }
}

/// Counting from 0 for counting from 1, where a number is read, is an index or is a bound.
fn offsets<'a>(editor: &mut Editor<'a>, node: Node<'a>) {
    let shifted = |editor: &Editor, node: Node, by| {
        Edit::new(node.span(), format!("{} {by}", editor.text(node)))
    };
    let is_plain = |node: &Node| node.kind() == "identifier" || node.is(CALLS);
    let mut places = Vec::new();
    if let Some(((_, row), (_, col))) =
        access(node).and_then(|outer| Some((access(outer.0)?, outer)))
        && node.is(SUBSCRIPTS)
        && node.parts()[0].is(SUBSCRIPTS)
        && is_stored(node)
    {
        places.push(vec![row, col]);
    } else if let Some((_, name, arguments)) = call(node)
        && editor.text(name) == "range"
    {
        places.extend(arguments.last().map(|&end| vec![end]));
    } else if let Some((name, value)) = binding(node)
        && value.is(CALLS)
        && editor.outline.bound(name).is_some_and(|at| is_plain_number(editor, at))
    {
        places.push(vec![value]);
    } else if node.kind() == "dimensions_expr"
        || node.kind() == "tuple" && editor.language == Language::Python && node.parts().len() == 2
    {
        places.push(node.parts());
    }
    for (place, by) in
        places.iter().filter(|place| place.iter().all(is_plain)).cartesian_product(["+ 1", "- 1"])
    {
        editor.edit(cost::DETOUR, place.iter().map(|&each| shifted(editor, each, by)).collect());
    }
    // Opposites lie two apart in a table that goes round, and side by side in one that does not.
    if let Some((left, right)) = node.field("left").zip(node.field("right"))
        && operator(node).is_some_and(|sign| sign.kind() == "%")
        && editor.text(right) == "4"
        && let Some((heading, by)) = bare(left).field("left").zip(bare(left).field("right"))
        && editor.text(by) == "2"
    {
        editor.replace(cost::STATEMENT, node, format!("{} ^ 1", editor.text(heading)));
    }
}
