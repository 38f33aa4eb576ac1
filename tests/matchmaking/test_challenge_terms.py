"""What a challenge may propose, who may send it, and how many."""

from dataclasses import replace

import pytest

from league_contracts.challenges_pb2 import CreateChallengeRequest
from league_contracts.clans_pb2 import Clan, ClanDetail, ClanMember, Lineup
from league_matchmaking.challenges.challenge import Actor, Side
from league_matchmaking.challenges.clan_sides import challenger_of, clan_side
from league_matchmaking.challenges.limits import check_limits
from league_matchmaking.challenges.machine import create
from league_matchmaking.challenges.terms import TeamFormat, room_terms, team_terms, with_times
from league_matchmaking.settings import Settings
from league_runtime.instant import Instant
from league_runtime.refusal import Refusal

MINUTE, DAY = 60_000, 86_400_000
SETTINGS = Settings()
BOB = "b" * 64
TEAMS = TeamFormat(("chess", "blockli"), "rapid", (2, 3), 30 * MINUTE)


def duel(**fields):
    return room_terms(CreateChallengeRequest(**{"format": "duel", "game": "fc26", "to": BOB} | fields))


def series(**fields):
    return duel(**{"format": "series", "game": "rocket-league", "mode": "2v2", "best_of": 3, "to": "clan"} | fields)


def team(**fields):
    return team_terms(CreateChallengeRequest(**{"game": "chess", "boards": 2, "to": "clan"} | fields), TEAMS)


def refused(action, *arguments, **fields):
    with pytest.raises(Refusal) as caught:
        action(*arguments, **fields)
    return caught.value


def test_a_duel_is_one_casual_game_or_a_friendly_and_never_rated():
    assert (duel().mode, duel().best_of, duel().kind, duel(friendly=True).kind) == ("1v1", 1, "casual", "friendly")
    refusal = refused(duel, rated=True)
    assert (refusal.rule, "series" in refusal.detail) == ("duel.always-casual", True)


@pytest.mark.parametrize(
    ("make", "fields", "rule"),
    [
        (duel, {"format": "cup"}, None),
        (duel, {"game": "chess"}, "duel.scheduled"),
        (duel, {"mode": "2v2"}, "duel.scheduled"),
        (duel, {"best_of": 3}, "duel.scheduled"),
        (duel, {"to": "clan"}, "duel.scheduled"),
        (series, {"game": "fc26", "mode": "3v3"}, "series.challenge"),
        (series, {"to": BOB}, "series.challenge"),
        (series, {"to": ""}, "series.challenge"),
        (series, {"boards": 2}, "series.challenge"),
        (series, {"rated": True, "friendly": True}, None),
        (team, {"game": "morris"}, "team.format"),
        (team, {"mode": "blitz"}, "team.format"),
        (team, {"best_of": 3}, "team.format"),
    ],
)
def test_terms_that_do_not_fit_the_format_are_refused(make, fields, rule):
    refusal = refused(make, **fields)
    assert (refusal.status, refusal.rule) == (422, rule)


@pytest.mark.rule("series.challenge")
@pytest.mark.parametrize(("game", "lengths"), [("rocket-league", (3, 5)), ("fc27", (1, 3)), ("aoe2", (1, 3))])
def test_the_challenger_picks_one_of_the_games_lengths(game, lengths):
    for best_of in range(7):
        if best_of in lengths:
            assert series(game=game, best_of=best_of).best_of == best_of
        else:
            assert refused(series, game=game, best_of=best_of).rule == "series.challenge"


@pytest.mark.rule("team.format")
def test_the_challenging_captain_chooses_two_or_three_boards_of_rapid():
    assert [(team(boards=count).boards, team(boards=count).mode) for count in (2, 3)] == [(2, "rapid"), (3, "rapid")]
    assert {refused(team, boards=count).rule for count in (0, 1, 4)} == {"team.format"}
    assert (team().kind, team(rated=True).kind) == ("friendly", "rated")


@pytest.mark.rule("duel.scheduled", "series.challenge")
@pytest.mark.parametrize(("terms", "rule"), [(duel(), "duel.scheduled"), (series(), "series.challenge")])
def test_one_to_three_distinct_future_times_at_most_fourteen_days_ahead(terms, rule):
    assert with_times(terms, [1001], 1000, SETTINGS).times_ms == (1001,)
    assert with_times(terms, [14 * DAY, 1, 2], 0, SETTINGS).times_ms == (1, 2, 14 * DAY)
    for times, cause in [
        ([], "from 1 to 3"),
        ([1, 2, 3, 4], "from 1 to 3"),
        ([5, 0], "Time 2 has passed"),
        ([5, 6, 5], "Time 3 is the same as time 1"),
        ([14 * DAY + 1], "more than 14 days ahead"),
    ]:
        refusal = refused(with_times, terms, times, 0, SETTINGS)
        assert (refusal.rule, cause in refusal.detail) == (rule, True)


