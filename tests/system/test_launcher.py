"""`league up` and the commands beside it."""

import asyncio
import json
import re
import signal
import socket
import sys
from urllib.parse import urlsplit

import psutil
import pytest

from league_cli.client import connect
from league_cli.configuration import load_configuration
from league_cli.install.cache import cache_folder
from league_cli.services import BACKENDS, SERVICES
from league_cli.stack.data_folder import DataFolder
from league_cli.stack.logs import Log
from league_cli.stack.options import combine
from league_cli.stack.plan import Plan
from league_cli.stack.ports import Ports
from league_cli.stack.supervisor import Supervisor
from league_runtime.refusal import Refusal
from tests.support.launching import descendants, failure_of, play_a_rated_result, survivors
from tests.support.restoring import refusal_of, succeeds
from tests.support.waiting import eventually


def claim_admin(player, printed):
    (secret,) = re.findall(rf"{player.url}/claim-admin#(\S+)", printed)
    assert "admin" in player.post("/me/claim-admin", secret=secret)["player"]["roles"]
    return secret


def test_status_lists_every_process(league):
    status = league.status()
    assert set(status) == {*SERVICES, "kafka", "postgres", "redis", "relay", "discord", "stand-ins"}
    assert all(each["healthy"] and psutil.pid_exists(each["pid"]) for each in status.values())
    assert status["gateway"]["url"] == league.url


def test_sql_reaches_the_database_whatever_the_cache_folder(league, tmp_path):
    player, data, elsewhere = league.sign_in(), f"--data={league.folder.path}", {"LEAGUE_CACHE": str(tmp_path)}
    select = f"SELECT 'found ' || id FROM league_accounts.players WHERE id = '{player.id}'"
    assert f"found {player.id}" in succeeds("sql", select, data, **elsewhere)


def test_events_are_not_sent_again_under_a_running_league(league):
    assert "is running. Stop it" in refusal_of("resend", f"--data={league.folder.path}")


def test_admin_link_prints_a_link_that_works_once(league):
    secret = claim_admin(league.sign_in(), league.cli("admin-link"))
    league.sign_in().refused("POST", "/me/claim-admin", secret=secret)


def test_a_sandbox_is_reached_as_localhost_and_names_only_its_own_relay(league):
    assert league.guest.via(f"http://localhost:{league.port}").sign_in().get("/me")
    assert league.guest.get("/league")["relays"] == [f"ws://127.0.0.1:{league.state.ports['relay']}"]


def test_secrets_are_private_and_no_service_is_given_the_admins(league):
    for file in (*league.folder.secrets.iterdir(), *league.folder.run.iterdir()):
        assert file.stat().st_mode & 0o077 == 0, file
    password = urlsplit(league.database_url).password
    for service in SERVICES:
        assert password not in str(psutil.Process(league.pid(service)).environ())
    assert league.sql("SHOW fsync")[0][0] == "on"


def test_prometheus_is_told_of_every_service(league):
    groups = json.loads(league.folder.prometheus_targets.read_text())
    assert [group["labels"]["service"] for group in groups] == list(SERVICES)
    headers = {"Authorization": f"Bearer {(league.folder.secrets / 'service-token').read_text()}"}
    for group in groups:
        assert "# TYPE" in league.http.get(f"http://{group['targets'][0]}/metrics", headers=headers).text


async def test_the_bots_client_signs_in_and_raises_refusals(league):
    async with connect(league.url) as guest:
        player = await guest.sign_in()
        assert [each["id"] async for each in guest.items("/players", query=player.id)] == [player.id]
        assert (await player.get("/me"))["player"]["id"] == player.id
        with pytest.raises(Refusal) as refusal:
            await guest.get("/me")
        assert refusal.value.status == 401


def test_a_taken_port_is_named(fresh_league):
    with socket.create_server(("127.0.0.1", 0)) as squatter:
        port = squatter.getsockname()[1]
        assert f"Port {port} is already in use" in failure_of(fresh_league(port=port, start=False))


def test_a_data_folder_in_use_is_named_and_its_league_undisturbed(league, fresh_league):
    printed = failure_of(fresh_league(data=league.folder.path, start=False))
    assert f"is in use by another league (process {league.process.pid})" in printed
    assert all(each["healthy"] for each in league.status().values())


def test_a_wrong_setting_is_named_before_anything_is_made(fresh_league):
    league = fresh_league({"rating": {"kk": 24}}, start=False)
    assert "rating.kk is not a setting. Did you mean k?" in failure_of(league)
    assert not league.folder.path.exists()


@pytest.fixture
def systemd(monkeypatch, tmp_path_factory):
    """The socket on which it hears that a service has started."""
    path = str(tmp_path_factory.mktemp("run") / "notify")
    monkeypatch.setenv("NOTIFY_SOCKET", path)
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as channel:
        channel.bind(path)
        channel.settimeout(60)
        yield channel


