"""Bans, links and the bulk void, in one season of a league whose clock and admins these tests change."""

import json
import subprocess

import pytest

from league_contracts import rpc
from league_contracts.fair_play_pb2 import VetForPrizesRequest
from tests.support.clans import found_clan
from tests.support.fair_play import false_report, won
from tests.support.matchmaking import at_once, search, search_of, status_of
from tests.support.rated_games import (
    DAY_S,
    advance_to,
    advance_to_next_day,
    career,
    effects,
    member,
    points,
    race,
    start,
    win,
)
from tests.support.rooms import get_playing, lineup, open_room, open_series, play_out
from tests.support.trust import list_each_other, trust_rank

QUICK = {"min_moves": 2, "race_min_moves": 2, "race_history_games": 0, "race_account_age_s": 0}
DAY_MS = 1000 * DAY_S
RATED = {"game": "chess", "mode": "blitz", "rated": True}


@pytest.fixture(scope="module")
def league(module_league):
    league = module_league(settings={"rating": QUICK, "gameplay": {"max_bulk_void": 3}})
    advance_to_next_day(league)
    league.admin.post("/admin/seasons", name="Fair")
    return league


@pytest.fixture
def ann(league):
    return member(league, "bitcoinia")


@pytest.fixture
def bob(league):
    return member(league, "etheryst")


def statuses(league, *match_ids):
    league.settle()
    return [league.guest.match(match_id)["status"] for match_id in match_ids]


def facts(league, kind):
    league.settle()
    told = (json.loads(link["body"])["fact"] for link in league.guest.items("/record", page_size=200))
    return [fact for fact in told if fact["type"] == kind]


def notices(league, player):
    league.settle()
    return [notice["kind"] for notice in player.items("/me/inbox") if notice["kind"].startswith("fair-")]


def outlook(player, **asked):
    return player.get("/me/outlook", game="chess", mode="blitz", **asked)


def link(league, main, *others):
    return league.admin.post(f"/admin/players/{main.id}/links", player_ids=[each.id for each in others])


def prize_bars(league, *players):
    vetting = league.call(rpc.VetForPrizes, VetForPrizesRequest(player_ids=[each.id for each in players]))
    return {each.player_id: each.problem.rule for each in vetting.obstacles}


@pytest.mark.rule("fair.linked", "fair.unlinked")
def test_only_the_main_account_plays_rated_and_results_among_linked_ones_are_void(league, ann, bob):
    cat, other, admin = member(league), member(league), league.admin
    among, others = [win(league, ann, bob, moves=2)[0], won(cat, bob)], [won(bob, other)]
    running = start(ann, cat, moves=2, mode="daily")
    search(bob, rated=True)
    preview = admin.post(f"/admin/players/{ann.id}/links-preview", player_ids=[bob.id, cat.id])
    assert preview == {"results": [{"kind": "casual", "count": 1}, {"kind": "rated", "count": 1}], "unfinished": 1}

    assert {each["player_id"] for each in link(league, ann, bob, cat)["links"]} == {bob.id, cat.id}
    assert statuses(league, *among, *others, running["id"]) == ["void", "void", "finished", "playing"]
    assert (ann.rating(kind="rated"), search_of(bob)) == ((1000, 0), None)
    assert (notices(league, bob), notices(league, ann)) == (["fair-linked"], ["fair-main"] * 2)
    assert bob.refused("POST", "/queue", game="chess", modes=["blitz"], rated=True)["rule"] == "fair.linked"
    assert other.refused("POST", "/invites", to=bob.id, **RATED)["rule"] == "fair.linked"
    assert (outlook(ann)["refusal"], prize_bars(league, ann, bob, other)) == (None, {bob.id: "fair.linked"})
    cat.resign(running)
    later, room = won(ann, bob), play_out(open_room(league, (bob, cat)), (bob, cat), [1, 0])
    assert statuses(league, running["id"], later, room["id"]) == ["void"] * 3
    assert league.guest.match(later)["ruling"]["by"] is None
    assert admin.refused("POST", f"/admin/matches/{later}/correct", result="1-0")["rule"] == "fair.linked"

    assert admin.delete(f"/admin/players/{bob.id}/link")["main_id"] is None
    assert (notices(league, bob), outlook(bob)["refusal"]) == (["fair-unlinked"], None)
    assert prize_bars(league, bob, cat) == {cat.id: "fair.linked"}
    assert statuses(league, *among, win(league, ann, bob, moves=2)[0]) == ["void", "void", "finished"]
    assert [(each["main_id"], each["linked"]) for each in facts(league, "link") if each["player_id"] == bob.id] == [
        *((ann.id, True), (ann.id, False))
    ]


