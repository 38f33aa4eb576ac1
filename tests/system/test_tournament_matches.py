"""Gameplay's and rating's side of tournaments, asked over gRPC as the tournaments service asks."""

import pytest

from league_contracts.tournament_matches_pb2 import TournamentMatchEnded
from league_runtime.refusal import Refusal
from tests.support.player import FOOLS_MATE, play
from tests.support.rated_games import effects
from tests.support.rooms import get_playing, lineup, picture, play_out, upload
from tests.support.tournament_matches import MINUTE_MS, TournamentMatch
from tests.system.test_audit import audit

ROOM = {"game": "rocket-league", "mode": "1v1"}
PLAYING = ("playing", None, None)


@pytest.fixture(scope="module", autouse=True)
def audited_afterwards(league):
    yield
    league.settle()
    done = audit(league, league.url)
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.fixture
def two(league):
    return league.sign_in(), league.sign_in()


def refusal(action):
    with pytest.raises(Refusal) as refused:
        action()
    return refused.value


def told(match):
    """What its tournament has been sent: the revision, places, absent sides and cause of each result."""
    select = "SELECT payload FROM league_gameplay.outbox WHERE key = $1 AND type LIKE '%MatchEnded' ORDER BY position"
    events = [TournamentMatchEnded.FromString(row[0]) for row in match.league.sql(select, match.request.tournament_id)]
    return [(each.revision, list(each.places), list(each.absent), each.cause) for each in events]


def notice(league, player, match):
    league.settle()
    return next((each["kind"] for each in player.items("/me/inbox") if each["subject_id"] == match.id), None)


@pytest.mark.rule("tournament.unrated", "cup.casual")
@pytest.mark.parametrize(("cup", "kind", "rating"), [(False, "tournament", (1000, 0)), (True, "casual", (1020, 1))])
def test_only_a_cups_matches_move_a_rating_and_that_is_the_casual_one(league, two, cup, kind, rating):
    white, black = two
    game = TournamentMatch(league, *two, cup=cup, tournament_name='The "Open"', round=3).start().start()
    assert (white.match(game)["kind"], notice(league, white, game), game.state.begun) == (kind, "game-begun", False)
    play(game, two, FOOLS_MATE)
    room = TournamentMatch(league, *two, cup=cup, **ROOM).start().start()
    assert play_out(room, two, [0, 1] if cup else [1, 2])["kind"] == kind
    for match, ladder in ((game, {}), (room, ROOM)):
        assert told(match) == [(1, [2, 1], [], "play")]
        assert (effects(league, match.id)["revision"], effects(league, match.id)["block"]) == (1, None)
        assert (black.rating(**ladder), black.rating(**ladder, kind="rated")) == (rating, (1000, 0))
    pgn = white.request("GET", f"/matches/{game.id}/pgn").text
    assert ('[Event "The \\"Open\\""]' in pgn, '[Round "3"]' in pgn) == (True, True)


@pytest.mark.rule("tournament.first-move", "tournament.board-restart", "tournament.both-missing")
def test_the_league_enforces_first_moves_by_itself(league):
    players = [league.sign_in() for _ in range(6)]
    chess, nobody = TournamentMatch(league, *players[:2]).start(), TournamentMatch(league, *players[2:4]).start()
    blockli = TournamentMatch(league, *players[4:], game="blockli").start()
    daily = TournamentMatch(league, *players[4:], game="checkers", mode="correspondence").start()
    players[0].move(chess, 0, "e2e4")
    for match in (blockli, daily):
        players[5].match(match)
    league.advance(540)
    assert [each.outcome for each in (chess, nobody, blockli)] == [PLAYING] * 3
    league.advance(60)
    assert (told(chess), told(nobody)) == ([(1, [1, 2], [1], "play")], [(1, [], [0, 1], "play")])
    assert (blockli.outcome, notice(league, players[4], blockli)) == (PLAYING, "game-restarted")
    league.advance(600)
    assert told(blockli) == told(daily) == [(1, [2, 1], [0], "play")]


