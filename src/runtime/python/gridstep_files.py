"""A stand-in for `open`, for a program that cannot use the real one here."""

from __future__ import annotations

import builtins
import io
import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from types import FrameType
    from typing import IO, Any

# A stream in memory gives its descriptor plus this as its number, so that a use of it that we do
# not stand in for fails, and reaches no real stream.
STAND_IN = 1 << 20
STREAMS: dict[int | str, int] = {"/dev/stdin": 0, "/dev/stdout": 1, "/dev/stderr": 2}
STREAMS.update({base + number: number for base in (0, STAND_IN) for number in (0, 1, 2)})
real_open = builtins.open


class Files:
    """There is one for all runs, since modules such as pathlib keep the `open` that they find."""

    def install(
        self,
        program: str,
        flags: str,
        open_stream: Callable[..., IO[Any]],
        open_input: Callable[..., IO[Any]],
    ) -> None:
        """With the flag `r` any file that is read holds the input; with `w` none is written outside
        the current folder. `open_stream` is `open` for the descriptors 0, 1 and 2, and `open_input`
        for a file with the input in it."""
        self.program, self.flags = program, flags
        self.open_stream, self.open_input = open_stream, open_input
        self.folder = os.getcwd() if "w" in flags else ""
        self.written: dict[str, str] = {}
        # Unlike a function, a bound method stays as it is in a class, where pathlib keeps it.
        vars(builtins)["open"] = vars(io)["open"] = self.open

    def open(self, file: Any, mode: str = "r", *args: Any, **options: Any) -> IO[Any]:
        name = file if isinstance(file, int) else os.fsdecode(file)
        stream = STREAMS.get(name if isinstance(name, int) else name.replace("\\", "/"))
        if stream is not None:
            return self.open_stream(stream, mode, *args, **options)
        is_path = isinstance(name, str) and name not in (os.devnull, self.program)
        if is_path and self.is_program(sys._getframe(1)):
            if "r" not in mode and "w" in self.flags:
                kept = f"other{len(self.written)}" if self.written else "output.txt"
                self.written.setdefault(str(name), os.path.join(self.folder, kept))
            if name in self.written:
                file = self.written[str(name)]
            elif "r" in mode and "r" in self.flags:
                return self.open_input(mode.replace("+", ""), *args, **options)
        return real_open(file, mode, *args, **options)

    def is_program(self, frame: FrameType | None) -> bool:
        """Whether the caller is the program, and not a library that wants a file of its own."""
        helpers = ("pathlib", "codecs", "fileinput")
        while frame and frame.f_code.co_filename != self.program:
            if not any(name in frame.f_code.co_filename for name in helpers):
                return False
            frame = frame.f_back
        return frame is not None


files = Files()
