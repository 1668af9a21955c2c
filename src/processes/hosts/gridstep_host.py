"""Carries requests and answers between gridstep and `run`. worker.rs has the protocol.

Argument: the folder of the program's neighbours.
"""

from __future__ import annotations

import io
import os
import sys

from gridstep_main import load, syntax_error, with_large_stack
from gridstep_run import run

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from types import CodeType

CONTROL = "GRIDSTEP_CONTROL"


class Host:
    def __init__(self, neighbours: str, batch_file: str) -> None:
        self.batch_file, self.neighbours = os.path.abspath(batch_file), neighbours
        self.folder = os.getcwd()
        self.known_modules = set(sys.modules)
        self.code: CodeType | None = None
        # The real descriptors are ours alone.
        self.requests, self.answers = open(os.dup(0), "rb"), open(os.dup(1), "wb")
        for descriptor in (0, 1):
            os.dup2(os.open(os.devnull, os.O_RDWR), descriptor)

    def serve(self) -> int:
        self.send(0, b"", b"", -1)
        while request := self.requests.readline():
            verb, folder, entry, flags = request.decode().rstrip("\n").split("\t")
            program = os.path.abspath(os.path.join(folder, entry))
            if verb == "load":
                self.check_syntax(program)
            else:
                self.run_batch(self.compiled(program), flags)
        return 0

    def send(self, status: int, out: bytes, err: bytes, read: int) -> None:
        self.answers.write(b"%d %d %d %d\n%b%b" % (status, len(out), len(err), read, out, err))
        self.answers.flush()

    def compiled(self, program: str) -> CodeType:
        if self.code is None or self.code.co_filename != program:
            self.code = load(program)
        return self.code

    def check_syntax(self, program: str) -> None:
        log = syntax_error(self.compiled, program)
        self.send(int(bool(log)), b"", log.encode(errors="replace"), -1)

    def run_batch(self, code: CodeType, flags: str) -> None:
        for data, control in self.batch():
            if control:
                os.environ[CONTROL] = control
            elif CONTROL in os.environ:
                del os.environ[CONTROL]
            result = run(code, data, flags)
            os.chdir(self.folder)
            self.send(*result)
            if len(sys.modules) != len(self.known_modules):
                self.forget_neighbours()

    def batch(self) -> Iterator[tuple[bytes, str]]:
        # Read at once: the file is written again as soon as its last input is answered.
        with open(self.batch_file, "rb") as file:
            entries = io.BytesIO(file.read())
        while lengths := entries.readline().split():
            yield entries.read(int(lengths[0])), entries.read(int(lengths[1])).decode()

    def forget_neighbours(self) -> None:
        """The learner's own modules have state, so each run imports them again."""
        for name in sys.modules.keys() - self.known_modules:
            file = getattr(sys.modules[name], "__file__", None) or ""
            if file.startswith(os.path.join(self.neighbours, name.partition(".")[0])):
                del sys.modules[name]
            else:
                self.known_modules.add(name)


if __name__ == "__main__":
    # The program takes this module's place, and its globals must outlive that.
    this_module = sys.modules["__main__"]
    host = Host(sys.argv[1], os.environ.pop("GRIDSTEP_BATCH"))
    # Last, so that a neighbour called `queue.py` does not hide the real one.
    sys.path.append(host.neighbours)
    del sys.argv[1:]
    sys.exit(with_large_stack(host.serve))
