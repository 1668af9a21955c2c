"""`solve` on huge inputs, beside ordinary contest solutions."""

from __future__ import annotations

import random
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from timing import GRIDSTEP, ROOT, compile_cpp, heading, row, run, side_by_side

MILLION = 1_000_000
SOUTH, WEST = 2, 3


def plan(words: str, separator: str, millions: int) -> Iterator[str]:
    """A million random commands, over and over: too many for a branch predictor to learn."""
    million = separator.join(random.Random(1).choices(words.split(), k=MILLION)) + separator
    yield from [million] * (millions - 1)
    yield million[:-1] + "\n"


def king(scale: int) -> Iterator[str]:
    yield f"D4 E5 {20 * scale * MILLION}\n"
    yield from plan("R L T B RT LT RB LB", "\n", 20 * scale)


def traveler(scale: int) -> Iterator[str]:
    yield "100\n"
    yield from plan("L R U D", " ", 40 * scale)


def explorer(heading: int, scale: int) -> Iterator[str]:
    """From the corner, heading west it walks over all the land; heading south, only two laps."""
    side = 2 * round(1500 * scale**0.5)
    sea, land = "1 " * (side - 1) + "1\n", "1 " + "0 " * (side - 2) + "1\n"
    yield from [f"{side} {side}\n1 1 {heading}\n", sea, *[land] * (side - 2), sea]


def tomato(scale: int) -> Iterator[str]:
    """One ripe corner, and a tenth of the cells empty."""
    side, draw = round(1000 * scale**0.5), random.Random(1)
    yield f"{side} {side}\n1 " + "0 " * (side - 2) + "0\n"
    for _ in range(side - 1):
        yield " ".join(draw.choices(["0", "-1"], [9, 1], k=side)) + "\n"


def compare(title: str, lines: Callable[[int], Iterator[str]], folder: Path) -> None:
    problem, usual, tenfold = title.split(",")[0], folder / "usual", folder / "tenfold"
    for path, scale in (usual, 1), (tenfold, 10):
        with path.open("w") as file:
            file.writelines(lines(scale))
    ours: list[str | Path] = [GRIDSTEP, "solve", problem]
    theirs = [compile_cpp(ROOT / f"tests/programs/{problem}/right.cpp", folder)]
    answer = run(["time", "-f", "%M", "-o", folder / "peak", *ours], usual)
    if answer != run(theirs, usual):
        raise SystemExit(f"the answers for {problem} differ")
    peak = int((folder / "peak").read_text()) / 1024
    cpp, once, ten = side_by_side(
        9, partial(run, theirs, usual), partial(run, ours, usual), partial(run, ours, tenfold)
    )
    times = f"{1000 * cpp:.0f} ms", f"{1000 * once:.0f} ms"
    row(title, *times, f"{cpp / once:.1f}×", f"{peak:.1f} MiB", f"{ten / once:.1f}×")


def measure(folder: Path) -> None:
    heading("Input", "C++", "gridstep", "Ratio", "Peak memory", "Time for ten times the input")
    compare("king, 20 million commands", king, folder)
    compare("traveler, 40 million moves", traveler, folder)
    compare("explorer, open 3000 × 3000, a short walk", partial(explorer, SOUTH), folder)
    compare("explorer, open 3000 × 3000, every cell walked", partial(explorer, WEST), folder)
    compare("tomato, 1000 × 1000", tomato, folder)
