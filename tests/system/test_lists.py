"""Lists give the right rows whichever index serves them, and read few others."""

from dataclasses import replace
from itertools import product

import pytest
import uvloop

from league_cli.bench.lists.survey import Survey, fill_league
from league_contracts import rpc
from tests.support.player import play
from tests.support.tournaments import draft_tournament, new_organiser, open_tournament

MATCHES = 100_000
# They work out a player's trust, or a pot's funding, for each item of the page.
WORK_FOR_EACH_ITEM = {"ListTeamCandidates", "ListPlayerReports", "ListPayoutLists"}


def test_every_filter_of_matches_gives_its_part_of_the_whole_list(league):
    player, other = league.sign_in(), league.sign_in()
    for game, moves in (("chess", ["e4", "e5"]), ("blockli", []), ("blockli", ["e2", "e8"])):
        match, players = player.start_game(other, game=game, mode="rapid")
        play(match, players, moves)
        player.resign(match)
        player.post("/practice", game=game, side=0)
    player.start_game(other, mode="daily")
    own = player.get("/me/matches")["items"]
    assert {each["status"] for each in own} == {"playing", "finished", "aborted"}
    assert [each["kind"] for each in own].count("practice") == 3
    public = [each for each in own if each["kind"] != "practice"]

    for status, game in product(("", "playing", "finished", "aborted"), ("", "chess", "blockli")):
        asked = {"status": status, "game": game, "page_size": 2}
        for whole, path, more in ((own, "/me/matches", {}), (public, "/matches", {"player_id": player.id})):
            expected = [each["id"] for each in whole if status in ("", each["status"]) and game in ("", each["game"])]
            assert [each["id"] for each in player.items(path, **asked, **more)] == expected
        # Nobody else has started a match since.
        newest = league.guest.get("/matches", **asked)["items"][: len(expected)]
        assert [each["id"] for each in newest] == expected[:2]
    assert player.get("/me/matches", status="playing", page_size=1)["total"] == 3
    assert player.get("/me/matches", refereed=False)["items"] == []
    for match in player.playing():
        player.resign(match)


def test_names_of_tournaments_leave_out_the_drafts_of_others(league):
    organiser = new_organiser(league)
    shown, draft = open_tournament(league, organiser, name="Shown"), draft_tournament(league, organiser, name="Secret")
    ids = [shown["id"], draft["id"], "unknown"]
    names = [{"id": shown["id"], "name": "Shown"}, {"id": draft["id"], "name": "Secret"}]
    for viewer, count in ((league.guest, 1), (league.sign_in(), 1), (organiser, 2), (league.admin, 2)):
        assert viewer.get("/tournament-names", ids=ids)["items"] == names[:count]
    assert league.guest.get("/tournament-names")["items"] == []
    organiser.post(f"{shown['path']}/cancel", reason="Only its name was needed.")


@pytest.fixture(scope="module")
def large(module_league):
    league = module_league()
    return league, uvloop.run(fill_league(league, MATCHES))


@pytest.mark.long
def test_no_list_scans_a_table_or_walks_an_index_to_its_end(large):
    findings = uvloop.run(Survey(*large).run())
    assert findings.figures()["scans"] == 0, list(findings.remarks())
    assert findings.figures()["most_rows_read"] < MATCHES / 4, list(findings.remarks())
    assert {each.route for each in findings.visits if each.rows > MATCHES / 10} <= WORK_FOR_EACH_ITEM


@pytest.mark.long
def test_a_ranking_keeps_its_positions_from_page_to_page(large):
    league, _ = large
    expected = league.sql(
        """SELECT player_id, rank() OVER (ORDER BY points DESC) FROM league_rating.season_points
           ORDER BY points DESC, player_id"""
    )
    found = league.guest.items("/seasons/current/points/hyperbitcoinization", page_size=200)
    assert [(each["player_id"], each["position"]) for each in found] == [tuple(row) for row in expected]


@pytest.mark.long
def test_the_benchmark_notices_a_missing_index(large):
    league, filled = large
    league.sql("DROP INDEX league_rating.blocks_by_winner, league_gameplay.participants_by_game")
    concerned = [each for each in filled.probes if each.route in (rpc.ListBlocks, rpc.ListMyMatches)]
    findings = uvloop.run(Survey(league, replace(filled, probes=concerned)).run())
    assert {(visit.route, *reading.scanned) for visit, reading in findings.scans} == {("ListBlocks", "blocks")}
    # Without a scan, the veteran's every match is read in search of a game that they never played.
    assert max(each.rows for each in findings.visits if "game=fc27" in each.request) >= MATCHES / 50
