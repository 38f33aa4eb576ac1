"""The live queue, through the gateway. Deadlines are approached to a few seconds; pure tests have the instant."""

from contextlib import closing
from functools import partial

import pytest

from tests.support.matchmaking import (
    BLITZ,
    Crowd,
    advance_to,
    at_once,
    matches_of,
    opponents_of,
    search,
    search_of,
    start_behind_its_back,
    status_of,
)
from tests.support.player import play
from tests.support.waiting import eventually

MARGIN_MS = 8_000


@pytest.fixture
def crowd(league):
    with closing(Crowd(league)) as crowd:
        yield crowd


@pytest.mark.rule("queue.window", "queue.one-live-game")
def test_joining_twice_is_one_ticket_and_then_one_game(league, crowd):
    a, b = crowd(), crowd()
    first = search(a)
    league.advance(10)
    assert search(a)["since_ms"] == first["since_ms"]
    league.settle()
    assert (first["ratings"], first["window"]) == ([1000], 150)
    assert [each["player_id"] for each in league.guest.get("/lobby")["searches"]].count(a.id) == 1
    assert matches_of(a) == []

    search(b)
    league.settle()
    (match,) = matches_of(a)
    assert sorted(match["players"]) == sorted([a.id, b.id])
    assert (match["mode"], match["kind"], match["origin"]["kind"]) == ("blitz", "casual", "queue")
    assert a.get("/queue") == b.get("/queue") == {"search": None, "other_modes": [], "hint_ms": None, "ended": None}


def test_a_different_search_replaces_the_first_and_starts_its_wait_anew(league, crowd):
    a, b = crowd(), crowd()
    search(a, "blitz")
    league.advance(30)
    assert search(a, "rapid")["window"] == 150
    search(b, "blitz")
    league.settle()
    assert (search_of(a)["modes"], matches_of(a)) == (["rapid"], [])


def test_a_player_who_has_left_is_not_paired(league, crowd):
    a, b = crowd(), crowd()
    search(a)
    a.delete("/queue")
    a.delete("/queue")
    search(b)
    league.settle()
    assert (search_of(a), matches_of(b)) == (None, [])


