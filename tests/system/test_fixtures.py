"""Challenges with proposed times, from the proposal to the booked match. Matchmaking runs twice here."""

import json
from collections import Counter
from functools import partial

import pytest

from tests.support.clans import found_clan
from tests.support.fixtures import (
    DAY_S,
    HOUR_S,
    accept,
    book_duel,
    book_series,
    book_team_match,
    challenge,
    clan_with_lineup,
    from_now,
)
from tests.support.matchmaking import at_once
from tests.support.rated_games import advance_to_next_day, member
from tests.support.waiting import eventually

DUEL = {"format": "duel", "game": "fc26"}
SINGLES = {"format": "series", "game": "aoe2", "mode": "1v1", "best_of": 3}
DOUBLES = {"format": "series", "game": "rocket-league", "mode": "2v2", "best_of": 5}
TEAMS = {"format": "team-match", "game": "chess", "boards": 2}


@pytest.fixture(scope="module")
def league(module_league):
    return module_league(copies={"matchmaking": 2})


def players(league, count):
    return [league.sign_in() for _ in range(count)]


def clan_of_captains(league):
    owner, captain = players(league, 2)
    clan = clan_with_lineup(owner, captain)
    owner.put(f"{clan['path']}/members/{captain.id}/role", role="captain")
    return clan, owner, captain


def times(league, *hours):
    now_ms = from_now(league, 0)
    return [now_ms + each * HOUR_S * 1000 for each in hours]


def state_of(league, player, sent):
    league.settle()
    return player.get(f"/challenges/{sent['id']}")


def told(league, player, sent):
    league.settle()
    return next((each["kind"] for each in player.items("/me/inbox") if each["subject_id"] == sent["id"]), None)


def test_a_duel_is_booked_at_the_accepted_time_and_stays_between_its_players(league):
    ann, bob, eve = players(league, 3)
    body, key = DUEL | {"to": bob.id, "times_ms": times(league, 3, 2)}, {"Idempotency-Key": "once"}
    sent = ann.post("/challenges", headers=key, **body)
    assert ann.post("/challenges", headers=key, **body)["id"] == sent["id"]
    assert [each["actions"] for each in bob.items("/me/challenges")] == [["accept", "decline"]]
    assert told(league, bob, sent) == "fixture-challenge"
    for path in ("", "/outlook"):
        assert eve.refused("GET", f"/challenges/{sent['id']}{path}")["status"] == 404
    booked = accept(bob, sent, 1)
    room = ann.get(f"/rooms/{booked['match_id']}")
    assert (room["format"], room["kind"], room["start_ms"]) == ("duel", "casual", body["times_ms"][0])
    assert [side["player_ids"] for side in room["sides"]] == [[ann.id], [bob.id]]
    assert accept(bob, sent, 1)["match_id"] == room["id"]
    assert (told(league, ann, room), told(league, bob, sent)) == ("room-booked", None)
    assert (ann.items("/me/challenges"), len(ann.items("/me/challenges", ended=True))) == ([], 1)
    assert sent["id"] in json.dumps(bob.get("/me/export"))
    assert book_duel(league, ann, eve, friendly=True)["kind"] == "friendly"


@pytest.mark.rule("duel.scheduled-limit")
def test_the_daily_limits_are_exact_when_challenges_arrive_at_once(league):
    advance_to_next_day(league)
    ann, bob, *others = players(league, 5)
    send = partial(ann.send, "POST", "/challenges", **DUEL, times_ms=times(league, 48))
    for opponents, admitted in [([bob] * 6, 3), (others * 3, 7)]:
        answers = at_once(*(partial(send, to=each.id) for each in opponents))
        outcomes = Counter(each.json().get("rule", "sent") for each in answers)
        assert outcomes == {"sent": admitted, "duel.scheduled-limit": len(opponents) - admitted}
    advance_to_next_day(league)
    assert send(to=bob.id).is_success