@pytest.mark.rule("fair.linked")
def test_one_person_passes_on_trust_once(league, ann, bob):
    friend, second = league.sign_in(), league.sign_in()
    for one, other in ((friend, ann), (friend, bob), (second, ann)):
        list_each_other(one, other)
    bob.post(f"/players/{friend.id}/reports", category="cheating")
    assert (trust_rank(friend), trust_rank(second)) == (20, 15)
    link(league, ann, bob, second)
    assert (trust_rank(friend), trust_rank(second)) == (15, 0)
    league.admin.delete(f"/admin/players/{bob.id}/link")
    assert trust_rank(friend) == 20


def test_results_do_not_escape_a_link_by_number_by_timing_or_by_a_quick_unlinking(league, ann, bob):
    backlog = [won(ann, bob) for _ in range(26)]
    running = [start(ann, bob, moves=2, mode="daily", rated=False) for _ in range(3)]
    at_once(lambda: link(league, ann, bob), *(lambda match=match: bob.resign(match) for match in running))
    league.admin.delete(f"/admin/players/{bob.id}/link")
    assert set(statuses(league, *backlog, *(match["id"] for match in running))) == {"void"}


def test_two_links_at_once_make_no_chain_and_bad_ones_are_refused(league, ann, bob):
    admin, cat = league.admin, league.sign_in()
    answers = at_once(
        lambda: admin.send("POST", f"/admin/players/{ann.id}/links", player_ids=[bob.id]),
        lambda: admin.send("POST", f"/admin/players/{bob.id}/links", player_ids=[cat.id]),
    )
    assert sorted(answer.status_code for answer in answers) == [200, 409]
    assert admin.refused("POST", f"/admin/players/{ann.id}/links", player_ids=["0" * 64])["status"] == 404
    assert ann.refused("DELETE", f"/admin/players/{bob.id}/link")["status"] == 403


def test_a_suspension_bars_prizes_too(league, ann, bob):
    league.admin.put(f"/admin/players/{ann.id}/suspension", scope="rated")
    assert prize_bars(league, ann, bob) == {ann.id: "account.suspend"}


def preview(admin, player, since_ms):
    return admin.post(f"/admin/players/{player.id}/void-preview", since_ms=since_ms)


def void_results(admin, player, since_ms, digest=None, **fields):
    digest = digest or preview(admin, player, since_ms)["digest"]
    return admin.send("POST", f"/admin/players/{player.id}/void-results", since_ms=since_ms, digest=digest, **fields)


@pytest.mark.rule("fair.correction")
def test_one_previewed_action_takes_back_all_that_a_players_results_caused(league, ann, bob):
    admin, clans = league.admin, {found_clan(ann)["id"], found_clan(bob)["id"]}

    def state():
        league.settle()
        return (
            [who.rating(kind="rated") for who in (ann, bob)],
            [each["player_id"] for each in league.guest.items("/seasons/current/miners")].count(ann.id),
            sum(each["hashrate"] for each in ann.items("/seasons/current/hashrates") if each["clan_id"] in clans),
            points(race(league)),
            career(ann)["block_height"],
        )

    earlier, before = won(ann, bob), state()
    first, _ = win(league, ann, bob, moves=2)
    since_ms = league.guest.match(first)["finished_ms"]
    stale = preview(admin, ann, since_ms)
    assert [each["match_id"] for each in stale["items"]] == [first]
    assert preview(admin, ann, since_ms + 1)["items"] == []
    later = [win(league, bob, ann, moves=2)[0], won(ann, bob), won(bob, ann)]
    assert all(now != was for now, was in zip(state(), before, strict=True))
    assert "changed since the preview" in void_results(admin, ann, since_ms, stale["digest"]).json()["detail"]
    assert admin.refused("POST", f"/admin/players/{ann.id}/void-preview", since_ms=2**50)["rule"] == "fair.correction"

    shown = preview(admin, ann, since_ms)
    assert [(each["match_id"], each["outcome"]) for each in shown["items"]] == [
        *zip(later[::-1], ("lost", "won", "lost"), strict=True)
    ]
    assert shown["counts"] == [{"kind": "casual", "count": 2}, {"kind": "rated", "count": 1}]
    assert void_results(admin, ann, since_ms, decision="An engine").json() == {"voided": 3, "beyond_limit": 1}
    assert void_results(admin, ann, since_ms).json() == {"voided": 1, "beyond_limit": 0}
    assert statuses(league, earlier, first, *later) == ["finished", *["void"] * 4]
    assert (state(), league.guest.match(later[0])["ruling"]["decision"]) == (before, "An engine")


