"""`run(code, input)`: one run of a program inside this process, with streams held in memory."""

from __future__ import annotations

import io
import sys

from gridstep_files import Files, uninstall
from gridstep_main import execute, new_main

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType
    from typing import IO, Any

# As in limits.rs.
MOST_OUTPUT = 8 << 20
MOST_STDERR = 4 << 20
STDERR_END = 32 << 10


class TooMuchOutput(BaseException):
    pass


class Output(io.RawIOBase):
    """Stands for a descriptor. What was written outlives its closing."""

    def __init__(self, written: bytearray) -> None:
        self.written = written

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        if len(self.written) > MOST_OUTPUT:
            self.overflow()
        self.written += data
        return len(data)

    def overflow(self) -> None:
        raise TooMuchOutput


class Errors(Output):
    def overflow(self) -> None:
        del self.written[MOST_STDERR:-STDERR_END]


class Input(io.BytesIO):
    readall = io.BytesIO.read

    def close(self) -> None:
        """Streams share this, as they share a descriptor."""


class Streams:
    def __init__(self, data: bytes) -> None:
        self.data, self.input = data, Input(data)
        self.stdout, self.stderr = bytearray(), bytearray()
        self.opened: list[IO[Any]] = []

    def open(self, descriptor: int, mode: str, buffering: int = -1, *_: Any, **__: Any) -> IO[Any]:
        if descriptor == 0:
            return self.wrap(self.input, io.BufferedReader, mode, buffering)
        raw = Output(self.stdout) if descriptor == 1 else Errors(self.stderr)
        return self.wrap(raw, io.BufferedWriter, mode, buffering)

    def open_input(self, mode: str, buffering: int = -1, *_: Any, **__: Any) -> IO[Any]:
        return self.wrap(Input(self.data), io.BufferedReader, mode, buffering)

    def wrap(self, raw: Any, buffered: Any, mode: str, buffering: int) -> IO[Any]:
        stream: IO[Any] = buffered(raw) if buffering else raw
        if "b" not in mode:
            stream = io.TextIOWrapper(stream, "utf-8")
        self.opened.append(stream)
        return stream

    def count_read(self) -> int:
        """How many bytes of the input the program has taken, or -1 if that cannot be told."""
        readers: list[Any] = [stream for stream in self.opened if is_open(stream, "readable")]
        try:
            rests = [stream.read() for stream in readers]
        except (ValueError, OSError):
            return -1
        left = sum(len(rest.encode() if isinstance(rest, str) else rest) for rest in rests)
        return max(len(self.data) - left, 0) if readers else -1


def is_open(stream: Any, ability: str) -> bool:
    try:
        return not stream.closed and bool(getattr(stream, ability)())
    except ValueError:  # Its buffer was detached.
        return False


def flush(stream: Any) -> bool:
    try:
        if not getattr(stream, "closed", stream is None):
            stream.flush()
    except (Exception, TooMuchOutput):
        return False
    return True


def run(code: CodeType, data: bytes, flags: str = "") -> tuple[int, bytes, bytes, int]:
    """Returns the exit status, stdout, stderr, and with the flag `m` how many bytes were read.

    The other flags are those of `Files`.
    """
    streams, path, arguments = Streams(data), sys.path[:], sys.argv[:]
    system = vars(sys)
    system["stdin"] = system["__stdin__"] = streams.open(0, "r")
    system["stdout"] = system["__stdout__"] = streams.open(1, "w")
    system["stderr"] = system["__stderr__"] = streams.open(2, "w")
    Files(code.co_filename, flags, streams.open, streams.open_input).install()
    main = new_main(code)
    status = execute(code, main)
    read = streams.count_read() if "m" in flags and "r" not in flags else -1
    # What Python does as it exits, in its order.
    if not flush(sys.stdout):
        status = status or 120
    flush(sys.stderr)
    vars(main).clear()
    for stream in streams.opened:
        flush(stream)
    uninstall()
    sys.path[:], sys.argv[:] = path, arguments
    return status, bytes(streams.stdout), bytes(streams.stderr), read