def test_two_missed_check_ins_keep_a_player_from_scheduling_a_duel_but_not_a_series(league):
    absent, ann, bob = players(league, 3)
    earlier = challenge(ann, absent, times(league, 5))
    for present in (ann, bob):
        present.post(f"/rooms/{book_duel(league, present, absent, 60)['id']}/steps", step="check-in")
    league.advance(12 * 60)
    when = times(league, 5)
    assert absent.refused("POST", "/challenges", **DUEL, to=ann.id, times_ms=when)["rule"] == "duel.pause"
    problem = absent.refused("POST", f"/challenges/{earlier['id']}/accept", start_ms=earlier["times_ms"][0])
    assert problem["rule"] == "duel.pause"
    assert challenge(absent, ann, when, **SINGLES)["status"] == "pending"


@pytest.mark.rule("series.challenge")
def test_when_two_captains_accept_different_times_at_once_one_series_is_booked(league):
    (home, ann, _), (away, bob, bea) = clan_of_captains(league), clan_of_captains(league)
    sent = challenge(ann, away, times(league, 2, 3, 4), **DOUBLES)
    assert {told(league, each, sent) for each in (bob, bea)} == {"fixture-challenge"}
    path = f"/challenges/{sent['id']}/accept"
    answers = at_once(
        *(partial(each.send, "POST", path, start_ms=ms) for each, ms in zip((bob, bea), sent["times_ms"], strict=False))
    )
    won, lost = sorted(answers, key=lambda answer: answer.status_code)
    assert (won.status_code, lost.status_code, lost.json()["rule"]) == (200, 409, "series.challenge")
    (room,) = ann.items("/rooms", clan_id=home["id"])
    assert (room["id"], room["start_ms"], room["best_of"]) == (won.json()["match_id"], won.json()["start_ms"], 5)
    assert [side["lineup_id"] for side in room["sides"]] == [home["lineup_id"], away["lineup_id"]]


def test_captains_and_lineups_count_as_they_are_at_the_answer(league):
    (_, ann, amy), (away, bob, bea) = clan_of_captains(league), clan_of_captains(league)
    sent = challenge(amy, away, times(league, 2), **DOUBLES)
    answer = partial(bea.refused, "POST", f"/challenges/{sent['id']}/accept", start_ms=sent["times_ms"][0])
    bob.put(f"{away['path']}/lineups/rocket-league/2v2", player_ids=[bob.id])
    assert "needs 2 players" in answer()["detail"]
    bob.put(f"{away['path']}/members/{bea.id}/role", role="member")
    assert (answer()["status"], told(league, bea, sent), state_of(league, bea, sent)["actions"]) == (403, None, [])
    assert ann.delete(f"/challenges/{sent['id']}")["status"] == "withdrawn"
    assert told(league, bob, sent) is None


@pytest.mark.long
def test_an_acceptance_outlasts_gameplay_being_down_and_a_restart(league):
    ann, bob = players(league, 2)
    sent = challenge(ann, bob, times(league, 2), **SINGLES)
    league.pause("gameplay")
    try:
        answer = bob.send("POST", f"/challenges/{sent['id']}/accept", start_ms=sent["times_ms"][0])
        assert (answer.status_code, "is stored" in answer.json()["detail"]) == (503, True)
        waiting = ann.get(f"/challenges/{sent['id']}")
        assert (waiting["status"], waiting["match_id"]) == ("booking", None)
        for copy in ("matchmaking", "matchmaking-2"):
            league.kill(copy)
    finally:
        league.resume("gameplay")
        league.wait_ready()
    match_id = eventually(lambda: state_of(league, ann, sent)["match_id"], "the errand has booked it")
    assert [room["id"] for room in ann.items("/rooms", player_id=ann.id)] == [match_id]


