"""Team results in the record: their bonus, and the audit of them and their boards."""

import pytest

from league_cli.audit.findings import Disagreement
from league_cli.audit.record import Auditor
from league_cli.audit.teams import Teams
from league_rating.record.facts import TeamResult
from tests.rating.records import WEEK, Story, record_of, result


def team(winner="home", revision=1, started_ms=0, match_id="t", **fields):
    usual = {"game": "chess", "kind": "rated", "status": "finished", "forfeit": False, "boards": ()}
    clans = {"clan_ids": ("home", "away"), "winner_id": winner}
    return TeamResult(match_id=match_id, revision=revision, started_ms=started_ms, **clans, **usual | fields)


def earned(story):
    return {key: total for key, (total,) in story.books.hashrates.items() if total}


@pytest.mark.rule("team.score")
def test_the_winner_of_a_rated_team_match_gets_five_and_a_revision_moves_them():
    story = Story()
    story.enter(team(started_ms=story.now))
    assert earned(story) == {(1, "home"): 5}
    story.enter(team("away", 3, story.now))
    assert story.enter(team("home", 2, story.now)) is None
    assert earned(story) == {(1, "away"): 5}
    story.enter(team(None, 4, story.now))
    story.enter(team(started_ms=story.now, match_id="friendly", kind="friendly"))
    assert earned(story) == {}


def test_the_bonus_belongs_to_the_season_in_which_the_match_started():
    story = Story()
    story.end_season()
    ended_ms = story.now
    story.wait(WEEK)
    story.open_season()
    story.enter(team(started_ms=ended_ms - 1))
    story.enter(team("away", started_ms=ended_ms, match_id="between"))
    assert earned(story) == {(1, "home"): 5}


def board(match_id, outcome, **fields):
    usual = {"origin": "team-match", "moves": (), "reason": "no-show", "forfeit": outcome != "void"}
    return result(match_id, outcome, **usual | fields)


def audit(*facts):
    auditor = Auditor()
    for link in record_of(*facts):
        auditor.check(link)


def test_the_audit_accepts_no_shows_and_early_resignations_only_of_boards():
    audit(board("a", "0-1"), board("b", "void"), board("c", "1-0", reason="resignation", forfeit=False))
    for wrong in (
        board("a", "0-1", origin=None),
        board("a", "0-1", forfeit=False),
        board("a", "0-1", moves=("e2e4",)),
        board("a", "1-0", moves=("e2e4", "e7e5")),
        board("a", "aborted", reason="no-first-move", forfeit=False),
    ):
        with pytest.raises(Disagreement):
            audit(wrong)


def test_the_audit_adds_up_the_boards_in_whichever_order_they_were_recorded():
    boards, counted = (board("t-1", "1-0"), board("t-2", "0-1")), (("t-1", 1), ("t-2", 1))
    audit(team(boards=counted), *boards)
    for facts in ((team("away", boards=counted), *boards), (*boards, team(None, boards=counted)), (team(),)):
        with pytest.raises(Disagreement, match="add up to"):
            audit(*facts)


def test_the_audit_waits_a_day_for_a_board_that_a_team_result_counts():
    teams = Teams()
    teams.note(team(boards=(("t-1", 1),)), 0)
    teams.note(board("other", "1-0", origin=None), 86_400_000)
    with pytest.raises(Disagreement, match="not in the record"):
        teams.note(board("other", "1-0", origin=None), 86_400_001)
