//! Notes or a sample input, left in the file without a comment mark.
//!
//! ```text
//! print(1)
//! 4 4
//! 1 1 0
//! ```

use super::prelude::*;

pub(super) static TRAP: Trap = Trap {
    title: Text::new(
        "Text that is no code is in the file",
        "코드가 아닌 글이 파일에 남아 있습니다",
    ),
    lesson: Text::new(
        "These lines look like notes or a sample input. Delete them, or make them comments.",
        "메모나 예제 입력처럼 보입니다. 지우거나 주석으로 바꾸세요.",
    ),
    find,
};

const KEYWORDS: [&str; 12] = [
    "if", "elif", "else", "for", "while", "def", "return", "break", "continue", "pass", "import",
    "print",
];

fn find<'a>(editor: &Editor<'a>) -> Vec<Sighting<'a>> {
    let source = editor.outline.source;
    let is_note = |&line: &usize| {
        let text = source.code_on(line);
        source.line(line).is_some()
            && !text.contains(['=', ';', '(', ')', '[', ']', '{', '}', '#', '"', '\''])
            && !text.split_whitespace().any(|word| KEYWORDS.contains(&word.trim_end_matches(':')))
    };
    let sighting = |line: usize| {
        let first = source.line((1..=line).rev().take_while(is_note).last()?)?;
        let last = source.line((line..).take_while(is_note).last()?)?;
        let repair = editor.repair(vec![Edit::new(Span::new(first.start, last.end), "")]);
        Some(Sighting {
            mistake: None,
            span: source.trimmed_line(line)?,
            proof: Proof::Build,
            repairs: vec![repair],
        })
    };
    Vec::from_iter(editor.unbuilt_line().and_then(sighting))
}
