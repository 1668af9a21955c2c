"""How often `check` finds the faulty line of a wrong program, and what looking for it costs."""

from __future__ import annotations

import csv
import json
import shutil
import statistics
import subprocess
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from timing import GRIDSTEP, ROOT, heading, row

WALKS = set("traveler explorer king turtle robots dice dice2 snake stacks".split())
FIRST_TEN = {"knight", *WALKS}
# A column's folder, and whether it takes the first ten problems, the others or all.
SETS = {
    "First attempts": ("first_attempts", None),
    "Tuned on": ("attempts", True),
    "Held out": ("held_out", True),
    "Held out, the later ten problems": ("held_out", False),
}
LANGUAGES = {".py": "Python", ".java": "Java", ".c": "C", ".cpp": "C++", ".js": "JavaScript"}


@dataclass
class Result:
    file: str
    moves: bool  # In its problem, a piece does.
    has_path: bool
    has_line: bool
    labelled: int
    found: int
    separate: list[bool]  # For each separate fault, whether one of its lines is given.
    blamed: int  # Crashes and build errors aside.
    innocent: int
    has_name: bool
    unlabelled_names: list[str]
    faults: int
    false_faults: int
    has_fix: bool
    fix_fails: bool
    slowdown: float


def check(problem: str, program: Path, *flags: str) -> tuple[dict[str, Any], float]:
    start = time.perf_counter()
    command = [str(GRIDSTEP), "check", problem, program.name, "--json", *flags]
    ran = subprocess.run(command, cwd=program.parent, capture_output=True, text=True)
    return json.loads(ran.stdout), time.perf_counter() - start


def fix_fails(problem: str, program: Path, fix: str, folder: Path) -> bool:
    """The patched copy is judged on other inputs than those that the fix was confirmed on."""
    copy = Path(shutil.copy(program, folder))
    subprocess.run(["patch", "--quiet", copy], input=fix, text=True, check=True)
    return check(problem, copy, "--seed=2", "--no-hints")[0]["verdict"] not in ("AC", "PE")


def numbers(text: str) -> set[int]:
    return {int(line) for line in text.split(",")}


def judge(program: Path, label: dict[str, str], folder: Path) -> Result:
    problem = program.parent.name
    report, seconds = check(problem, program, "--show-fix")
    faulty = numbers(label["lines"])
    separate = label["faults"].split(";") if "faults" in label else []
    named = {name for finding in report["findings"] for name in finding["mistakes"]}
    mistakes = set(label["mistakes"].split(","))
    faults = [each["line"] for each in report["lines"] if each["kind"] == "fault"]
    given = {each["line"] for each in report["lines"]}
    blamed = {each["line"] for each in report["lines"] if each["kind"] not in ("crash", "compile")}
    return Result(
        file=label["file"],
        moves=problem in WALKS | {"shark", "roads"},
        has_path=any("path" in finding for finding in report["findings"]),
        has_line=any(each["line"] in faulty for each in report["lines"][:3]),
        labelled=len(faulty),
        found=len(faulty & given),
        separate=[bool(given & numbers(fault)) for fault in separate],
        blamed=len(blamed),
        innocent=len(blamed - faulty),
        has_name=bool(named & mistakes),
        unlabelled_names=sorted(named - mistakes),
        faults=len(faults),
        false_faults=len(set(faults) - faulty),
        has_fix="fix" in report,
        fix_fails="fix" in report and fix_fails(problem, program, report["fix"], folder),
        slowdown=seconds / check(problem, program, "--no-lines")[1],
    )


def figures(results: list[Result]) -> dict[str, str]:
    def share(holds: list[bool]) -> str:
        return f"{sum(holds)} of {len(holds)}" if holds else ""

    moving = [each for each in results if each.moves]
    rows = {"The path is drawn, where a piece moves": share([each.has_path for each in moving])}
    for extension, language in LANGUAGES.items():
        paths = [each.has_path for each in moving if each.file.endswith(extension)]
        rows[f"The same in {language}"] = share(paths)
    found, labelled = sum(each.found for each in results), sum(each.labelled for each in results)
    blamed = sum(each.blamed for each in results)
    guilty = blamed - sum(each.innocent for each in results)
    slowdowns = [each.slowdown for each in results]
    return rows | {
        "A faulty line is among the first three": share([each.has_line for each in results]),
        "That, or a true name": share([each.has_line or each.has_name for each in results]),
        "Faulty lines that are given": f"{found} of {labelled}",
        "Every faulty line is given": share([each.found == each.labelled for each in results]),
        "Separate faults that get a line": share([it for each in results for it in each.separate]),
        "Each of them does": share([all(each.separate) for each in results if each.separate]),
        "Blamed lines that are faulty": f"{guilty} of {blamed}",
        "A fix is confirmed": share([each.has_fix for each in results]),
        "Fixes that fail on other inputs": str(sum(each.fix_fails for each in results)),
        "`fault` lines": str(sum(each.faults for each in results)),
        "Those that are not faulty": str(sum(each.false_faults for each in results)),
        "Time over `--no-lines`, median": f"{statistics.median(slowdowns):.1f}×",
        "Time over `--no-lines`, highest": f"{max(slowdowns):.1f}×",
    }


def measure(folder: Path) -> None:
    columns = []
    for name, is_first_ten in SETS.values():
        programs = ROOT / "tests/programs" / name
        with (programs / "index.tsv").open(encoding="utf-8") as index:
            labels = list(csv.DictReader(index, delimiter="\t"))
        results = []
        for label in labels:
            if is_first_ten not in (None, label["file"].split("/")[0] in FIRST_TEN):
                continue
            results.append(judge(programs / label["file"], label, folder))
            print(results[-1], flush=True)
        columns.append(figures(results))
    heading("Wrong programs", *SETS)
    for title in columns[0]:
        row(title, *(column[title] for column in columns))
