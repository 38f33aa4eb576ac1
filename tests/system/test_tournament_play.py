"""A tournament from its draw to its final places, as its players meet it."""

import hashlib

import pytest

from league_contracts import rpc
from league_contracts.places_pb2 import GetPlacesRequest
from tests.support.player import FOOLS_MATE, play
from tests.support.rooms import get_playing, play_out
from tests.support.tournament_play import IN_ROOMS, KNOCKOUT, Running
from tests.support.tournaments import time_in

MINUTE_S, HOUR_S, DAY_S = 60, 3_600, 86_400


def points(run):
    return {row["seed"]: row["figures"][0]["value"] for row in run.standings()["overall"]["rows"]}


def next_matches(player):
    return player.items("/me/next-matches")


def test_a_swiss_has_no_places_until_its_last_game_has_ended(league):
    run = Running(league, 4, options={"rounds": 1}, prizes={"pot_sats": 1_000, "shares_percent": [100]})
    upper, lower = run.open_games()
    assert [sorted(game["seeds"]) for game in (upper, lower)] == [[1, 3], [2, 4]]
    assert run.match(upper)["players"] == [run[seed].id for seed in upper["seeds"]]
    [mine] = next_matches(run[1])
    assert (mine["open_game"]["match_id"], mine["opponents"][0]["captain_id"]) == (upper["match_id"], run[3].id)

    for seed in lower["seeds"]:
        run[seed].post(f"/matches/{lower['match_id']}/draw")
    assert (points(run), run.standings()["final"]) == ({1: 0, 2: 0.5, 3: 0, 4: 0.5}, False)
    places = league.call(rpc.GetPlaces, GetPlacesRequest(id=run.id))
    assert (places.status, places.revision, list(places.entries)) == ("running", 0, [])
    assert set(run.places().values()) == {None}

    run.win(upper, 3)
    assert (run.places(), run.standings()["final"]) == ({3: 1, 2: 2, 4: 3, 1: 4}, True)
    assert [each["seed"] for each in run.now()["champions"]] == [3]
    places = league.call(rpc.GetPlaces, GetPlacesRequest(id=run.id))
    assert (places.revision, places.prizes.pot_sats, places.entries[0].player_ids) == (1, 1_000, [run[3].id])
    assert all(each.played for each in places.entries)
    assert (run.notice(run[1]), next_matches(run[1])) == ("tournament-finished", [])


def test_pairings_come_in_pages_that_run_on_into_the_vacant_spots(league):
    # So many that a worker process pairs them.
    run = Running(league, 17, directed=True, **KNOCKOUT)
    whole = run.pairings()
    assert len(whole) == 31
    assert run.pairings(page_size=7) == whole
    assert [each["status"] for each in run.pairings(seed=1)] == ["decided", "vacant"]
    [final] = run.pairings(round=5)
    assert [side["source"] for side in final["sides"]] == ["Winner of Semi-final 1", "Winner of Semi-final 2"]
    refusal = league.admin.refused("POST", f"{run.path}/pairings/nowhere/games/1/extension", by_ms=60_000)
    assert refusal["status"] == 404
    run.cancel()


def test_rounds_keep_their_times_and_players_are_reminded(league):
    starts_at = time_in(league, 2 * HOUR_S)
    run = Running(league, 3, format="round-robin", starts_at=starts_at, round_interval_ms=DAY_S * 1000)
    first, starts_ms = run.open_games()[0], run.now()["starts_ms"]
    player = run[first["seeds"][0]]
    assert (first["status"], first["match_id"], first["start_ms"]) == ("waiting", None, starts_ms)
    assert run.notice(player) == "tournament-scheduled"
    league.advance(HOUR_S + 31 * MINUTE_S)
    assert (run.notice(player), run.open_games()[0]["status"]) == ("tournament-reminder", "waiting")
    league.advance(29 * MINUTE_S)
    assert (run.notice(player), len(player.playing())) == (None, 1)
    run.win(run.open_games()[0], first["seeds"][0])
    [second] = run.open_games()
    assert (second["status"], second["start_ms"]) == ("waiting", starts_ms + DAY_S * 1000)
    league.admin.post(f"{second['path']}/extension", by_ms=HOUR_S * 1000)
    assert run.open_games()[0]["start_ms"] == starts_ms + (DAY_S + HOUR_S) * 1000
    run.cancel()


@pytest.mark.rule("queue.one-live-game")
def test_a_player_who_is_in_another_game_is_waited_for(league):
    other, (busy, rival) = league.start_game(mode="rapid")
    play(other, (busy, rival), FOOLS_MATE[:2])
    run = Running(league, [busy, league.sign_in()])
    assert [(game["status"], game["match_id"]) for game in run.open_games()] == [("waiting", None)]
    busy.resign(other)
    league.advance(2)
    assert [match["id"] for match in busy.playing()] == [run.open_games()[0]["match_id"]]
    run.cancel()


