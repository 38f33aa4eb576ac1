"""Everything about a backup that needs no database."""

import zipfile

import pytest

from league_cli.backup import archive
from league_cli.backup.archive import Manifest, Schema, reading, writing
from league_cli.backup.files import portable_settings, restore_files
from league_cli.backup.loading import require_known
from league_cli.backup.new_folder import SPARE_SETTINGS, drafting
from league_cli.errors import CommandError
from league_cli.stack.data_folder import DataFolder

MEMBER = "files/music/tune.mid"


def written(path, name=MEMBER, content=b"notes"):
    with writing(path) as writer:
        with writer.member(name) as write:
            write(content)
        writer.finish(Manifest(taken_at_s=1, sandbox=False, schemas={}))
    return path


def content_of(path):
    with reading(path) as backup:
        return b"".join(backup.chunks(MEMBER))


@pytest.fixture
def file(tmp_path):
    return written(tmp_path / "league.backup")


def test_a_backup_is_replaced_only_by_a_whole_one(file):
    with pytest.raises(OSError, match="full"), writing(file):
        raise OSError("The disk is full.")
    assert (content_of(file), list(file.parent.iterdir())) == (b"notes", [file])
    assert content_of(written(file, content=b"more notes")) == b"more notes"


def test_another_file_is_neither_replaced_nor_read(tmp_path):
    with zipfile.ZipFile(other := tmp_path / "photos.zip", "w") as photos:
        photos.writestr("cat", "purr")
    before = other.read_bytes()
    with pytest.raises(CommandError, match="is not a backup, so it is left alone"):
        written(other)
    with pytest.raises(CommandError, match="is not a backup made by"):
        content_of(other)
    assert other.read_bytes() == before


def test_a_file_that_is_cut_short_anywhere_says_so(file):
    whole = file.read_bytes()
    for length in range(archive.MARKER_OFFSET + len(archive.MARKER), len(whole), 7):
        file.write_bytes(whole[:length])
        with pytest.raises(CommandError, match="cut short"):
            content_of(file)


def test_a_changed_byte_is_refused_or_changes_nothing(file):
    whole, refused = file.read_bytes(), 0
    for at in range(0, len(whole), 3):
        file.write_bytes(whole[:at] + bytes([whole[at] ^ 0x55]) + whole[at + 1 :])
        try:
            assert content_of(file) == b"notes"
        except CommandError:
            refused += 1
    assert refused > len(whole) / 6


def test_a_member_that_was_swapped_fails_its_checksum(file, tmp_path):
    with zipfile.ZipFile(file) as old, zipfile.ZipFile(edited := tmp_path / "edited", "w") as new:
        for name in old.namelist():
            new.writestr(name, b"other notes" if name == MEMBER else old.read(name))
    with pytest.raises(CommandError, match=f"checksum of {MEMBER} is wrong"):
        content_of(edited)


def test_a_later_format_or_schema_asks_for_an_upgrade(file, monkeypatch):
    with monkeypatch.context() as later:
        later.setattr(archive, "FORMAT", archive.FORMAT + 1)
        written(file)
    with pytest.raises(CommandError, match="Upgrade first"):
        content_of(file)
    schema = Schema(migrations={"league_rating/9999_future.sql": ""}, tables={}, sequences={})
    for service in ("rating", "betting"):
        with pytest.raises(CommandError, match=r"later release .*9999_future"):
            require_known(Manifest(taken_at_s=1, sandbox=False, schemas={service: schema}))


@pytest.mark.parametrize("name", ["../outside", "music/../../outside", "secrets/service-token"])
def test_a_file_is_restored_only_to_a_known_place(tmp_path, name):
    file, folder = written(tmp_path / "league.backup", f"files/{name}"), DataFolder(tmp_path / "new/data")
    with pytest.raises(CommandError, match="has no place"), reading(file) as backup, drafting(folder, False) as draft:
        restore_files(backup, draft)
    assert list(tmp_path.iterdir()) == [file]


def test_the_settings_are_kept_without_the_wallet_key_and_the_old_servers():
    settings = {
        "rating": {"k": 24},
        "payouts": {"wallet_key": "k" * 32},
        "stack": {"port": 8080, "database_url": "postgresql://old", "kafka_servers": ["old:9092"]},
        "wiring": {"service_token": "secret"},
    }
    assert portable_settings(settings) == {"rating": {"k": 24}, "stack": {"port": 8080}}


def test_a_folder_may_hold_its_own_settings_and_nothing_else(tmp_path):
    folder = DataFolder(tmp_path)
    (tmp_path / "league.toml").write_text("mine")
    with drafting(folder, sandbox=True) as draft:
        (draft.path / "league.toml").write_text("the backup's")
    assert [(tmp_path / name).read_text() for name in ("league.toml", SPARE_SETTINGS)] == ["mine", "the backup's"]
    with pytest.raises(CommandError, match="already holds a league"), drafting(folder, sandbox=False):
        pass
    assert folder.identity().sandbox
