//! Both parts of a step, added to the same coordinate.
//!
//! ```python
//! row, col = 1, 1
//! row += down
//! row += right
//! ```

use super::prelude::*;

pub(super) static TRAP: Trap = Trap {
    title: Text::new("One coordinate is moved twice", "같은 좌표를 두 번 움직입니다"),
    lesson: Text::new(
        "The line before this one changes the same variable, so the other coordinate never moves.",
        "바로 앞 줄도 같은 변수를 바꿉니다. 그래서 다른 쪽 좌표는 움직이지 않습니다.",
    ),
    find,
};

fn find<'a>(editor: &Editor<'a>) -> Vec<Sighting<'a>> {
    editor.each(|node| at(editor, node))
}

fn at<'a>(editor: &Editor<'a>, statement: Node<'a>) -> Option<Sighting<'a>> {
    let outline = editor.outline;
    let step = |statement: Node<'a>| {
        let step =
            statement.parts().pop().filter(|it| it.is(ASSIGNMENTS) && role(statement).is_some())?;
        operator(step).filter(|sign| sign.is(&["+=", "-="]))?;
        step.field("left").zip(step.field("right"))
    };
    let ((first, by), (second, and_by)) =
        step(statement).zip(next_statement(statement).and_then(step))?;
    let own = outline.variable(first).filter(|&own| outline.variable(second) == Some(own))?;
    // Its partner is made beside it, and is moved so nowhere.
    let is_idle = |&at: &usize| {
        outline.variables.get(at).is_some_and(|it| {
            let line = |node: Node| outline.source.line_of(node.span());
            let sign = |name: Node| name.parent().and_then(operator).map(|sign| sign.kind_id());
            line(it.declared).abs_diff(line(outline.variables[own].declared)) <= 1
                && it.name.len() == editor.text(first).len()
                && outline.uses(at).all(|name| !is_stored(name) || sign(name) != sign(second))
        })
    };
    let partner = Some(own + 1).filter(is_idle).filter(|_| by.kind() == and_by.kind())?;
    let is_stepped = editor.shape(own) == Shape::Number && editor.shape(partner) == Shape::Number;
    is_stepped.then(|| editor.misread(second, Proof::Change, vec![outline.name(partner).into()]))
}
