"""Standard input, output and error, held in memory."""

from __future__ import annotations

import io
import os

from gridstep_files import STAND_IN, STREAMS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import IO, Any

# As in limits.rs.
MOST_OUTPUT = 8 << 20
MOST_STDERR = 4 << 20
STDERR_END = 32 << 10

real_read, real_write, real_fstat = os.read, os.write, os.fstat


class Ended(BaseException):
    """The run is over, whatever the program makes of that."""


class Input(io.BytesIO):
    readall = io.BytesIO.read
    # `input` asks for this on every line, so it is no function of ours.
    fileno = STAND_IN.__int__

    def close(self) -> None:
        """Streams share this, as they share a descriptor."""


class Output(io.RawIOBase):
    def __init__(self, streams: Streams, descriptor: int) -> None:
        self.streams, self.descriptor = streams, descriptor

    def fileno(self) -> int:
        return STAND_IN + self.descriptor

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        return self.streams.write(self.descriptor, data)


class Streams:
    def __init__(self, data: bytes) -> None:
        self.data, self.input = data, Input(data)
        self.stdout, self.stderr = bytearray(), bytearray()
        self.opened: list[IO[Any]] = []
        # Once a run has been cut short, nothing more that it writes counts.
        self.status: int | None = None

    def open(self, descriptor: int, mode: str, buffering: int = -1, *_: Any, **__: Any) -> IO[Any]:
        if descriptor == 0:
            return self.wrap(self.input, io.BufferedReader, mode, buffering)
        return self.wrap(Output(self, descriptor), io.BufferedWriter, mode, buffering)

    def open_input(self, mode: str, buffering: int = -1, *_: Any, **__: Any) -> IO[Any]:
        return self.wrap(Input(self.data), io.BufferedReader, mode, buffering)

    def wrap(self, raw: Any, buffered: Any, mode: str, buffering: int) -> IO[Any]:
        stream: IO[Any] = buffered(raw) if buffering else raw
        if "b" not in mode:
            stream = io.TextIOWrapper(stream, "utf-8")
        self.opened.append(stream)
        return stream

    # The next four stand in for the functions of `os` that have their names.

    def read(self, descriptor: int, most: int) -> bytes:
        is_ours = STREAMS.get(descriptor) == 0
        return self.input.read(most) if is_ours else real_read(descriptor, most)

    def fstat(self, descriptor: int) -> os.stat_result:
        if STREAMS.get(descriptor) != 0:
            return real_fstat(descriptor)
        return os.stat_result((0o100400, 0, 0, 1, 0, 0, len(self.data), 0, 0, 0))

    def write(self, descriptor: int, data: Any) -> int:
        stream = STREAMS.get(descriptor)
        if not stream:
            return real_write(descriptor, data)
        if self.status is None and stream == 1:
            self.stdout += data
            if len(self.stdout) > MOST_OUTPUT:
                self._exit(1)
        elif self.status is None:
            self.stderr += data
            if len(self.stderr) > 2 * MOST_STDERR:
                del self.stderr[MOST_STDERR:-STDERR_END]
        return len(data)

    def _exit(self, status: int) -> None:
        if self.status is None:
            self.status = status
        raise Ended

    def count_read(self) -> int:
        """How many bytes of the input the program has taken, or -1 if that cannot be told."""
        try:
            rests: list[Any] = [stream.read() for stream in self.opened if stream.readable()]
        except (ValueError, OSError):  # It was closed, or its buffer detached.
            return -1
        left = sum(len(rest.encode() if isinstance(rest, str) else rest) for rest in rests)
        return max(len(self.data) - left, 0)
