"""What a director can do to a tournament in play, and what they cannot."""

from functools import partial

import pytest

from league_contracts import rpc
from league_contracts.places_pb2 import GetPlacesRequest, LockPlacesRequest, UnlockPlacesRequest
from league_runtime.refusal import Refusal
from tests.support.matchmaking import at_once
from tests.support.rooms import get_playing, picture, upload
from tests.support.tournament_play import IN_ROOMS, KNOCKOUT, Running, result
from tests.support.tournaments import new_organiser, open_tournament

MINUTE_S = 60


@pytest.fixture(scope="module")
def organiser(league):
    return new_organiser(league)


def places_of(run):
    return run.league.call(rpc.GetPlaces, GetPlacesRequest(id=run.id))


def first_move(run, game):
    run[game["seeds"][0]].move({"id": game["match_id"]}, 0, "e2e4")


@pytest.mark.rule("tournament.directed")
def test_directors_enter_all_results_and_players_none(league, organiser):
    run, helper = Running(league, 2, organiser, directed=True, **IN_ROOMS), league.sign_in()
    [game] = run.open_games()
    assert (game["status"], game["match_id"], run[1].get("/me/matches")["items"]) == ("playing", None, [])
    assert run.notice(run[1]) == "tournament-ready"
    for outsider in (run[1], helper):
        assert outsider.refused("PUT", game["path"], **result(game, 1))["status"] == 403
        assert outsider.refused("GET", f"{run.path}/desk")["status"] == 403
    organiser.put(f"{run.path}/directors", player_ids=[helper.id])
    assert "no draw" in helper.refused("PUT", game["path"], **result(game, None))["detail"]
    league.advance(3 * 60 * MINUTE_S)
    entered = result(game, game["seeds"][1], score=[1, 2])
    pairing = helper.put(game["path"], **entered)
    assert (pairing["status"], pairing["games"][0]["entered_by"]) == ("decided", helper.id)
    assert helper.put(game["path"], **entered) == pairing
    assert [(each["by"], each["what"]) for each in run.desk()["log"]] == [
        (helper.id, "Entered the result of Round 1, match 1.")
    ]
    assert (run.places()[game["seeds"][1]], places_of(run).revision) == (1, 1)


@pytest.mark.rule("tournament.control")
def test_round_1_waits_for_the_start_and_a_pause_holds_every_deadline(league, organiser):
    run = Running(league, 4, organiser, wait_for_start=True, format="round-robin")
    league.advance(30 * MINUTE_S)
    assert (run.now()["awaits_start"], [game["start_ms"] for game in run.open_games()]) == (True, [None, None])
    assert run[1].refused("POST", f"{run.path}/start")["status"] == 403
    at_once(*[partial(organiser.post, f"{run.path}/start")] * 3)
    first, second = run.open_games()
    assert [len(player.playing()) for player in run.players] == [1] * 4

    assert organiser.put(f"{run.path}/paused", paused=True)["paused"]
    league.settle()
    league.advance(30 * MINUTE_S)
    for game in (first, second):
        run.win(game, min(game["seeds"]))
    assert [(game["status"], game["match_id"]) for game in run.open_games()] == [("waiting", None)] * 2
    organiser.put(f"{run.path}/paused", paused=False)
    extended, plain = run.open_games()
    assert organiser.refused("POST", f"{extended['path']}/extension", by_ms=-1)["status"] == 422
    organiser.post(f"{extended['path']}/extension", by_ms=5 * MINUTE_S * 1000)
    due = {each["pairing_id"]: each["deadline_ms"] for each in run.desk()["deadlines"]}
    assert due[extended["pairing"]["id"]] - due[plain["pairing"]["id"]] > 4 * MINUTE_S * 1000
    league.advance(10 * MINUTE_S)
    assert run.open_pairs() == [sorted(extended["seeds"])]
    run.cancel()


