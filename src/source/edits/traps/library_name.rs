//! A global variable with a name that the library has too.
//!
//! ```cpp
//! int time = 0;
//! ```

use super::prelude::*;

pub(super) static TRAP: Trap = Trap {
    title: Text::new(
        "A global has the name of something in the library",
        "전역 변수의 이름이 라이브러리와 겹칩니다",
    ),
    lesson: Text::new(
        "The standard library has this name too, and a header can bring it in unasked. Give your variable another.",
        "표준 라이브러리에도 같은 이름이 있고, 헤더를 따라 저절로 들어오기도 합니다. 변수 이름을 바꾸세요.",
    ),
    find,
};

const TAKEN: &str = "array begin clock count data distance empty end exp index j0 j1 left link list \
    log map max min move next prev queue rank right set size stack time visit y0 y1";

fn find<'a>(editor: &Editor<'a>) -> Vec<Sighting<'a>> {
    let variables = 0..editor.outline.variables.len();
    variables.filter(|_| is_native(editor)).filter_map(|at| of(editor, at)).collect()
}

fn of<'a>(editor: &Editor<'a>, at: usize) -> Option<Sighting<'a>> {
    let (outline, global) = (editor.outline, &editor.outline.variables[at]);
    let is_taken = global.scope == outline.root && TAKEN.split(' ').contains(&global.name);
    let names = [global.declared].into_iter().chain(outline.uses(at)).unique().collect_vec();
    let line =
        editor.unbuilt_line().filter(|_| is_taken && editor.is_complained_of(global.name))?;
    names.iter().find(|name| outline.source.line_of(name.span()) == line)?;
    let renamed = names.iter().map(|name| Edit::new(name.span(), format!("my_{}", global.name)));
    Some(editor.sighting(global.declared, Proof::Build, [renamed.collect()]))
}
