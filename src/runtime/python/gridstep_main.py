"""Executes a program as `__main__`. This starts often, so it imports only what is loaded."""

from __future__ import annotations

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from types import CodeType, FrameType, ModuleType, TracebackType


def load(path: str) -> CodeType:
    with open(path, "rb") as source:
        return compile(source.read(), path, "exec", dont_inherit=True)


def syntax_error(load: Callable[[str], CodeType], path: str) -> str:
    """Why the program does not compile, or nothing."""
    try:
        load(path)
    except SyntaxError as error:
        log = f"{path}:{error.lineno or 1}: {type(error).__name__}: {error.msg}\n"
        if error.text:
            log += error.text.rstrip() + "\n" + " " * ((error.offset or 1) - 1) + "^"
        return log
    except (ValueError, RecursionError, MemoryError) as error:
        return f"{path}: {type(error).__name__}: {error}"
    return ""


def new_main(code: CodeType) -> ModuleType:
    main = sys.modules["__main__"] = type(sys)("__main__")
    main.__file__ = code.co_filename
    sys.argv[0] = code.co_filename
    return main


def execute(code: CodeType, main: ModuleType) -> int:
    """Returns the exit status, and writes to stderr what Python would."""
    # Our own frames must not use up the program's depth.
    depth = 1
    frame: FrameType | None = sys._getframe()
    while frame:
        depth, frame = depth + 1, frame.f_back
    sys.setrecursionlimit(1000 + depth)
    stderr = sys.stderr
    try:
        exec(code, vars(main))
        return 0
    except SystemExit as stop:
        take_apart(stop)
        if stop.code is None or isinstance(stop.code, int):
            return stop.code or 0
        report = str(stop.code)
    except BaseException as error:
        report = traceback(error, code.co_filename)
    finally:
        sys.setrecursionlimit(1000 + depth)
    for stream in (stderr, sys.stderr):
        try:
            print(report, file=stream, flush=True)
            break
        except (ValueError, OSError):  # The program closed it, or detached its buffer.
            continue
    return 1


def traceback(error: BaseException, path: str) -> str:
    """The program's own lines of a traceback, each once."""
    steps = take_apart(error)
    # Python shows as many. Endless recursion can leave a million.
    lines = [step.tb_lineno for step in steps[-1000:] if step.tb_frame.f_code.co_filename == path]
    innermost_first = dict.fromkeys(reversed(lines))
    frames = "".join(f'  File "{path}", line {line}\n' for line in reversed(list(innermost_first)))
    return f"Traceback (most recent call last):\n{frames}{type(error).__name__}: {error}"


def take_apart(error: BaseException) -> list[TracebackType]:
    """The steps of its traceback. Freed as one chain, a long one overflows a browser's stack."""
    steps, step = [], error.__traceback__
    while step:
        steps.append(step)
        step.tb_next, step = None, step.tb_next
    return steps


def with_large_stack(action: Callable[[], int]) -> int:
    """On Windows the first thread's stack is fixed and small. Elsewhere gridstep has set it."""
    if sys.platform != "win32":
        return action()
    import threading

    status = [1]
    threading.stack_size(128 << 20)
    thread = threading.Thread(target=lambda: status.append(action()))
    thread.start()
    thread.join()
    return status[-1]
