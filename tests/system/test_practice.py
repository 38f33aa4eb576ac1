"""Games against the bots."""

import secrets

import psutil
import pytest

from league_contracts.ladder_table import TABLE_GAMES
from league_gameplay.games import GAMES
from tests.support.player import Player
from tests.support.waiting import eventually


def new_guest(league):
    return Player(league.url, league.http, f"guest.{secrets.token_hex(16)}")


def my_turn(player, match, side):
    return eventually(lambda: (now := player.match(match))["turn"] == side and now, "the bot moves", seconds=90)


@pytest.mark.rule("practice.bots")
@pytest.mark.parametrize("game", [game for game in GAMES if game not in TABLE_GAMES])
def test_a_guest_plays_each_game_against_a_bot_that_may_move_first(league, game):
    guest = new_guest(league)
    match = guest.post("/practice", game=game, side=1)
    assert (match["kind"], [side["bot"] for side in match["sides"]]) == ("practice", ["practice", None])
    with guest.socket() as socket:
        socket.follow(match)
        for _ in range(3):
            now = my_turn(guest, match, 1)
            move = "pass" if game == "blockspace" else GAMES[game].legal_moves(GAMES[game].replay({}, now["moves"]))[0]
            assert socket.move(match, len(now["moves"]), move)["type"] == "accepted"
    assert my_turn(guest, match, 1)["move_sides"].count(0) >= 3
    assert [each["id"] for each in guest.playing()] == [match["id"]]
    assert guest.resign(match)["result"] == "1-0"


@pytest.mark.rule("practice.bots")
def test_practice_counts_for_nothing(league):
    player = league.sign_in()
    match = player.post("/practice", game="chess", side=0)
    player.move(match, 0, "e4")
    my_turn(player, match, 0)
    assert player.refused("POST", f"/matches/{match['id']}/draw")["rule"] == "practice.bots"
    assert match["id"] not in [each["id"] for each in league.guest.get("/matches")["items"]]
    assert player.resign(match)["status"] == "finished"
    league.settle()
    assert player.get(f"/players/{player.id}/ratings")["items"] == player.get("/me/inbox")["items"] == []
    assert league.guest.get("/matches", player_id=player.id)["items"] == []
    assert not any(match["id"] in entry["body"] for entry in league.guest.items("/record", page_size=200))
    assert '[Black "Practice bot"]' in player.request("GET", f"/matches/{match['id']}/pgn").text


@pytest.mark.rule("queue.one-live-game")
def test_practice_keeps_a_search_running_and_does_not_hold_up_its_match(league):
    player, other = league.sign_in(), league.sign_in()
    player.post("/queue", game="blockli", modes=["rapid"])
    practice = player.post("/practice", game="blockli", side=0)
    player.move(practice, 0, "e2")
    league.settle()
    assert player.get("/queue")["search"]
    other.post("/queue", game="blockli", modes=["rapid"])
    (match,) = eventually(other.playing)
    assert player.id in match["players"]
    player.resign(match)


def test_new_practice_ends_the_earlier_game_and_a_guest_can_do_nothing_else(league):
    guest, other = new_guest(league), new_guest(league)
    first, second = (guest.post("/practice", game="morris", side=0) for _ in range(2))
    assert [each["id"] for each in guest.playing()] == [second["id"]]
    assert guest.match(first)["status"] == "aborted"
    assert other.refused("POST", f"/matches/{second['id']}/moves", ply=0, move="a1")["status"] == 403
    for verb, path in (("GET", "/me"), ("POST", "/queue"), ("POST", "/invites"), ("GET", "/admin/log")):
        assert guest.refused(verb, path)["status"] == 401
    assert Player(league.url, league.http, "guest.short").refused("POST", "/practice", game="chess")["status"] == 401
    assert guest.refused("POST", "/practice", game="go")["status"] == 422
    assert guest.refused("POST", "/practice", game="chess", side=2)["status"] == 422


def test_a_bot_that_is_stuck_or_killed_holds_up_nobody_and_moves_later(league):
    guest = new_guest(league)
    match = guest.post("/practice", game="chess", side=1)
    my_turn(guest, match, 1)
    (worker,) = [each for each in psutil.Process(league.pid("gameplay")).children() if each.nice() == 19]
    worker.suspend()
    try:
        guest.move(match, 1, "a6")
        other, (white, _) = league.start_game()
        assert white.move(other, 0, "e4")["move"] == "e2e4"
        assert guest.match(match)["turn"] == 0
    finally:
        worker.kill()
    league.advance(11)
    assert guest.get("/me/matches")["items"][0]["turn"] == 1
