"""Rated searches and invites, from before a season until after it. The tests run in that order."""

from contextlib import closing

import pytest

from tests.support.matchmaking import BLITZ, Crowd, advance_to, matches_of, opponents_of, search, search_of
from tests.support.player import play, seats

DAY_MS = 86_400_000


@pytest.fixture(scope="module")
def league(module_league):
    league = module_league()
    # No day ends in the middle of a test.
    advance_to(league, (league.settle()["now_ms"] // DAY_MS + 1) * DAY_MS + 1_000)
    return league


@pytest.fixture
def season(league):
    if not league.guest.get("/seasons")["items"]:
        league.admin.post("/admin/seasons", name="Genesis")
    return league.guest.get("/seasons/current")


@pytest.fixture
def crowd(league):
    with closing(Crowd(league)) as crowd:
        yield crowd


@pytest.fixture
def trusted(league, crowd):
    return lambda **ratings: set_member(league, crowd(**ratings), True)


def set_member(league, player, member):
    league.admin.put(f"/admin/players/{player.id}/membership", member=member)
    return player


def win(match, winner, loser):
    play(match, seats(match, winner, loser), ["e2e4", "e7e5"])
    loser.resign(match)
    # The next rated game waits only briefly for this result.
    winner.post("/sandbox/clock", advance_seconds=0)
    return match


def beat(winner, loser, **terms):
    return win(winner.start_game(loser, **terms)[0], winner, loser)


def casual_rule(invite, viewer):
    return (viewer.get(f"/invites/{invite['id']}")["casual"] or {}).get("rule")


@pytest.mark.rule("elo.no-season", "trust.gate")
def test_nobody_needs_trust_until_block_0_which_then_sorts_out_what_waits(league, crowd, trusted):
    member, stranger, other = trusted(blitz=3000), crowd(blitz=6000), crowd()
    assert beat(stranger, other, rated=True)["kind"] == "casual"
    invite = member.post("/invites", to=stranger.id, rated=True, **BLITZ)
    assert invite["casual"]["rule"] == casual_rule(invite, stranger) == "elo.no-season"
    place = search(member, rated=True)
    search(stranger, "rapid", rated=True)

    league.admin.post("/admin/seasons", name="Genesis")
    league.settle()
    assert search_of(member) == place | {"ratings": [1000], "casual": None}
    assert stranger.get("/queue")["ended"]["rule"] == "trust.gate"
    assert casual_rule(invite, member) is None
    assert stranger.refused("POST", f"/invites/{invite['id']}/accept")["rule"] == "trust.gate"


@pytest.mark.rule("trust.gate")
def test_rated_play_by_or_with_an_untrusted_player_is_refused(league, season, crowd, trusted):
    member, demoted, stranger = trusted(), trusted(), crowd()
    match = beat(member, demoted, rated=True)
    set_member(league, demoted, False)
    link = member.post("/invites", rated=True, **BLITZ)
    own = [
        stranger.refused("POST", "/queue", game="chess", modes=["blitz"], rated=True),
        stranger.refused("POST", "/invites", rated=True, **BLITZ),
        stranger.refused("POST", "/invites", to=member.id, rated=True, game="chess", mode="daily"),
        stranger.refused("POST", f"/invites/{link['id']}/accept"),
        demoted.refused("POST", f"/matches/{match['id']}/rematch"),
    ]
    others = [
        member.refused("POST", "/invites", to=stranger.id, rated=True, **BLITZ),
        member.refused("POST", f"/matches/{match['id']}/rematch"),
    ]
    assert {(each["status"], each["rule"]) for each in own + others} == {(403, "trust.gate")}
    assert ["yours is" in each["detail"] for each in own + others] == [True] * 5 + [False] * 2
    assert beat(stranger, member)["kind"] == "casual"


@pytest.mark.rule("queue.same-mode")
def test_rated_meets_only_rated_by_the_seasons_ratings(league, season, trusted):
    a, b, casual = trusted(blitz=3000), trusted(), trusted()
    search(casual)
    assert search(a, rated=True)["ratings"] == [1000]
    league.advance(60)
    assert matches_of(a) == []
    assert BLITZ | {"searching": 2, "for_casual": 1, "for_rated": 1} in league.guest.get("/lobby")["queues"]
    search(b, rated=True)
    league.settle()
    assert (opponents_of(a), matches_of(a)[0]["kind"]) == ([b.id], "rated")
    assert search_of(casual)
    win(matches_of(a)[0], a, b)
    league.settle()
    assert (search(a, rated=True)["ratings"], search(a)["ratings"]) == ([1020], [3000])


@pytest.mark.rule("trust.gate")
def test_who_has_lost_their_trust_is_taken_out_and_their_opponent_keeps_their_place(league, season, trusted):
    demoted, innocent = trusted(), trusted()
    search(demoted, rated=True)
    set_member(league, demoted, False)
    place = search(innocent, rated=True)
    league.settle()
    ended = demoted.get("/queue")["ended"]
    assert (ended["rule"], "yours is 0" in ended["detail"]) == ("trust.gate", True)
    assert (search_of(innocent)["since_ms"], matches_of(innocent)) == (place["since_ms"], [])


@pytest.mark.rule("season.pair-limit")
def test_a_fourth_match_of_the_day_is_announced_as_casual_and_the_queue_waits_for_tomorrow(league, season, trusted):
    a, b, c = trusted(), trusted(), trusted()
    played = [beat(a, b, rated=True), beat(b, a, rated=True), beat(a, b, rated=True)]
    assert [match["kind"] for match in played] == ["rated"] * 3
    link = a.post("/invites", rated=True, **BLITZ)
    rematch = a.post(f"/matches/{played[-1]['id']}/rematch")
    assert rematch["casual"]["rule"] == b.get("/me/invites")["items"][0]["casual"]["rule"] == "season.pair-limit"
    assert [casual_rule(link, viewer) for viewer in (a, b, c)] == [None, "season.pair-limit", None]
    assert win(b.match(b.post(f"/invites/{rematch['id']}/accept")["match_id"]), b, a)["kind"] == "casual"

    for player in (a, b):
        search(player, "either", rated=True)
    league.settle()
    rapid = win(matches_of(a)[0], a, b)
    assert (rapid["mode"], rapid["kind"]) == ("rapid", "rated")

    for player in (a, b):
        search(player, rated=True)
    league.advance(60)
    search(c, rated=True)
    league.settle()
    assert len(opponents_of(c)) == 1
    met = a if opponents_of(c) == [a.id] else b
    win(matches_of(c)[0], c, met)
    search(met, rated=True)
    advance_to(league, rematch["casual"]["until_ms"] - 60_000)
    assert a.playing() == []
    advance_to(league, rematch["casual"]["until_ms"])
    assert [(match["kind"], set(match["players"])) for match in a.playing()] == [("rated", {a.id, b.id})]


@pytest.mark.rule("season.friendly")
@pytest.mark.parametrize("mode", ["blitz", "daily"])
def test_a_friendly_needs_no_trust_and_moves_no_rating(league, season, crowd, trusted, mode):
    a, b = trusted(), crowd()
    match = beat(a, b, mode=mode, rated=True, friendly=True)
    league.settle()
    assert match["kind"] == "friendly"
    assert a.items(f"/players/{a.id}/ratings") == b.items(f"/players/{b.id}/ratings") == []
    assert b.post(f"/matches/{match['id']}/rematch")["friendly"]


@pytest.mark.rule("elo.no-season", "queue.same-mode")
def test_when_the_season_ends_a_rated_search_meets_a_casual_one(league, season, crowd, trusted):
    advance_to(league, season["ends_ms"] - 60_000)
    rated, casual = trusted(), crowd()
    search(rated, rated=True)
    search(casual)
    league.settle()
    assert matches_of(rated) == []
    advance_to(league, season["ends_ms"])
    assert (opponents_of(rated), matches_of(rated)[0]["kind"]) == ([casual.id], "casual")
