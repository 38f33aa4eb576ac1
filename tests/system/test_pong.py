"""Proof of Pong through the gateway. The league's ball and paddles are fast, and it has no breaks."""

import asyncio
import json
import subprocess
from contextlib import ExitStack, asynccontextmanager, suppress
from dataclasses import replace
from random import Random

import pytest

from league_cli.bots.pong_socket import play_side
from league_cli.bots.racket import Manner, fallible, hit, miss
from league_cli.client import Client, connect
from league_cli.demo.bot import Bot
from league_cli.demo.cast import CAST
from league_gameplay.games.pong.game import PONG as GAME
from tests.support.pong import PONG, start_pong
from tests.support.rated_games import career, effects
from tests.support.waiting import eventually

QUICK = {"pong_ball_speed": 9_000, "pong_ball_top_speed": 10_000, "pong_paddle_speed": 20_000}
NO_BREAKS = {"pong_break_ms": 0, "pong_announcement_ms": 0, "pong_countdown_ms": 0}
# No test may depend on how busy the machine is. The client's own tests show that 150 ms fit in the default.
PATIENT = {"pong_grace_ms": 4_000}
# Each way.
DELAY_S = 0.15


@pytest.fixture(scope="module")
def league(module_league):
    own = module_league({"gameplay": QUICK | NO_BREAKS | PATIENT})
    own.admin.post("/admin/seasons", name="First")
    return own


@asynccontextmanager
async def delayed(league):
    """The address of a proxy that holds everything to and from the league back."""

    async def carry(reader, writer):
        loop = asyncio.get_running_loop()
        with suppress(OSError):
            while data := await reader.read(65_536):
                loop.call_later(DELAY_S, lambda data=data: writer.is_closing() or writer.write(data))
        loop.call_later(DELAY_S, writer.close)

    async def relay(reader, writer):
        from_league, to_league = await asyncio.open_connection("127.0.0.1", league.url.rpartition(":")[2])
        await asyncio.gather(carry(reader, to_league), carry(from_league, writer))

    server = await asyncio.start_server(relay, "127.0.0.1", 0)
    yield f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}"
    server.close()


async def play(url, match, players, manners, on_frame=lambda frame: None):
    clients = [Client(url, None, player.token, player.id) for player in players]
    sides = (play_side(client, match, manner, on_frame) for client, manner in zip(clients, manners, strict=True))
    ended, *_ = await asyncio.wait_for(asyncio.gather(*sides), 240)
    return ended


def show_up(match, *sockets, y=0):
    for socket in sockets:
        socket.send("paddle", match_id=match["id"], y=y, figure="whale")


def served(league, match, sockets):
    """Sends paddles until the ball is under way."""

    def begun():
        show_up(match, *sockets)
        return not (now := league.guest.match(match))["paused"] and now

    return eventually(begun, "the serve")


@pytest.fixture
def seated(league):
    """A match, its players, and their sockets, which follow it."""
    match, players = start_pong(league)
    with ExitStack() as cleanup:
        sockets = [cleanup.enter_context(player.socket()) for player in players]
        for socket in sockets:
            socket.follow(match)
        yield match, players, sockets


@pytest.mark.rule("pong.referee", "pong.score", "pong.ladder")
async def test_a_match_to_21_over_slow_sockets_refuses_no_honest_hit_and_moves_both_ratings(league):
    # Nobody is Trusted, and a season runs.
    match, players = start_pong(league, rated=True)
    frames, aimed = [], ({}, {})

    def aiming(side, hits):
        def aim(view, due):
            aimed[side][due["ply"]] = hits(view, due)
            return hit(due, 0.3) if aimed[side][due["ply"]] else miss(due)

        return Manner(aim)

    # Side 0 returns only some of its first balls, so that the rallies are short.
    manners = aiming(0, lambda view, due: due["ply"] < 14 and due["ply"] % 2 == 0), aiming(1, lambda view, due: True)
    async with delayed(league) as url:
        ended = await play(url, match, players, manners, frames.append)

    assert (ended["result"], ended["reason"], ended["kind"]) == ("0-1", "points", "casual")
    assert ended["view"]["score"] in ([0, 21], [0, 22])
    assert [frame for frame in frames if frame["type"] == "error"] == []
    assert [move for move in ended["moves"] if move.endswith("x")] == []
    assert [ended["move_sides"].count(side) for side in (0, 1)] == [len(each) for each in aimed]
    assert sum(aimed[0].values()) == 7
    assert len(aimed[1]) >= 3
    position = GAME.start(ended["setup"])
    for move, side in zip(ended["moves"], ended["move_sides"], strict=True):
        after, _ = GAME.play(position, move)
        assert (after.score == position.score) == aimed[side][position.contacts[side]]
        position = after

    league.settle()
    assert [player.rating(**PONG) for player in players] == [(980, 1), (1020, 1)]
    assert [player.rating(**PONG, kind="rated") for player in players] == [(1000, 0)] * 2
    earned = effects(league, match["id"])
    assert (earned["block"], earned["hashrates"], earned["race"], earned["season"]) == (None, [], [], 0)
    assert career(players[1])["block_height"] == 0
    assert players[1].get("/me/outlook", **PONG)["casual"]["rule"] == "pong.ladder"
    assert match["id"] in json.dumps(players[0].get("/me/export"))


