"""Processes die or freeze during games. No acknowledged move, no thinking time and no rating may be lost."""

import pytest

from league_contracts import rpc
from league_contracts.common_pb2 import Side
from league_contracts.gameplay_pb2 import StartMatchRequest
from league_runtime.ids import new_id
from league_runtime.refusal import Unavailable
from tests.support.player import FOOLS_MATE, play
from tests.support.waiting import eventually
from tests.system.live_game import LiveGame

SIX_MOVES = ["e2e4", "e7e5", "g1f3", "b8c6", "f1b5", "a7a6"]


@pytest.fixture(scope="module")
def league(module_league):
    return module_league()


def assert_whole_and_rated_once(league, games):
    for game in games:
        white, black = game.players
        ended = white.match(game.match)
        assert ended["moves"][: len(game.acknowledged)] == game.acknowledged
        assert ended["moves"] == game.script[: len(ended["moves"])]
        assert game.longest_charge_ms() <= 2_000
        assert (ended["result"], white.rating(), black.rating()) == ("1-0", (1020, 1), (980, 1))
        assert len(league.guest.get(f"/matches/{ended['id']}/ratings")["items"]) == 2


@pytest.mark.rule("league.outage")
@pytest.mark.parametrize(
    "name",
    [
        *("gameplay", "postgres", "kafka"),
        *(
            pytest.param(name, marks=pytest.mark.long)
            for name in ("gateway", "rating", "redis", "accounts", "matchmaking")
        ),
    ],
)
def test_a_killed_process_loses_no_move_no_time_and_no_rating(league, name):
    *running, ending = games = [LiveGame(league, seed=seed) for seed in range(3)]
    for game in games:
        game.plays_on()
    # This result is on its way to rating as the process dies.
    ending.stop()
    ending.players[1].resign(ending.match)
    league.kill(name)
    for game in running:
        game.plays_on()
    league.wait_ready()
    league.settle()
    for game in running:
        game.plays_on()
        game.stop()
        game.players[1].resign(game.match)
    league.settle()
    assert_whole_and_rated_once(league, games)


@pytest.mark.parametrize("name", ["kafka", "redis", "rating"])
def test_players_meet_and_play_while_a_process_is_down(league, name):
    one, other = league.sign_in(), league.sign_in()
    league.pause(name)
    try:
        for player in (one, other):
            player.post("/queue", game="chess", modes=["blitz"])
        (match,) = eventually(one.playing)
        white, black = (one, other) if match["players"][0] == one.id else (other, one)
        play(match, (white, black), FOOLS_MATE)
    finally:
        league.resume(name)
    league.settle()
    assert (white.rating(), black.rating()) == ((980, 1), (1020, 1))


def test_a_rated_start_that_waits_for_rating_is_finished_by_its_timer(league):
    players = league.sign_in(), league.sign_in()
    sides = [Side(player_ids=[player.id]) for player in players]
    request = StartMatchRequest(id=new_id(), game="chess", mode="blitz", kind="rated", sides=sides)
    league.pause("rating")
    try:
        with pytest.raises(Unavailable):
            league.call(rpc.StartMatch, request)
        assert players[0].get("/me/matches")["items"] == []
    finally:
        league.resume("rating")
    (match,) = eventually(players[0].playing)
    assert (match["id"], match["kind"]) == (request.id, "casual")


def test_six_acknowledged_moves_survive_a_kill(league):
    match, (white, black) = league.start_game()
    play(match, (white, black), SIX_MOVES)
    league.kill("gameplay")
    league.wait_ready()
    league.settle()
    after = black.match(match)
    assert (after["moves"], after["turn"], after["status"]) == (SIX_MOVES, 0, "playing")


@pytest.mark.rule("clock.disconnect")
@pytest.mark.long
def test_a_player_who_leaves_while_the_database_is_down_counts_as_gone(league):
    match, (white, black) = league.start_game()
    play(match, (white, black), SIX_MOVES[:3])
    with white.socket() as staying, black.socket() as leaving:
        staying.follow(match)
        leaving.follow(match)
        # PostgreSQL answers, but turns gameplay away.
        league.sql("ALTER ROLE league_gameplay NOLOGIN")
        try:
            league.sql("SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE usename = 'league_gameplay'")
            eventually(lambda: league.guest.send("GET", f"/matches/{match['id']}").is_server_error, "the lease is over")
            leaving.close()
            assert staying.move(match, 3, "a3")["problem"]["status"] == 503
        finally:
            league.sql("ALTER ROLE league_gameplay LOGIN")
        league.wait_ready()
        league.advance(130)
        assert white.post(f"/matches/{match['id']}/claim")["reason"] == "disconnect"


def pretend_down_for(league, seconds):
    """Stops the league, and starts it as if that long had passed meanwhile."""
    league.pause("gateway")
    eventually(lambda: league.sql("SELECT bool_and(interrupted) FROM league_gameplay.shards")[0][0], "play has stopped")
    league.pause("gameplay")
    league.pause("matchmaking")
    for service in ("accounts", "gameplay", "matchmaking", "rating"):
        league.sql(f"UPDATE league_{service}.clock SET offset_ms = offset_ms + $1", seconds * 1000)
    for table in ("gameplay.shards", "gameplay.clock", "matchmaking.clock"):
        league.sql(f"UPDATE league_{table} SET alive_ms = alive_ms - $1", seconds * 1000)
    for name in ("gameplay", "matchmaking", "gateway"):
        league.kill(name)
    league.wait_ready()
    league.settle()


@pytest.mark.rule("league.outage")
def test_ninety_seconds_down_are_charged_to_nobody(league):
    pressed, (white, black) = league.start_game()
    deserted, deserters = league.start_game()
    for match, players in ((pressed, (white, black)), (deserted, deserters)):
        play(match, players, SIX_MOVES[:2])
    league.advance(220)
    invite = league.sign_in().post("/invites", game="chess", mode="blitz", to=(invited := league.sign_in()).id)
    league.admin.put(
        f"/admin/players/{(barred := league.sign_in()).id}/suspension",
        scope="rated",
        reason="A calendar time",
        until_ms=league.settle()["now_ms"] + 120_000,
    )
    league.advance(60)
    unmoved, _ = league.start_game()

    pretend_down_for(league, 90)

    assert barred.get("/me")["suspension"] is None
    assert invited.get(f"/invites/{invite['id']}")["status"] == "pending"
    assert invited.get(f"/invites/{invite['id']}")["expires_ms"] >= invite["expires_ms"] + 90_000
    waiting = league.guest.match(pressed)["clock"]
    assert black.refused("POST", f"/matches/{pressed['id']}/claim")["rule"] == "clock.disconnect"
    league.advance(30)
    assert league.guest.match(unmoved)["status"] == "playing"
    for _ in range(2):
        white.move(pressed, 2, "g1f3")
    after = white.match(pressed)
    assert after["moves"] == SIX_MOVES[:3]
    assert 0 < waiting["remaining_ms"][0] <= 20_000
    assert after["move_clocks_ms"][2] == waiting["remaining_ms"][0] + 3_000

    # Nobody came back to this game, so its clock runs again a minute after the outage.
    assert league.guest.match(deserted)["status"] == "playing"
    league.advance(50)
    assert league.guest.match(deserted)["reason"] == "timeout"
