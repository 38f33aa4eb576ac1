"""A leaderboard, from its window's opening to times that are struck after its end."""

import secrets

import pytest

from league_contracts import rpc
from league_contracts.score_weeks import Week
from league_contracts.scores_pb2 import GetWindowBoardRequest
from league_runtime.ids import new_id
from tests.support.heats import MINUTE_S, board_of, lap, leave_room_in_the_week, open_board
from tests.support.scores import publish
from tests.support.tournaments import HOUR_S, new_organiser, plan_for, time_in

pytestmark = pytest.mark.rule("format.leaderboard")


def shown(board, which="items"):
    return [(each["seed"], each["time_ms"]) for each in board[which]]


def on_desk(run):
    return [item["kind"] for item in run.desk()["items"]]


def judge(league, verb, time):
    league.admin.post(f"/admin/times/{time.attempt_id}/{verb}", reason="I have watched it.")


def test_the_best_times_of_the_window_are_ranked_and_a_later_strike_goes_to_the_director(league):
    run = open_board(league, 4, new_organiser(league))
    opens_ms, ends_ms = (board_of(run)[name] for name in ("starts_ms", "ends_ms"))
    winning = lap(run[3], 91_000, opens_ms)
    publish(
        league,
        *(
            lap(run[1], 89_000, opens_ms - 1),
            lap(run[1], 95_000, opens_ms + 1),
            lap(run[1], 93_000, opens_ms + 2),
        ),
        *(lap(run[2], 91_000, opens_ms + 1), winning, lap(league.sign_in(), 89_000, opens_ms)),
    )
    board = board_of(run, run[1])
    assert (board["status"], board["own"]["place"]) == ("open", 3)
    assert shown(board) == [(3, 91_000), (2, 91_000), (1, 93_000)]
    assert "not over" in run.director.refused("POST", f"{run.path}/board/settlement", reason="Now.")["detail"]

    extension = f"{run.open_games()[0]['path']}/extension"
    assert run.director.refused("POST", extension, by_ms=7 * 24 * HOUR_S * 1000)["rule"] == "format.leaderboard"
    run.director.post(extension, by_ms=HOUR_S * 1000)
    league.advance(HOUR_S + 5 * MINUTE_S)
    ends_ms += HOUR_S * 1000
    assert (board_of(run)["status"], board_of(run)["ends_ms"]) == ("open", ends_ms)

    run.director.put(f"{run.path}/paused", paused=True)
    league.advance(HOUR_S)
    publish(league, lap(run[1], 90_500, ends_ms - 1), lap(run[4], 89_000, ends_ms))
    assert (board_of(run)["status"], run.now()["status"]) == ("checking", "running")
    run.director.put(f"{run.path}/paused", paused=False)
    assert (board_of(run)["status"], run.places()) == ("final", {1: 1, 3: 2, 2: 3, 4: 4})
    assert [row["figures"][1]["value"] for row in run.standings()["overall"]["rows"]] == [90_500, 91_000, 91_000, None]

    judge(league, "strike", winning)
    assert (on_desk(run), run.notice(run.director, ":desk")) == (["times"], "tournament-desk")
    assert (board_of(run)["differs"], run.places()[3]) == (True, 2)
    judge(league, "restore", winning)
    assert (on_desk(run), board_of(run)["differs"]) == ([], False)
    judge(league, "strike", winning)
    assert on_desk(run) == ["times"]
    assert run[2].refused("POST", f"{run.path}/board/settlement", reason="For me.")["status"] == 403
    run.director.post(f"{run.path}/board/settlement", reason="A time was struck.")
    assert (run.places(), on_desk(run), board_of(run)["differs"]) == ({1: 1, 2: 2, 3: 3, 4: 3}, [], False)


@pytest.mark.rule("tmnf.review")
def test_the_result_waits_for_the_review_of_a_doubtful_time(league):
    run = open_board(league, 2, new_organiser(league))
    at_ms = board_of(run)["starts_ms"]
    doubtful = lap(run[2], 88_499, at_ms)
    publish(league, lap(run[1], 88_500, at_ms), lap(run[2], 94_000, at_ms), doubtful)
    league.advance(HOUR_S + 2 * MINUTE_S)
    board = board_of(run)
    assert (board["status"], shown(board), shown(board, "held")) == (
        "checking",
        [(1, 88_500), (2, 94_000)],
        [(2, 88_499)],
    )
    assert (on_desk(run), run.notice(league.admin, ":desk")) == (["times"], "tournament-desk")
    judge(league, "clear", doubtful)
    assert (run.places(), on_desk(run), run.notice(league.admin, ":desk")) == ({2: 1, 1: 2}, [], None)


@pytest.mark.rule("blockfill.pending")
@pytest.mark.long
def test_the_result_waits_for_a_run_that_has_yet_to_be_replayed(league):
    run = open_board(league, 2, game="blockfill")
    at_ms, run_id = board_of(run)["ends_ms"] - 1, new_id()
    # Without its event, the run waits for as long as the test wants.
    league.sql(
        """INSERT INTO league_replay_verifier.runs
           VALUES ($1, $2, 'pending', NULL, NULL, $3, $4, 60, 1, '', 100, '{}', '{}', '', '')""",
        *(run_id, run[2].id, Week.at(at_ms).id, at_ms),
    )
    league.advance(HOUR_S + 10 * MINUTE_S)
    assert (board_of(run)["status"], run.now()["status"]) == ("checking", "running")
    league.sql("DELETE FROM league_replay_verifier.runs WHERE id = $1", run_id)
    league.advance(10)
    assert (board_of(run)["status"], run.now()["status"]) == ("final", "finished")


def test_a_window_may_not_span_two_weeks(league):
    plan = plan_for(league, game="tmnf", format="leaderboard", ends_at=time_in(league, 8 * 24 * HOUR_S))
    refusal = league.admin.refused("POST", "/tournaments", plan=plan)
    assert "can change with the week" in str(refusal)


@pytest.mark.rule("tmnf.review")
def test_a_doubtful_time_is_held_only_where_it_would_enter_the_windows_own_top_ten(league):
    leave_room_in_the_week(league)
    at_ms, ten, doubted = league.settle()["now_ms"], [secrets.token_hex(32) for _ in range(10)], secrets.token_hex(32)
    publish(league, *(lap(each, 80_000, at_ms, author_ms=80_000) for each in ten), lap(doubted, 85_000, at_ms))

    def counting_and_held(players):
        asked = GetWindowBoardRequest(game="tmnf", player_ids=players, starts_ms=at_ms, ends_ms=at_ms + 1)
        board = league.call(rpc.GetWindowBoard, asked)
        return len(board.bests), [each.player_id for each in board.held]

    assert counting_and_held([*ten, doubted]) == (11, [])
    assert counting_and_held([*ten[1:], doubted]) == (9, [doubted])