@pytest.mark.rule("tournament.first-move", "queue.one-live-game")
def test_a_busy_player_is_waited_for_and_meanwhile_neither_starts_another_game(league):
    other, (busy, rival) = league.start_game(mode="rapid")
    play(other, (busy, rival), FOOLS_MATE[:2])
    free, inviter = league.sign_in(), league.sign_in()
    invite = inviter.post("/invites", to=free.id, game="chess", mode="blitz")
    game = TournamentMatch(league, free, busy)
    until_ms = refusal(game.start).until_ms
    [waiting] = free.items("/me/waiting-games")
    assert (waiting["match_id"], waiting["busy_ids"], waiting["until_ms"]) == (game.id, [busy.id], until_ms)
    assert notice(league, busy, game) == "game-waiting"
    assert inviter.get(f"/invites/{invite['id']}")["status"] != "pending"
    league.advance(540)
    busy.resign(other)
    for player in (free, busy):
        assert "tournament game" in player.refused("POST", "/queue", game="chess", modes=["blitz"])["detail"]
    left_ms = game.start().state.deadline_ms - league.settle()["now_ms"]
    assert (9 * MINUTE_MS < left_ms <= 10 * MINUTE_MS, free.items("/me/waiting-games")) == (True, [])
    free.resign(game)


@pytest.mark.rule("tournament.first-move", "tournament.control")
def test_a_player_who_stays_busy_forfeits_but_not_during_a_pause(league, two):
    busy, free = two
    room = TournamentMatch(league, busy, league.sign_in(), **ROOM).start().delay(held=True)
    busy.post(f"{room['path']}/steps", step="check-in")
    game = TournamentMatch(league, busy, free)
    refusal(game.start)
    game.delay(held=True)
    league.advance(900)
    assert (refusal(game.start).status, free.items("/me/waiting-games")[0]["until_ms"]) == (409, None)
    assert refusal(game.delay().start).until_ms
    league.advance(600)
    assert told(game.start()) == [(1, [2, 1], [0], "play")]
    assert (room.state.room.paused, room.outcome[0]) == (True, "scheduled")
    room.settle()
    busy.resign(TournamentMatch(league, *two).start())


@pytest.mark.rule("parallel.games", "survival.decline", "vote.end")
def test_games_with_one_seat_run_at_once_and_keep_it_until_the_last_has_ended(league, two):
    ann, bob = two
    first, second, third = (TournamentMatch(league, *two, survival=True, seat_id=ann.id).start() for _ in range(3))
    outside = TournamentMatch(league, ann, league.sign_in())
    assert bob.post(f"/matches/{first.id}/decline")["reason"] == "declined"
    ann.move(second, 0, "e2e4")
    assert bob.refused("POST", f"/matches/{second.id}/decline")["rule"] == "survival.decline"
    for player in two:
        player.post(f"/matches/{second.id}/draw")
    assert (told(first), told(second)) == ([(1, [1, 2], [1], "play")], [(1, [1, 1], [], "play")])
    assert second.settle(1, 2, decision="By lot.").outcome == ("finished", "1/2-1/2", "agreement")
    assert refusal(outside.start).rule == "queue.one-live-game"
    ann.resign(third)
    ann.resign(outside.start())


@pytest.mark.rule("parallel.games", "survival.decline", "vote.end")
def test_so_do_rooms(league, two):
    ann, bob = two
    voted, declined = (TournamentMatch(league, *two, survival=True, seat_id=ann.id, **ROOM).start() for _ in range(2))
    get_playing(voted, *two)
    ann.post(f"{declined['path']}/steps", step="check-in")
    assert bob.post(f"/matches/{declined.id}/decline")["reason"] == "declined"
    assert ann.refused("POST", "/queue", game="chess", modes=["blitz"])["rule"] == "queue.one-live-game"
    for player in two:
        player.post(f"{voted['path']}/proposal", kind="end")
    assert (told(declined), told(voted)) == ([(1, [1, 2], [1], "play")], [(1, [1, 1], [], "play")])
    ann.resign(TournamentMatch(league, *two).start())


