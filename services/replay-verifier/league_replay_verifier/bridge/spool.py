"""The finishes that the league has not confirmed, on disk."""

import secrets
import sqlite3
from collections.abc import Sequence
from dataclasses import astuple, dataclass, field
from pathlib import Path

from league_replay_verifier.bridge.errors import Misconfigured

# Weeks of a full server, in about 15 MB.
MAX_FINISHES = 100_000


@dataclass(frozen=True)
class Driven:
    login: str
    track_uid: str
    time_ms: int
    other_mode: bool
    # When, on this machine's clock; and on the league's, unless the league had not answered yet.
    local_ms: int
    league_ms: int | None
    id: str = field(default_factory=lambda: secrets.token_hex(16))


class Spool:
    """A SQLite file, which one bridge holds for itself. It has logins, so only its owner may read it."""

    def __init__(self, path: Path, max_finishes: int = MAX_FINISHES) -> None:
        self._max_finishes = max_finishes
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            if not path.exists():
                path.touch(mode=0o600)
            self._db = sqlite3.connect(path, timeout=0, isolation_level=None)
            self._db.executescript(
                """PRAGMA locking_mode = EXCLUSIVE; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON;
                   PRAGMA journal_size_limit = 0;
                   BEGIN EXCLUSIVE;
                   CREATE TABLE IF NOT EXISTS finishes
                       (login, track_uid, time_ms, other_mode, local_ms, league_ms, id UNIQUE);
                   COMMIT;"""
            )
        except (OSError, sqlite3.Error) as error:
            cause = "another bridge is using it" if "locked" in str(error) else error
            raise Misconfigured(f"The spool {path} cannot be opened: {cause}. Name another with --spool.") from None

    def __len__(self) -> int:
        return int(self._db.execute("SELECT count(*) FROM finishes").fetchone()[0])

    def add(self, finish: Driven) -> bool:
        """Whether it is on the disk. It is not if the spool or the disk is full."""
        try:
            if len(self) >= self._max_finishes:
                return False
            self._db.execute("INSERT INTO finishes VALUES (?, ?, ?, ?, ?, ?, ?)", astuple(finish))
        except sqlite3.OperationalError:
            return False
        return True

    def oldest(self, count: int) -> list[Driven]:
        return [Driven(*row) for row in self._db.execute("SELECT * FROM finishes ORDER BY rowid LIMIT ?", [count])]

    def remove(self, finishes: Sequence[Driven]) -> None:
        marks = ", ".join("?" * len(finishes))
        try:
            self._db.execute(f"DELETE FROM finishes WHERE id IN ({marks})", [each.id for each in finishes])
        except sqlite3.OperationalError as error:
            # Removing needs room too, for the journal.
            raise Misconfigured(
                f"The spool cannot be written: {error}. Make room on its disk, and start the bridge again. "
                "Its finishes are kept, and none will count twice."
            ) from None

    def close(self) -> None:
        self._db.close()
