"""The backup file: a ZIP archive of a marker, the tables, some files, and a manifest with the checksum of each."""

import hashlib
import os
import re
import tempfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from pydantic import BaseModel, ValidationError

from league_cli.errors import CommandError

FORMAT = 1
# The first member, uncompressed, so that even a file that is cut short shows what it is.
MARKER = "blockzero-backup"
MARKER_OFFSET = 30
MANIFEST = "manifest.json"
MAX_MANIFEST_BYTES = 16 * 1024 * 1024
CHUNK_BYTES = 1024 * 1024
UNREADABLE = (BadZipFile, zlib.error, EOFError, KeyError, ValueError, RuntimeError, OSError)


class Table(BaseModel):
    columns: list[str]
    rows: int


class Schema(BaseModel):
    # The checksum of each that had been applied.
    migrations: dict[str, str]
    tables: dict[str, Table]
    sequences: dict[str, int]


class Manifest(BaseModel):
    # Real time, just before the snapshot.
    taken_at_s: int
    sandbox: bool
    # By service.
    schemas: dict[str, Schema]
    # The SHA-256 of every other member.
    checksums: dict[str, str] = {}


class Writer:
    def __init__(self, archive: ZipFile) -> None:
        self._archive = archive
        self._checksums: dict[str, str] = {}

    @contextmanager
    def member(self, name: str) -> Iterator[Callable[[bytes], None]]:
        digest = hashlib.sha256()
        with self._archive.open(name, "w", force_zip64=True) as file:

            def write(data: bytes) -> None:
                digest.update(data)
                file.write(data)

            yield write
        self._checksums[name] = digest.hexdigest()

    def finish(self, manifest: Manifest) -> None:
        complete = manifest.model_copy(update={"checksums": self._checksums})
        self._archive.writestr(MANIFEST, complete.model_dump_json(indent=1))


@contextmanager
def writing(path: Path) -> Iterator[Writer]:
    """The file appears whole or not at all, and only its owner can read it. It replaces nothing but a backup."""
    if os.path.lexists(path) and not (path.is_file() and _is_marked(path)):
        raise CommandError(f"{path} exists and is not a backup, so it is left alone. Name another file.")
    try:
        descriptor, draft = tempfile.mkstemp(prefix=f".{path.name}.", suffix=".partial", dir=path.parent)
    except OSError as error:
        raise CommandError(f"Nothing can be written in {path.parent}: {error.strerror}.") from error
    try:
        with os.fdopen(descriptor, "wb") as file:
            # The lowest level, since the league may be running beside it.
            with ZipFile(file, "w", ZIP_DEFLATED, compresslevel=1) as archive:
                archive.writestr(MARKER, str(FORMAT), ZIP_STORED)
                yield Writer(archive)
            file.flush()
            os.fsync(descriptor)
        Path(draft).replace(path)
        sync(path.parent)
    finally:
        Path(draft).unlink(missing_ok=True)


def sync(path: Path) -> None:
    descriptor = os.open(path, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)


class Backup:
    """A file whose every checksum has been found right."""

    def __init__(self, archive: ZipFile, manifest: Manifest) -> None:
        self._archive, self.manifest = archive, manifest

    def chunks(self, name: str) -> Iterator[bytes]:
        if name not in self.manifest.checksums:
            raise CommandError(f"The backup is damaged: it lacks {name}.")
        with self._archive.open(name) as file:
            yield from iter(lambda: file.read(CHUNK_BYTES), b"")


@contextmanager
def reading(path: Path) -> Iterator[Backup]:
    if not _is_marked(path):
        raise CommandError(f"{path} is not a backup made by `league backup`.")
    try:
        archive = ZipFile(path)
    except UNREADABLE as error:
        raise CommandError(f"{path} is cut short or damaged: its end is missing. Copy it again.") from error
    with archive:
        try:
            backup = Backup(archive, _manifest(archive, path))
            for name, checksum in backup.manifest.checksums.items():
                digest = hashlib.sha256()
                for chunk in backup.chunks(name):
                    digest.update(chunk)
                if digest.hexdigest() != checksum:
                    raise BadZipFile(f"the checksum of {name} is wrong")
        except UNREADABLE as error:
            cause = "its manifest cannot be read" if isinstance(error, ValidationError) else error
            raise CommandError(f"{path} is damaged ({cause}). Use another copy.") from error
        yield backup


def _manifest(archive: ZipFile, path: Path) -> Manifest:
    with archive.open(MARKER) as file:
        version = file.read(10)
    if not re.fullmatch(rb"[1-9][0-9]*", version):
        raise BadZipFile("it names no format")
    if int(version) > FORMAT:
        raise CommandError(f"{path} has format {int(version)}, and this release reads up to {FORMAT}. Upgrade first.")
    with archive.open(MANIFEST) as file:
        return Manifest.model_validate_json(file.read(MAX_MANIFEST_BYTES))


def _is_marked(path: Path) -> bool:
    try:
        with path.open("rb") as file:
            return file.read(MARKER_OFFSET + len(MARKER))[MARKER_OFFSET:] == MARKER.encode()
    except OSError as error:
        raise CommandError(f"{path} cannot be read: {error.strerror}.") from error
