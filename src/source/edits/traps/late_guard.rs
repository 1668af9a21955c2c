//! An index that is tested only after it has been used.
//!
//! ```python
//! if turns[at][0] == clock and at < count:
//!     pass
//! ```

use super::prelude::*;

pub(super) static TRAP: Trap = Trap {
    title: Text::new(
        "An index is tested after it is used",
        "인덱스를 쓰고 난 뒤에야 범위를 검사합니다",
    ),
    lesson: Text::new(
        "The parts of a condition run from left to right. A range test protects only what comes after it, so put it first.",
        "조건은 왼쪽부터 차례로 계산합니다. 범위 검사는 뒤에 오는 부분만 막아 주므로 맨 앞에 두어야 합니다.",
    ),
    find,
};

fn find<'a>(editor: &Editor<'a>) -> Vec<Sighting<'a>> {
    editor.each(|node| at(editor, node))
}

fn at<'a>(editor: &Editor<'a>, node: Node<'a>) -> Option<Sighting<'a>> {
    let (first, guard) =
        sides(node, &["and", "&&", "or", "||"]).filter(|_| editor.stops_at(node))?;
    let is_bound = operator(guard).is_some_and(|sign| guard.is(BINARY) && sign.is(ORDERS));
    let names = guard.parts().into_iter().filter(|part| is_bound && part.kind() == "identifier");
    let names = names.map(|name| editor.text(name)).collect_vec();
    let mut indexes = first.descendants().filter(|it| it.is(SUBSCRIPTS)).filter_map(access);
    indexes.find(|&(_, index)| names.contains(&editor.text(index)))?;
    // Between `and` and `or`, another order would be another test.
    let is_mixed = sides(first, &["and", "&&", "or", "||"]).is_some()
        && operator(first)?.kind() != operator(node)?.kind();
    (!is_mixed).then(|| editor.sighting(guard, Proof::Stop, [vec![editor.exchange(first, guard)]]))
}
