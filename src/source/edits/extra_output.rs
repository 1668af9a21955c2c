//! Prints and prompts that may be no part of the answer.

use super::mutant::{Editor, Mutant, Trap};
use super::sighting::{Clues, Proof, Sighting};
use super::statements::text;
use crate::source::outline::Outline;
use crate::source::outline::kinds::{Role, call, is_print, role};
use crate::source::probes::How;
use crate::source::{Edit, Node, Syntax};
use crate::text::Text;

static TRAP: Trap = Trap {
    title: Text::new("It prints more than the answer", "답 말고 다른 내용도 출력합니다"),
    lesson: Text::new(
        "What is printed here is no part of the answer.",
        "여기서 출력하는 내용은 답이 아닙니다.",
    ),
    find,
};

/// For each print and each prompt, the edit that leaves it out. Only runs can tell which to make.
pub(crate) fn silencings<'a>(outline: &'a Outline<'a>) -> Vec<Mutant<'a>> {
    let sightings = (TRAP.find)(&Editor::new(outline, Clues::default()));
    let repairs = sightings.into_iter().flat_map(|sighting| sighting.repairs);
    repairs.map(|repair| Mutant { trap: Some(&TRAP), ..repair }).collect()
}

fn find<'a>(editor: &Editor<'a>) -> Vec<Sighting<'a>> {
    let prompt = |node: Node<'a>| {
        let (_, name, arguments) = call(node).filter(|_| editor.is_python())?;
        (editor.text(name) == "input" && !arguments.is_empty())
            .then(|| editor.repair(vec![Edit::new(node.span(), "input()")]))
    };
    let print = |node: Node<'a>| {
        let value = node.parts().first().copied().filter(|_| role(node) == Some(Role::Simple))?;
        let changes = vec![text(node, How::Statement, "")];
        // `[print(row) for row in board]`
        let listed = value.field("body").filter(|_| value.kind() == "list_comprehension");
        [node, value]
            .into_iter()
            .chain(listed)
            .any(|it| is_print(editor.outline.source, it))
            .then(|| Mutant { changes, ..editor.repair(vec![editor.remove(node)]) })
    };
    editor.each(|node| {
        let repairs = vec![prompt(node).or_else(|| print(node))?];
        Some(Sighting { span: node.span(), proof: Proof::Cure, repairs, mistake: None })
    })
}
