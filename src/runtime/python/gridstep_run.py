"""`run(code, input)`: one run of a program inside this process, as if it had one of its own."""

from __future__ import annotations

import _thread
import builtins
import os
import sys

from gridstep_files import files
from gridstep_main import execute, new_main
from gridstep_streams import Ended, Streams

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType, ModuleType
    from typing import Any

real_import = builtins.__import__
# The submodules that were first loaded by a program's `import a.b`.
submodules: set[str] = set()


def run(code: CodeType, data: bytes, flags: str = "") -> tuple[int, bytes, bytes, int]:
    """Returns the exit status, stdout, stderr, and with the flag `m` how many bytes were read.

    The flag `e` marks an experiment, and the others are those of `Files`.
    """
    streams, path, arguments = Streams(data), sys.path[:], sys.argv[:]
    system = vars(sys)
    system["stdin"] = system["__stdin__"] = streams.open(0, "r")
    system["stdout"] = system["__stdout__"] = streams.open(1, "w")
    system["stderr"] = system["__stderr__"] = streams.open(2, "w")
    vars(os).update(
        read=streams.read, write=streams.write, fstat=streams.fstat, _exit=streams._exit
    )
    vars(builtins)["__import__"] = real_import if "e" in flags else import_afresh
    files.install(code.co_filename, flags, streams.open, streams.open_input)
    threads, main = _thread._count(), new_main(code)

    status = execute(code, main)

    # What Python does as it exits, in its order.
    while _thread._count() > threads and streams.status is None and (other := other_thread()):
        other.join(0.001)
    read = streams.count_read() if "m" in flags and "r" not in flags else -1
    if not flush(sys.stdout):
        status = status or 120
    vars(main).clear()
    for stream in (sys.stderr, *streams.opened[1:]):
        flush(stream)
    # They refer back to it, and would otherwise wait for the collector.
    streams.opened.clear()

    hide_submodules()
    sys.path[:], sys.argv[:] = path, arguments
    status = status if streams.status is None else streams.status
    return status, bytes(streams.stdout), bytes(streams.stderr), read


def flush(stream: Any) -> bool:
    try:
        if not getattr(stream, "closed", stream is None):
            stream.flush()
    except (Exception, Ended):
        return False
    return True


def other_thread() -> Any:
    import threading

    ours = (threading.main_thread(), threading.current_thread())
    return next((thread for thread in threading.enumerate() if thread not in ours), None)


def import_afresh(name: str, *args: Any, **options: Any) -> ModuleType:
    """A package shows a submodule only to a run that has imported it, not to those after."""
    if "." not in name:
        return real_import(name, *args, **options)
    if name not in sys.modules and sys._getframe(1).f_globals.get("__name__") == "__main__":
        submodules.add(name)
    module = real_import(name, *args, **options)
    if name in submodules:
        package, _, attribute = name.rpartition(".")
        vars(sys.modules[package]).setdefault(attribute, sys.modules[name])
    return module


def hide_submodules() -> None:
    for name in submodules:
        package, _, attribute = name.rpartition(".")
        if package in sys.modules:
            vars(sys.modules[package]).pop(attribute, None)
