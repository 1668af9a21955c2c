"""How long a learner waits for a counterexample, and for the whole report."""

from __future__ import annotations

import json
import os
import pty
import statistics
import subprocess
import time
from pathlib import Path

from checking import PYTHON, loop
from timing import GRIDSTEP, ROOT, compile_cpp, heading, row, run, side_by_side

ORDINARY_RUNS = 20
ATTEMPTS = ROOT / "tests/programs/first_attempts"
KING = ROOT / "examples/attempt.py"
# This much is enough to have a program started afresh for every input.
NEVER_REUSED = "import atexit; atexit.register(int)\n"


def ordinary_run(folder: Path) -> float:
    """The two-fault king on a small input, in a fresh process."""
    inputs = sorted(folder.glob("*.in"))
    return side_by_side(1, lambda: loop([PYTHON, KING], inputs, 1))[0] / len(inputs)


def first_counterexample() -> float:
    """It is shown only at a terminal."""
    screen, terminal = pty.openpty()
    start, shown = time.perf_counter(), b""
    command = [str(GRIDSTEP), "check", "king", str(KING), "--lang=en"]
    with subprocess.Popen(command, stdout=terminal, stderr=terminal) as checking:
        os.close(terminal)
        while b"fails on this input" not in shown:
            shown += os.read(screen, 4096)
        seconds = time.perf_counter() - start
        checking.terminate()
    os.close(screen)
    return seconds


def whole_report(problem: str, program: Path, *flags: str) -> float | None:
    """Nothing for a program that runs out of time, since then the wait is the time limit's."""
    start = time.perf_counter()
    report = json.loads(run([GRIDSTEP, "check", problem, program, "--json", *flags], status=1))
    is_late = any(finding["verdict"] == "TLE" for finding in report["findings"])
    return None if is_late else time.perf_counter() - start


def measure_king(folder: Path) -> None:
    def one_round() -> list[float]:
        reports = side_by_side(
            1,
            lambda: whole_report("king", KING, "--no-lines"),
            lambda: whole_report("king", KING),
        )
        return [ordinary_run(folder), first_counterexample(), *reports]

    times = [statistics.median(column) for column in zip(*(one_round() for _ in range(5)))]
    heading("The two-fault king", "Time", "In ordinary runs")
    titles = ["One ordinary run", "The first counterexample", "`--no-lines`", "The whole report"]
    for title, seconds in zip(titles, times):
        row(title, f"{1000 * seconds:.0f} ms", f"{seconds / times[0]:.0f}")


def measure_attempts(folder: Path) -> None:
    heading("First attempts in Python", "Programs", "Median", "Slowest")
    for title, prefix in [("As they are", ""), ("Never reused", NEVER_REUSED)]:
        ratios = []
        for program in sorted(ATTEMPTS.glob("*/*.py")):
            (folder / "my.py").write_bytes(prefix.encode() + program.read_bytes())
            if seconds := whole_report(program.parent.name, folder / "my.py"):
                ratios.append(seconds / ordinary_run(folder))
        row(title, str(len(ratios)), f"{statistics.median(ratios):.0f}", f"{max(ratios):.0f}")


def measure_builds(folder: Path) -> None:
    program = folder / "my.cpp"
    right = (ROOT / "tests/programs/king/right.cpp").read_text()
    program.write_text("#include <bits/stdc++.h>\n" + right.replace("dy = -1", "dx = -1"))
    whole_report("king", program)
    build, report = side_by_side(
        3, lambda: compile_cpp(program, folder), lambda: whole_report("king", program)
    )
    heading("A plain build", "A second check", "In plain builds")
    row(f"{build:.2f} s", f"{report:.2f} s", f"{report / build:.1f}")


def measure(folder: Path) -> None:
    run([GRIDSTEP, "gen", "king", f"--count={ORDINARY_RUNS}", "--output", folder])
    measure_king(folder)
    measure_attempts(folder)
    measure_builds(folder)