@pytest.mark.rule("fair.correction")
def test_a_tournament_decides_a_game_before_during_and_after_play_and_an_admin_only_voids(league, two):
    never = TournamentMatch(league, *two).settle(1, 2, forfeit=True)
    assert (refusal(never.start).status, refusal(never.start).until_ms) == (409, None)
    game, director = TournamentMatch(league, *two).start(), league.sign_in()
    play(game, two, FOOLS_MATE[:2])
    game.settle(1, 2, by=director.id, decision="A phone rang.").settle(2, 1, by=director.id, decision="It was mine.")
    assert game.settle(1, 2, number=1).outcome == ("finished", "0-1", "ruling")
    assert (two[0].match(game)["ruling"]["decision"], notice(league, two[0], game)) == ("It was mine.", "game-decided")
    assert league.admin.refused("POST", f"/admin/matches/{game.id}/correct", result="1-0")["rule"] == "fair.correction"
    league.admin.post(f"/admin/matches/{game.id}/void")
    assert told(game) == [(1, [1, 2], [], "tournament"), (2, [2, 1], [], "tournament"), (3, [], [], "elsewhere")]
    assert refusal(lambda: game.settle(3, 1)).status == 422


@pytest.mark.rule("tournament.control")
def test_a_pause_asked_for_before_the_start_holds_the_first_move(league, two):
    game = TournamentMatch(league, *two).delay(held=True).start()
    league.advance(900)
    shown = two[1].match(game)
    assert (shown["tournament"]["paused"], shown["clock"]["deadline_ms"]) == (True, None)
    game.delay(extended_ms=5 * MINUTE_MS).delay(held=True, number=1)
    league.advance(840)
    assert game.outcome == PLAYING
    league.advance(60)
    assert told(game) == [(1, [2, 1], [0], "play")]


@pytest.mark.rule("tournament.league-decides", "tournament.series-times")
def test_the_league_reminds_and_then_confirms_a_mixed_teams_report_against_a_lineup(league):
    clan, mixed = [league.sign_in() for _ in range(3)], [league.sign_in() for _ in range(2)]
    room = TournamentMatch(league, lineup(*clan), mixed, game="rocket-league", mode="2v2").start()
    clan[0].put(f"{room['path']}/roster", player_ids=[each.id for each in clan[1:]])
    get_playing(room, clan[0], mixed[0])
    mixed[0].post(f"{room['path']}/report", score=[0, 2])
    league.advance(25 * 60)
    assert (notice(league, clan[0], room), list(room.state.awaited), told(room)) == ("room-reminder", [0], [])
    league.advance(5 * 60)
    assert (told(room), effects(league, room.id)["revision"]) == ([(1, [2, 1], [], "play")], 1)


@pytest.mark.rule("fair.evidence")
@pytest.mark.parametrize("cup", [False, True])
def test_a_dispute_goes_to_the_director_and_only_a_cups_to_the_admins(league, two, cup):
    room = TournamentMatch(league, *two, cup=cup, best_of=1, **ROOM).start()
    get_playing(room, *two)
    two[0].post(f"{room['path']}/report", score=[1, 0])
    assert upload(two[1], room, picture()).is_success
    two[1].post(f"{room['path']}/dispute", grounds="score", text="I won.")
    shown = room.state.room
    assert (shown.dispute.cause, shown.statements[0].text, len(shown.evidence)) == ("objection", "I won.", 1)
    assert (room.id in [each["room"]["id"] for each in league.admin.items("/admin/disputes")]) == cup
    room.settle(2, 1, by=league.admin.id, decision="The picture shows it.")
    assert (told(room), room.state.room.HasField("dispute")) == ([(1, [2, 1], [], "tournament")], False)
