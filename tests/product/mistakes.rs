//! Real programs, right in every language and wrong in every listed way, with default settings.
//! Without `GRIDSTEP_SLOW`, only a sample of them runs.

use crate::support::{Desk, Edits, LANGUAGES, Report, edited, has, is_slow, right, sample};

fn right_everywhere(problem: &str) {
    let desk = Desk::new();
    let languages = if is_slow() || problem == "knight" { &LANGUAGES[..] } else { &["py"] };
    for extension in languages.iter().filter(|extension| has(extension)) {
        let report =
            desk.check(problem, &format!("right.{extension}"), right(problem, extension), &[]);
        // Fewer inputs would mean that a reused process had been given up.
        let inputs = if problem == "knight" { 64 } else { 2000 };
        assert_eq!(
            (report.gist().as_str(), &report.0["cases_run"]),
            ("AC", &inputs.into()),
            "{report:?}"
        );
    }
}

/// Judges a folder with the right Python program and one for each mistake.
fn all_are_named(problem: &str, mistakes: &[(&str, Edits)]) {
    if !has("py") {
        return;
    }
    let desk = Desk::new();
    desk.write("all/right.py", right(problem, "py"));
    let tried = mistakes.iter().step_by(if is_slow() { 1 } else { 16 });
    for (at, (id, edits)) in tried.clone().enumerate() {
        desk.write(&format!("all/{id}.{at}.py"), edited(problem, "py", edits));
    }
    let ran = desk.run(&["check", problem, "all", "--json", "--no-lines"]);
    assert_eq!((ran.status, ran.reports().len()), (1, tried.count() + 1));
    let is_misjudged = |report: &Report| {
        let (file, gist) = (report.0["file"].as_str().unwrap(), report.gist());
        let (verdict, names) = gist.split_once(' ').unwrap_or((&gist, "right"));
        file[4..].split('.').next() != Some(names) || (verdict == "AC") != (names == "right")
    };
    let misjudged: Vec<_> = ran
        .reports()
        .into_iter()
        .filter(is_misjudged)
        .map(|r| format!("{} {}", r.0["file"], r.gist()))
        .collect();
    assert_eq!(misjudged, [""; 0]);
}

#[test]
fn right_knights() {
    right_everywhere("knight");
}

#[test]
fn right_travelers() {
    right_everywhere("traveler");
}

#[test]
fn right_explorers() {
    right_everywhere("explorer");
}

#[test]
fn right_kings() {
    right_everywhere("king");
}

#[test]
fn a_mistake_is_named_in_every_language() {
    let rows = [
        ("py", ("r > n", "r >= n")),
        ("java", ("row = Math.min(n, row + 1)", "row = row + 1")),
        ("c", ("col < n", "col <= n")),
        ("cpp", ("c > n", "c >= n")),
        ("js", ("Math.max(1,", "Math.max(0,")),
        ("rs", ("clamp(1, n)", "clamp(1, n + 1)")),
    ];
    for &(extension, edit) in sample(&rows, 1) {
        if has(extension) {
            let report = Desk::new().check(
                "traveler",
                &format!("my.{extension}"),
                edited("traveler", extension, &[edit]),
                &[],
            );
            assert_eq!(report.gist(), "WA wrong-edge", "{report:?}");
        }
    }
}

#[test]
fn the_two_fault_king_gets_the_same_report_with_any_number_of_jobs() {
    if has("py") {
        let check = |flags| {
            Desk::new().check(
                "king",
                "attempt.py",
                include_str!("../../examples/attempt.py"),
                flags,
            )
        };
        let report = check(&["-j", "1"]);
        assert_eq!(
            (report.gist().as_str(), report.0["findings"].as_array().unwrap().len()),
            ("WA corners-only", 2)
        );
        assert_eq!(report.0, check(&["-j", "5"]).0);
        let bare = check(&["--no-hints"]);
        assert_eq!(
            (bare.gist().as_str(), bare.finding("input"), bare.finding("message")),
            ("WA", report.finding("input"), "A wrong answer")
        );
    }
}

#[test]
#[rustfmt::skip]
fn knight() {
    all_are_named("knight", &[
        ("wrong-edge", &[("r <= 8", "r < 8")]),
        ("wrong-vector", &[("(2, -1)", "(2, 1)")]),
        ("same-coordinate-twice", &[("col + dc", "row + dc")]),
        ("constant-answer", &[("row + dr, col + dc", "dr, dc")]),
    ]);
}