@pytest.mark.rule("fair.no-self-dealing")
def test_an_admin_deals_with_their_own_only_while_alone_and_the_record_says_so(league, ann, bob):
    admin, second = league.admin, league.sign_in()
    own, since_ms = won(ann, second), league.settle()["now_ms"] - DAY_MS
    link(league, admin, second)
    league.settle()
    admin.put(f"/admin/players/{bob.id}/roles", roles=["admin"])
    assert [preview(admin, ann, since_ms)[field] for field in ("own", "may_rule")] == [1, False]
    assert void_results(admin, ann, since_ms).json()["rule"] == "fair.no-self-dealing"
    assert admin.refused("DELETE", f"/admin/players/{second.id}/link")["rule"] == "fair.no-self-dealing"

    admin.put(f"/admin/players/{bob.id}/roles", roles=[])
    assert void_results(admin, ann, since_ms).json()["voided"] == 1
    admin.delete(f"/admin/players/{second.id}/link")
    assert facts(league, "own-ruling") == [{"type": "own-ruling", "match_id": own, "admin_id": admin.id}]
    assert [each["own_admin_id"] for each in facts(league, "link") if each["player_id"] == second.id] == [admin.id] * 2


def begin(league, series, *captains):
    for captain in captains:
        captain.post(f"{series['path']}/steps", step="check-in")
    league.settle()
    return get_playing(series, *captains)


def test_a_lineups_result_counts_its_substitute_and_a_bulk_void_takes_it_back(league, ann, bob):
    cat, dan, substitute = member(league), member(league), member(league)
    reds, blues = lineup(ann, cat, substitute), lineup(bob, dan)
    series = open_series(league, (reds, blues), mode="2v2", kind="rated")
    ann.put(f"{series['path']}/roster", player_ids=[ann.id, cat.id])
    begin(league, series, ann, bob)
    ann.put(f"{series['path']}/games/1", winner=0)
    ann.put(f"{series['path']}/roster", player_ids=[ann.id, substitute.id])
    play_out(series, (ann, bob), [2, 0])

    def state():
        caused = effects(league, series["id"])
        return (
            {each["lineup_id"]: each["rating"] for each in ann.items("/ladders/rocket-league/2v2", kind="rated")},
            {each["clan_id"]: each["hashrate"] for each in caused["hashrates"]},
            {each["player_id"] for each in ann.items("/seasons/current/miners")} & {ann.id, cat.id, substitute.id},
        )

    ratings, hashrates = {reds["id"]: 1020, blues["id"]: 980}, {reds["clan_id"]: 3 * 3 + 5, blues["clan_id"]: 2}
    assert state() == (ratings, hashrates, {ann.id, cat.id, substitute.id})
    assert void_results(league.admin, substitute, 1).json()["voided"] == 1
    assert state() == ({}, {}, set())


def conduct(league, player):
    league.settle()
    return player.get("/me/conduct")


