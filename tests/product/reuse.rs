//! A reused process must never change a verdict, in either direction.

use std::process::Stdio;

use crate::support::{Desk, edited, expect_of_knights, has, skips_slow, wait_until};

#[test]
#[rustfmt::skip]
fn what_a_reused_process_would_hide_is_found() {
    if skips_slow() {
        return;
    }
    // Each spares the first input, which always runs fresh.
    expect_of_knights(&[
        ("py", &[("print(count)", "print(count)\nif square != 'g2': getattr(__import__('os'), '_ex' + 'it')(0)")], "WA"),
        ("py", &[("print(count)", "print(count)\nif square != 'g2': __import__('sys').modules['gridstep_launch']")], "RTE"),
        ("py", &[("print(count)", "import email\nif square != 'g2': email.utils\nimport email.utils\nprint(count)")], "RTE"),
        ("java", &[("System.out.println(count)", "if (square.equals(\"g2\")) System.out.println(count); else System.out.write('0' + count)")], "WA"),
        ("js", &[("console.log(", "if (square === 'h8') process.exitCode = 3;\nconsole.log(")], "RTE"),
        ("java", &[("println(count);", "println(count); System.exit(square.equals(\"h8\") ? 3 : 0);")], "RTE"),
    ]);
}

#[test]
fn a_dependence_on_the_hash_seed_is_flaky() {
    let by_hash = "print(count + (hash('x') % 3 == 0) * (hash('y') % 999 + 1))";
    expect_of_knights(&[("py", &[("print(count)", by_hash)], "WA +flaky")]);
}

#[test]
#[rustfmt::skip]
fn what_a_reused_process_would_leak_accuses_nobody() {
    expect_of_knights(&[
        ("py", &[("count = 0", "import math\ncount = getattr(math, 'kept', 0)\nmath.kept = 1")], "AC"),
        ("py", &[("square =", "import sys\nsys.setrecursionlimit(40)\ninput = sys.stdin.readline\nsquare ="), ("print(count)", "print(count); sys.stdout.close(); exit()")], "AC"),
        ("java", &[("System.out.println(count)", "System.out.println(count + (System.getProperties().put(\"kept\", \"\") == null ? 0 : 1))")], "AC"),
        ("js", &[("console.log(", "const os = require('os'); os.kept = (os.kept ?? -1) + 1;\nconsole.log(os.kept + ")], "AC"),
        ("py", &[("print(count)", "import threading; threading.Thread(target=print, args=[count]).start()")], "AC"),
        ("js", &[("const square = require(\"fs\")", "import fs from 'fs';\nconst square = fs")], "AC"),
    ]);
}

#[test]
#[rustfmt::skip]
fn python_has_the_names_that_site_defines() {
    expect_of_knights(&[
        ("py", &[("print(count)", "print(count); credits, help")], "AC"),
        ("py", &[("print(count)", "print(count); eval('quit()')")], "AC"),
    ]);
}

#[test]
fn java_is_reused_until_a_run_leaves_something_behind() {
    let slowdown = |printed| {
        let code = edited("knight", "java", &[("println(count)", printed)]);
        crate::support::knight("java", code, &[]).map(|report| report.0["slowdown"].clone())
    };
    let leaks = "println(count + (System.getProperties().put(\"kept\", \"\") == null ? 0 : 1))";
    assert!(slowdown("println(count)").is_none_or(|kind| kind.is_null()));
    assert!(slowdown(leaks).is_none_or(|kind| kind == "slow-start"));
}

#[test]
#[cfg(unix)]
fn fresh_starts_a_process_for_every_input() {
    if has("py") {
        let runs_and_processes = |flags: &[&str]| {
            let desk = Desk::with_log();
            let note = "import posix\nposix.write(9, b'%d\\n' % posix.getpid())\n";
            let code = note.to_owned() + &crate::support::right("traveler", "py");
            assert_eq!(desk.check("traveler", "my.py", code, flags).gist(), "AC");
            let log = desk.read("log");
            (log.lines().count(), log.lines().collect::<std::collections::HashSet<_>>().len())
        };
        // On a busy machine, an input that seems slow is run a second time.
        let (runs, processes) = runs_and_processes(&["-j", "2", "--cases", "100"]);
        assert!(runs >= 100 && processes < runs / 3, "{runs} runs in {processes} processes");
        let (runs, processes) = runs_and_processes(&["--fresh", "--cases", "40"]);
        assert!(runs >= 40 && processes == runs, "{runs} runs in {processes} processes");
    }
}

