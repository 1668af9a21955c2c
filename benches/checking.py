"""`check`, beside a loop of fresh processes and beside online-judge-tools."""

from __future__ import annotations

import json
import os
import shlex
import shutil
import signal
import subprocess
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from timing import GRIDSTEP, ROOT, Command, compile_cpp, heading, row, run, side_by_side

CASES = 20_000
CORES = len(os.sched_getaffinity(0))
PEER_SECONDS = 10
PROGRAMS = ROOT / "tests/programs/king"
# The interpreter that gridstep will find, without any shim before it.
PYTHON = run(["python3", "-c", "import sys; print(sys.executable)"]).strip()


def build_python(_folder: Path) -> Command:
    return [PYTHON, "-S", PROGRAMS / "right.py"]


def build_java(folder: Path) -> Command:
    run(["javac", "-d", folder, shutil.copy(PROGRAMS / "right.java", folder / "Main.java")])
    return ["java", "-cp", folder, "Main"]


def build_cpp(folder: Path) -> Command:
    return [compile_cpp(PROGRAMS / "right.cpp", folder)]


def words(command: Command) -> str:
    return shlex.join(map(str, command))


def loop(command: Command, inputs: list[Path], cores: int) -> None:
    """The cheapest loop that we know: a shell on each core, which compares nothing."""
    script = f'for input; do {words(command)} <"$input" >/dev/null || exit; done'
    with ThreadPoolExecutor(cores) as pool:
        list(pool.map(run, [["sh", "-c", script, "sh", *inputs[n::cores]] for n in range(cores)]))


def check(program: Path) -> None:
    report = json.loads(run([GRIDSTEP, "check", "king", program, f"--cases={CASES}", "--json"]))
    if report["cases_run"] != CASES:
        raise SystemExit(f"only {report['cases_run']} inputs were run")


def peer_rate(command: Command, folder: Path) -> float:
    """oj stops only at a counterexample, so it gets a fixed time. Its helpers are fast C++."""
    generator = compile_cpp(ROOT / "benches/generator.cpp", folder)
    reference = compile_cpp(PROGRAMS / "right.cpp", folder)
    hack: Command = ["--hack", words(command), "--hack-expected", reference, generator]
    with (folder / "oj.log").open("w") as log:
        peer = subprocess.Popen(
            ["oj", "generate-input", f"--jobs={CORES}", *hack],
            cwd=folder,
            stdout=log,
            stderr=log,
            start_new_session=True,
        )
        try:
            time.sleep(PEER_SECONDS)
        finally:
            os.killpg(peer.pid, signal.SIGKILL)
            peer.wait()
    return (folder / "oj.log").read_text().count("hack...") / PEER_SECONDS


def compare(
    title: str, extension: str, build: Callable[[Path], Command], sample: list[Path], folder: Path
) -> None:
    command = build(folder)
    building, looping, checking = side_by_side(
        3,
        lambda: build(folder),
        lambda: loop(command, sample, CORES),
        lambda: check(PROGRAMS / f"right.{extension}"),
    )
    looped, checked = CASES / (building + looping * CASES / len(sample)), CASES / checking
    rates = (f"{rate:,.0f}" for rate in (peer_rate(command, folder), looped, checked))
    row(title, *rates, f"{checked / looped:.1f}×")


def measure(folder: Path) -> None:
    if not shutil.which("oj"):
        raise SystemExit("The peer is missing: pip install online-judge-tools setuptools")
    run([GRIDSTEP, "gen", "king", f"--count={CASES}", "--output", folder / "inputs"])
    inputs = sorted((folder / "inputs").glob("*.in"))
    heading("Inputs a second", "oj", "Loop", "gridstep", "Ratio to the loop")
    compare("Python", "py", build_python, inputs[::10], folder)
    compare("Java", "java", build_java, inputs[::50], folder)
    compare("C++", "cpp", build_cpp, inputs, folder)
