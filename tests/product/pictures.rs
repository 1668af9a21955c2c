//! `trace --program`: a learner's run beside the true one.

use serde_json::{Value, json};

use crate::support::{Desk, edited, has, right};

pub const ISLAND: &str = "4 5/1 2 0/1 1 1 1 1/1 0 0 0 1/1 0 1 1 1/1 1 1 1 1";

/// An explorer that turns right on line 10, and says so on stderr.
pub fn turning_right() -> Desk {
    let edits = [
        ("(way + 3) % 4", "(way + 1) % 4"),
        ("print(count)", "import sys\nprint('<b>turned\\x1b', file=sys.stderr)\nprint(count)"),
    ];
    let desk = Desk::new();
    desk.write("my.py", edited("explorer", "py", &edits));
    desk
}

fn trace(desk: &Desk, flags: &[&str]) -> String {
    let ran = desk
        .run(&[&["trace", "explorer", "--input", ISLAND, "--program", "my.py"], flags].concat());
    assert_eq!((ran.status, ran.stderr.as_str()), (0, ""));
    ran.stdout
}

#[test]
fn every_format_shows_where_a_program_leaves_the_right_run() {
    if !has("py") {
        return;
    }
    let desk = turning_right();
    for format in ["text", "html", "svg"] {
        let shown = trace(&desk, &["--format", format]);
        let words = shown.replace('\n', " ");
        for wanted in
            ["should go west to (1, 1)", "Your program prints: 4", "r, c = row + dr[way]", "U+001B"]
        {
            assert!(words.contains(wanted), "{format} lacks {wanted}:\n{shown}");
        }
        assert_eq!(shown.contains("<b>turned"), format == "text");
    }

    let lines = trace(&desk, &["--format", "jsonl"]);
    let (stops, steps): (Vec<Value>, Vec<Value>) = lines
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .partition(|line: &Value| line["stop"].is_u64());
    let end = steps.last().unwrap();
    assert_eq!(
        [&end["answer"], &end["actual"], &end["stops"]],
        [&json!("3\n"), &json!("4\n"), &json!(stops.len())]
    );
    let parted = &stops[end["difference"]["stop"].as_u64().unwrap() as usize - 1];
    assert_eq!(
        [&parted["pieces"][0]["position"], &parted["variables"]["col"]],
        [&json!([1, 3]), &json!("3")]
    );
    let alone = desk.run(&["trace", "explorer", "--input", ISLAND, "--format", "jsonl"]).stdout;
    assert_eq!(alone.lines().count(), steps.len());
}

#[test]
fn a_right_program_is_followed_and_not_accused() {
    if !has("py") {
        return;
    }
    let desk = Desk::new();
    let shown = trace(desk.write("my.py", right("explorer", "py")), &[]);
    assert!(
        shown.contains("both right")
            && !shown.contains("fault")
            && !shown.contains("First difference"),
        "{shown}"
    );
}

#[test]
fn without_an_input_a_program_is_followed_on_its_counterexample() {
    if !has("py") {
        return;
    }
    let desk = Desk::new();
    desk.write("my.py", "input()\nprint(8)\n")
        .write("right.py", right("knight", "py"))
        .write("broken.py", "print(\n");
    let wrong = desk.run(&["trace", "knight", "--program", "my.py"]);
    assert!(
        wrong.stdout.contains("Your program prints: 8") && !wrong.stdout.contains("Answer: 8"),
        "{}",
        wrong.stdout
    );
    for (flags, why) in [
        (&["my.py", "--counterexample", "9"][..], "there is no counterexample 9"),
        (&["right.py"], "no counterexample was found"),
        (&["broken.py"], "cannot be built"),
        (&["my.py", "--format", "html", "-o", "my.py"], "also read by this command"),
    ] {
        let ran = desk.run(&[&["trace", "knight", "--program"], flags].concat());
        assert!(ran.status == 2 && ran.stderr.contains(why), "{flags:?}: {}", ran.stderr);
    }
}

#[test]
fn a_program_that_cannot_be_followed_gets_the_right_run() {
    if !has("rs") {
        return;
    }
    let desk = Desk::new();
    let ran = desk.write("my.rs", right("knight", "rs")).run(&[
        "trace",
        "knight",
        "--example",
        "--program",
        "my.rs",
    ]);
    assert!(
        ran.status == 0 && ran.stderr.contains("only the right run is shown"),
        "{}",
        ran.stderr
    );
    assert_eq!(ran.stdout, desk.run(&["trace", "knight", "--example"]).stdout);
}
