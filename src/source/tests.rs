//! Files as learners save them, and the way back from their code to their lines.

use itertools::Itertools;
use serde_json::json;

use super::edits::mutants;
use super::probes::{Probe, Rewritten, Shape, Switches};
use super::{Edit, Language, Location, Outline, Source, Span, Unusable, Wrapper};

fn read(name: &str, text: &str) -> Source {
    Source::read(name, text.as_bytes(), None).unwrap()
}

fn notebook(kernel: &str, cells: &[&str]) -> String {
    let cell = |code: &&str| {
        let lines = code.split_inclusive('\n').collect_vec();
        json!({"cell_type": "code", "source": lines})
    };
    let cells: Vec<_> = [json!({"cell_type": "markdown", "source": "# 풀이"})]
        .into_iter()
        .chain(cells.iter().map(cell))
        .collect();
    format!("{:#}", json!({"cells": cells, "metadata": {"kernelspec": {"language": kernel}}}))
}

fn span(source: &Source, text: &str) -> Span {
    let start = source.code().find(text).unwrap();
    Span::new(start, start + text.len())
}

#[test]
fn a_notebooks_lines_count_within_their_cells() {
    let source =
        read("a.ipynb", &notebook("python", &["import sys\nx = 1", "", "s = input()\nprint(s)\n"]));
    assert_eq!(source.locate(span(&source, "print")), Location { cell: Some(3), line: 2 });
    assert_eq!(
        source.cells().iter().map(Source::code).collect::<Vec<_>>(),
        ["import sys\nx = 1\n", "s = input()\nprint(s)\n"]
    );
    let beyond = Source::read("a.ipynb", notebook("python", &["1"]).as_bytes(), Some(2));
    assert_eq!(beyond.err(), Some(Unusable::NoSuchCell { cells: 1 }));
}

#[test]
fn only_what_is_for_the_notebook_is_left_out() {
    let cells =
        ["%%writefile input.txt\nc2", "%%time\n!pip list\nprint(7\n% 4)\n%who\nx = 1 \\\n% 2"];
    let source = read("a.ipynb", &notebook("python", &cells));
    assert_eq!(source.code(), "\n\nprint(7\n% 4)\n\nx = 1 \\\n% 2\n");
}

#[test]
fn a_notebooks_language_is_its_kernels_or_that_of_the_file_it_saves() {
    assert_eq!(read("a.ipynb", &notebook("java", &["class Main {}"])).language, Language::Java);
    let saved =
        read("a.ipynb", &notebook("python", &["%%writefile a.cpp\nint main() {}", "!g++ a.cpp"]));
    assert_eq!((saved.language, saved.code()), (Language::Cpp, "\nint main() {}\n"));
    assert!(read("a.ipynb", "not JSON").lacks_code());
}

#[test]
fn a_code_block_keeps_its_lines_wherever_it_is_nested() {
    let source = read(
        "a.md",
        "````md\n```\n````\n\n> - 풀이\n>   ```Python\n>   a = 1\n>   b = 2\n>   ```\n",
    );
    assert_eq!(source.wrapper, Some(Wrapper::Markdown { first: 7, last: 8 }));
    assert_eq!(
        (source.code().trim_start(), source.locate(span(&source, "b")).line),
        ("a = 1\nb = 2\n", 8)
    );
}

#[test]
fn a_diff_keeps_the_files_own_line_ends_marks_and_margins() {
    let changed = |name, text: &str| {
        let source = read(name, text);
        let diff = source.diff(name, &[Edit::new(span(&source, "1"), "2\nc = 3")]).unwrap();
        let lines = diff.split_inclusive('\n').skip(2).filter(|line| line.starts_with(['-', '+']));
        lines.collect::<String>()
    };
    assert_eq!(
        changed("a.py", "\u{feff}a = 1\r\nb = 0\r\n"),
        "-\u{feff}a = 1\r\n+\u{feff}a = 2\r\n+c = 3\r\n"
    );
    assert_eq!(changed("a.md", "> ```py\n> a = 1\n> ```\n"), "-> a = 1\n+> a = 2\n+> c = 3\n");
    assert_eq!(
        changed("a.ipynb", &notebook("python", &["a = 1\nb = 0"])),
        "-        \"a = 1\\n\",\n+        \"a = 2\\nc = 3\\n\",\n"
    );
}

const PROGRAMS: [(&str, &str); 5] = [
    ("a.py", include_str!("../../tests/programs/king/right.py")),
    ("a.java", include_str!("../../tests/programs/king/right.java")),
    ("a.c", include_str!("../../tests/programs/king/right.c")),
    ("a.cpp", include_str!("../../tests/programs/king/right.cpp")),
    ("a.js", include_str!("../../tests/programs/king/right.js")),
];

#[test]
fn a_program_cut_anywhere_is_rewritten_without_a_panic() {
    let mut edits = 0;
    for ((name, code), from) in PROGRAMS.into_iter().cartesian_product((0..900).step_by(67)) {
        let (before, after) = (code.chars().take(from), code.chars().skip(from + from % 150));
        let source = read(name, &before.chain(['킹']).chain(after).collect::<String>());
        let outline = Outline::of(&source).unwrap();
        let shapes = vec![Shape::Number; outline.variable_count()];
        let mut switches = Switches::default();
        for mutant in mutants(&outline, &shapes) {
            edits += usize::from(source.edited(&mutant.edits).code() != source.code());
            switches.add(&mutant.changes);
        }
        let rewritten = Rewritten::new(&outline, &Probe::all(&outline), &switches);
        assert!(rewritten.source.code().len() > source.code().len());
    }
    assert!(edits > 5000, "{edits}");
}

#[test]
fn a_copys_places_and_patches_are_those_of_the_learners_file() {
    let source = read("a.py", "a = 1\nb = 2\nc = 3\n");
    let copy = source.repaired(&[Edit::new(Span::at(0), "import x\n")]);
    let copy = copy.repaired(&[Edit::new(span(&copy, "2"), "20")]);
    let written = |text| {
        let (written, span) = copy.as_written(span(&copy, text));
        (written.line_of(span), written.text(span))
    };
    assert_eq!([written("3"), written("20")], [(3, "3"), (2, "b = 2")]);
    let diff = copy.diff("a.py", &[Edit::new(span(&copy, "3"), "30")]).unwrap();
    let added = diff.lines().skip(2).filter_map(|line| line.strip_prefix('+')).collect_vec();
    assert_eq!(added, ["import x", "b = 20", "c = 30"]);
}

#[test]
fn a_test_is_no_copy_of_a_statement() {
    let renames_thrice = |body: &str| {
        let source = read("a.py", &format!("d, e = map(int, input().split())\n{body}"));
        let outline = Outline::of(&source).unwrap();
        let shapes = vec![Shape::Number; outline.variable_count()];
        let renames = |edits: &[Edit]| edits.iter().filter(|edit| edit.text == "e").count();
        mutants(&outline, &shapes).iter().any(|mutant| renames(&mutant.edits) == 3)
    };
    assert!(renames_thrice("if d == 0: print(1)\nif d == 1: print(2)\nif d == 2: print(3)\n"));
    assert!(!renames_thrice("if d == 0:\n    d = 3\nelse:\n    d -= 1\n"));
}
