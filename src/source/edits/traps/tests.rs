//! Each trap is found in the example at the top of its file, and none that is sure in right code.

use std::fs;

use itertools::Itertools;

use super::TRAPS;
use crate::source::edits::{Clues, Failing, Proof, sightings};
use crate::source::probes::Shape;
use crate::source::{Outline, Source};

/// What a run would have shown of the examples' variables.
fn shape(name: &str) -> Shape {
    match name {
        "faces" => Shape::List,
        "board" | "seen" => Shape::Grid,
        "digits" => Shape::Digits,
        _ => Shape::Number,
    }
}

fn titles(source: &Source, clues: Clues, is_wanted: fn(Proof) -> bool) -> Vec<String> {
    let outline = Outline::of(source).unwrap();
    let shapes = (0..outline.variable_count()).map(|at| shape(outline.name(at))).collect_vec();
    let found = sightings(&outline, Clues { shapes: &shapes, ..clues }).into_iter();
    found.filter(|(_, it)| is_wanted(it.proof)).map(|(trap, _)| trap.title.en.to_string()).collect()
}

#[test]
fn each_trap_is_found_in_its_own_example() {
    use Failing::*;
    let mut examples = 0;
    for file in
        fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/src/source/edits/traps")).unwrap()
    {
        let text = fs::read_to_string(file.unwrap().path()).unwrap();
        let header = text.lines().map_while(|line| line.strip_prefix("//!")).collect_vec();
        let Some((_, fenced)) = header.split(|line| line.trim().is_empty()).collect_tuple() else {
            continue;
        };
        let Some(language) = fenced[0].strip_prefix(" ```") else { continue };
        let code = fenced[1..fenced.len() - 1].iter().map(|line| &line[1..]).join("\n") + "\n";
        let name = format!("a.{}", language.replace("text", "py"));
        let source = Source::read(&name, code.as_bytes(), None).unwrap();
        let stops = (1..=code.lines().count()).map(|line| [source.trimmed_line(line).unwrap()]);
        let tries = itertools::iproduct!(
            [Build, ReadsOn, Unread, Silent, Constant, Otherwise],
            stops,
            ["5\nR U\n", "2 2\n01\n10\n"]
        );
        let mut found = tries.flat_map(|(failing, stops, input)| {
            let message = "error: time, direcion";
            let clues =
                Clues { failing, stops: &stops, message, input, matters: &[true; 3], shapes: &[] };
            titles(&source, clues, |_| true)
        });
        assert!(found.any(|title| text.contains(&format!("{title:?}"))), "{code}");
        examples += 1;
    }
    assert_eq!(examples, TRAPS.len());
}

#[test]
fn code_that_only_looks_like_a_trap_is_not_taken_for_a_sure_one() {
    for (name, code) in [
        ("a.py", "if r < 0 or r >= n or c < 0 or c >= m: pass"),
        ("a.py", "if 0 <= r < n and 0 <= c < m: pass"),
        ("a.py", "if (r < 0 or r > 7) and is_king: pass"),
        ("a.py", "if a > b: pass\nelif a < b: pass"),
        ("a.py", "if a > b: pass\nelse:\n    a = b\n    if a > b: pass"),
        ("a.py", "dx = [0, 0, 1, -1]\ndy = [1, -1, 0, 0]"),
        ("a.py", "x = 0\ndef f():\n    x = 1\n    return x"),
        ("a.py", "x, y = 0, 0\nx += a\nx += b\ny += a"),
        ("a.py", "for r in rows:\n    n = 0\n    for c in r: n += 1"),
        ("a.py", "count = 0\nif count == 0 and count: pass"),
        ("a.cpp", "void f(int n) { while (n--) g(); cin >> n; }"),
        ("a.c", "int a[9]; void f() { memset(a, 0, sizeof a); }"),
        ("a.c", "void f(char *s) { if (strcmp(s, \"L\")) right(); }"),
    ] {
        let source = Source::read(name, code.as_bytes(), None).unwrap();
        assert_eq!(
            titles(&source, Clues::default(), |proof| proof == Proof::Change),
            [""; 0],
            "{code}"
        );
    }
}