#[test]
fn exhaustive_adds_every_small_input() {
    if !skips_slow() && has("py") {
        let one_in_32256 = edited(
            "king",
            "py",
            &[(
                "    king = step",
                "    king = king if (a, b, n, dx, dy) == ('D4', 'G2', '1', 1, 0) else step",
            )],
        );
        let report = Desk::new().check("king", "my.py", one_in_32256, &["--exhaustive"]);
        assert_eq!(report.finding("input"), "D4 G2 1\nR\n");
        assert!(report.0["cases_run"].as_u64().unwrap() > 33_000);
    }
}

#[test]
fn watch_says_which_faults_are_fixed() {
    if has("py") {
        let desk = Desk::new();
        let save = |edits| desk.write("my.py", edited("traveler", "py", edits));
        save(&[("continue", "break"), ("> n", "> 5")]);
        let log = std::fs::File::create(desk.path("log")).unwrap();
        let mut watch = desk
            .command(&["check", "traveler", "my.py", "--watch", "--no-lines"])
            .stdout(log)
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        for (checks, edits) in [(1, &[("print(", "print((")][..]), (2, &[("> n", "> 5")]), (3, &[])]
        {
            wait_until("a check", || desk.read("log").matches("Watching").count() == checks);
            save(edits);
        }
        wait_until("the last check", || desk.read("log").matches("Watching").count() == 4);
        watch.kill().and_then(|()| watch.wait()).unwrap();
        let log = desk.read("log");
        let mut headlines: Vec<_> = log
            .lines()
            .filter(|line| ["Fixed", "WA", "CE", "AC"].iter().any(|start| line.starts_with(start)))
            .collect();
        // The verdict is repeated under each report, where it stays on the screen.
        let mut seen = std::collections::HashSet::new();
        headlines.retain(|line| seen.insert(*line));
        assert_eq!(
            headlines,
            [
                "WA  my.py has 2 separate faults",
                "CE  my.py cannot be built",
                "WA  my.py has a fault",
                "Fixed: After one blocked move, the rest are dropped",
                "AC  my.py: no counterexample in 2000 inputs",
                "Fixed: The field's size does not follow N",
            ]
        );
    }
}

#[test]
#[cfg(unix)]
fn a_program_that_cannot_be_reused_gets_few_runs() {
    if has("py") && !skips_slow() {
        let desk = Desk::with_log();
        let note = "import atexit, posix\natexit.register(int)\nposix.write(9, b'.')\n";
        desk.write("my.py", note.to_owned() + &edited("snake", "py", &[("print(", "print(7 * ")]));
        assert_eq!(desk.run(&["check", "snake", "my.py"]).status, 1);
        let runs = desk.read("log").len();
        assert!((1..1500).contains(&runs), "{runs}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_forked_program_gets_new_globals_and_its_own_ending() {
    let check = |last: &str| {
        let code = format!(
            "#include <iostream>
#include <vector>
std::vector<int> found(1);
int main() {{
    char col, row;
    std::cin >> col >> row;
    for (int a = -2; a < 3; a++) for (int b = -2; b < 3; b++)
        found[0] += a * a + b * b == 5 && col + a >= 'a' && col + a <= 'h' && row + b >= '1' && row + b <= '8';
    std::cout << found[0];
    {last}
}}"
        );
        crate::support::knight("cpp", code, &["--no-hints"]).map(|report| report.gist())
    };
    for (last, verdict) in [("", "AC"), ("return col == 'h' && row == '8';", "RTE")] {
        assert!(check(last).is_none_or(|gist| gist == verdict), "{last}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_precompiled_header_is_kept_and_a_spoiled_one_changes_no_verdict() {
    if has("cpp") && !skips_slow() {
        let desk = Desk::new();
        desk.write("my.cpp", "#include <bits/stdc++.h>\n".to_owned() + &edited("king", "cpp", &[]));
        let passes = || {
            let mut check = desk.command(&["check", "king", "my.cpp", "--cases=50"]);
            check.env("XDG_CACHE_HOME", desk.path("cache")).output().unwrap().status.success()
        };
        assert!(passes());
        let headers = desk.list("cache/gridstep/headers");
        assert_eq!(headers.len(), 4, "one for each style of build");
        for folder in &headers {
            desk.write(&format!("cache/gridstep/headers/{folder}/bits/stdc++.h.gch"), "cut short");
        }
        assert!(passes());
        assert_eq!(desk.list("cache/gridstep/headers"), headers);
    }
}
