//! A copy that is changed, where the original was meant.
//!
//! ```cpp
//! void step(Robot robot) { robot.x++; }
//! ```

use super::prelude::*;
use crate::source::edits::mutant::cost;
use crate::source::edits::statements::text;
use crate::source::probes::How;

pub(super) static TRAP: Trap = Trap {
    title: Text::new("A copy is changed, not the original", "원본이 아니라 복사본을 바꿉니다"),
    lesson: Text::new(
        "Assigning or passing a value copies it, so changes to the copy never reach the original.",
        "값을 대입하거나 인자로 넘기면 복사본이 생깁니다. 복사본을 바꿔도 원본은 그대로입니다.",
    ),
    find,
};

fn find<'a>(editor: &Editor<'a>) -> Vec<Sighting<'a>> {
    let variables = 0..editor.outline.variables.len();
    variables.filter(|_| is_native(editor)).filter_map(|at| of(editor, at)).collect()
}

fn of<'a>(editor: &Editor<'a>, at: usize) -> Option<Sighting<'a>> {
    let (outline, variable) = (editor.outline, &editor.outline.variables[at]);
    let (name, parent) = (variable.declared, variable.declared.parent()?);
    let changes_it = |&each: &Node| {
        let whole =
            each.ancestors().take_while(|outer| outer.is(MEMBERS) || outer.is(SUBSCRIPTS)).last();
        outline.variable(each) == Some(at)
            && whole.map_or(variable.is_parameter && is_stored(each), |whole| {
                is_stored(whole) || whole.field_name() == "function" && variable.is_parameter
            })
    };
    let is_plain =
        variable.pointers + variable.dimensions == 0 && parent.kind() != "reference_declarator";
    outline.nodes.iter().find(|each| is_plain && changes_it(each))?;
    let original = binding(parent)
        .map(|(_, value)| value)
        .filter(|value| value.is(SUBSCRIPTS) || value.kind() == "identifier");
    let may_refer = editor.language == Language::Cpp
        && (original.is_some() || parent.is(&["parameter_declaration", "for_range_loop"]));
    let reference = vec![Edit::new(name.span(), format!("&{}", variable.name))];
    let reference = may_refer.then(|| editor.repair(reference));
    let last = statements_of(variable.scope).pop().filter(|&last| role(last).is_some());
    let stored_back = original.zip(last).map(|(original, last)| {
        let store = format!("{} = {};", editor.text(original), variable.name);
        let (edits, how) = match always_jumps(last) {
            true => (editor.before(last, &store), How::Before),
            false => (editor.after(last, &store), How::After),
        };
        Mutant { cost: cost::SLIP, changes: vec![text(last, how, &store)], ..editor.repair(edits) }
    });
    let repairs = reference.into_iter().chain(stored_back).collect();
    Some(Sighting { span: name.span(), proof: Proof::Cure, repairs, mistake: None })
}