@pytest.mark.rule("tournament.disqualified", "tournament.both-missing")
def test_two_no_shows_disqualify_until_one_of_them_is_corrected(league):
    run = Running(league, 4, format="round-robin")
    for _ in range(2):
        games = run.open_games()
        missed = next(game for game in games if 4 in game["seeds"])
        played = next(game for game in games if game is not missed)
        run.win(played, min(played["seeds"]))
        present = min(missed["seeds"])
        run[present].match(missed["match_id"])
        if missed["seeds"][0] == present:
            run[present].move({"id": missed["match_id"]}, 0, "e2e4")
        league.advance(10 * MINUTE_S)
    assert (run.entries()[4]["status"], run.notice(run[4])) == ("disqualified", "tournament-disqualified")
    assert [each["decided_by"] for each in run.pairings(seed=4)] == ["no-show", "no-show", "walkover"]

    run.enter(missed, 4)
    assert (run.entries()[4]["status"], len(run[4].playing())) == ("entered", 1)
    league.advance(10 * MINUTE_S)
    assert [(game["places"], len(game["absent"])) for game in run.games()[-2:]] == [([], 2)] * 2
    assert run.now()["status"] == "finished"


@pytest.mark.rule("tournament.withdraw")
def test_whoever_withdraws_loses_their_open_match_and_is_not_paired_again(league):
    run = Running(league, 4, options={"rounds": 2})
    left, other = run.game(1, 3), run.game(2, 4)
    run[1].delete(f"{run.path}/entry")
    match = run.match(left)
    assert (match["status"], match["result"]) == ("finished", "1-0" if left["seeds"][0] == 3 else "0-1")
    assert (run.game(1, 3)["status"], run.game(1, 3)["pairing"]["decided_by"]) == ("called-off", "walkover")
    assert (run.entries()[1]["status"], next_matches(run[1])) == ("withdrawn", [])
    assert next_matches(run[3])[0]["pairing"] is None
    run.win(other, 2)
    assert run.open_pairs() == [[2, 3]]
    run.finish()
    places = league.call(rpc.GetPlaces, GetPlacesRequest(id=run.id)).entries
    assert [(each.place, each.played) for each in places if run[1].id in each.player_ids] == [(4, False)]


@pytest.mark.rule("tournament.late-entry")
def test_a_latecomer_joins_a_swiss_with_no_points_if_that_was_announced(league):
    late, strict = league.sign_in(), Running(league, 2, directed=True)
    assert late.refused("POST", f"{strict.path}/entry")["status"] == 409
    run = Running(league, 3, late_entry=True, directed=True)
    entry = late.post(f"{run.path}/entry")
    assert (entry["seed"], entry["late"], points(run)[4]) == (4, True, 0)
    assert late.id not in league.guest.get(f"{run.path}/draw")["order"]
    run.enter(run.game(1, 2), 1)
    assert run.open_pairs() == [[1, 3], [2, 4]]
    assert league.sign_in().refused("POST", f"{run.path}/entry")["rule"] == "tournament.late-entry"
    assert len(run.entries()) == 4


@pytest.mark.rule("tournament.late-entry")
def test_a_latecomer_takes_a_bye_that_has_led_to_no_move_yet(league):
    run = Running(league, 5, late_entry=True, **KNOCKOUT)
    semi_final = run.game(2, 3)
    assert league.sign_in().post(f"{run.path}/entry")["seed"] == 6
    assert (run.open_pairs(), run.match(semi_final)["status"]) == ([[3, 6], [4, 5]], "void")
    run.enter(run.game(3, 6), 3)
    run.enter(run.game(4, 5), 4)
    for game in run.open_games():
        run[game["seeds"][0]].move({"id": game["match_id"]}, 0, "e2e4")
    assert league.sign_in().refused("POST", f"{run.path}/entry")["rule"] == "tournament.late-entry"
    run.cancel()


