"""Two gateways and two gameplay processes."""

import asyncio

import asyncpg
import pytest

from league_contracts.method import shard_of
from tests.support.player import play
from tests.support.waiting import eventually
from tests.system.live_game import LiveGame
from tests.system.test_faults import assert_whole_and_rated_once

GAMEPLAYS = ("gameplay", "gameplay-2")


@pytest.fixture(scope="module")
def league(module_league):
    return module_league(copies={"gateway": 2, "gameplay": 2})


def evenly_shared(league):
    shares = "SELECT count(*) FROM league_gameplay.shards WHERE NOT interrupted GROUP BY owner"
    league.wait_ready()
    eventually(lambda: [row[0] for row in league.sql(shares)] == [32, 32], "each copy has half of the shards")
    league.settle()


def owner_of(league, match):
    ((address,),) = league.sql("SELECT address FROM league_gameplay.shards WHERE shard = $1", shard_of(match["id"]))
    return GAMEPLAYS[list(league.peers["gameplay"]).index(address)]


def test_players_on_different_gateways_meet_in_one_game(league):
    evenly_shared(league)
    for _ in range(6):
        match, (white, black) = league.start_game()
        with white.socket() as here, black.via(league.url_of("gateway-2")).socket() as there:
            here.follow(match)
            there.follow(match)
            here.move(match, 0, "e4")
            assert there.expect("move")["move"] == "e2e4"
            there.move(match, 1, "c5")
            assert here.expect("move", ply=1)["move"] == "c7c5"
        assert white.via(league.url_of("gateway-2")).resign(match)["result"] == "0-1"


def test_games_go_on_when_one_gateway_and_one_owner_are_killed(league):
    evenly_shared(league)
    games = [LiveGame(league, [league.url, league.url_of("gateway-2")], seed) for seed in range(4)]
    for game in games:
        game.plays_on()
    league.kill(owner_of(league, games[0].match))
    league.kill("gateway")
    for game in games:
        game.plays_on()
    evenly_shared(league)
    for game in games:
        game.plays_on()
        game.stop()
        game.players[1].resign(game.match)
    league.settle()
    assert_whole_and_rated_once(league, games)


@pytest.mark.long
def test_an_owner_that_was_frozen_writes_nothing_when_it_resumes(league):
    evenly_shared(league)
    match, (white, black) = league.start_game()
    play(match, (white, black), ["e4", "e5"])
    frozen = owner_of(league, match)
    events = "SELECT kind, move FROM league_gameplay.match_events WHERE match_id = $1 ORDER BY number"
    with white.socket() as socket:
        socket.follow(match)
        league.pause(frozen)
        try:
            # This move reaches the frozen owner's buffers, and is sent again to the new one.
            answer = socket.move(match, 2, "Nf3")
            while answer["type"] == "error" and answer["problem"]["status"] == 503:
                answer = socket.move(match, 2, "Nf3")
            assert answer["type"] == "accepted"
            assert owner_of(league, match) != frozen
            black.move(match, 3, "Nc6")
            white.resign(match)
            before = league.sql(events, match["id"])
        finally:
            league.resume(frozen)
    evenly_shared(league)
    # In the old owner's memory the game still ran, and its flag would fall now.
    league.advance(400)
    assert league.sql(events, match["id"]) == before
    assert [move for kind, move in before if kind == "move"] == ["e2e4", "e7e5", "g1f3", "b8c6"]
    assert (white.match(match)["reason"], white.rating()) == ("resignation", (980, 1))


async def test_a_write_that_was_under_way_when_its_owner_froze_is_fenced_out(league):
    evenly_shared(league)
    match, (white, black) = league.start_game()
    play(match, (white, black), ["e4", "e5"])
    frozen = owner_of(league, match)
    waiting = "SELECT FROM pg_stat_activity WHERE wait_event = 'relation' AND query LIKE '%hold_leases%'"
    blocker = await asyncpg.connect(league.database_url)
    try:
        await blocker.execute("BEGIN; LOCK league_gameplay.match_events")
        offer = asyncio.get_running_loop().run_in_executor(None, white.send, "POST", f"/matches/{match['id']}/draw")
        eventually(lambda: league.sql(waiting), "the offer's commit waits")
        league.pause(frozen)
        eventually(lambda: owner_of(league, match) != frozen, "the other copy takes over")
    finally:
        await blocker.close()
        league.resume(frozen)
    assert (await offer).status_code == 503
    evenly_shared(league)
    kinds = league.sql("SELECT kind FROM league_gameplay.match_events WHERE match_id = $1", match["id"])
    assert "draw-offer" not in [kind for (kind,) in kinds]
    assert black.match(match)["draw_offer"] is None
