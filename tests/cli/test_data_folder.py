import pytest

from league_cli.errors import CommandError
from league_cli.stack.data_folder import DataFolder
from league_cli.stack.state import running_state


@pytest.mark.parametrize(("sandbox", "remedy"), [(True, "Add --sandbox"), (False, "Leave out --sandbox")])
def test_a_folder_is_a_sandbox_or_real_for_life(tmp_path, sandbox, remedy):
    folder = DataFolder(tmp_path)
    folder.set_up(sandbox)
    folder.require_suitable(sandbox)
    with pytest.raises(CommandError, match=remedy):
        folder.require_suitable(not sandbox)


@pytest.mark.parametrize(
    ("identity", "complaint"), [('{"sandbox": true, "postgres_major": 17}', "made for PostgreSQL 17"), ("{", "damaged")]
)
def test_a_folder_that_this_version_cannot_use_is_refused(tmp_path, identity, complaint):
    (tmp_path / "identity.json").write_text(identity)
    with pytest.raises(CommandError, match=complaint):
        DataFolder(tmp_path).require_suitable(sandbox=True)


def test_somebody_elses_folders_are_not_taken_over(tmp_path):
    (tmp_path / "logs").mkdir()
    with pytest.raises(CommandError, match="not a league's data folder"):
        DataFolder(tmp_path).require_suitable(sandbox=True)


def test_a_file_is_no_data_folder(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(CommandError, match="it is a file"), DataFolder(tmp_path / "file").locked():
        pass


def test_a_folder_is_in_use_only_while_it_is_locked(tmp_path):
    folder = DataFolder(tmp_path)
    with folder.locked():
        assert folder.is_in_use()
    with pytest.raises(CommandError, match="No league is running"):
        running_state(folder)


def test_what_a_killed_restore_has_left_does_not_become_a_new_league(tmp_path):
    (tmp_path / ".restoring").mkdir()
    with pytest.raises(CommandError, match="was cut off"):
        DataFolder(tmp_path).require_suitable(sandbox=False)
