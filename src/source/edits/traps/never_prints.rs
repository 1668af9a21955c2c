//! A program with no statement that prints.
//!
//! ```python
//! count = int(input())
//! count += 1
//! ```

use super::prelude::*;

pub(super) static TRAP: Trap = Trap {
    title: Text::new("It never prints its answer", "답을 출력하는 코드가 없습니다"),
    lesson: Text::new(
        "The program ends here, and has no statement that prints. A judge sees only what is printed.",
        "코드는 여기서 끝나는데 출력하는 문장이 하나도 없습니다. 채점기는 출력된 것만 봅니다.",
    ),
    find,
};

fn find<'a>(editor: &Editor<'a>) -> Vec<Sighting<'a>> {
    let is_mute = matches!(editor.clues.failing, Failing::Silent | Failing::Unread)
        && !editor.nodes().any(|node| is_print(editor.outline.source, node));
    let is_main =
        |function: Node| name_of(function).is_some_and(|name| editor.text(name) == "main");
    let is_outermost = |&node: &Node| {
        role(node).is_some()
            && node.ancestors().all(|outer| role(outer).is_none())
            && function_of(node).is_none_or(is_main)
    };
    let last = editor.nodes().rfind(|node| is_mute && is_outermost(node));
    Vec::from_iter(last.map(|last| editor.sighting(last, Proof::Absence, [])))
}
