//! Edits of a whole table of directions.

use itertools::Itertools;

use super::expressions::{literal, number};
use super::mutant::{Editor, cost};
use crate::source::outline::kinds::SEQUENCES;
use crate::source::{Edit, Node, Span, Syntax};

/// For each entry, its one or two numbers.
type Table<'a> = Vec<Vec<(Node<'a>, i64)>>;

pub(super) fn at<'a>(editor: &mut Editor<'a>, node: Node<'a>) {
    let Some(own) = table(editor, node) else { return };
    rearrange(editor, &own);
    if let Some(both) = directions(editor, node).filter(|_| own[0].len() == 1) {
        rearrange(editor, &both);
    }
}

/// A list of pairs, or a list of row steps together with the next, of column steps.
pub(super) fn directions<'a>(editor: &Editor<'a>, node: Node<'a>) -> Option<Table<'a>> {
    let own = table(editor, node)?;
    if own[0].len() == 2 {
        return Some(own);
    }
    let later = editor.nodes().filter(|other| other.start_byte() >= node.end_byte());
    let next = later.take(16).find_map(|other| table(editor, other))?;
    (next.len() == own.len() && next[0].len() == 1)
        .then(|| own.into_iter().zip(next).map(|(a, b)| [a, b].concat()).collect())
}

/// Where the numbers stand, in each table that has the four sides, the king's moves or the knight's.
pub(super) fn whole_directions(editor: &Editor) -> Vec<Vec<[Span; 2]>> {
    let is_whole = |table: &Table| {
        let steps = table.iter().map(|entry| [entry[0].1, entry[1].1]).collect_vec();
        let is_matched = |&[a, b]: &[i64; 2]| [a, b] != [0, 0] && steps.contains(&[-b, a]);
        [4, 8].contains(&steps.len())
            && steps.iter().all_unique()
            && steps.iter().all(is_matched)
            && steps.iter().any(|step| step.contains(&0) || steps.len() == 8)
    };
    let tables = editor.nodes().filter_map(|node| directions(editor, node)).filter(is_whole);
    tables.map(|table| table.iter().map(|it| [it[0].0.span(), it[1].0.span()]).collect()).collect()
}

fn table<'a>(editor: &Editor, node: Node<'a>) -> Option<Table<'a>> {
    let is_list = node.is(SEQUENCES) || node.is(&["dictionary", "object"]);
    let entry = |entry: Node<'a>| {
        let value = entry.field("value").filter(|_| entry.kind() == "pair").unwrap_or(entry);
        value.descendants().filter_map(|each| Some((each, number(editor, each)?))).collect_vec()
    };
    let entries = is_list.then(|| node.parts())?.into_iter().map(entry);
    let entries = entries.filter(|numbers| !numbers.is_empty()).collect_vec();
    let width = entries.iter().map(Vec::len).all_equal_value().ok()?;
    ((4..=9).contains(&entries.len()) && width <= 2).then_some(entries)
}

fn rearrange(editor: &mut Editor, table: &Table) {
    let (length, width) = (table.len(), table[0].len());
    let mut try_with = |cost, value: &dyn Fn(usize, usize) -> i64| {
        let cells = (0..length).cartesian_product(0..width);
        let edit = |(at, side): (usize, usize)| {
            let (node, own) = table[at][side];
            (value(at, side) != own).then(|| Edit::new(node.span(), literal(node, value(at, side))))
        };
        editor.edit(cost, cells.filter_map(edit).collect());
    };
    let old = |at: usize, side: usize| table[at][side].1;
    for [a, b] in (0..length).array_combinations() {
        let other = |at| {
            if at == a {
                b
            } else if at == b {
                a
            } else {
                at
            }
        };
        try_with(cost::TOKEN, &|at, side| old(other(at), side));
    }
    for negated in [[true, false], [false, true], [true, true]].into_iter().take(2 * width - 1) {
        try_with(cost::TOKEN, &|at, side| {
            if negated[side] { -old(at, side) } else { old(at, side) }
        });
    }
    if width == 2 {
        try_with(cost::TOKEN, &|at, side| old(at, 1 - side));
        for entry in 0..length {
            try_with(cost::UNLIKE_TOKEN, &|at, side| {
                if at == entry { -old(at, side) } else { old(at, side) }
            });
        }
    }
    if length == 4 {
        (1..4).for_each(|by| try_with(cost::UNLIKE_TOKEN, &|at, side| old((at + by) % 4, side)));
        try_with(cost::UNLIKE_TOKEN, &|at, side| old(3 - at, side));
    }
}