@pytest.mark.rule("team.limit")
def test_a_rated_team_match_is_checked_when_proposed_and_again_when_accepted(league):
    (_, ann, _), (away, bob, _) = clan_of_captains(league), clan_of_captains(league)
    near, far = times(league, 48, 24 * 9)
    sent = challenge(ann, away, [near, far], **TEAMS, rated=True)
    assert book_team_match(league, bob, ann, DAY_S, game="blockli", rated=True)["kind"] == "rated"
    problem = ann.refused("POST", "/challenges", **TEAMS, rated=True, to=away["id"], times_ms=[far, near])
    assert (problem["rule"], problem["detail"][:7]) == ("team.limit", "Time 2:")
    outlook = bob.get(f"/challenges/{sent['id']}/outlook")
    assert [each["refusal"] and each["refusal"]["rule"] for each in outlook["times"]] == ["team.limit", None]
    assert bob.refused("POST", f"/challenges/{sent['id']}/accept", start_ms=near)["rule"] == "team.limit"
    pending = state_of(league, bob, sent)
    assert (pending["status"], pending["problem"]["rule"]) == ("pending", "team.limit")
    assert bob.get(f"/team-matches/{accept(bob, sent, 1)['match_id']}")["start_ms"] == far
    assert told(league, ann, sent) == "fixture-accepted"
    assert book_team_match(league, ann, bob, DAY_S)["kind"] == "friendly"


def test_suspension_deletion_disbanding_and_a_hidden_game_each_end_it_with_a_reason(league):
    ann, suspended, leaving, other, *pair = players(league, 6)
    found_clan(ann, other)
    away, when = found_clan(*pair), times(league, 2)
    sent = [challenge(ann, each, when, **DUEL) for each in (suspended, leaving)]
    sent += [challenge(ann, away, when, **TEAMS), challenge(ann, other, when, **SINGLES)]
    untouched = challenge(ann, other, when, **DUEL)
    league.admin.put(f"/admin/players/{suspended.id}/suspension", scope="everything", reason="Spam")
    leaving.delete("/me")
    pair[0].delete(away["path"])
    offer = league.guest.get("/league")["offer"]
    league.admin.put("/admin/league", offer=offer | {"hidden_games": ["aoe2"]})
    try:
        ended = [state_of(league, ann, each) for each in sent]
        assert ann.refused("POST", "/challenges", **SINGLES, to=other.id, times_ms=when)["rule"] == "league.offer"
    finally:
        league.admin.put("/admin/league", offer=offer)
    assert [each["problem"]["rule"] for each in ended] == [None, "account.delete", "clan.membership", "league.offer"]
    assert {told(league, ann, each) for each in sent} == {"fixture-cancelled"}
    assert state_of(league, ann, untouched)["status"] == "pending"


def test_both_sides_are_told_beforehand_what_would_keep_a_series_from_being_rated(league):
    ann, bob, cat, newcomer = member(league), member(league), member(league), league.sign_in()
    clan_with_lineup(ann, cat)
    away = clan_with_lineup(bob, newcomer)
    preview = partial(ann.get, "/me/challenge-preview", **DOUBLES, to=away["id"], rated=True)
    assert preview()["times"][0]["casual"]["rule"] == "elo.no-season"
    league.admin.post("/admin/seasons", name="Genesis")
    when = times(league, 2, 3)
    sent = challenge(ann, away, when, **DOUBLES, rated=True)
    for outlook in (preview(times_ms=when), bob.get(f"/challenges/{sent['id']}/outlook")):
        assert [each["casual"] for each in outlook["times"]] == [None, None]
        assert [(each["player_id"], each["problem"]["rule"]) for each in outlook["obstacles"]] == [
            (newcomer.id, "trust.gate")
        ]
    problem = ann.refused("POST", "/challenges", **SINGLES, rated=True, to=newcomer.id, times_ms=when)
    assert problem["rule"] == "trust.gate"
    assert book_series(league, ann, bob, rated=True)["kind"] == "rated"


@pytest.mark.rule("series.challenge")
def test_it_lapses_with_its_last_time_or_after_seven_days(league):
    ann, bob = players(league, 2)
    soon, late = (challenge(ann, bob, [each], **SINGLES) for each in times(league, 1, 24 * 10))
    league.advance(7 * DAY_S - 60)
    assert [each["id"] for each in bob.items("/me/challenges")] == [late["id"]]
    league.advance(120)
    assert [told(league, ann, each) for each in (soon, late)] == ["fixture-lapsed"] * 2