#[test]
#[rustfmt::skip]
fn traveler() {
    all_are_named("traveler", &[
        ("wrong-edge", &[("r < 1", "r < 0")]),
        ("fixed-size", &[("> n", "> 5")]),
        ("swapped-output", &[("print(row, col)", "print(col, row)")]),
        ("wrong-vector", &[("\"U\": (-1, 0)", "\"U\": (1, 0)")]),
        ("stops-when-blocked", &[("continue", "break")]),
        ("wraps-around", &[("continue", "r, c = (r - 1) % n + 1, (c - 1) % n + 1")]),
        ("wrong-edge", &[("r > n or c > n", "(r if letter in \"UD\" else c) == n")]),
        ("fixed-size", &[("c > n", "c > 5")]),
        ("moves-when-refused", &[("row, col = 1, 1", "row = col = r = c = 1"), ("row + moves", "r + moves"), ("col + moves", "c + moves")]),
    ]);
}

#[test]
#[rustfmt::skip]
fn explorer() {
    const DEAD_END: &str = "r, c = row - dr[way], col - dc[way]";
    const START: &str = "seen[row][col] = 1";
    all_are_named("explorer", &[
        ("never-backs-up", &[("seen[r][c] = 1", "sea[r][c] = 1"), (START, "sea[row][col] = 1")]),
        ("turns-right", &[("way + 3", "way + 1")]),
        ("wrong-start-heading", &[("[-1, 0, 1, 0], [0, 1, 0, -1]", "[0, 1, 0, -1], [1, 0, -1, 0]")]),
        ("turns-right wrong-start-heading", &[("dr, dc = [", "dc, dr = [")]),
        ("looks-ahead-first", &[("way = (way + 3) % 4", "pass"), ("# blocked", "way = (way + 3) % 4")]),
        ("start-not-marked", &[(START, "")]),
        ("counts-back-steps", &[("  # back", "; count += 1")]),
        ("extra-turn", &[(DEAD_END, "way = (way + 3) % 4; r, c = row - dr[way], col - dc[way]")]),
        ("backs-forward", &[("col - dc[way]", "col + dc[way]")]),
        ("turns-round", &[(DEAD_END, "way = (way + 2) % 4; r, c = row - dr[way], col - dc[way]")]),
        ("start-becomes-sea", &[(START, "sea[row][col] = 1")]),
        ("never-marks", &[("seen[r][c] = 1", "seen[r][c] == 1")]),
        ("backs-through-sea", &[("if seen[r][c] == 0", "if 0 <= r < n and 0 <= c < m and seen[r][c] == 0"), ("sea[r][c] == 1", "not (0 <= r < n and 0 <= c < m)")]),
        ("wrong-vector", &[("col + dc[way]", "col + dr[way]"), ("col - dc[way]", "col - dr[way]")]),
        ("swapped-sizes", &[("[[0] * m for _ in range(n)]", "[[0] * n for _ in range(m)]")]),
        ("swapped-start", &[("row, col, way =", "col, row, way =")]),
        ("fixed-size", &[("[[0] * m for _ in range(n)]", "[[0] * 4 for _ in range(4)]")]),
        ("fixed-scan-order", &[("way = (way + 3) % 4", "old, way = way, turn"), ("# blocked", "way = old")]),
        ("flood-fill", &[("while True:", "todo = [(row, col)]\nfor row, col in todo:"), ("row, col = r, c\n            count += 1\n            break", "count += 1; todo.append((r, c))"), ("sea[r][c] == 1", "False")]),
        ("three-looks", &[("range(4):", "range(3):"), (DEAD_END, "way = (way + 3) % 4; r, c = row - dr[way], col - dc[way]")]),
        ("three-looks", &[("range(4):", "range(3):")]),
        ("one-look", &[("range(4):", "range(1):")]),
        ("turn-count-kept", &[("count = 1", "count, turn = 1, 0"), ("range(4):", "range(turn, 4):"), ("  # back", "; turn = 0")]),
        ("start-not-counted", &[("count = 1", "count = 0")]),
        ("shared-rows", &[("[[0] * m for _ in range(n)]", "[[0] * m] * n")]),
        ("same-coordinate-twice", &[("sea[r][c] == 1", "sea[r][row - dc[way]] == 1")]),
        ("backs-forward", &[("row, col = r, c  # back", "row, col = r, col + dc[way]")]),
        ("wrong-vector", &[("col + dc[way]", "col + dr[way]")]),
    ]);
}

