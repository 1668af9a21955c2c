//! An unknown name, one letter away from another that the file has.
//!
//! ```python
//! direction = 0
//! print(direcion)
//! ```

use super::prelude::*;

pub(super) static TRAP: Trap = Trap {
    title: Text::new("A name is misspelt", "이름의 철자가 틀렸습니다"),
    lesson: Text::new(
        "Nothing has this name, and it differs by one letter from another in the file.",
        "이런 이름은 없습니다. 파일의 다른 이름과 한 글자만 다릅니다.",
    ),
    find,
};

/// Shorter names, such as `nx` and `ny`, are all one letter apart.
const SHORTEST: usize = 4;

fn find<'a>(editor: &Editor<'a>) -> Vec<Sighting<'a>> {
    let names = editor.nodes().filter(|it| it.is(&["identifier", "type_identifier"])).collect_vec();
    let at = |&name: &Node<'a>| {
        let own = editor.text(name);
        let is_unknown = editor.stops_at(name) && editor.outline.bound(name).is_none();
        (is_unknown && own.len() >= SHORTEST && editor.is_complained_of(own)).then_some(())?;
        let others = names.iter().map(|&it| editor.text(it)).collect_vec();
        others.iter().filter(|&&other| other == own).exactly_one().ok()?;
        let mut near = others.into_iter().filter(|other| strsim::osa_distance(own, other) == 1);
        let proof = if editor.clues.failing == Failing::Build { Proof::Build } else { Proof::Stop };
        Some(editor.misread(name, proof, vec![near.all_equal_value().ok()?.into()]))
    };
    names.iter().filter_map(at).take(1).collect()
}
