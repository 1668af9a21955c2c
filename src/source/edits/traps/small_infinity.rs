//! A bound that stands for infinity, and that a real distance can reach.
//!
//! ```python
//! n = 5
//! best = 2 * n
//! if far < best:
//!     pass
//! ```

use super::prelude::*;

pub(super) static TRAP: Trap = Trap {
    title: Text::new(
        "The value that stands for infinity is too small",
        "무한대로 쓴 값이 너무 작습니다",
    ),
    lesson: Text::new(
        "A way that winds can be as long as the board has cells, and so reaches this value. Start from one that no distance can reach.",
        "길이 구불구불하면 거리가 칸의 개수만큼 길어져서 이 값에 닿습니다. 어떤 거리보다도 큰 값에서 시작하세요.",
    ),
    find,
};

fn find<'a>(editor: &Editor<'a>) -> Vec<Sighting<'a>> {
    editor.each(|node| at(editor, node))
}

fn at<'a>(editor: &Editor<'a>, node: Node<'a>) -> Option<Sighting<'a>> {
    let outline = editor.outline;
    let (name, value) = binding(node)?;
    let bound = if value.kind() == "tuple" { *value.parts().first()? } else { value };
    let is_size = |part: Node| {
        let is_fixed = |at| {
            outline.uses(at).filter(|&it| is_stored(it)).count() <= 1
                && loop_of(outline.variables[at].declared).is_none()
        };
        part.is(NUMBERS) || outline.variable(part).is_some_and(is_fixed)
    };
    sides(bound, &["+", "*"]).filter(|&(a, b)| is_size(a) && is_size(b))?;
    // A size is multiplied or counted up to. A bound fills a table, or is beaten.
    let holders = outline
        .uses(outline.bound(name)?)
        .filter(|&it| !is_stored(it))
        .filter_map(|it| it.parent());
    let is_bound = |holder: Node| {
        holder.kind() == "list"
            || sides(holder, COMPARISONS).is_some() && holder.field_name() != "condition"
            || holder
                .parent()
                .is_some_and(|it| it.is(BRANCHES) || method(editor, it, &["min", "fill"]).is_some())
    };
    let holders = holders.collect_vec();
    let is_sized =
        |holder: &Node| sides(*holder, &["*"]).is_some() || holder.kind() == "dimensions_expr";
    (holders.iter().any(|&it| is_bound(it)) && !holders.iter().any(is_sized))
        .then(|| editor.misread(bound, Proof::Cure, vec!["1000000000".into()]))
}
