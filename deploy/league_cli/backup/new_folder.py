"""A data folder that appears whole or not at all."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from league_cli.backup.archive import sync
from league_cli.configuration import DEFAULT_FILE
from league_cli.errors import CommandError
from league_cli.stack.data_folder import DRAFT, IDENTITY_FILE, LOCK_FILE, DataFolder

# Where the backup's settings go if the folder has its own.
SPARE_SETTINGS = "league.from-backup.toml"
# A folder that holds no more than these counts as new.
HARMLESS = {DEFAULT_FILE, LOCK_FILE, DRAFT, "lost+found"}


@contextmanager
def drafting(folder: DataFolder, sandbox: bool) -> Iterator[DataFolder]:
    """Gives a folder to fill. If that succeeds, its contents become those of `folder`."""
    if not folder.is_in_use():
        _require_new(folder)
    made = [each for each in (folder.path, *folder.path.parents) if not each.exists()]
    with folder.locked():
        _require_new(folder)
        # Inside the folder, which may be a mount of its own.
        draft = DataFolder(folder.path / DRAFT)
        try:
            shutil.rmtree(draft.path, ignore_errors=True)
            draft.path.mkdir()
            draft.set_up(sandbox)
            yield draft
        except BaseException:
            shutil.rmtree(draft.path, ignore_errors=True)
            with suppress(OSError):
                (folder.path / LOCK_FILE).unlink()
                for each in made:
                    each.rmdir()
            raise
        _move_up(draft, folder)


def _require_new(folder: DataFolder) -> None:
    if folder.path.is_dir() and (found := sorted({each.name for each in folder.path.iterdir()} - HARMLESS)):
        what = "a league" if IDENTITY_FILE in found else found[0]
        raise CommandError(f"{folder.path} already holds {what}, and is left as it is. Name a new folder with --data.")


def _move_up(draft: DataFolder, folder: DataFolder) -> None:
    # The identity comes last: `league up` refuses a folder that has a store without one.
    for path in sorted(draft.path.iterdir(), key=lambda each: (each.name == IDENTITY_FILE, each != draft.store)):
        taken = path.name == DEFAULT_FILE and (folder.path / DEFAULT_FILE).exists()
        path.rename(folder.path / (SPARE_SETTINGS if taken else path.name))
    draft.path.rmdir()
    sync(folder.path)
