"""The cache folder, which all of a user's leagues share. Standard library only, for the build hook."""

import asyncio
import fcntl
import os
import shutil
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path

from league_cli.errors import CommandError
from league_cli.output import say

CACHE_VARIABLE = "LEAGUE_CACHE"
# Written last. A folder without it is the remains of an interrupted install.
COMPLETE = ".complete"


def cache_folder() -> Path:
    if named := os.environ.get(CACHE_VARIABLE):
        return Path(named).expanduser().resolve()
    if os.geteuid() == 0:
        # PostgreSQL runs as another user, who cannot enter root's home.
        return Path("/var/cache/blockzero")
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache").resolve() / "blockzero"


def is_installed(folder: Path) -> bool:
    return (folder / COMPLETE).exists()


@asynccontextmanager
async def exclusive_access(cache: Path) -> AsyncIterator[Path]:
    """Waits for other installers, and gives an empty folder for downloads."""
    previous_umask = os.umask(0o022)
    downloads = cache / "downloads"
    try:
        downloads.parent.mkdir(parents=True, exist_ok=True)
        with (cache / "install.lock").open("a") as lock:
            await _wait_for_lock(lock.fileno())
            _make_empty(downloads)
            try:
                yield downloads
            finally:
                shutil.rmtree(downloads, ignore_errors=True)
    except OSError as error:
        raise CommandError(f"Cannot install into {cache}: {error}. {CACHE_VARIABLE} names another folder.") from error
    finally:
        os.umask(previous_umask)


@contextmanager
def installing(folder: Path) -> Iterator[None]:
    _make_empty(folder)
    yield
    (folder / COMPLETE).touch()


def _make_empty(folder: Path) -> None:
    if folder.exists():
        shutil.rmtree(folder)
    folder.mkdir()


async def _wait_for_lock(descriptor: int) -> None:
    announced = False
    while True:
        try:
            return fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            if not announced:
                say("Waiting for another league to finish installing")
            announced = True
            await asyncio.sleep(0.2)
