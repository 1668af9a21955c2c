//! A number that is still the text that was read.
//!
//! ```python
//! digits = input()
//! print(digits + 1)
//! ```

use super::prelude::*;

pub(super) static TRAP: Trap = Trap {
    title: Text::new("A number is still text", "숫자를 문자열인 채로 씁니다"),
    lesson: Text::new(
        "What is read stays text until it is converted, and the text \"3\" is not the number 3.",
        "읽은 값은 변환하기 전까지 문자열입니다. 문자열 \"3\"과 숫자 3은 다른 값입니다.",
    ),
    find,
};

fn find<'a>(editor: &Editor<'a>) -> Vec<Sighting<'a>> {
    editor.each(|node| Some(editor.misread(node, proof(editor, node), meant(editor, node)?)))
}

/// It is sure where the program crashes on using a variable that this value is stored in.
fn proof(editor: &Editor, value: Node) -> Proof {
    let outline = editor.outline;
    let variable = value.parent().and_then(binding).and_then(|(name, _)| outline.bound(name));
    let is_used_there =
        variable.is_some_and(|at| outline.uses(at).any(|it| !is_stored(it) && editor.stops_at(it)));
    if is_used_there && editor.is_complained_of("str") { Proof::Stop } else { Proof::Cure }
}

fn meant(editor: &Editor, node: Node) -> Option<Vec<String>> {
    let (own, outline) = (editor.text(node), editor.outline);
    let (one, each) = match editor.language {
        Language::Python => (format!("int({own})"), format!("list(map(int, {own}))")),
        Language::JavaScript => (format!("Number({own})"), format!("{own}.map(Number)")),
        _ => return None,
    };
    let parent = node.parent()?;
    if let Some((left, _)) = binding(parent).filter(|&(_, value)| value == node) {
        let shape = |name| outline.bound(name).map(|at| editor.shape(at));
        let are_digits = left.is(PATTERNS)
            && left.parts().into_iter().all(|name| shape(name) == Some(Shape::Digits));
        return match shape(left) {
            Some(Shape::Digits) => Some(vec![one]),
            Some(Shape::DigitsList) => Some(vec![each]),
            _ => are_digits.then(|| vec![each]),
        };
    }
    // Rows of a map, and numbers that are kept as they were read.
    if method(editor, node, &["split"]).is_some()
        && (parent.kind() == "list_comprehension"
            || parent.is(ARGUMENTS)
            || parent.kind() == "arrow_function")
    {
        let is_converted =
            parent.parent().is_some_and(|outer| method(editor, outer, &["map"]).is_some())
                && editor.is_python();
        return (!is_converted).then(|| vec![each]);
    }
    let is_converted = parent
        .parent()
        .is_some_and(|outer| method(editor, outer, &["int", "Number", "parseInt"]).is_some());
    (editor.shape_of(node) == Shape::Digits
        && !is_stored(node)
        && !is_converted
        && !parent.is(MEMBERS))
    .then(|| vec![one])
}