@pytest.mark.rule("queue.window")
@pytest.mark.parametrize(("gap", "after_s"), [(150, 0), (151, 30), (300, 30), (301, 60), (3000, 570)])
def test_a_search_reaches_150_further_every_30_seconds(league, crowd, gap, after_s):
    a, b = crowd(blitz=1000), crowd(blitz=1000 + gap)
    search(a)
    due_ms = search(b)["since_ms"] + after_s * 1000
    if after_s:
        advance_to(league, due_ms - MARGIN_MS)
        assert matches_of(a) == []
        assert (search_of(b)["window"], search_of(b)["widens_ms"]) == (150 * after_s // 30, due_ms)
    advance_to(league, due_ms)
    assert opponents_of(a) == [b.id]


@pytest.mark.rule("queue.window")
def test_a_search_is_centred_on_the_rating_that_results_have_made(league, crowd):
    a, b = crowd(), crowd()
    match, players = a.start_game(b)
    play(match, players, ["e2e4", "e7e5"])
    b.resign(match)
    league.settle()
    assert search(a, "either")["ratings"] == [1020, 1000]


@pytest.mark.rule("queue.mutual")
def test_a_gap_must_fit_the_newcomers_window_too(league, crowd):
    a, b = crowd(blitz=1000), crowd(blitz=1200)
    search(a)
    league.advance(120)
    search(b)
    league.settle()
    assert (search_of(a)["window"], matches_of(a)) == (750, [])
    league.advance(30)
    assert opponents_of(a) == [b.id]


@pytest.mark.rule("queue.mutual")
def test_the_longer_wait_comes_first(league, crowd):
    longer, shorter, newcomer = crowd(blitz=1000), crowd(blitz=1200), crowd(blitz=1100)
    for player in (longer, shorter, newcomer):
        search(player)
        league.advance(1)
    assert opponents_of(newcomer) == [longer.id]
    assert search_of(shorter)


@pytest.mark.rule("queue.mutual")
def test_the_smaller_gap_comes_first(league, crowd):
    """Both of the others come into reach in the same pass, by a correction of the first player's rating."""
    chooser, further, nearer = crowd(blitz=5000), crowd(blitz=1000), crowd(blitz=1200)
    for player in (chooser, further, nearer):
        search(player)
        league.advance(1)
    league.sql("UPDATE league_matchmaking.ratings SET rating = 1110 WHERE player_id = $1", chooser.id)
    league.advance(1)
    assert opponents_of(chooser) == [nearer.id]


@pytest.mark.rule("queue.same-mode")
def test_blitz_and_rapid_never_meet_and_both_stay_queued(league, crowd):
    a, b = crowd(), crowd()
    search(a, "blitz")
    search(b, "rapid")
    league.advance(60)
    assert (search_of(a)["modes"], search_of(b)["modes"], matches_of(a)) == (["blitz"], ["rapid"], [])


@pytest.mark.rule("elo.no-season")
def test_without_a_season_a_rated_search_says_that_it_is_casual_and_meets_a_casual_one(league, crowd):
    rated, casual = crowd(blitz=1500), crowd(blitz=1500)
    own = search(rated, rated=True)
    assert (own["rated"], own["casual"]["rule"], own["ratings"]) == (True, "elo.no-season", [1500])
    assert search(casual)["casual"] is None
    league.settle()
    assert (opponents_of(rated), matches_of(rated)[0]["kind"]) == ([casual.id], "casual")


@pytest.mark.rule("queue.either")
@pytest.mark.parametrize(("mode", "other_mode"), [("blitz", "rapid"), ("rapid", "blitz")])
def test_either_takes_any_mode_and_then_ends_in_all(league, crowd, mode, other_mode):
    a, b, c = crowd(), crowd(), crowd()
    assert search(a, "either")["modes"] == ["blitz", "rapid"]
    search(b, mode)
    league.settle()
    search(c, other_mode)
    league.settle()
    assert [match["mode"] for match in matches_of(a)] == [mode]
    assert (search_of(a), search_of(c)["modes"]) == (None, [other_mode])


@pytest.mark.rule("queue.either")
def test_either_gets_one_game_when_both_modes_arrive_together(league, crowd):
    a, b, c = crowd(), crowd(), crowd()
    search(a, "blitz", "rapid")
    at_once(partial(search, b, "blitz"), partial(search, c, "rapid"))
    league.settle()
    (opponent,) = opponents_of(a)
    (left_over,) = (each for each in (b, c) if each.id != opponent)
    assert search_of(left_over)
    assert matches_of(left_over) == []


@pytest.mark.rule("queue.switch-hint")
def test_after_30_seconds_a_player_is_shown_who_searches_another_mode(league, crowd):
    a, rapid, distant = crowd(), crowd(), crowd(blitz=3000)
    hint_ms = search(a, "blitz")["since_ms"] + 30_000
    search(rapid, "rapid")
    search(distant, "blitz")
    advance_to(league, hint_ms - MARGIN_MS)
    assert (a.get("/queue")["hint_ms"], a.get("/queue")["other_modes"]) == (hint_ms, [])
    advance_to(league, hint_ms)
    assert [(each["player_id"], each["modes"]) for each in a.get("/queue")["other_modes"]] == [(rapid.id, ["rapid"])]


@pytest.mark.rule("invite.open")
def test_the_lobby_shows_guests_who_is_searching_and_online(league, crowd):
    a = crowd()
    with league.guest.socket() as watcher, a.socket() as own:
        watcher.subscribe("lobby")
        search(a, "either")
        watcher.expect("changed", topic="lobby", what="searches")
        own.expect("changed", topic="me", what="search")
        lobby = league.guest.get("/lobby")
        assert [each["player_id"] for each in lobby["searches"]] == [a.id]
        assert {each["mode"]: each["searching"] for each in lobby["queues"] if each["game"] == "chess"} == {
            "blitz": 1,
            "rapid": 1,
        }
        eventually(lambda: league.guest.get(f"/players/{a.id}")["online"] and league.guest.get("/lobby")["online"])


@pytest.mark.rule("queue.one-live-game")
def test_someone_in_a_live_match_can_neither_search_nor_invite_until_it_ends(league, crowd):
    a, b = crowd(), crowd()
    match, _ = a.start_game(b)
    for problem in (
        a.refused("POST", "/queue", game="chess", modes=["rapid"]),
        b.refused("POST", "/invites", **BLITZ),
    ):
        assert (problem["status"], problem["rule"]) == (409, "queue.one-live-game")
        assert "live match" in problem["detail"]
    a.resign(match)
    search(a)
    league.settle()
    assert search_of(a)


def by_invite(league, a, b):
    b.start_game(a)


def by_queue(league, a, b):
    search(b, "rapid")


@pytest.mark.rule("queue.one-live-game")
@pytest.mark.parametrize("start", [by_invite, by_queue, start_behind_its_back])
def test_starting_a_match_by_any_route_withdraws_searches_and_invites(league, crowd, start):
    a, b, c = crowd(), crowd(), crowd()
    search(a, "either")
    sent, posted = a.post("/invites", to=c.id, **BLITZ), a.post("/invites", posted=True, **BLITZ)
    received, unrelated = c.post("/invites", to=a.id, **BLITZ), c.post("/invites", **BLITZ)
    start(league, a, b)
    league.settle()
    assert (opponents_of(a), search_of(a)) == ([b.id], None)
    assert [status_of(each, c) for each in (sent, posted, received, unrelated)] == ["withdrawn"] * 3 + ["pending"]
    assert c.refused("POST", f"/invites/{sent['id']}/accept")["rule"] == "queue.one-live-game"


@pytest.mark.rule("queue.one-live-game")
def test_a_crowd_that_joins_at_once_gets_one_game_each(league, crowd):
    players = [crowd() for _ in range(20)]
    joins = [partial(each.send, "POST", "/queue", game="chess", modes=["either"]) for each in players]
    assert {answer.status_code for answer in at_once(*joins, *joins)} <= {200, 409}
    league.settle()
    assert [(len(matches_of(each)), search_of(each)) for each in players] == [(1, None)] * 20


def test_after_leaving_while_being_paired_the_match_is_there_or_never_comes(league, crowd):
    def leave(player):
        player.delete("/queue")
        return opponents_of(player)

    for _ in range(8):
        a, b = crowd(), crowd()
        search(a)
        on_leaving, _ = at_once(partial(leave, a), partial(search, b))
        league.settle()
        assert (opponents_of(a), search_of(a)) == (on_leaving, None)
        assert (search_of(b) is None) == bool(on_leaving)
        b.delete("/queue")


@pytest.mark.rule("queue.one-live-game")
def test_being_paired_while_an_invite_is_accepted_gives_one_match(league, crowd):
    for _ in range(5):
        a, searcher, invitee = crowd(), crowd(), crowd()
        search(a)
        accept = partial(invitee.send, "POST", f"/invites/{a.post('/invites', to=invitee.id, **BLITZ)['id']}/accept")
        answer, _ = at_once(accept, partial(search, searcher))
        league.settle()
        outcome = answer.status_code, opponents_of(a), bool(search_of(searcher))
        assert outcome in [(200, [invitee.id], True), (409, [searcher.id], False)]
        searcher.delete("/queue")


@pytest.mark.rule("account.suspend")
def test_a_suspension_ends_the_searches_that_it_bars(league, crowd):
    rated, casual, barred = crowd(blitz=9000), crowd(), crowd()
    search(rated, rated=True)
    search(casual)
    search(barred, "rapid")
    for player, scope in ((rated, "rated"), (casual, "rated"), (barred, "everything")):
        league.admin.put(f"/admin/players/{player.id}/suspension", scope=scope, reason="Engine use")
    league.settle()
    assert [each["player_id"] for each in league.guest.get("/lobby")["searches"]] == [casual.id]
    assert rated.get("/queue")["ended"]["rule"] == "account.suspend"
    assert rated.refused("POST", "/queue", game="chess", modes=["blitz"], rated=True)["rule"] == "account.suspend"


@pytest.mark.rule("account.delete")
def test_searches_and_invites_are_in_a_players_download_and_end_with_the_account(league, crowd):
    a = crowd()
    search(a)
    invite = a.post("/invites", **BLITZ)
    download = a.get("/me/export")
    assert invite["id"] in str(download)
    assert "widens_ms" in str(download)
    a.delete("/me")
    league.settle()
    assert (league.guest.get("/lobby")["searches"], status_of(invite, league.guest)) == ([], "withdrawn")


@pytest.mark.parametrize(
    ("body", "named"),
    [
        ({}, "`game`"),
        ({"game": "Chess", "modes": ["blitz"]}, "chess"),
        ({"game": "chess"}, "blitz, rapid"),
        ({"game": "chess", "modes": ["blitz", "bullet"]}, "blitz, rapid"),
        ({"game": "chess", "modes": "blitz"}, "`modes`"),
        ({"game": "chess", "modes": ["blitz"], "rated": "yes"}, "`rated`"),
    ],
)
def test_a_bad_search_names_the_cause_and_leaves_the_standing_one(crowd, body, named):
    a = crowd()
    standing = search(a, "rapid")
    assert named in a.refused("POST", "/queue", **body)["detail"]
    assert search_of(a) == standing


def test_a_guest_cannot_search(league):
    assert league.guest.refused("POST", "/queue", game="chess", modes=["blitz"])["status"] == 401


def test_pairings_and_waits_are_counted(league, crowd):
    def count(name):
        lines = league.metrics("matchmaking").splitlines()
        return sum(float(line.split()[-1]) for line in lines if line.startswith(name + "{"))

    names = "league_searches_total", "league_pairings_total", "league_queue_wait_seconds_count"
    before = [count(name) for name in names]
    search(crowd())
    search(crowd())
    league.settle()
    assert [count(name) - was for name, was in zip(names, before, strict=True)] == [2, 1, 2]
