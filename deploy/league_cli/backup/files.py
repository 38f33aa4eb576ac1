"""What a backup holds besides the database: the settings, the music, and a sandbox's stand-ins."""

import sqlite3
from collections.abc import Iterator, Mapping
from contextlib import closing
from pathlib import Path, PurePosixPath
from typing import Any

import tomli_w

from league_cli.backup.archive import Backup, Writer, sync
from league_cli.configuration import DEFAULT_FILE, Configuration
from league_cli.errors import CommandError
from league_cli.services import SERVICES
from league_cli.stack.data_folder import DataFolder

PREFIX = "files/"
MUSIC, STAND_INS = "music", "store/stand-ins"
# The rest of [stack] names the old league's servers, which a restored one must never join.
PORTABLE_STACK = (
    "host",
    "port",
    "copies",
    "conda_channel",
    "monitoring",
    "prometheus_port",
    "scrape_interval_s",
    "alertmanagers",
)


def portable_settings(file: Mapping[str, Any]) -> dict[str, Any]:
    sections = {name: dict(file[name]) for name in ("site", *SERVICES) if name in file}
    sections.get("payouts", {}).pop("wallet_key", None)
    sections["stack"] = {name: value for name, value in file.get("stack", {}).items() if name in PORTABLE_STACK}
    return {name: section for name, section in sections.items() if section}


def save_files(writer: Writer, folder: DataFolder, configuration: Configuration) -> None:
    for name, content in _files(folder, configuration):
        with writer.member(PREFIX + name) as write:
            write(content)


def _files(folder: DataFolder, configuration: Configuration) -> Iterator[tuple[str, bytes]]:
    if settings := portable_settings(configuration.file):
        yield DEFAULT_FILE, tomli_w.dumps(settings).encode()
    for place in (MUSIC, STAND_INS):
        for path in sorted((folder.path / place).glob("*")):
            if path.is_file() and not path.name.endswith((".sqlite-wal", ".sqlite-shm")):
                yield f"{place}/{path.name}", _snapshot(path) if path.suffix == ".sqlite" else path.read_bytes()


def _snapshot(database: Path) -> bytes:
    with closing(sqlite3.connect(database)) as connection:
        return connection.serialize()


def names_in(backup: Backup) -> list[str]:
    return [name.removeprefix(PREFIX) for name in backup.manifest.checksums if name.startswith(PREFIX)]


def restore_files(backup: Backup, folder: DataFolder) -> None:
    for name in names_in(backup):
        place = PurePosixPath(name)
        if name != DEFAULT_FILE and (str(place.parent) not in (MUSIC, STAND_INS) or place.name == ".."):
            raise CommandError(f"The backup holds a file that has no place in a data folder: {name!r}.")
        path = folder.path / place
        path.parent.mkdir(exist_ok=True)
        path.touch(0o600)
        with path.open("wb") as file:
            file.writelines(backup.chunks(PREFIX + name))
        sync(path)