@pytest.mark.rule("tournament.control")
def test_a_director_dismisses_entries_and_cancels_with_a_public_reason(league, organiser):
    run = Running(league, 4, organiser, **KNOCKOUT, **IN_ROOMS)
    for seed, disqualify, status in ((1, True, "disqualified"), (2, False, "withdrawn")):
        path = f"{run.path}/entries/{run.entries()[seed]['id']}/dismissal"
        assert organiser.refused("POST", path, disqualify=disqualify)["status"] == 400
        assert organiser.post(path, disqualify=disqualify, reason="As agreed.")["status"] == status
        assert run.notice(run[seed]) == f"tournament-{status}"
    [final] = run.open_games()
    assert sorted(final["seeds"]) == [3, 4]

    assert organiser.refused("POST", f"{run.path}/cancel", reason=" ")["status"] == 400
    organiser.post(f"{run.path}/cancel", reason="The servers are down.")
    assert (run.now()["status"], run.now()["ending_reason"]) == ("cancelled", "The servers are down.")
    assert (run.match(final)["status"], run.open_games(), list(places_of(run).entries)) == ("void", [], [])
    assert run.notice(run[3]) == "tournament-cancelled"
    assert organiser.refused("PUT", final["path"], **result(final, 3))["status"] == 409

    early = open_tournament(league, organiser)
    assert organiser.refused("POST", f"{early['path']}/start")["rule"] == "tournament.control"
    assert organiser.post(f"{early['path']}/cancel", reason="No venue.")["status"] == "cancelled"


@pytest.mark.rule("fair.correction")
def test_a_correction_replaces_a_finalist_until_the_final_has_begun(league):
    run = Running(league, 4, **KNOCKOUT)
    run.win(semi_final := run.game(1, 4), 1)
    run.win(run.game(2, 3), 2)
    wrong_final = run.game(1, 2)
    assert league.admin.refused("PUT", semi_final["path"], **result(semi_final, 4, reason=""))["status"] == 400
    run.enter(semi_final, 4, reason="An engine was used.")
    assert (run.open_pairs(), run.match(wrong_final)["status"]) == ([[2, 4]], "void")
    match = run.match(semi_final)
    assert (match["result"], match["ruling"]["decision"]) == (
        "1-0" if semi_final["seeds"][0] == 4 else "0-1",
        "An engine was used.",
    )
    assert league.admin.refused("PUT", wrong_final["path"], **result(wrong_final, 1))["status"] == 409

    first_move(run, run.game(2, 4))
    before = run.pairings()
    refusal = league.admin.refused("PUT", semi_final["path"], **result(semi_final, 1))
    assert (refusal["rule"], "Final" in refusal["detail"]) == ("fair.correction", True)
    assert (run.pairings(), run.match(semi_final)["result"]) == (before, match["result"])
    run.cancel()


@pytest.mark.rule("fair.correction")
def test_a_refused_correction_names_the_matches_that_depend_on_it(league):
    run = Running(league, 8, directed=True, **KNOCKOUT)
    run.finish()
    before, quarter_final = run.pairings(), run.game(1, 8)
    refusal = league.admin.refused("PUT", quarter_final["path"], **result(quarter_final, 8))
    assert refusal["detail"] == "Matches that depend on this result have begun: Semi-final 1; Final."
    assert (run.pairings(), places_of(run).revision) == (before, 1)


