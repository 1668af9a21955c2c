"""A default check of a right search in Python, beside the runs that it cannot do without."""

from __future__ import annotations

from functools import partial
from pathlib import Path

from checking import PYTHON, loop
from timing import GRIDSTEP, ROOT, heading, row, run, side_by_side

PROBLEMS = ["ice", "blocks", "cabbage", "maze", "tomato", "knightpath", "shark", "dust"]
ORDINARY = 100


def compare(problem: str, folder: Path) -> None:
    program = ROOT / f"tests/programs/{problem}/right.py"
    run([GRIDSTEP, "gen", problem, "--count=150", "--output", folder])
    # They are written small ones first.
    inputs = sorted(folder.glob("*.in"))
    command: list[str | Path] = [PYTHON, program]
    times = side_by_side(1, *(partial(run, command, path) for path in inputs[ORDINARY:]))
    _, slowest = max(zip(times, inputs[ORDINARY:]))
    once, hundred, check = side_by_side(
        3,
        partial(run, command, slowest),
        partial(loop, command, inputs[:ORDINARY], 1),
        partial(run, [GRIDSTEP, "check", problem, program]),
    )
    cells = (f"{seconds:.2f} s" for seconds in (once, hundred, check))
    row(problem, *cells, f"{check / (5 * once + hundred):.2f}")


def measure(folder: Path) -> None:
    heading("Problem", "Slowest input (S)", "100 small ones (H)", "`check`", "Over 5 S + H")
    for problem in PROBLEMS:
        compare(problem, folder / problem)
