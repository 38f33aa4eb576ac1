"""The bridge against the stand-in server and a made-up league, all in this process."""

import asyncio
import json
import struct
from contextlib import asynccontextmanager, closing

import httpx
import pytest

from league_cli.commands.tmnf_bridge import tmnf_bridge
from league_cli.errors import CommandError
from league_cli.servers.trackmania import Challenge, DedicatedServer
from league_replay_verifier.bridge import gbx
from league_replay_verifier.bridge.bridge import Bridge, Options, pause_s
from league_replay_verifier.bridge.errors import Misconfigured, Unreachable
from league_replay_verifier.bridge.game import Access
from league_replay_verifier.bridge.spool import Driven, Spool
from league_replay_verifier.bridge.uplink import LeagueClock, Uplink, steady_ms
from league_runtime.clock import real_ms

A, B = Challenge("a", "$f00A", 20_000), Challenge("b", "B", 30_000)


@pytest.fixture
async def server():
    server = DedicatedServer([A, B], "secret")
    await server.start()
    yield server
    server.stop()


async def until(probe):
    async with asyncio.timeout(30):
        while not probe():  # noqa: ASYNC110
            await asyncio.sleep(0.005)


class MadeUpLeague:
    def __init__(self):
        self.up, self.ahead_ms, self.week_ends_ms, self.reports = True, 0, 2**52, []

    def answer(self, request):
        if not self.up:
            return httpx.Response(502, text="<html>")
        body, now = json.loads(request.content), {"now_ms": steady_ms() + self.ahead_ms}
        if request.url.path.endswith("heartbeat"):
            orders = {"track_uid": "a", "week_ends_ms": self.week_ends_ms, "next_track_uid": "b"}
            return httpx.Response(200, json=now | orders)
        self.reports.append(body)
        return httpx.Response(200, json=now | {name: [{"text": "5$ off"}] * len(body[name]) for name in body})


@asynccontextmanager
async def bridging(server, league, tmp_path, password="secret"):
    options = Options("http://league.test", "key", Access("127.0.0.1", server.port, "Admin", password), tmp_path, 0.05)
    said = []
    with closing(Spool(tmp_path / "spool.db")) as spool:
        async with httpx.AsyncClient(transport=httpx.MockTransport(league.answer)) as http:
            bridge = Bridge(options, spool, Uplink(http, options.league_url, options.key), said.append)
            tasks = [asyncio.create_task(bridge.follow_game()), asyncio.create_task(bridge.report())]
            try:
                yield said
            finally:
                for task in tasks:
                    task.cancel()
                await asyncio.wait(tasks)
            assert all(task.cancelled() for task in tasks)


async def test_odd_callbacks_cost_no_finish_and_answers_keep_their_dollars(server, tmp_path):
    league = MadeUpLeague()
    async with bridging(server, league, tmp_path):
        await until(lambda: server.mode == 1)
        for body in (b"\xff<no", b'<!DOCTYPE a [<!ENTITY b "c">]><methodCall/>', b"<methodCall><value><int>x</int>"):
            server.send_raw(struct.pack("<II", len(body), 1) + body)
        server.callback("PlayerFinish", "wrong", "types")
        server.callback("PlayerFinish", 0, "the_server", 21_000)
        server.callback("StatusChanged", 3, "Running - Synchronization")
        server.finish("fuchs", 22_000)
        server.callback("StatusChanged", 4, "Running - Play")
        server.finish("fuchs", 0)
        server.finish("fuchs", 23_000)
        await until(lambda: server.private_chat)
    assert [each["time_ms"] for report in league.reports for each in report["finishes"]] == [23_000]
    assert server.private_chat[0][1].endswith("5$$ off")


async def test_the_next_track_is_loaded_at_the_weeks_start_without_the_league(server, tmp_path):
    league = MadeUpLeague()
    answer = league.answer

    def answer_once(request):
        league.week_ends_ms = steady_ms() + 100
        response, league.up = answer(request), False
        return response

    league.answer = answer_once
    async with bridging(server, league, tmp_path) as said:
        await until(lambda: server.current == B and any("answered 502" in line for line in said))
        server.chat("fuchs", "/link ACD347")
        await until(lambda: server.private_chat)
    assert "Type your code again" in server.private_chat[0][1]


async def test_beside_another_controller_that_routes_the_chat_no_line_is_doubled(server, tmp_path):
    async with gbx.connect("127.0.0.1", server.port, lambda *_: None) as other:
        await other.call("Authenticate", "Admin", "secret")
        await other.call("ChatEnableManualRouting", True, True)
        async with bridging(server, MadeUpLeague(), tmp_path) as said:
            await until(lambda: server.mode == 1)
            server.chat("fuchs", "hello")
            server.chat("fuchs", "ACD347")
            await until(lambda: server.private_chat)
    assert any("Another controller" in line for line in said)
    assert not server.public_chat


