"""Each process's output, in a file of bounded size."""

import asyncio
import os
from contextlib import suppress
from pathlib import Path

LIMIT_BYTES = 5_000_000


class Log:
    """`NAME.log`, and before it `NAME.log.1`."""

    def __init__(self, path: Path, limit_bytes: int = LIMIT_BYTES) -> None:
        self.path, self._limit_bytes = path, limit_bytes

    def write(self, data: bytes) -> None:
        # A full disk costs log lines. Were the pipe left unread, it would freeze the process.
        with suppress(OSError):
            if self.path.exists() and self.path.stat().st_size + len(data) > self._limit_bytes:
                self.path.replace(f"{self.path}.1")
            with self.path.open("ab") as file:
                file.write(data)

    def open_pipe(self) -> int:
        """A descriptor for a child's output. The caller closes it once the child has its copy."""
        reading, writing = os.pipe()
        loop = asyncio.get_running_loop()

        def copy() -> None:
            if data := os.read(reading, 65536):
                self.write(data)
            else:
                loop.remove_reader(reading)
                os.close(reading)

        loop.add_reader(reading, copy)
        return writing


def tail(path: Path, lines: int = 15) -> str:
    try:
        return "\n".join(path.read_bytes()[-32768:].decode(errors="replace").splitlines()[-lines:])
    except OSError:
        return ""