@pytest.mark.rule("tournament.series-times", "tournament.one-day", "tournament.league-decides")
@pytest.mark.parametrize(("interval_ms", "answer_min"), [(0, 10), (DAY_S * 1000, 30)])
def test_the_league_decides_series_that_nobody_finishes(league, interval_ms, answer_min):
    run = Running(league, 8, options={"rounds": 1}, round_interval_ms=interval_ms, **IN_ROOMS)
    reported, unreported, claimed, _ = games = run.open_games()
    rooms = [run.match(game) for game in games]
    for game, room in zip((reported, unreported), rooms, strict=False):
        get_playing(room, *(run[seed] for seed in game["seeds"]))
    reporter, silent = (run[seed] for seed in reported["seeds"])
    reporter.post(f"{rooms[0]['path']}/report", score=[2, 1])
    claimant = run[claimed["seeds"][1]]
    claimant.post(f"{rooms[2]['path']}/steps", step="check-in")
    passed = 0

    def outcomes_after(minutes):
        nonlocal passed
        league.advance((minutes - passed) * MINUTE_S)
        passed = minutes
        return [game["places"] if game["status"] == "finished" else None for game in run.games()]

    assert outcomes_after(answer_min - 3)[0] is None
    assert "room-reminder" in [each["kind"] for each in silent.items("/me/inbox")]
    assert outcomes_after(answer_min)[0] == [1, 2]
    assert [side["score"] for side in run.pairings()[0]["sides"]] == [2, 1]
    assert outcomes_after(117) == [[1, 2], None, [2, 1], []]
    assert outcomes_after(120) == [[1, 2], [], [2, 1], []]
    assert run.now()["status"] == "finished"


@pytest.mark.rule("tournament.one-day", "tournament.series-times")
def test_each_match_has_20_minutes_to_appear_from_its_own_start(league):
    run = Running(league, 3, **KNOCKOUT, **IN_ROOMS)
    league.advance(15 * MINUTE_S)
    run.win(run.game(2, 3), 3)
    final = run.game(1, 3)
    [deadline] = run.desk()["deadlines"]
    assert deadline["deadline_ms"] - final["start_ms"] == pytest.approx(20 * MINUTE_S * 1000, abs=MINUTE_S * 1000)
    league.advance(17 * MINUTE_S)
    assert run.now()["status"] == "running"
    league.advance(HOUR_S)
    assert (run.pairings()[-1]["decided_by"], run.places()) == ("seed", {1: 1, 3: 2, 2: 3})


@pytest.mark.rule("parallel.games")
def test_parallel_survival_gives_a_player_all_their_games_at_once(league):
    run = Running(league, 2, format="parallel-survival", options={"lives": 2})
    assert (len(run[1].playing()), len(next_matches(run[1]))) == (2, 2)
    run[2].post(f"/matches/{run.open_games()[0]['match_id']}/decline")
    assert (run.places(), run[1].playing()) == ({1: 1, 2: 2}, [])


@pytest.mark.rule("tournament.lots")
def test_lots_can_be_checked_once_the_secret_is_revealed_at_the_end(league):
    run = Running(league, 3, format="survival", options={"lives": 1}, directed=True)
    before = league.guest.get(f"{run.path}/draw")
    run.enter(run.open_games()[0], None)
    assert league.guest.get(f"{run.path}/draw")["secret"] is None
    run.finish()
    secret, lots = league.guest.get(f"{run.path}/draw")["secret"], league.guest.items(f"{run.path}/lots")
    assert hashlib.sha256(secret.encode()).hexdigest() == before["secret_hash"]
    assert [lot["purpose"] for lot in lots] == ["free-win", "vote"]
    for lot in lots:
        digest = hashlib.sha256(f"{before['block_hash']}:{secret}:{lot['label']}".encode()).hexdigest()
        assert int(digest, 16) % len(lot["choices"]) == lot["chosen"]


def test_drawn_teams_meet_in_a_room_and_share_their_place(league):
    run = Running(league, 4, entrants="mixed", **KNOCKOUT, **IN_ROOMS | {"mode": "2v2"})
    [game] = run.open_games()
    teams = [run.players[2 * seed - 2 : 2 * seed] for seed in game["seeds"]]
    assert [next_matches(player)[0]["seed"] for player in run.players] == [1, 1, 2, 2]
    play_out(run.match(game), [captain for captain, _ in teams], [0, 2])
    assert [run.notice(player) for player in teams[1]] == ["tournament-finished"] * 2
    places = league.call(rpc.GetPlaces, GetPlacesRequest(id=run.id)).entries
    assert [list(each.player_ids) for each in places] == [[player.id for player in team] for team in teams[::-1]]


def test_a_director_places_a_heat_for_which_gameplay_holds_no_match(league):
    run = Running(league, 3, game="tmnf", format="free-for-all", directed=True)
    [heat] = run.open_games()
    assert (heat["status"], heat["match_id"], len(next_matches(run[1])[0]["opponents"])) == ("playing", None, 2)
    league.admin.put(heat["path"], seeds=[1, 2, 3], places=[3, 2, 1], absent=[1])
    assert run.places() == {3: 1, 2: 2, 1: 3}