@pytest.mark.rule("fair.correction")
def test_final_places_are_corrected_until_they_are_locked(league):
    run = Running(league, 2, directed=True, **KNOCKOUT)
    with pytest.raises(Refusal, match="not finished"):
        league.call(rpc.LockPlaces, LockPlacesRequest(id=run.id))
    run.enter(final := run.game(1, 2), 1)
    run.enter(final, 2)
    assert (run.places(), places_of(run).revision) == ({2: 1, 1: 2}, 2)
    with pytest.raises(Refusal, match="corrected meanwhile"):
        league.call(rpc.LockPlaces, LockPlacesRequest(id=run.id, revision=1))
    assert league.call(rpc.LockPlaces, LockPlacesRequest(id=run.id, revision=2)).locked
    assert "withdraw the approval" in league.admin.refused("PUT", final["path"], **result(final, 1))["detail"]
    league.call(rpc.UnlockPlaces, UnlockPlacesRequest(id=run.id))

    # A draw brings a replay.
    run.enter(final, None)
    assert (run.now()["status"], run.places(), run.open_games()[0]["number"]) == ("running", {1: None, 2: None}, 2)
    run.finish()
    league.admin.post(f"{run.path}/entries/{run.entries()[1]['id']}/dismissal", disqualify=True, reason="An engine.")
    places = places_of(run)
    assert (places.revision, [each.disqualified for each in places.entries]) == (4, [True, False])
    # No further replay is played by whoever is disqualified.
    run.enter(run.game(1, 2), None)
    assert (run.open_games(), run.places()) == ([], {2: 1, 1: 2})


@pytest.mark.rule("fair.correction")
def test_a_match_that_an_admin_voids_stands_until_the_director_decides(league, organiser):
    run = Running(league, 4, organiser, **IN_ROOMS)
    played, live = run.open_games()
    run.win(played, 1)
    for game in (played, live):
        league.admin.post(f"/admin/matches/{game['match_id']}/void")
    assert [(game["voided"], sorted(game["places"])) for game in run.games()[:2]] == [(True, [1, 2]), (True, [])]
    first, second = run.desk()["items"]
    assert (first["kind"], second["kind"], run.notice(organiser, ":desk")) == ("voided", "voided", "tournament-desk")
    organiser.delete(f"{run.path}/desk/{first['id']}")
    run.enter(live, 4)
    assert (run.desk()["items"], run.notice(organiser, ":desk")) == ([], None)
    assert (run.open_pairs(), run.game(2, 4)["voided"]) == ([[1, 4], [2, 3]], False)
    run.cancel()


@pytest.mark.rule("fair.no-self-dealing", "fair.linked")
def test_a_director_neither_enters_nor_corrects_the_result_of_an_account_linked_with_theirs(league):
    director = new_organiser(league)
    run = Running(league, 2, director, directed=True, **IN_ROOMS)
    [game] = run.open_games()
    league.admin.post(f"/admin/players/{run[1].id}/links", player_ids=[director.id])
    assert director.refused("PUT", game["path"], **result(game, 1))["rule"] == "fair.no-self-dealing"
    league.admin.put(game["path"], **result(game, 2))
    assert director.refused("PUT", game["path"], **result(game, 1))["rule"] == "fair.no-self-dealing"
    league.admin.delete(f"/admin/players/{director.id}/link")
    run.enter(game, 1)
    assert run.places() == {1: 1, 2: 2}


@pytest.mark.rule("fair.no-self-dealing", "fair.evidence")
def test_a_dispute_goes_to_a_director_who_is_no_party(league, organiser):
    run = Running(league, 2, organiser, **IN_ROOMS)
    [game] = run.open_games()
    room, (reporter, objector) = run.match(game), (run[seed] for seed in game["seeds"])
    organiser.put(f"{run.path}/directors", player_ids=[reporter.id])
    get_playing(room, reporter, objector)
    reporter.post(f"{room['path']}/report", score=[2, 0])
    assert upload(objector, room, picture()).is_success
    objector.post(f"{room['path']}/dispute", grounds="score", text="I won.")

    [item], [own] = run.desk()["items"], run.desk(reporter)["items"]
    assert (item["kind"], item["may_rule"], own["may_rule"], own["room"]) == ("dispute", True, False, None)
    assert (run.notice(organiser, ":desk"), run.notice(reporter, ":desk")) == ("tournament-desk", None)
    evidence = f"{run.path}/desk/evidence/{item['room']['evidence'][0]['id']}"
    assert (organiser.request("GET", evidence).status_code, objector.request("GET", evidence).status_code) == (200, 403)
    assert reporter.refused("PUT", game["path"], **result(game, game["seeds"][0]))["rule"] == "fair.no-self-dealing"
    assert reporter.refused("POST", f"{game['path']}/extension", by_ms=60_000)["rule"] == "fair.no-self-dealing"
    dismissal = f"{run.path}/entries/{run.entries()[game['seeds'][1]]['id']}/dismissal"
    assert reporter.refused("POST", dismissal, reason="He objects.")["rule"] == "fair.no-self-dealing"
    assert organiser.refused("DELETE", f"{run.path}/desk/{item['id']}")["status"] == 409

    run.enter(game, game["seeds"][1], score=[1, 2])
    assert (run.desk()["items"], run.match(game)["result"], run.now()["status"]) == ([], "0-1", "finished")


