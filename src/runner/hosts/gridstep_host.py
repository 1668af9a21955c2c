"""Runs main.py on input after input, with fresh globals and streams. worker.rs has the protocol."""

from __future__ import annotations

import io
import os
import sys

import gridstep_launch as launch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import IO, Any


class Kept(io.BytesIO):
    """A program may close its output; what it wrote is still wanted."""

    def close(self) -> None:
        pass


def batch() -> Iterator[bytes]:
    # Read at once: the file is written again as soon as its last input is answered.
    with launch.real_open("batch", "rb") as file:
        inputs = io.BytesIO(file.read())
    while length := inputs.readline():
        yield inputs.read(int(length))


def forget_neighbours(known: set[str], folder: str) -> None:
    """The learner's own modules have state, so each run imports them again."""
    for name in sys.modules.keys() - known:
        if os.path.dirname(getattr(sys.modules[name], "__file__", None) or "") == folder:
            del sys.modules[name]
        else:
            known.add(name)


def serve() -> None:
    # The real descriptors are ours alone. A program that goes round `sys.stdout` reaches nothing.
    requests = launch.real_open(os.dup(0), "rb")
    answers = launch.real_open(os.dup(1), "wb")
    for descriptor in (0, 1):
        os.dup2(os.open(os.devnull, os.O_RDWR), descriptor)

    folder = sys.argv[1]
    launch.prepare()
    code, known = launch.load(), set(sys.modules)
    streams: list[Kept] = []
    opened: list[io.TextIOWrapper] = []

    def standard_stream(descriptor: int, mode: str) -> IO[Any]:
        if "b" in mode:
            return streams[descriptor]
        opened.append(io.TextIOWrapper(streams[descriptor], "utf-8"))
        return opened[-1]

    launch.redirect_files(standard_stream)
    answers.write(b"0 0 0\n")
    answers.flush()
    while requests.readline():
        for data in batch():
            streams[:] = Kept(data), Kept(), Kept()
            opened.clear()
            sys.stdin = standard_stream(0, "r")
            sys.stdout = standard_stream(1, "w")
            sys.stderr = standard_stream(2, "w")
            report = io.StringIO()
            status = launch.run(code, report)
            for stream in (sys.stdout, *opened):
                stream.flush()
            out, err = streams[1].getvalue(), report.getvalue().encode(errors="replace")
            answers.write(b"%d %d %d\n%b%b" % (status, len(out), len(err), out, err))
            answers.flush()
            if len(sys.modules) != len(known):
                forget_neighbours(known, folder)


if __name__ == "__main__":
    # `launch.run` takes this module's place, and its globals must outlive that.
    host = sys.modules["__main__"]
    serve()
