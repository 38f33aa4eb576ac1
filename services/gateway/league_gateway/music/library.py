"""The installed tracks. Folders are looked at again as people ask, so adding a file needs no restart."""

import asyncio
import hashlib
import time
from dataclasses import dataclass
from pathlib import Path

from league_contracts.music_pb2 import MusicTrack
from league_gateway.music.credits import Credit, credit_for, read_credits
from league_gateway.music.midi import Unplayable, duration_ms
from league_gateway.settings import Settings
from league_runtime.logs import log

OWN_FOLDER = Path(__file__).parent / "tracks"
KNOWN_CREDITS = Path(__file__).parent / "known_credits.toml"
CREDITS_FILE = "credits.toml"
SUFFIXES = (".mid", ".midi")
FRESH_S = 5.0


@dataclass(frozen=True)
class Track:
    listing: MusicTrack
    midi: bytes


class Library:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._folder = Path(settings.music_folder).expanduser().absolute()
        self._tracks: dict[str, Track] = {}
        self._scanned_at = -FRESH_S
        self._scanning = asyncio.Lock()
        # By path, size and time of change: a file's content and duration, or why it is skipped.
        self._read: dict[tuple[Path, int, int], tuple[bytes, int] | str] = {}
        # Each is logged when it appears, not at every scan.
        self._complaints: set[tuple[str, Path, str]] = set()

    async def tracks(self) -> dict[str, Track]:
        """By id, in the order of their titles."""
        async with self._scanning:
            if time.monotonic() - self._scanned_at >= FRESH_S:
                self._tracks = await asyncio.to_thread(self.scan)
                self._scanned_at = time.monotonic()
        return self._tracks

    def scan(self) -> dict[str, Track]:
        logged, self._complaints = self._complaints, set()
        earlier, self._read = self._read, {}
        own = self._credits_in(OWN_FOLDER / CREDITS_FILE)
        theirs = self._credits_in(self._folder / CREDITS_FILE) + self._credits_in(KNOWN_CREDITS)
        found: dict[str, Track] = {}
        for folder, known in ((OWN_FOLDER, own), (self._folder, theirs)):
            for file in self._files_in(folder):
                try:
                    if len(found) >= self._settings.max_music_tracks:
                        raise Unplayable(f"There are {len(found)} tracks already (gateway.max_music_tracks).")
                    track = self._credited(file, known, *self._content(file, earlier))
                    found.setdefault(track.listing.id, track)
                except Unplayable as error:
                    self._complaints.add(("music file skipped", file, str(error)))
                except OSError as error:
                    self._complaints.add(("music file skipped", file, f"It cannot be read: {error.strerror}."))
        for event, file, why in sorted(self._complaints - logged):
            log.warning(event, file=str(file), why=why)
        return dict(sorted(found.items(), key=lambda each: each[1].listing.title.casefold()))

    def _files_in(self, folder: Path) -> list[Path]:
        try:
            # Hidden files include the `._name.mid` that macOS leaves beside each real one.
            files = sorted(each for each in folder.iterdir() if not each.name.startswith("."))
        except OSError as error:
            if "music_folder" in self._settings.model_fields_set or not isinstance(error, FileNotFoundError):
                self._complaints.add(("music folder skipped", folder, f"It cannot be read: {error.strerror}."))
            return []
        for other in (each for each in files if each.suffix.lower() not in SUFFIXES and each.name != CREDITS_FILE):
            self._complaints.add(("music file skipped", other, "Only .mid and .midi files in the folder itself play."))
        return [each for each in files if each.suffix.lower() in SUFFIXES]

    def _credits_in(self, file: Path) -> list[Credit]:
        try:
            found, faults = read_credits(file.read_bytes())
        except (FileNotFoundError, NotADirectoryError):
            return []
        except OSError as error:
            found, faults = [], [f"It cannot be read: {error.strerror}."]
        self._complaints.update(("music credit skipped", file, fault) for fault in faults)
        return found

    def _content(self, file: Path, earlier: dict[tuple[Path, int, int], tuple[bytes, int] | str]) -> tuple[bytes, int]:
        status, most = file.stat(), self._settings.max_music_file_bytes
        if not file.is_file():
            raise Unplayable("It is not a file.")
        if status.st_size > most:
            raise Unplayable(f"It has {status.st_size} bytes, and may have {most} (gateway.max_music_file_bytes).")
        version = file, status.st_size, status.st_mtime_ns
        if (outcome := earlier.get(version)) is None:
            try:
                data = file.read_bytes()
                outcome = data, duration_ms(data)
            except Unplayable as error:
                outcome = str(error)
        self._read[version] = outcome
        if isinstance(outcome, str):
            raise Unplayable(outcome)
        return outcome

    def _credited(self, file: Path, known: list[Credit], data: bytes, lasts_ms: int) -> Track:
        if credit := credit_for(file.name, known):
            words = credit.model_dump(exclude={"file"})
        else:
            self._complaints.add(("music file has no credit", file, f"Add it to {self._folder / CREDITS_FILE}."))
            # A file's name need not be valid UTF-8.
            words = {"title": file.stem.replace("_", " ").encode(errors="replace").decode()}
        return Track(MusicTrack(id=hashlib.sha256(data).hexdigest()[:16], duration_ms=lasts_ms, **words), data)