#[test]
#[rustfmt::skip]
fn king() {
    const STUCK: &str = "continue  # stuck";
    all_are_named("king", &[
        ("steps-onto-stone", &[(STUCK, "push = stone")]),
        ("corners-only", &[(STUCK, "if set(stone) <= {1, 8}: continue\n            push = stone")]),
        ("stone-falls-off", &[(STUCK, "pass")]),
        ("stone-follows", &[("if step == stone:", "if True:")]),
        ("stone-always-checked", &[("not inside(*step)", "not inside(*step) or not inside(*push)")]),
        ("stops-when-blocked", &[("continue", "break")]),
        ("wrong-edge", &[("1 <= x", "0 <= x")]),
        ("wrong-vector", &[("king[1] + dy", "king[1] - dy"), ("stone[1] + dy", "stone[1] - dy")]),
        ("swapped-output", &[("in (king, stone)", "in (stone, king)")]),
        ("wrong-edge", &[("1 <= x <= 8 and 1 <= y <= 8", "y <= 8"), ("str(y)", "chr(y + 48)")]),
        ("wrong-vector", &[("MOVES[input()]", "MOVES[\"L\" if input() == \"R\" else \"R\"]")]),
        ("never-pushes", &[("step == stone", "step == list(stone)")]),
        ("never-moves", &[("1 <= x <= 8", "65 <= x <= 72")]),
        ("wraps-around", &[("    if not inside(*step)", "    step, push = [((x - 1) % 8 + 1, (y - 1) % 8 + 1) for x, y in (step, push)]\n    if not inside(*step)")]),
        ("diagonal-in-two", &[("for _ in range(int(n)):", "for letter in \"\".join(input() for _ in range(int(n))):"), ("MOVES[input()]", "MOVES[letter]")]),
    ]);
}

#[test]
#[rustfmt::skip]
fn turtle() {
    all_are_named("turtle", &[
        ("counts-points", &[("- min(xs)", "- min(xs) + 1"), ("- min(ys)", "- min(ys) + 1")]),
        ("start-left-out", &[("[0], [0]", "[], []")]),
        ("back-turns-round", &[("x, y = x - dx, y - dy", "x, y, dx, dy = x - dx, y - dy, -dx, -dy")]),
        ("one-sided-extent", &[("append(x)", "append(abs(x))"), ("append(y)", "append(abs(y))")]),
        ("state-carried-over", &[("x = y = 0  # afresh", "")]),
        ("back-steps-left-out", &[("        xs.append(x)", "        if letter != \"F\": continue\n        xs.append(x)")]),
    ]);
}

#[test]
#[rustfmt::skip]
fn robots() {
    all_are_named("robots", &[
        ("north-is-down", &[("[1, 0, -1, 0]", "[-1, 0, 1, 0]")]),
        ("turns-swapped", &[("action == \"R\"", "action == \"L\"")]),
        ("swapped-start", &[("x, y, way = input()", "y, x, way = input()")]),
        ("swapped-sizes", &[("width, height =", "height, width =")]),
        ("turn-repeat-ignored", &[(" * repeat", "")]),
        ("only-landing-checked", &[("if ahead in floor", "if done == repeat - 1 and ahead in floor")]),
        ("old-cell-occupied", &[("del floor[x, y]", "pass"), ("x, y = ahead", "x, y = ahead; floor[ahead] = number")]),
        ("reports-later-crashes", &[("if crashes:", "if False:")]),
        ("ok-after-crash", &[("print(\"\\n\".join(crashes) or \"OK\")", "print(*crashes, \"OK\", sep=\"\\n\")")]),
        ("command-forgotten", &[("= (x, y, way)", "= (x, y, robots[number][2])")]),
    ]);
}

#[test]
#[rustfmt::skip]
fn dice() {
    all_are_named("dice", &[
        ("swapped-start", &[("row, col, k", "col, row, k")]),
        ("wrong-vector", &[("    r, c = row", "    command = {3: 4, 4: 3}.get(command, command)\n    r, c = row")]),
        ("prints-when-refused", &[("continue", "print(die[0]); continue")]),
        ("rolls-when-refused", &[("continue", "die = [die[face] for face in rolls[command]]; continue")]),
        ("cell-not-cleared", &[("die[5], board[r][c] = board[r][c], 0", "die[5] = board[r][c]")]),
        ("face-cleared", &[("board[r][c] = die[5]", "board[r][c], die[5] = die[5], 0")]),
        ("numbered-faces", &[("[0] * 6", "[1, 2, 3, 4, 5, 6]")]),
        ("wrong-roll", &[("3: (4, 0, 2, 3, 5, 1)", "3: (1, 5, 2, 3, 0, 4)")]),
        ("trades-before-roll", &[("    die = [die[face] for face in rolls[command]]\n", ""), ("    print(", "    die = [die[face] for face in rolls[command]]\n    print(")]),
        ("never-copies", &[("else:", "if board[r][c] != 0:")]),
        ("moves-when-refused", &[("continue", "row, col = r, c; continue")]),
        ("wrong-roll", &[("3: (4, 0, 2, 3, 5, 1)", "3: range(6)")]),
    ]);
}

