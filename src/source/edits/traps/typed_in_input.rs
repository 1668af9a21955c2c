//! The statement's example, typed into the code in place of reading the input.
//!
//! ```python
//! n = 5
//! plan = 'R R U'
//! ```

use super::prelude::*;

pub(super) static TRAP: Trap = Trap {
    title: Text::new("The input is typed into the code", "입력을 코드에 직접 적었습니다"),
    lesson: Text::new(
        "This value is part of the input, so it has to be read.",
        "이 값은 입력으로 주어지므로 읽어서 써야 합니다.",
    ),
    find,
};

/// Each line of an input is matched with the next variable whose value has its shape.
fn find<'a>(editor: &Editor<'a>) -> Vec<Sighting<'a>> {
    let lines = editor.clues.input.lines().filter(|_| editor.clues.failing == Failing::Unread);
    let lines = lines.map(|line| line.split_whitespace().collect_vec()).collect_vec();
    let is_typed_in = |(name, value): &(Node, Node)| {
        let is_constant =
            editor.text(*name).len() > 1 && !editor.text(*name).contains(char::is_lowercase);
        let has_name = value.descendants().any(|it| it.kind() == "identifier");
        !is_constant && !has_name && loop_of(*value).is_none()
    };
    let mut values = editor.nodes().filter_map(binding).filter(is_typed_in).map(|(_, value)| value);
    let (mut edits, mut count, mut rest) = (Vec::new(), "", &lines[..]);
    while let Some(line) = rest.first()
        && let Some((value, kind)) = values.find_map(|it| Some((it, Kind::of(editor, it, line)?)))
    {
        let name = value.parent().and_then(binding).map_or("", |(name, _)| editor.text(name));
        edits.push((value, kind.reading(editor.language, count, edits.len())));
        // A table takes the rest, and the first number that was read counts its rows.
        let is_table = kind == Kind::Rows && rest.iter().map(Vec::len).all_equal();
        if kind == Kind::Rows && !is_table {
            break;
        }
        rest = if is_table { &[] } else { &rest[1..] };
        count = if count.is_empty() { name.split(',').next().unwrap_or(name) } else { count };
    }
    let repair =
        edits.iter().map(|(value, reading)| Some(Edit::new(value.span(), reading.clone()?)));
    let repair = repair.collect::<Option<Vec<_>>>().filter(|_| rest.is_empty());
    let repair = repair.map(|edits| edits.into_iter().chain(reader(editor)).collect());
    Vec::from_iter(edits.first().map(|&(first, _)| editor.sighting(first, Proof::Change, repair)))
}

/// What a line of the input holds.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Number,
    Numbers,
    Text,
    Words,
    Rows,
}

impl Kind {
    /// `None` if this value cannot stand for the line.
    fn of(editor: &Editor, value: Node, line: &[&str]) -> Option<Self> {
        let is_numeric = line.iter().all(|word| word.parse::<i64>().is_ok());
        let (items, is_list) = (value.parts(), value.is(SEQUENCES));
        let all = |kinds| is_list && !items.is_empty() && items.iter().all(|it| it.is(kinds));
        let is_digits = editor.text(value).contains(|letter: char| letter.is_ascii_digit());
        let kinds = [
            (Self::Number, is_numeric && value.is(NUMBERS) && line.len() == 1),
            (Self::Numbers, is_numeric && all(NUMBERS) && items.len() == line.len()),
            (Self::Rows, is_numeric && all(SEQUENCES) && line.len() > 1),
            (Self::Text, value.is(TEXTS) && (!is_numeric || is_digits)),
            (Self::Words, !is_numeric && all(TEXTS)),
        ];
        kinds.into_iter().find_map(|(kind, fits)| fits.then_some(kind))
    }

    fn reading(self, language: Language, rows: &str, line: usize) -> Option<String> {
        let numbers = "list(map(int, input().split()))";
        let lines = format!("inputLines[{line}]");
        Some(match (language, self) {
            (Language::Python, Self::Number) => "int(input())".into(),
            (Language::Python, Self::Numbers) => numbers.into(),
            (Language::Python, Self::Text) => "input()".into(),
            (Language::Python, Self::Words) => "input().split()".into(),
            (Language::Python, Self::Rows) => format!("[{numbers} for _ in range({rows})]"),
            (Language::Java, Self::Number) => "Integer.parseInt(stdin.nextLine().trim())".into(),
            (Language::Java, Self::Text) => "stdin.nextLine()".into(),
            (Language::Java, Self::Words) => "stdin.nextLine().split(\" \")".into(),
            (Language::JavaScript, Self::Number) => format!("Number({lines})"),
            (Language::JavaScript, Self::Numbers) => format!("{lines}.split(' ').map(Number)"),
            (Language::JavaScript, Self::Text) => lines,
            (Language::JavaScript, Self::Words) => format!("{lines}.split(' ')"),
            _ => return None,
        })
    }
}

/// The declaration that the readings need, outside Python.
fn reader(editor: &Editor) -> Option<Edit> {
    Some(match editor.language {
        Language::Java => {
            let class = editor.nodes().find(|node| node.kind() == "class_body")?;
            let field = "\n    static java.util.Scanner stdin = new java.util.Scanner(System.in);";
            Edit::new(Span::at(class.start_byte() + 1), field)
        }
        Language::JavaScript => {
            let lines = "const inputLines = require('fs').readFileSync(0, 'utf8').split('\\n');\n";
            Edit::new(Span::at(0), lines)
        }
        _ => return None,
    })
}
