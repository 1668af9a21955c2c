//! Rows that are all one list.
//!
//! ```python
//! seen = [[0] * m] * n
//! ```

use super::prelude::*;

pub(super) static TRAP: Trap = Trap {
    title: Text::new("Every row is the same list", "모든 행이 같은 리스트입니다"),
    lesson: Text::new(
        "This does not copy the row: every row is one and the same list, so marking a cell marks its whole column.",
        "이렇게 만들면 행이 복사되지 않고 모든 행이 같은 리스트 하나를 가리킵니다. 한 칸을 표시하면 그 열 전체가 표시됩니다.",
    ),
    find,
};

fn find<'a>(editor: &Editor<'a>) -> Vec<Sighting<'a>> {
    editor.each(|node| {
        let sighting = editor.misread(node, Proof::Change, meant(editor, node)?);
        Some(Sighting { mistake: Some("shared-rows"), ..sighting })
    })
}

fn meant(editor: &Editor, node: Node) -> Option<Vec<String>> {
    if let Some((Some(rows), arguments)) = method(editor, node, &["fill"]) {
        let row = *arguments
            .first()
            .filter(|row| row.is(&["array", "new_expression", "call_expression"]))?;
        return Some(vec![format!("{}.fill().map(() => {})", editor.text(rows), editor.text(row))]);
    }
    let (rows, count) = sides(node, &["*"]).filter(|(rows, _)| rows.kind() == "list")?;
    let [row] = rows.parts()[..] else { return None };
    let is_list = row.descendants().any(|inner| inner.is(&["list", "list_comprehension"]))
        || editor.shape_of(row) == Shape::List;
    let copy = if row.kind() == "identifier" { "[:]" } else { "" };
    is_list.then(|| {
        vec![format!("[{}{copy} for _ in range({})]", editor.text(row), editor.text(bare(count)))]
    })
}