@pytest.mark.rule("pong.invite", "pong.ladder")
def test_only_someone_who_is_looking_can_be_invited_and_the_invite_lapses_after_two_minutes(league):
    host, guest = league.sign_in(), league.sign_in()
    assert host.refused("POST", "/invites", to=guest.id, **PONG)["rule"] == "pong.invite"
    assert host.refused("POST", "/queue", game="pong", modes=["live"])["rule"] == "pong.invite"
    assert host.refused("PUT", "/me/looking/chess", looking=True)["status"] == 422

    def is_listed():
        return guest.id in [each["player_id"] for each in league.guest.items("/looking/pong")]

    guest.put("/me/looking/pong", looking=True)
    with guest.socket():
        eventually(is_listed)
    assert [each.get("/looking/pong")["looking"] for each in (host, guest)] == [False, True]
    assert "looking_to_play" in json.dumps(guest.get("/me/export"))
    assert host.refused("POST", "/invites", to=guest.id, friendly=True, **PONG)["rule"] == "pong.ladder"
    assert host.refused("POST", "/practice", game="pong")["rule"] == "pong.play"

    invite = host.post("/invites", to=guest.id, **PONG)
    assert invite["expires_ms"] - invite["created_ms"] == 120_000
    league.advance(120)
    assert guest.refused("POST", f"/invites/{invite['id']}/accept")["status"] == 409
    guest.put("/me/looking/pong", looking=False)
    assert host.refused("POST", "/invites", to=guest.id, **PONG)["rule"] == "pong.invite"

    guest.put("/me/looking/pong", looking=True)
    with guest.socket():
        match = {"id": guest.post(f"/invites/{host.post('/invites', **PONG)['id']}/accept")["match_id"]}
        assert not is_listed()
        assert guest.resign(match)["status"] == "aborted"
        eventually(is_listed)
    rule = next(each["text"] for each in league.guest.items("/rules") if each["id"] == "pong.invite")
    assert ("2 minutes" in rule, "1 minute" in rule) == (True, True)


@pytest.mark.rule("pong.invite")
def test_a_match_that_only_one_player_opens_is_called_off(league, seated):
    match, players, sockets = seated
    assert match["clock"]["deadline_ms"] - match["started_ms"] == pytest.approx(60_000, abs=1_000)
    show_up(match, sockets[0])
    sockets[1].expect("match", where=lambda frame: [each["side"] for each in frame["match"]["absences"]] == [1])
    assert players[0].refused("POST", "/queue", game="chess", modes=["blitz"])["rule"] == "queue.one-live-game"
    league.advance(60)
    ended = league.guest.match(match)
    assert (ended["status"], ended["reason"], players[0].rating(**PONG)) == ("aborted", "no-serve", (1000, 0))


