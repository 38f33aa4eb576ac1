import asyncio
import os
import subprocess

import pytest

from league_cli.errors import CommandError
from league_cli.stack.leftovers import kill_leftovers
from league_cli.stack.logs import Log
from league_cli.stack.state import ProcessState
from league_cli.stack.supervisor import Program, Supervisor, restart_delay_s


def supervisor_of(command, folder, on_change=lambda: None):
    state = ProcessState(name="toy", health_protocol="http", health_port=0)
    return Supervisor(Program(state, command, {"PATH": os.defpath}, folder), Log(folder / "toy.log"), on_change)


@pytest.mark.parametrize(
    ("command", "cause"),
    [(["sh", "-c", "echo no disk >&2; exit 3"], "no disk"), (["./missing"], "Cannot run ./missing")],
)
async def test_a_process_that_never_starts_is_reported_with_its_cause(tmp_path, command, cause):
    with pytest.raises(CommandError, match="toy does not start") as error:
        await supervisor_of(command, tmp_path).run()
    assert cause in str(error.value)


async def test_once_the_league_has_started_a_process_is_never_given_up(tmp_path):
    crashed_often = asyncio.Event()
    supervisor = supervisor_of(["false"], tmp_path, lambda: supervisor.state.restarts > 3 and crashed_often.set())
    supervisor.started_well()
    async with asyncio.TaskGroup() as tasks:
        running = tasks.create_task(supervisor.run())
        await crashed_often.wait()
        running.cancel()
    await supervisor.stop()
    assert supervisor.state.pid is None


async def test_a_process_that_the_league_can_do_without_is_reported_once_and_tried_again(tmp_path, capsys):
    tried_often = asyncio.Event()
    command = ["sh", "-c", "echo port taken; exit 1"]
    supervisor = supervisor_of(command, tmp_path, lambda: supervisor.state.restarts > 3 and tried_often.set())
    supervisor.state.essential = False
    async with asyncio.TaskGroup() as tasks:
        running = tasks.create_task(supervisor.run())
        await tried_often.wait()
        running.cancel()
    await supervisor.stop()
    printed = capsys.readouterr().out
    assert (printed.count("toy does not start"), "port taken" in printed) == (1, True)


def test_restarts_begin_at_once_and_slow_down_to_a_bound():
    assert [restart_delay_s(deaths) for deaths in (0, 1, 2, 3, 4, 100_000)] == [0, 0, 0.1, 0.2, 0.4, 10]


def test_a_log_keeps_only_its_last_two_files(tmp_path):
    log = Log(tmp_path / "toy.log", limit_bytes=4)
    for letter in b"abcdefghij":
        log.write(bytes([letter]))
    assert {file.name: file.read_text() for file in tmp_path.iterdir()} == {"toy.log.1": "efgh", "toy.log": "ij"}


async def test_a_remembered_id_is_killed_only_if_it_works_in_the_data_folder(tmp_path):
    (tmp_path / "data").mkdir()
    ours, unrelated = (sleeper(folder) for folder in (tmp_path / "data", tmp_path))
    with ours, unrelated:
        await kill_leftovers([ours.pid, unrelated.pid], (tmp_path / "data").resolve())
        assert (ours.poll(), unrelated.poll()) == (-9, None)


def sleeper(folder):
    return subprocess.Popen(["cat"], stdin=subprocess.PIPE, cwd=folder)
