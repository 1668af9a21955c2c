//! `stress --problem`, on a problem with several right answers: the place of a largest number.

use crate::support::{Desk, Ran, has};

const READ: &str = "n = int(input())\na = list(map(int, input().split()))\n";
const GENERATOR: &str = "import random, sys\nrandom.seed(int(sys.argv[1]))\nn = random.randint(6, 9)\nprint(n)\nprint(*[random.randint(1, 4) for _ in range(n)])\n";
const CHECKER: &str = "import sys\nn, *a = map(int, open(sys.argv[1]).read().split())\nat = int(open(sys.argv[2]).read())\nif not 0 <= at < n or a[at] != max(a):\n    open(sys.argv[4], 'w').write('not the largest')\n    sys.exit(1)\n";

fn folder() -> Desk {
    let desk = Desk::new();
    for (name, text) in [
        (
            "metadata.yaml",
            "title: \"최댓값: 위치\"\ntimeLimitMs: 1000\nisSpecialJudge: true\n".into(),
        ),
        ("correct_a.go", String::new()),
        ("correct_b.py", format!("{READ}print(a.index(max(a)))\n")),
        ("generator_random.py", GENERATOR.into()),
        ("singlegen_flat.py", "print(20)\nprint(*[1] * 20)\n".into()),
        ("validator.py", format!("{READ}assert len(a) == n > 0 and min(a) > 0\n")),
        ("checker.py", CHECKER.into()),
        ("sample_1.in", "\u{feff}3\r\n5 1 2".into()),
        ("sample_1.out", "0".into()),
        ("testcase_1.txt", "3\n1\n".into()),
    ] {
        desk.write(&format!("p/{name}"), text);
    }
    desk
}

fn stress(desk: &Desk, answer: &str) -> Ran {
    desk.write("my.py", format!("{READ}print({answer})\n"));
    desk.run(&["stress", "my.py", "--problem", "p", "--cases", "8", "--json", "--no-lines"])
}

#[test]
fn another_right_answer_passes_by_the_checker() {
    if has("py") {
        let report = stress(&folder(), "n - 1 - a[::-1].index(max(a))").report();
        assert_eq!(
            (report.gist(), &report.0["cases_run"]),
            ("AC +invalid-test".into(), &10.into())
        );
    }
}

#[test]
fn the_validator_lets_an_input_be_cut_below_what_the_generator_makes() {
    if has("py") {
        let report = stress(&folder(), "0").report();
        assert_eq!(report.gist(), "WA +checker +shrunk +invalid-test");
        assert_eq!(report.finding("input"), "2\n1 2\n");
        assert!(report.note().ends_with("not the largest"));
    }
}

#[test]
fn a_folder_that_cannot_judge_says_why() {
    for (name, text, complaint) in [
        ("checker.py", None, "has no checker"),
        ("checker.py", Some("1 / 0"), "the checker"),
        ("checker.py", Some("raise SystemExit(1)"), "rejects the right answer"),
        ("metadata.yaml", Some("timeLimitMs: 2s"), "timeLimitMs must be a number"),
    ] {
        if has("py") {
            let (desk, name) = (folder(), format!("p/{name}"));
            std::fs::remove_file(desk.path(&name)).unwrap();
            std::fs::remove_file(desk.path("p/generator_random.py")).unwrap();
            text.map(|text| desk.write(&name, text));
            let ran = stress(&desk, "n - 1 - a[::-1].index(max(a))");
            assert!(
                ran.status == 2 && ran.stderr.contains(complaint),
                "{complaint}: {}",
                ran.stderr
            );
        }
    }
}
