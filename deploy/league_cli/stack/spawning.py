"""Starts child processes that cannot outlive the launcher."""

import asyncio
import ctypes
import os
import pwd
import signal
import sys
from asyncio.subprocess import DEVNULL, PIPE, STDOUT, Process
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from league_cli.errors import CommandError

PR_SET_PDEATHSIG = 1
_prctl = ctypes.CDLL(None).prctl if sys.platform == "linux" else None
Command = Sequence[str | Path]
# With -P, a file in the working folder is never imported by accident.
PYTHON_MODULE = (sys.executable, "-P", "-m")


class ProgramFailed(CommandError):
    def __init__(self, what: str, lines: list[str]) -> None:
        super().__init__(f"{what} failed:\n" + "\n".join(lines[-15:]))
        self.lines = lines


def plain_environment() -> dict[str, str]:
    """This process's environment without the league's settings, some of which are secrets."""
    return {name: value for name, value in os.environ.items() if not name.startswith("LEAGUE_")}


async def spawn(
    command: Command,
    *,
    cwd: Path,
    environment: Mapping[str, str],
    output: int,
    stdin: int = DEVNULL,
    user: pwd.struct_passwd | None = None,
    pass_fds: Sequence[int] = (),
) -> Process:
    parent = os.getpid()

    def die_with_parent() -> None:
        if _prctl:
            _prctl(PR_SET_PDEATHSIG, int(signal.SIGKILL))
        if os.getppid() != parent:
            os._exit(1)

    try:
        return await asyncio.create_subprocess_exec(
            *command,
            cwd=cwd,
            env=environment,
            stdin=stdin,
            stdout=output,
            stderr=STDOUT,
            pass_fds=pass_fds,
            user=user.pw_uid if user else None,
            group=user.pw_gid if user else None,
            extra_groups=[] if user else None,
            # Ctrl-C then reaches only the launcher, which stops its children in order.
            start_new_session=True,
            preexec_fn=die_with_parent,
        )
    except OSError as error:
        raise CommandError(f"Cannot run {command[0]}: {error}.") from error


def kill_group(process: Process) -> None:
    with suppress(ProcessLookupError, PermissionError):
        os.killpg(process.pid, signal.SIGKILL)


async def run_to_end(
    what: str,
    command: Command,
    *,
    cwd: Path,
    environment: Mapping[str, str] | None = None,
    stdin: int = DEVNULL,
    user: pwd.struct_passwd | None = None,
    pass_fds: Sequence[int] = (),
    on_line: Callable[[str], None] | None = None,
) -> list[str]:
    """Gives the program's output, or raises `ProgramFailed`. Cancelling kills it."""
    environment = plain_environment() if environment is None else environment
    process = await spawn(
        command, cwd=cwd, environment=environment, output=PIPE, stdin=stdin, user=user, pass_fds=pass_fds
    )
    assert process.stdout
    lines = []
    try:
        async for line in process.stdout:
            lines.append(line.decode(errors="replace").rstrip())
            if on_line:
                on_line(lines[-1])
        if await process.wait():
            raise ProgramFailed(what, lines)
        return lines
    finally:
        if process.returncode is None:
            kill_group(process)
            await process.wait()