#[test]
#[rustfmt::skip]
fn dice2() {
    all_are_named("dice2", &[
        ("bounce-forgotten", &[("way = go = (", "go = (")]),
        ("compares-score", &[("> digit:", "> digit * size:"), ("< digit:", "< digit * size:")]),
        ("compares-top", &[("die[5]", "die[0]")]),
        ("turns-on-equal", &[("elif die[5] < digit", "else")]),
        ("turns-swapped", &[("(way + 1) % 4", "(way + 3) % 4"), ("(way - 1) % 4", "(way + 1) % 4")]),
        ("mirror-die", &[("[1, 2, 3, 4, 5, 6]", "[1, 5, 3, 4, 2, 6]")]),
        ("landing-cell-omitted", &[("[(row, col)], 1", "[(row, col)], 0")]),
        ("marks-kept", &[("seen = {(row, col)}", "seen.add((row, col))")]),
        ("never-turns-left", &[("die[5] < digit", "die[5] > digit")]),
        ("never-turns-right", &[("(way + 1) % 4", "way")]),
    ]);
}

#[test]
#[rustfmt::skip]
fn snake() {
    all_are_named("snake", &[
        ("tail-leaves-first", &[("head in snake", "head in list(snake)[1:]")]),
        ("apple-stays", &[("apples.remove(head)", "pass")]),
        ("turns-early", &[("    if second in turns:\n", "while False:\n    if False:\n"), ("    head = (", "    way = (way + {\"D\": 1, \"L\": -1}.get(turns.get(second), 0)) % 4\n    head = (")]),
        ("time-as-duration", &[("turns[int(x)]", "turns[int(x) + max(turns, default=0)]")]),
        ("d-means-down", &[("(way + (1 if turns[second] == \"D\" else -1)) % 4", "1 if turns[second] == \"D\" else 2")]),
        ("swapped-apples", &[("add((r, c))", "add((c, r))")]),
        ("zero-based-apples", &[("add((r, c))", "add((r + 1, c + 1))")]),
        ("stops-after-last-turn", &[("while True", "while second < max(turns)")]),
        ("last-second-not-counted", &[("print(second)", "print(second - 1)")]),
        ("wrong-edge", &[("<= n", "< n")]),
        ("start-not-body", &[("head in snake", "head in snake and (head != (1, 1) or len(snake) < second)")]),
        ("never-hits-body", &[("head in snake", "list(head) in snake")]),
        ("always-grows", &[("snake.popleft()", "pass")]),
        ("starts-two-long", &[("[(1, 1)]", "[(1, 1), (1, 2)]")]),
        ("never-turns", &[("turns[int(x)]", "turns[x]")]),
        ("first-turn-only", &[("else -1)) % 4", "else -1)) % 4; turns = {}")]),
        ("one-way-turns", &[("== \"D\"", "== \"R\"")]),
        ("wrong-vector", &[("[0, 1, 0, -1], [", "[0, -1, 0, 1], [")]),
        ("wrong-start-heading", &[("]), 0, 0", "]), 1, 0")]),
        ("clock-capped", &[("while True", "while second < n * n")]),
    ]);
}

#[test]
#[rustfmt::skip]
fn stacks() {
    all_are_named("stacks", &[
        ("checked-at-round-end", &[("            if len(piles[r][c]) >= 4:", "        if any(len(piles[r][c]) >= 4 for r, c, _ in pieces):")]),
        ("exactly-four", &[(">= 4", "== 4")]),
        ("red-reverses-whole-pile", &[("piles[r][c] += group[::-1] if colour[r][c] == 1 else group", "piles[r][c] = (piles[r][c] + group)[::-1 if colour[r][c] == 1 else 1]")]),
        ("red-ignored-after-bounce", &[("== 1 else", "== 1 and not bounces else")]),
        ("heading-restored", &[("continue", "pieces[number][2] ^= 1; continue")]),
        ("only-bottom-acts", &[("            bounces =", "            if level: continue\n            bounces =")]),
        ("stops-a-round-early", &[("1001", "1000")]),
        ("plays-an-extra-round", &[("1001", "1002")]),
        ("carries-whole-pile", &[("piles[row][col].index(number)", "0")]),
        ("carried-not-moved", &[("for other in group", "for other in [number]")]),
        ("red-never-reverses", &[("group[::-1]", "group")]),
        ("no-end-on-red", &[(">= 4", ">= 4 and colour[r][c] != 1")]),
        ("wrong-bounce", &[("way ^= bounces", "way = (way + 2 * bounces) % 4")]),
    ]);
}
