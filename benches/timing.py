"""Running, timing and tabulating, for every part of the benchmark."""

from __future__ import annotations

import statistics
import subprocess
import time
from collections.abc import Callable, Sequence
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
GRIDSTEP = ROOT / "target/release/gridstep"

Command = Sequence["str | Path"]


def run(command: Command, stdin: Path | None = None, status: int = 0) -> str:
    with open(stdin or "/dev/null", "rb") as file:
        ran = subprocess.run(command, stdin=file, capture_output=True, text=True)
    if ran.returncode != status:
        raise SystemExit(f"{command} ended with {ran.returncode}:\n{ran.stdout}{ran.stderr}")
    return ran.stdout


def side_by_side(rounds: int, *works: Callable[[], object]) -> list[float]:
    """The median seconds of each. They take turns, so that a busy moment slows all alike."""

    def seconds(work: Callable[[], object]) -> float:
        start = time.perf_counter()
        work()
        return time.perf_counter() - start

    times = [[seconds(work) for work in works] for _ in range(rounds)]
    return [statistics.median(column) for column in zip(*times)]


def compile_cpp(source: Path, folder: Path) -> Path:
    run(["g++", "-O2", source, "-o", folder / source.stem])
    return folder / source.stem


def heading(*titles: str) -> None:
    print()
    row(*titles)
    row(*["---"] * len(titles))


def row(*cells: str) -> None:
    print("|", " | ".join(cells), "|", flush=True)
