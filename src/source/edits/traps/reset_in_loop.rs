//! A counter that starts again in every round of the loop that it counts.
//!
//! ```c
//! void f(int n) {
//!     int at;
//!     while (n--) {
//!         at = 0;
//!         moves[at++] = next();
//!     }
//! }
//! ```

use super::prelude::*;

pub(super) static TRAP: Trap = Trap {
    title: Text::new(
        "A counter starts again in every round",
        "반복할 때마다 세던 값을 처음으로 되돌립니다",
    ),
    lesson: Text::new(
        "This line is inside the loop, so each round forgets what the rounds before it have counted. Put it before the loop.",
        "이 줄이 반복문 안에 있어서, 한 바퀴 돌 때마다 앞에서 센 값이 사라집니다. 반복문 앞으로 옮기세요.",
    ),
    find,
};

fn find<'a>(editor: &Editor<'a>) -> Vec<Sighting<'a>> {
    editor.each(|node| at(editor, node))
}

fn at<'a>(editor: &Editor<'a>, node: Node<'a>) -> Option<Sighting<'a>> {
    let (name, _) = binding(node).filter(|(_, value)| value.is(NUMBERS))?;
    let (reset, rounds) =
        (node.parent().filter(|&it| role(it) == Some(Role::Simple))?, loop_of(node)?);
    let body = rounds.field("body").filter(|&body| reset.parent() == Some(body))?;
    let inside = editor.outline.uses(editor.outline.variable(name)?);
    // With one step a round, and no other look at it, the count can never get past one.
    let step =
        inside.filter(|&it| it != name && rounds.span().contains(it.span())).exactly_one().ok()?;
    let counts =
        operator(step.parent()?).is_some_and(|sign| sign.is(&["++", "+="])) && is_stored(step);
    let is_later = step.start_byte() > reset.end_byte() && body.span().contains(step.span());
    let moved = [editor.before(rounds, editor.text(reset)), vec![editor.remove(reset)]].concat();
    (counts && is_later && loop_of(step) == Some(rounds))
        .then(|| editor.sighting(reset, Proof::Change, [moved]))
}
