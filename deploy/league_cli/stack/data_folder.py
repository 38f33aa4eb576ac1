"""The folder that holds one league."""

import fcntl
import os
import secrets
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from pydantic import BaseModel, ValidationError

from league_cli.errors import CommandError
from league_cli.install.conda import POSTGRES_MAJOR

IDENTITY_FILE, LOCK_FILE = "identity.json", "league.lock"
# Where `league restore` builds the folder's contents.
DRAFT = ".restoring"


class Identity(BaseModel):
    """What is fixed for the life of a data folder."""

    sandbox: bool
    postgres_major: int


class DataFolder:
    def __init__(self, path: Path) -> None:
        self.path = path.expanduser().resolve()
        self.store = self.path / "store"
        self.secrets = self.path / "secrets"
        self.logs = self.path / "logs"
        self.run = self.path / "run"
        self.prometheus_targets = self.path / "prometheus-targets.json"
        self._private_folders = (self.store, self.secrets, self.logs, self.run)
        self._identity = self.path / IDENTITY_FILE
        self._lock = self.path / LOCK_FILE

    @contextmanager
    def locked(self) -> Iterator[None]:
        try:
            self.path.mkdir(parents=True, exist_ok=True)
            if self._identity.exists() and (owner := self._identity.stat().st_uid) != os.geteuid():
                raise CommandError(f"The league in {self.path} belongs to the user with id {owner}. Run it as them.")
            lock = self._lock.open("a+")
        except OSError as error:
            cause = "it is a file" if isinstance(error, FileExistsError) else error.strerror
            raise CommandError(f"{self.path} cannot be the data folder: {cause}. Choose one with --data.") from error
        with lock:
            # `league status` holds the lock for an instant, to see whether anyone else does.
            if not _try_lock(lock.fileno(), fcntl.LOCK_EX, patience_s=0.5):
                raise CommandError(
                    f"The data folder {self.path} is in use by another league (process {self._lock.read_text()}). "
                    "Stop that one, or choose another folder with --data."
                )
            lock.truncate(0)
            lock.write(str(os.getpid()))
            lock.flush()
            yield

    def is_in_use(self) -> bool:
        try:
            with self._lock.open() as lock:
                return not _try_lock(lock.fileno(), fcntl.LOCK_SH)
        except (FileNotFoundError, NotADirectoryError):
            return False

    def identity(self) -> Identity | None:
        """None if the folder holds no league."""
        try:
            return Identity.model_validate_json(self._identity.read_bytes())
        except (FileNotFoundError, NotADirectoryError):
            return None
        except ValidationError as error:
            raise CommandError(f"{self._identity} is damaged. Restore it from a backup.") from error

    def require_suitable(self, sandbox: bool) -> None:
        if not (identity := self.identity()):
            if (self.path / DRAFT).exists():
                raise CommandError(f"A restore into {self.path} was cut off. Empty the folder and restore again.")
            if foreign := [each.name for each in self._private_folders if each.exists()]:
                raise CommandError(
                    f"{self.path} holds {foreign[0]}/ but no {self._identity.name}, so it is not a league's data "
                    "folder. Choose an empty one with --data."
                )
            return
        if identity.sandbox != sandbox:
            kind, remedy = ("a sandbox", "Add") if identity.sandbox else ("a real league", "Leave out")
            raise CommandError(
                f"The data folder {self.path} holds {kind}, and stays one for life. "
                f"{remedy} --sandbox, or choose another folder with --data."
            )
        if identity.postgres_major != POSTGRES_MAJOR:
            raise CommandError(
                f"The data folder {self.path} was made for PostgreSQL {identity.postgres_major}, and this version "
                f"runs {POSTGRES_MAJOR}. Run `league backup` with the old version, and `league restore` with this one."
            )

    def set_up(self, sandbox: bool) -> None:
        if not self._identity.exists():
            write_file(self._identity, Identity(sandbox=sandbox, postgres_major=POSTGRES_MAJOR).model_dump_json())
        for folder in self._private_folders:
            folder.mkdir(exist_ok=True)
            folder.chmod(0o700)

    def secret(self, name: str) -> str:
        """Made up on first use."""
        if not (path := self.secrets / name).exists():
            write_file(path, secrets.token_hex(24))
        return path.read_text().strip()

    def log_of(self, process: str) -> Path:
        return self.logs / f"{process}.log"


def write_file(path: Path, text: str, mode: int = 0o600) -> None:
    """Readers, and a start after a power cut, find the old file or the whole new one."""
    draft = path.with_name(f".{path.name}.new")
    with os.fdopen(os.open(draft, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, mode), "w", encoding="utf-8") as file:
        file.write(text)
        file.flush()
        os.fsync(file.fileno())
    draft.replace(path)


def _try_lock(descriptor: int, kind: int, patience_s: float = 0) -> bool:
    deadline = time.monotonic() + patience_s
    while True:
        try:
            fcntl.flock(descriptor, kind | fcntl.LOCK_NB)
        except BlockingIOError:
            if time.monotonic() >= deadline:
                return False
            time.sleep(0.05)
        else:
            return True