def test_a_team_matchs_time_must_be_proposed_before_its_lock():
    assert with_times(team(), [30 * MINUTE], -1, SETTINGS)
    assert refused(with_times, team(), [30 * MINUTE], 0, SETTINGS).rule == "team.lock"


@pytest.mark.rule("series.challenge")
def test_a_captain_challenges_another_clan_and_a_player_another_player():
    assert challenger_of(series(), Actor("ann", "own", leads=True), "other") == "own"
    assert challenger_of(series(mode="1v1", to=BOB), Actor("ann", "own"), BOB) == "ann"
    for actor, to, status in [
        (Actor("ann"), "other", 403),
        (Actor("ann", "own"), "other", 403),
        (Actor("ann", "own", leads=True), "own", 422),
    ]:
        assert refused(challenger_of, series(), actor, to).status == status
    assert refused(challenger_of, duel(), Actor(BOB), BOB).status == 422


def test_a_clan_must_stand_and_have_enough_players():
    members = [ClanMember(player_id="ann", role="owner"), ClanMember(player_id="bob", role="member")]
    lineup = Lineup(id="l", game="rocket-league", mode="2v2", player_ids=["ann", "bob"])
    detail = ClanDetail(clan=Clan(id="c", name="Miners"), members=members, lineups=[lineup])
    assert clan_side(series(), detail) == Side("c", ("ann",), "l")
    assert clan_side(team(), detail) == Side("c", ("ann",))
    assert "too few for 3 boards" in refused(clan_side, team(boards=3), detail).detail
    assert "has none" in refused(clan_side, series(mode="3v3"), detail).detail
    detail.lineups[0].player_ids.pop()
    assert "needs 2 players" in refused(clan_side, series(), detail).detail
    detail.clan.disbanded_ms = 1
    assert refused(clan_side, team(), detail).rule == "clan.membership"


def sent(terms, opponents, status="pending", at_ms=DAY):
    terms = replace(terms, times_ms=(14 * DAY,))
    made = [create("c", terms, (Side("ann", ()), Side(to, ())), "ann", at(at_ms), SETTINGS).state for to in opponents]
    return [replace(each, status=status) for each in made]


def at(now_ms):
    return Instant(now_ms, now_ms)


@pytest.mark.rule("duel.scheduled-limit")
@pytest.mark.parametrize("status", ["pending", "withdrawn"])
def test_ten_scheduled_challenges_a_utc_day_and_three_to_one_player(status):
    last_moment = at(2 * DAY - 1)
    for allowed, one_more in [("abcdefghi", "j"), ("zz", "z")]:
        check_limits(duel(), "z", sent(duel(), allowed, status), last_moment, SETTINGS)
        earlier = sent(duel(), allowed + one_more, status)
        refusal = refused(check_limits, duel(game="aoe2"), "z", earlier, last_moment, SETTINGS)
        assert (refusal.status, refusal.rule, refusal.until_ms) == (429, "duel.scheduled-limit", 2 * DAY)
        check_limits(duel(), "z", earlier, at(2 * DAY), SETTINGS)
        check_limits(series(), "z", earlier, last_moment, SETTINGS)
    check_limits(duel(), "y", sent(duel(), "zzz", status), last_moment, SETTINGS)


@pytest.mark.rule("series.challenge")
def test_a_side_has_ten_unanswered_challenges_three_with_one_opponent_and_sends_twenty_a_day():
    for allowed, one_more in [("abcdefghi", "j"), ("zz", "z")]:
        check_limits(series(), "z", sent(series(), allowed), at(DAY), SETTINGS)
        earlier = sent(series(), allowed) + sent(team(), one_more)
        refusal = refused(check_limits, series(), "z", earlier, at(8 * DAY - 1), SETTINGS)
        assert (refusal.status, refusal.rule, refusal.until_ms) == (429, "series.challenge", 8 * DAY)
        check_limits(series(), "z", earlier, at(8 * DAY), SETTINGS)
    check_limits(team(), "z", sent(series(), "z" * 19, "withdrawn"), at(DAY), SETTINGS)
    assert (
        refused(check_limits, team(), "z", sent(series(), "z" * 20, "withdrawn"), at(DAY), SETTINGS).until_ms == 2 * DAY
    )