async def test_frames_have_limits_both_ways(server):
    async def talk():
        async with gbx.connect("127.0.0.1", server.port, lambda *_: None) as remote:
            with pytest.raises(ValueError, match="524288 bytes"):
                remote.send("Echo", "x" * 512 * 1024)
            await remote.call("EnableCallbacks", True)
            server.send_raw(struct.pack("<II", 4 * 2**20 + 1, 1))
            await asyncio.Event().wait()

    with pytest.raises(Unreachable, match="4194305 bytes"):
        await talk()


async def test_a_port_that_speaks_something_else_is_named():
    def greet(_, writer):
        writer.write(b"SSH-2.0-OpenSSH_9.2\r\n")
        writer.close()

    async with await asyncio.start_server(greet, "127.0.0.1", 0) as other:
        with pytest.raises(Misconfigured, match="does not speak GbxRemote 2"):
            async with gbx.connect(*other.sockets[0].getsockname(), lambda *_: None):
                pass


async def test_an_address_that_is_no_league_is_named():
    async with httpx.AsyncClient(transport=httpx.MockTransport(lambda _: httpx.Response(404, text="no"))) as http:
        with pytest.raises(Misconfigured, match="not as a league does"):
            await Uplink(http, "http://league.test", "key").post("heartbeat", {})


@pytest.mark.parametrize(
    ("flags", "complaint"),
    [
        ({"league": "league.test"}, "--league takes"),
        ({"league": "http://league.test/tmnf"}, "without a path"),
        ({"server": "game.test"}, "--server takes"),
        ({"server": "game.test:70000"}, "--server takes"),
        ({"user": "User"}, "may not load tracks"),
        ({}, "Set TMNF_KEY, or name a file"),
    ],
)
def test_wrong_flags_are_named(flags, complaint, monkeypatch):
    monkeypatch.delenv("TMNF_KEY", raising=False)
    with pytest.raises(CommandError, match=complaint):
        tmnf_bridge(**{"league": "http://league.test", "server": "game.test:5000"} | flags)


def test_the_spool_is_private_bounded_in_order_and_one_bridges_alone(tmp_path):
    path, finishes = tmp_path / "spool.db", [Driven("fuchs", "a", ms, False, 1, None) for ms in (3, 1, 2)]
    with closing(Spool(path, max_finishes=2)) as spool:
        assert [spool.add(each) for each in finishes] == [True, True, False]
        with pytest.raises(Misconfigured, match="another bridge"):
            Spool(path)
    with closing(Spool(path)) as spool:
        assert spool.oldest(5) == finishes[:2]
        spool.remove(finishes[:2])
    assert path.stat().st_mode & 0o077 == 0
    assert b"fuchs" not in path.read_bytes()


def test_a_spool_that_cannot_be_written_says_so_and_keeps_what_it_has(tmp_path):
    kept = Driven("fuchs", "a", 1, False, 1, None)
    with closing(Spool(tmp_path / "spool.db")) as spool:
        spool.add(kept)
        spool._db.execute("PRAGMA query_only = ON")
        assert not spool.add(Driven("fuchs", "a", 2, False, 1, None))
        with pytest.raises(Misconfigured, match="Make room on its disk"):
            spool.remove([kept])
        assert spool.oldest(5) == [kept]


def test_the_leagues_clock_is_followed_whatever_this_machines_says():
    clock = LeagueClock()
    assert clock.at(0) is None
    clock.observe(1_000_000, 10, 20)
    # A slow answer does not set it back, and a sandbox's jump moves it on.
    clock.observe(1_000_100, 100, 5_000)
    assert clock.at(5_020) == 1_005_000
    clock.observe(9_000_000, 6_000, 6_010)
    assert clock.at(6_010) == 9_000_000


def test_a_finish_from_before_the_first_answer_is_dated_by_its_age():
    uplink = Uplink(None, "http://league.test", "key")
    uplink.clock.observe(10**13, steady_ms(), steady_ms())
    dated = uplink.posted(Driven("fuchs", "a", 1, False, real_ms() - 86_400_000, None))["finished_ms"]
    assert dated == pytest.approx(10**13 - 86_400_000, abs=60_000)
    assert uplink.posted(Driven("fuchs", "a", 1, False, 0, 77))["finished_ms"] == 77


def test_pauses_double_up_to_a_bound():
    assert [pause_s(failures) for failures in (1, 2, 3, 10**6)] == [0.25, 0.5, 1, 15]
