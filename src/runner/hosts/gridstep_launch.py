"""Runs main.py as `python main.py` would, but gives it the test's input for any file it opens.

Arguments: the folder of the learner's file, then the program's own. This starts once for every
fresh run, so it imports only what Python has already loaded.
"""

from __future__ import annotations

import builtins
import io
import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from types import CodeType, FrameType
    from typing import IO, Any

HERE = os.path.dirname(os.path.abspath(__file__))
PROGRAM = "main.py"
real_open = builtins.open


def load() -> CodeType:
    with real_open(os.path.join(HERE, PROGRAM), encoding="utf-8") as source:
        return compile(source.read(), PROGRAM, "exec", dont_inherit=True)


def is_called_by_learner(frame: FrameType | None) -> bool:
    while frame and any(name in frame.f_code.co_filename for name in ("pathlib", "codecs")):
        frame = frame.f_back
    return frame is not None and frame.f_code.co_filename == PROGRAM


def redirect_files(standard_stream: Callable[[int, str], IO[Any]]) -> None:
    """Replaces `open`. `standard_stream` opens descriptor 0, 1 or 2 in a mode."""
    streams = {0: 0, 1: 1, 2: 2, "/dev/stdin": 0, "/dev/stdout": 1, "/dev/stderr": 2}
    written: dict[str, str] = {}
    has_marked = False

    def open_for_test(file: Any, mode: str = "r", *args: Any, **options: Any) -> IO[Any]:
        nonlocal has_marked
        if not is_called_by_learner(sys._getframe(1)):
            return real_open(file, mode, *args, **options)
        if file in streams:
            return standard_stream(streams[file], mode)
        if isinstance(file, int) or file == os.devnull:
            return real_open(file, mode, *args, **options)
        if "r" not in mode:
            written.setdefault(str(file), f"other{len(written)}" if written else "output.txt")
        if str(file) in written:
            return real_open(written[str(file)], mode, *args, **options)
        if not has_marked:
            has_marked = True
            real_open(os.path.join(HERE, "reads-file"), "w").close()
        return standard_stream(0, mode)

    for module in (builtins, io):
        vars(module)["open"] = open_for_test


def run(code: CodeType, report: IO[str]) -> int:
    """Runs the program as `__main__` and returns its exit status."""
    main = type(sys)("__main__")
    main.__file__ = PROGRAM
    sys.modules["__main__"] = main
    # Our own frames must not use up the program's depth.
    depth, frame = 1, sys._getframe().f_back
    while frame:
        depth, frame = depth + 1, frame.f_back
    sys.setrecursionlimit(1000 + depth + 1)
    try:
        exec(code, main.__dict__)
    except SystemExit as stop:
        if stop.code is None or isinstance(stop.code, int):
            return stop.code or 0
        print(stop.code, file=report)
        return 1
    except BaseException as error:
        describe(error, report)
        return 1
    return 0


def describe(error: BaseException, report: IO[str]) -> None:
    """Writes the learner's own lines of the traceback, innermost first."""
    lines, step = [], error.__traceback__
    while step:
        if step.tb_frame.f_code.co_filename == PROGRAM:
            lines.append(step.tb_lineno)
        step = step.tb_next
    for line in dict.fromkeys(reversed(lines)):
        print(f"{PROGRAM}:{line}", file=report)
    print(f"{type(error).__name__}: {error}", file=report)


def prepare() -> None:
    # Last, so that a neighbour called `queue.py` does not hide the real one.
    sys.path.append(sys.argv[1])
    sys.argv[:2] = [PROGRAM]


def check_syntax() -> int:
    try:
        load()
    except SyntaxError as error:
        print(f"{PROGRAM}:{error.lineno}: {type(error).__name__}: {error.msg}")
        if error.text:
            print(error.text.rstrip() + "\n" + " " * ((error.offset or 1) - 1) + "^")
        return 1
    except ValueError as error:
        print(f"{PROGRAM}: {error}")
        return 1
    return 0


def open_descriptor(descriptor: int, mode: str) -> IO[Any]:
    return real_open(descriptor, mode.replace("+", ""), closefd=False)


def main() -> int:
    if sys.argv[2:] == ["--check-syntax"]:
        return check_syntax()
    prepare()
    redirect_files(open_descriptor)
    return run(load(), sys.stderr)


if __name__ == "__main__":
    # `run` takes this module's place, and its globals must outlive that.
    launcher = sys.modules["__main__"]
    sys.exit(main())
