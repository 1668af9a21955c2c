//! A program with several faults gets all of them, in the order in which to mend them.

use serde_json::json;

use crate::support::{Desk, Report, has, skips_slow};

const KNIGHT: &str = "square = input()
col, row = ord(square[0]) - 96, int(square[1])
count = 0
for a, b in [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)]:
    if 1 <= col + a <= 8 and 1 <= row + b <= 8:
        count += 1
print(count)
";

fn check(edits: &[(&str, &str)]) -> Option<Report> {
    let code = edits.iter().fold(KNIGHT.to_owned(), |code, (old, new)| code.replace(old, new));
    let desk = Desk::new();
    desk.write("my.py", &code);
    let flags = ["check", "knight", "my.py", "--json", "--show-fix", "--tle=1"];
    let report = has("py").then(|| desk.run(&flags).report());
    assert_eq!(desk.read("my.py"), code);
    report
}

fn lines(report: &Report) -> Vec<u64> {
    let findings = report.0["findings"].as_array().unwrap();
    findings.iter().map(|finding| finding["lines"][0]["line"].as_u64().unwrap()).collect()
}

#[test]
fn a_fault_behind_another_is_found_and_the_verdict_stays_the_files_own() {
    let edits = [("input()", "sys.stdin.readline()"), ("row + b <= 8", "row + b < 8")];
    if let Some(report) = check(&edits) {
        assert_eq!((&report.0["verdict"], lines(&report)), (&json!("RTE"), vec![1, 5]));
        assert_eq!(report.0["findings"][1]["behind"], json!([1]));
        let fix = report.0["fix"].as_str().unwrap();
        assert!(fix.contains("+import sys") && fix.contains("row + b <= 8"), "{fix}");
    }
}

#[test]
fn a_crash_shows_the_index_and_the_length() {
    if let Some(report) = check(&[
        ("count += 1", "count += [1, 1][0] * ones[row + b + 20]"),
        ("count = 0", "count, ones = 0, [1] * 3"),
    ]) {
        let message = report.finding("message");
        assert!(
            message.contains("The length of ones is 3, and the index is row + b + 20"),
            "{message}"
        );
    }
}

#[test]
fn an_endless_loop_is_called_that_on_its_line() {
    if let Some(report) =
        check(&[("print(count)", "while row != 9:\n    row = row % 8 + 1\nprint(count)")])
    {
        assert_eq!(report.0["verdict"], "TLE");
        assert!(report.finding("message").contains("never ends"), "{report:?}");
        assert!([7, 8].contains(&lines(&report)[0]), "{report:?}");
    }
}

#[test]
fn an_unfinished_program_is_told_what_is_absent() {
    if let Some(report) = check(&[("print(count)\n", "")]) {
        assert!(report.finding("message").contains("never prints"), "{report:?}");
    }
}

#[test]
fn a_statement_that_should_go_is_removed_and_not_disarmed() {
    let spoils = "spare, other, more = 0, 0, 0\ntotals = [count, 0, 0, 0]\nif row > 4:\n    spare = 1\nelse:\n    totals[other * 1 + more * 1 + 0] = 9\nprint(totals[0])";
    if let Some(report) = check(&[("print(count)", spoils), ("row + b <= 8", "row + b < 8")]) {
        let fix = report.0["fix"].as_str().unwrap();
        assert!(!fix.lines().any(|line| line.starts_with('+') && line.contains("= 9")), "{fix}");
    }
}

#[test]
fn a_finding_with_no_room_for_boards_still_tells_the_step_that_its_line_speaks_of() {
    let code = r#"WAYS = {"R": (1, 0), "L": (-1, 0), "T": (0, -1), "B": (0, 1),
        "TR": (1, -1), "TL": (-1, -1), "RB": (1, 1), "LB": (-1, 1)}
king, stone, count = input().split()
kc, kr = ord(king[0]) - 64, int(king[1])
sc, sr = ord(stone[0]) - 64, int(stone[1])
print("start", kc, kr)
for _ in range(int(count)):
    dc, dr = WAYS[input()]
    if 1 <= kc + dc <= 8 and 1 <= kr + dr <= 8:
        kc, kr = kc + dc, kr + dr
    if 1 <= sc + dc <= 8 and 1 <= sr + dr <= 8:
        sc, sr = sc + dc, sr + dr
print(chr(kc + 64), kr)
print(chr(sc + 64), sr)
"#;
    if has("py") {
        let report = Desk::new().write("my.py", code).run(&["check", "king", "my.py"]).stdout;
        let (_, last) = report.split_once("\n3. ").expect(&report);
        assert!(!last.contains("yours (") && last.contains("the step would be right"), "{report}");
        assert!(last.contains("the stone should go no further"), "{report}");
    }
}

/// The lines that the findings of one of `tests/programs/first_attempts` point at first.
fn first_lines(problem: &str, file: &str) -> Vec<u64> {
    let path =
        format!("{}/tests/programs/first_attempts/{problem}/{file}", env!("CARGO_MANIFEST_DIR"));
    lines(&Desk::new().run(&["check", problem, &path, "--json"]).report())
}

#[test]
fn a_piece_that_a_loop_puts_back_is_not_blamed_on_a_test_of_that_loop() {
    if has("py") {
        assert_eq!(first_lines("dice2", "01.py"), [35, 25]);
    }
}

#[test]
fn exchanged_indexes_are_mended_where_they_crash_and_not_by_turning_the_board() {
    if !skips_slow() && has("py") {
        assert_eq!(first_lines("cabbage", "02.py")[..2], [19, 6]);
    }
}
