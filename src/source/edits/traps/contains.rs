//! A search of a collection that finds only the very same object.
//!
//! ```js
//! const hit = body.includes([row, col]);
//! ```

use super::equality::{fields, java_type};
use super::prelude::*;

pub(super) static TRAP: Trap = Trap {
    title: Text::new("An equal object is not found", "내용이 같은 객체를 찾지 못합니다"),
    lesson: Text::new(
        "An array, or an object without its own equals, is found in a collection only if it is the very same object. Store a value that is compared by its content, or in Java give the class equals and hashCode.",
        "배열이나 equals가 없는 객체는 내용이 같아도 같은 객체가 아니면 컬렉션에서 찾지 못합니다. 내용으로 비교되는 값을 넣거나, 자바라면 클래스에 equals와 hashCode를 정의하세요.",
    ),
    find,
};

fn find<'a>(editor: &Editor<'a>) -> Vec<Sighting<'a>> {
    editor.each(|node| match with_equals(editor, node) {
        Some(edit) => Some(editor.sighting(node, Proof::Change, [vec![edit]])),
        None => Some(editor.misread(node, Proof::Change, meant(editor, node)?)),
    })
}

/// Gives the Java class of the item `equals` and `hashCode`, by the two fields that make a cell.
fn with_equals(editor: &Editor, node: Node) -> Option<Edit> {
    let (_, arguments) = method(editor, node, &["contains"])?;
    let (name, 0) =
        java_type(editor, *arguments.first().filter(|_| editor.language == Language::Java)?)?
    else {
        return None;
    };
    let is_it = |it: &Node| {
        it.kind() == "class_declaration"
            && it.field("name").is_some_and(|own| editor.text(own) == name)
    };
    let body = editor
        .nodes()
        .find(is_it)?
        .field("body")
        .filter(|&body| !editor.text(body).contains("equals"))?;
    let (last, (a, b)) = (body.parts().pop()?, fields(editor, name).into_iter().next_tuple()?);
    let gap = editor.indent(last).map_or(" ".into(), |indent| format!("\n{indent}"));
    let same = format!("o instanceof {name} && {a} == (({name}) o).{a} && {b} == (({name}) o).{b}");
    let methods = format!(
        "{gap}public boolean equals(Object o) {{ return {same}; }}{gap}public int hashCode() {{ return java.util.Objects.hash({a}, {b}); }}"
    );
    Some(Edit::new(Span::at(last.end_byte()), methods))
}

fn meant(editor: &Editor, node: Node) -> Option<Vec<String>> {
    let (receiver, arguments) = method(editor, node, &["contains", "includes", "has"])?;
    let (list, &[wanted]) = (editor.text(receiver?), &arguments[..]) else { return None };
    let item = editor.text(wanted);
    if editor.language == Language::JavaScript {
        let is_list = wanted.kind() == "array" || editor.shape_of(wanted) == Shape::List;
        return is_list
            .then(|| vec![format!("[...{list}].some((each) => String(each) === String({item}))")]);
    }
    let (_, 1) = java_type(editor, wanted).filter(|_| editor.language == Language::Java)? else {
        return None;
    };
    // A lambda could not use an item that changes.
    let text = "java.util.Arrays";
    Some(vec![format!(
        "{list}.stream().map({text}::toString).anyMatch({text}.toString({item})::equals)"
    )])
}