@pytest.mark.rule("fair.false-report")
def test_a_later_ruling_keeps_or_withdraws_a_false_report(league, ann, bob):
    admin = league.admin
    match_id, _ = false_report(league, ann, bob), false_report(league, ann, bob)
    held = conduct(league, ann)
    assert (len(held["false_reports"]), held["banned_until_ms"] is not None) == (2, True)
    assert ann.get("/me/export")["accounts"]["conduct"] == [held] == [admin.get(f"/admin/players/{ann.id}/conduct")]
    admin.post(f"/admin/matches/{match_id}/correct", result="0-1", false_report=1, decision="As before")
    assert void_results(admin, ann, 1).json()["voided"] == 2
    assert conduct(league, ann) == held

    admin.post(f"/admin/matches/{match_id}/correct", result="1-0")
    cleared = conduct(league, ann)
    assert (cleared["false_reports"], cleared["banned_until_ms"]) == (held["false_reports"][:1], None)
    assert notices(league, ann) == ["fair-ban-ended", "fair-cleared", "fair-false-report"]


@pytest.mark.rule("fair.ban")
def test_two_false_reports_bar_rated_play_for_a_week_from_the_later(league, ann, bob):
    cat = member(league)
    false_report(league, ann, bob)
    league.advance(DAY_S)
    assert (conduct(league, ann)["banned_until_ms"], outlook(ann)["refusal"]) == (None, None)
    challenges = [cat.post("/invites", to=ann.id, game="chess", mode="daily", rated=True)]
    challenges.append(ann.post("/invites", to=bob.id, game="chess", mode="daily"))
    proposed = {"format": "series", "game": "rocket-league", "mode": "1v1", "best_of": 3, "rated": True}
    proposed["times_ms"] = [league.settle()["now_ms"] + DAY_MS]
    fixture = cat.post("/challenges", to=ann.id, **proposed)
    second = false_report(league, ann, bob, before_ruling=lambda: search(ann, rated=True))

    until_ms = league.guest.match(second)["ruling"]["at_ms"] + 7 * DAY_MS
    assert (conduct(league, ann)["banned_until_ms"], notices(league, ann)[0]) == (until_ms, "fair-ban")
    assert (search_of(ann), [status_of(each, ann) for each in challenges]) == (None, ["withdrawn", "pending"])
    assert cat.get(f"/challenges/{fixture['id']}")["status"] == "cancelled"
    for own in (
        ann.refused("POST", "/challenges", to=cat.id, **proposed),
        ann.refused("POST", "/queue", game="chess", modes=["blitz"], rated=True),
        ann.refused("POST", "/invites", to=cat.id, **RATED),
        outlook(ann, opponent_id=cat.id)["refusal"],
    ):
        assert (own["rule"], own["until_ms"]) == ("fair.ban", until_ms)
    told = cat.refused("POST", "/invites", to=ann.id, **RATED)
    assert (told["rule"], told.get("until_ms"), "false" in told["detail"]) == ("fair.ban", None, False)
    series = open_series(league, (ann, cat), kind="rated")
    for reader, end_ms in ((ann, until_ms), (cat, None)):
        (obstacle,) = reader.get(f"{series['path']}/outlook")["obstacles"]
        assert (obstacle["problem"]["rule"], obstacle["problem"]["until_ms"]) == ("fair.ban", end_ms)
    played = begin(league, series, ann, cat)
    assert (played["kind"], played["casual"]["rule"]) == ("casual", "fair.ban")
    league.admin.post(f"/admin/matches/{series['id']}/void")
    assert (statuses(league, won(ann, cat)), prize_bars(league, ann)) == (["finished"], {})

    advance_to(league, until_ms - 60_000)
    assert outlook(ann)["refusal"]["rule"] == "fair.ban"
    advance_to(league, until_ms)
    assert notices(league, ann)[0] == "fair-ban-ended"
    assert league.guest.match(win(league, ann, cat, moves=2)[0])["kind"] == "rated"


def test_audit_and_rebuild_agree_after_all_of_that(league, ann, bob):
    win(league, ann, bob, moves=2)
    assert void_results(league.admin, ann, 1).json()["voided"] == 1
    league.settle()
    assert "The outcome is the same." in league.cli("rebuild")
    done = subprocess.run(
        [*league.command, "audit", league.url], env=league.environment, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stdout + done.stderr