@pytest.mark.rule("fair.correction")
def test_a_dispute_of_a_result_goes_to_the_director_then_to_the_admins_and_holds_up_the_prizes(league, organiser):
    run = Running(league, 4, organiser, options={"rounds": 1}, **IN_ROOMS)
    for game in (games := run.open_games()):
        run.win(game, min(game["seeds"]))
        room, loser = run.match(game), run[max(game["seeds"])]
        assert upload(loser, room, picture()).is_success
        loser.post(f"{room['path']}/dispute", grounds="other", text="He had help.")
    first, second = run.desk()["items"]
    assert (run.now()["status"], first["kind"], second["kind"]) == ("finished", "dispute", "dispute")
    with pytest.raises(Refusal, match="disputed"):
        league.call(rpc.LockPlaces, LockPlacesRequest(id=run.id, revision=1))
    assert (run.notice(organiser, ":desk"), run.notice(league.admin, ":desk")) == ("tournament-desk", None)
    league.advance(24 * 60 * MINUTE_S)
    assert run.notice(league.admin, ":desk") == "tournament-desk"

    places = run.places()
    organiser.delete(f"{run.path}/desk/{first['id']}")
    run.enter(games[1], min(games[1]["seeds"]), score=[2 * (seed < 3) for seed in games[1]["seeds"]])
    assert (run.desk()["items"], run.places(), run.notice(league.admin, ":desk")) == ([], places, None)
    assert [league.admin.get(run.match(game)["path"])["dispute"] for game in games] == [None, None]
    assert league.call(rpc.LockPlaces, LockPlacesRequest(id=run.id, revision=places_of(run).revision)).locked


@pytest.mark.rule("vote.refused")
def test_a_player_whose_opponent_will_not_end_a_dead_game_calls_the_director(league, organiser):
    run = Running(league, 2, organiser, format="survival", options={"lives": 1})
    first_move(run, game := run.game(1, 2))
    run[2].post(f"/matches/{game['match_id']}/draw")
    assert organiser.refused("POST", f"{game['path']}/call", text="Hello.")["status"] == 403
    for text in ("It is dead.", "It is dead, and he will not vote."):
        run[2].post(f"{game['path']}/call", text=text)
    assert [(each["kind"], each["by"], each["text"]) for each in run.desk()["items"]] == [("call", run[2].id, text)]
    pairing = run.enter(game, None, reason="Nobody can win this.")
    assert (pairing["decided_by"], run.match(game)["result"], run.desk()["items"]) == ("lot", "1/2-1/2", [])
    assert run.now()["status"] == "finished"


def test_a_pairing_that_a_correction_reopens_waits_for_its_players(league, organiser):
    run = Running(league, 3, organiser, format="round-robin", game="blockli", mode="blitz")
    [missed] = run.open_games()
    run.enter(missed, missed["seeds"][0], absent=missed["seeds"][1:])
    [later] = run.open_games()
    run.enter(missed, missed["seeds"][0])
    reopened = run.game(*missed["seeds"])
    assert (reopened["number"], reopened["start_ms"], reopened["match_id"]) == (2, None, None)
    run.enter(later, later["seeds"][0])
    first, second = run.open_games()
    assert (first["path"], first["status"], second["status"]) == (reopened["path"], "playing", "waiting")
    assert run.finish()["status"] == "finished"
