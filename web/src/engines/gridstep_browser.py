"""Runs programs for python.ts, with the same host as the command uses."""

from __future__ import annotations

import os
import shutil
import sys
from collections.abc import Callable
from functools import lru_cache
from json import dumps
from types import CodeType

from gridstep_files import real_open
from gridstep_main import syntax_error
from gridstep_run import run
from gridstep_streams import MOST_OUTPUT

FOLDER = "/work"
CONTROL = "GRIDSTEP_CONTROL"
code = ""


def start() -> Callable[[str, str | None, str, str, str], str]:
    # A judge has none of these.
    sys.meta_path[:] = [each for each in sys.meta_path if "pyodide" not in each.__module__]
    for name in ("js", "pyodide_js"):
        sys.modules.pop(name, None)
    # Programs take it for infinity, and at a judge it has 64 bits.
    vars(sys)["maxsize"] = 2**63 - 1
    sys.dont_write_bytecode = True
    os.environ["ONLINE_JUDGE"] = "true"
    os.mkdir(FOLDER)
    os.chdir(FOLDER)
    return run_once


@lru_cache(maxsize=1)
def compiled(file: str, code: str) -> CodeType:
    return compile(code, file, "exec", dont_inherit=True)


def run_once(file: str, new_code: str | None, data: str, control: str, flags: str) -> str:
    """A `RunRecord` as JSON."""
    global code
    code = code if new_code is None else new_code
    if flags == "c":
        log = syntax_error(lambda path: compiled(path, code), file)
        return dumps({"end": "exited", "status": int(bool(log)), "stderr": log})
    if control or CONTROL in os.environ:
        os.environ[CONTROL] = control
    if "w" in flags:
        empty_folder()
    status, stdout, stderr, read = run(compiled(file, code), data.encode(), flags)
    record = {
        "end": "tooMuchOutput" if len(stdout) > MOST_OUTPUT else "exited",
        "status": status & 255,
        "stdout": stdout.decode(errors="replace"),
        "stderr": stderr.decode(errors="replace"),
        "read": read if read >= 0 else None,
        "written": answer_in_file() if "w" in flags else None,
    }
    return dumps(record)


def answer_in_file() -> str | None:
    try:
        with real_open(f"{FOLDER}/output.txt", errors="replace") as file:
            return file.read(MOST_OUTPUT)
    except OSError:
        return None
    finally:
        empty_folder()


def empty_folder() -> None:
    """Files are outside the heap, and so outlive a reset."""
    os.chdir("/")
    shutil.rmtree(FOLDER, ignore_errors=True)
    os.mkdir(FOLDER)
    os.chdir(FOLDER)