def test_a_real_league_keeps_its_data_and_leaves_no_process_however_it_ends(fresh_league, tmp_path, systemd):
    # As root, PostgreSQL's user can no more enter this than root's home.
    tmp_path.chmod(0o700)
    data = tmp_path / "Liga für alle, 2"
    league = fresh_league({"site": {"relays": []}}, data=data, sandbox=False, with_admin=False)
    assert league.url in league.output()
    assert systemd.recv(100) == b"READY=1"
    assert "relay" not in league.names
    assert league.guest.send("POST", "/sandbox/clock", advance_seconds=1).status_code == 404
    admin = league.sign_in()
    claim_admin(admin, league.output())

    for name, ending in (("Ctrl-C", signal.SIGINT), ("Killed", signal.SIGKILL), ("Terminated", signal.SIGTERM)):
        admin.patch("/me", name=name)
        family = descendants(league)
        league.process.send_signal(ending)
        code = league.process.wait(60)
        if ending != signal.SIGKILL:
            assert (code, survivors(family)) == (0, [])
        elif sys.platform == "linux":
            eventually(lambda family=family: not survivors(family), "the children die with the launcher")
        league.stop()
        if ending != signal.SIGTERM:
            league.start()
            assert admin.get("/me")["player"]["name"] == name
            assert "claim-admin" not in league.output()

    assert "holds a real league" in failure_of(fresh_league(data=data, start=False))


@pytest.mark.long
def test_copies_are_named_and_crashed_servers_come_back(fresh_league):
    league = fresh_league({"rating": {"provisional_k": 50}}, copies={"gateway": 2, "gameplay": 2})
    assert {"gateway-2", "gameplay-2"} <= set(league.names)
    second_door = league.guest.via(league.status()["gateway-2"]["url"])
    assert second_door.url != league.url

    league.pause("redis")
    assert not league.status()["redis"]["healthy"]
    # Frozen backends cannot notice that the postmaster is gone, and would keep a new one from starting.
    league.pause("postgres")
    for name in ("postgres", "kafka", "redis"):
        league.kill(name)
    league.wait_ready()
    assert [league.status()[name]["restarts"] for name in ("postgres", "kafka", "redis")] == [1, 1, 1]

    match, (white, black) = second_door.sign_in().start_game(league.sign_in())
    white.move(match, 0, "e2e4")
    black.move(match, 1, "e7e5")
    black.resign(match)
    eventually(lambda: white.rating() == (1025, 1), "the result is rated with the configured K", seconds=90)


@pytest.mark.long
def test_a_prometheus_that_cannot_start_is_reported_and_joins_once_it_can(fresh_league):
    with socket.create_server(("127.0.0.1", 0)) as squatter:
        league = fresh_league({"stack": {"monitoring": True, "prometheus_port": squatter.getsockname()[1]}})
        play_a_rated_result(league)
        eventually(lambda: "prometheus does not start" in league.output())
        assert "address already in use" in league.output()
        assert [name for name, each in league.status().items() if not each["healthy"]] == ["prometheus"]
    league.wait_ready()
    assert json.loads(league.cli("status", "--json"))["alerts"] is not None


@pytest.fixture
async def existing_servers(tmp_path):
    """PostgreSQL, Kafka and Redis with no league on them. The shared league has installed them."""
    folder, ports = DataFolder(tmp_path), Ports()
    folder.set_up(sandbox=False)
    plan = Plan(combine(load_configuration(None, tmp_path)), folder, cache_folder(), ports)
    servers = [Supervisor(each, Log(folder.log_of(each.state.name)), lambda: None) for each in plan.servers]
    try:
        async with asyncio.TaskGroup() as tasks:
            running = [tasks.create_task(server.run()) for server in servers]
            await asyncio.gather(*(server.until_healthy() for server in servers))
            for task in running:
                task.cancel()
        yield plan.connections
    finally:
        await asyncio.gather(*(server.stop() for server in servers))
        ports.release()


@pytest.mark.usefixtures("league")
@pytest.mark.long
async def test_existing_servers_are_used_and_none_is_installed_or_started(existing_servers, fresh_league, tmp_path):
    stack = {
        "database_url": existing_servers.admin_database_url,
        "database_passwords": dict.fromkeys(BACKENDS, "p@ss/word"),
        "kafka_servers": existing_servers.kafka_servers,
        "redis_url": existing_servers.redis_url,
    }
    league = fresh_league({"stack": stack}, start=False)
    league.environment["LEAGUE_CACHE"] = str(tmp_path / "cache")
    assert "up to date" in await asyncio.to_thread(league.cli, "migrate", league.arguments[-1])
    await asyncio.to_thread(league.start)
    assert set(league.names) == {*SERVICES, "relay", "discord", "stand-ins"}
    assert not (tmp_path / "cache").exists()
    await asyncio.to_thread(play_a_rated_result, league)