@pytest.mark.rule("pong.referee")
def test_a_cheat_gains_nothing_and_a_spectator_sees_the_paddles(league, seated):
    match, players, sockets = seated
    with league.sign_in().socket() as stranger, league.guest.socket() as spectator:
        for socket in (stranger, spectator):
            socket.follow(match)
        show_up(match, stranger, y=1)
        show_up(match, spectator, y=2)
        assert spectator.expect("error")["problem"]["status"] == 401
        assert stranger.move(match, 0, "0")["problem"]["status"] == 403
        show_up(match, sockets[0], y=-700)
        shown = {"type": "paddle", "match_id": match["id"], "side": 0, "y": -700, "figure": "whale"}
        assert spectator.expect("paddle") == sockets[1].expect("paddle") == shown
        assert "paddle" not in [frame["type"] for frame in sockets[0].drain()]

    while True:
        show_up(match, *sockets)
        with suppress(AssertionError):
            running = sockets[0].expect("match", where=lambda frame: not frame["match"]["paused"], seconds=0.3)
            break
    due = running["match"]["view"]["due"][0]
    for name, ply, y in [("far", 0, 45_001), ("ahead", 1, 0), ("miss", 0, miss(due)), ("again", 0, miss(due))]:
        sockets[0].send("move", id=name, match_id=match["id"], ply=ply, move=str(y))
    sockets[0].send("move", id="better", match_id=match["id"], ply=0, move=str(hit(due)))
    answers = [sockets[0].expect("accepted", "error", id=name) for name in ("far", "ahead", "miss", "again", "better")]
    assert [each.get("problem", {}).get("status") for each in answers] == [422, 409, None, None, 409]
    assert sockets[1].move(match, 0, f"0:{hit(due)}")["type"] == "error"
    assert players[1].refused("POST", f"/matches/{match['id']}/draw")["rule"] == "pong.score"
    ended = players[1].resign(match)
    assert (ended["moves"][0], ended["result"]) == (f"0:{miss(due)}", "1-0")
    assert all(move.endswith(":x") for move in ended["moves"][1:])


@pytest.mark.rule("pong.absence", "game.rematch")
def test_play_waits_for_a_player_who_has_gone_and_then_they_lose(league, seated):
    match, players, (leaver, stayer) = seated
    served(league, match, (leaver, stayer))
    leaver.close()

    def waited_for():
        show_up(match, stayer)
        now = league.guest.match(match)
        return now["paused"] and [each["side"] for each in now["absences"]] == [0] and now

    paused = eventually(waited_for, "the pause")
    left_s = (paused["absences"][0]["claimable_ms"] - league.settle()["now_ms"]) / 1000
    assert 10 < left_s < 30
    league.advance(left_s - 10)
    eventually(waited_for, "the pause goes on")
    league.advance(10)
    ended = league.guest.match(match)
    assert (ended["result"], ended["reason"], ended["moves"]) == ("0-1", "disconnect", paused["moves"])
    assert [player.rating(**PONG) for player in players] == [(980, 1), (1020, 1)]

    for player in players:
        player.put("/me/looking/pong", looking=False)
        offer = player.post(f"/matches/{match['id']}/rematch")
    assert players[0].resign({"id": offer["match_id"]})["players"] == match["players"][::-1]


async def test_a_bot_of_the_demo_takes_an_invite_and_plays_a_person(league):
    person = league.sign_in()
    async with connect(league.url) as guest:
        client = await guest.sign_in()
        await client.put("/me/looking/pong", looking=True)
        tasks = [asyncio.create_task(Bot(client, CAST[0], {client.id}).run())]
        person.post("/invites", to=client.id, **PONG)
        (match,) = await asyncio.to_thread(eventually, person.playing, "the bot accepts")
        steady = Manner(lambda view, due: hit(due))
        tasks.append(asyncio.create_task(play(league.url, match, [person], [steady])))
        side = match["players"].index(client.id)

        def reports():
            return [move for move in person.match(match)["moves"] if move[0] == str(side) and move[-1] != "x"]

        await asyncio.to_thread(eventually, lambda: len(reports()) >= 3, "the bot plays")
        person.resign(match)
        assert (await tasks[1])["sides"][side]["place"] == 1
        tasks[0].cancel()


@pytest.mark.rule("league.outage")
async def test_a_match_goes_on_after_a_restart_and_the_audit_replays_it(league):
    match, players = start_pong(league)
    seen, killed = {}, []

    def on_frame(frame):
        if frame["type"] == "move":
            assert seen.setdefault(frame["ply"], frame["move"]) == frame["move"]
            if sum(frame["view"]["score"]) >= 10 and not killed:
                killed.append(league.kill("gameplay"))

    hasty = Manner(fallible(0.3, Random(1)), hasty=True)
    ended = await play(league.url, match, players, [hasty, replace(hasty, figure="bear")], on_frame)
    assert (killed, ended["reason"]) == ([None], "points")
    assert seen.items() <= dict(enumerate(ended["moves"])).items()
    assert [move for move in ended["moves"] if move.endswith("x")] == []
    assert league.sql("SELECT FROM league_gameplay.match_events WHERE match_id = $1 AND kind = 'hold'", match["id"])

    league.wait_ready()
    league.settle()
    command = [*league.command, "audit", league.url]
    audit = await asyncio.to_thread(subprocess.run, command, capture_output=True, text=True, timeout=120)
    assert audit.returncode == 0, audit.stdout + audit.stderr
    assert [player.rating(**PONG)[1] for player in players] == [1, 1]
