//! A Python function that stores into a global's name, and so makes a variable of its own.
//!
//! ```python
//! d = 0
//! def turn():
//!     d = 3
//! ```

use super::prelude::*;
use crate::source::outline::Variable;

pub(super) static TRAP: Trap = Trap {
    title: Text::new(
        "A function changes its own variable, not the global one",
        "함수가 전역 변수가 아니라 지역 변수를 바꿉니다",
    ),
    lesson: Text::new(
        "A function that assigns to a name makes a variable of its own, unless it declares the name global.",
        "함수 안에서 값을 대입하면, global로 선언하지 않은 이름은 그 함수만의 새 변수가 됩니다.",
    ),
    find,
};

fn find<'a>(editor: &Editor<'a>) -> Vec<Sighting<'a>> {
    editor.each(|node| at(editor, node))
}

fn at<'a>(editor: &Editor<'a>, function: Node<'a>) -> Option<Sighting<'a>> {
    let variables = &editor.outline.variables;
    let body = function.field("body").filter(|_| editor.is_python() && function.is(FUNCTIONS))?;
    let first = body.parts().first().copied().filter(|&first| editor.indent(first).is_some())?;
    let is_hiding = |own: &Variable| {
        let is_global = |other: &Variable| other.scope.parent().is_none() && other.name == own.name;
        let is_assigned = own.declared.ancestors().take(2).any(|outer| outer.is(ASSIGNMENTS));
        own.scope == function && is_assigned && variables.iter().any(is_global)
    };
    // A local that is read before it has a value, or never at all, cannot have been meant as one.
    let is_useless = |&at: &usize| {
        let own = variables[at].declared;
        let assignment = own.ancestors().find(|outer| outer.is(ASSIGNMENTS));
        let mut reads = editor.outline.uses(at).filter(|&name| !is_stored(name));
        assignment.is_some_and(|assignment| {
            assignment.kind() == "augmented_assignment"
                || reads.next().is_none_or(|read| read.start_byte() < assignment.end_byte())
        })
    };
    let hiding = variables.iter().positions(is_hiding).collect_vec();
    // Nor can those of a function that does nothing but set them.
    let acts = |node: Node| {
        node.is(CALLS)
            || node.is(&["return_statement", "global_statement", "nonlocal_statement", "yield"])
            || access(node).is_some() && is_stored(node)
    };
    let is_idle = !body.descendants().any(acts);
    let useless = hiding.iter().copied().filter(|at| is_idle || is_useless(at)).collect_vec();
    let (meant, proof) =
        if useless.is_empty() { (hiding, Proof::Cure) } else { (useless, Proof::Change) };
    let names = meant.iter().map(|&at| variables[at].name).join(", ");
    let edits = editor.before(first, &format!("global {names}"));
    Some(editor.sighting(variables[*meant.first()?].declared, proof, [edits]))
}
