//! `gen`, `--save` and `-d`.

use crate::support::{Desk, edited, has, right};

#[test]
fn gen_writes_different_valid_tests_and_overwrites_nothing() {
    let desk = Desk::new();
    assert_eq!(desk.run(&["gen", "explorer", "-o", "t", "--count", "12"]).status, 0);
    let inputs: Vec<_> = desk
        .list("t")
        .into_iter()
        .filter(|name| name.ends_with(".in"))
        .map(|name| format!("t/{name}"))
        .collect();
    assert_eq!(
        inputs.iter().map(|name| desk.read(name)).collect::<std::collections::HashSet<_>>().len(),
        12
    );
    for name in &inputs {
        assert_eq!(
            desk.run(&["solve", "explorer", "--strict", name]).stdout,
            desk.read(&name.replace(".in", ".out"))
        );
    }
    assert_eq!(desk.run(&["gen", "explorer", "-o", "t", "--count", "12"]).status, 0);
    let before = desk.read("t/explorer-012.in");
    let other = desk.run(&["gen", "explorer", "-o", "t", "--count", "13", "--seed", "2"]);
    assert_eq!(
        (other.status, desk.list("t").len(), desk.read("t/explorer-012.in")),
        (2, 24, before)
    );

    desk.run(&["gen", "knight", "-o", "k", "--count", "100"]);
    assert_eq!(desk.list("k").len(), 2 * 64);
    let one = |seed| desk.run(&["gen", "king", "--seed", seed]).stdout;
    assert!(one("5") == one("5") && one("5") != one("6"));
}

#[test]
fn save_keeps_what_is_there_and_adds_each_counterexample_once() {
    if has("py") {
        let desk = Desk::new();
        desk.write("my.py", edited("knight", "py", &[("r <= 8", "r < 8")]))
            .write("t/knight-counterexample-1.in", "mine");
        desk.run(&["check", "knight", "my.py", "--save", "t"]);
        let report = desk.run(&["check", "knight", "my.py", "--save", "t", "--json"]).report();
        assert_eq!(
            desk.list("t"),
            [
                "knight-counterexample-1.in",
                "knight-counterexample-2.in",
                "knight-counterexample-2.out"
            ]
        );
        assert_eq!(desk.read("t/knight-counterexample-1.in"), "mine");
        assert_eq!(desk.read("t/knight-counterexample-2.in"), report.finding("input"));
        assert_eq!(desk.read("t/knight-counterexample-2.out"), report.finding("expected"));
        assert_eq!(desk.run(&["check", "knight", "my.py", "--html", "my.py"]).status, 2);
    }
}

#[test]
fn hand_made_tests_run_first_and_never_accuse_a_right_program() {
    if has("py") {
        let desk = Desk::new();
        desk.write("t/a.in", "예제 입력 1\r\n77\r\nrrd \r\n").write("t/a.ans", "2 3\r\n");
        desk.write("t/b.in", "5\nR\n")
            .write("t/b.out", "2 1\n")
            .write("t/c.in", "5\nX\n")
            .write("t/d.in", "101\nR\n");
        let flags = ["-d", "t", "--cases", "1"];
        let report = desk.check("traveler", "my.py", right("traveler", "py"), &flags);
        assert_eq!(
            (report.gist().as_str(), &report.0["cases_run"]),
            ("AC +wrong-test +invalid-test +invalid-test", &3.into())
        );
        assert!(report.note().contains("b.out") && report.note().ends_with("1 2"));
        let rare = edited("traveler", "py", &[("print(row, col)", "print(row, col + (n == 77))")]);
        assert!(desk.check("traveler", "my.py", rare, &flags).finding("input").starts_with("77\n"));
    }
}

/// What the first release stored must go on working.
#[test]
fn tests_saved_by_an_earlier_version_still_run() {
    if has("py") {
        let stored = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/stored");
        let report = Desk::new().check(
            "king",
            "my.py",
            right("king", "py"),
            &["-d", stored, "--cases", "1"],
        );
        assert_eq!((report.gist().as_str(), &report.0["cases_run"]), ("AC", &3.into()));
    }
}
