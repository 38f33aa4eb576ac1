"""A tournament's refereed game: its first move, and being declined, delayed and decided."""

from dataclasses import replace

import pytest

from league_contracts.ladder_table import TABLE_GAMES
from league_gameplay.games import GAMES
from league_gameplay.hall.table import Table
from league_gameplay.matches.record import Appointment, MatchRecord, Side
from league_gameplay.matches.tournament_news import ended_event
from league_gameplay.refereed import contest as rules
from league_gameplay.refereed import directing
from league_gameplay.refereed.modes import time_control
from league_gameplay.refereed.progress import first_event, fold
from league_gameplay.settings import Settings
from league_runtime.refusal import Refusal
from tests.gameplay.contests import at, ending, move

FIRST, SECOND = 0, 1
DAY = 86_400
BOARD_GAMES = [
    (game.id, mode) for game in GAMES.values() if game.id not in ("chess", *TABLE_GAMES) for mode in game.modes
]
SETTINGS = Settings()


def record_of(game="chess", mode="blitz", limit_s=600, kind="tournament"):
    control = replace(time_control(mode, SETTINGS), first_move_ms=limit_s * 1000)
    sides, setup = (Side(("a",)), Side(("b",))), GAMES[game].setup(mode, bytes(32), SETTINGS)
    appointment = Appointment(limit_s * 1000, restart_once=game != "chess")
    return MatchRecord(
        "m", game, mode, kind, "playing", sides, "tournament", "t", control, setup, 0, appointment=appointment
    )


def begin(*terms, came=(), **more):
    record = record_of(*terms, **more)
    progress = fold([first_event(record.control, FIRST, 0, 0, 0)], 2, record.first_standing)
    contest = Table(record, progress, 0, at(0), SETTINGS).contest
    for side in came:
        (contest,) = rules.arrive(contest, side, at(0))
    return contest


def expired(contest, seconds):
    """Nothing happens a moment earlier."""
    assert rules.expire(contest, at(seconds - 0.001)) == ()
    (after,) = rules.expire(contest, at(seconds))
    return after


def delayed(contest, seconds, held=False, extended_s=0):
    return (contest, *directing.delay(contest, held, extended_s * 1000, at(seconds)))[-1]


def refusal(action, *arguments):
    with pytest.raises(Refusal) as refused:
        action(*arguments)
    return refused.value


@pytest.mark.rule("tournament.first-move")
@pytest.mark.parametrize("mode", ["blitz", "rapid"])
def test_each_first_move_in_chess_may_take_the_limit_and_missing_it_forfeits(mode):
    assert ending(expired(begin("chess", mode, came=[FIRST, SECOND]), 600)) == ((2, 1), "no-show")
    opened = move(begin("chess", mode, came=[SECOND]), "e2e4", 599)
    missed = expired(opened, 599 + 600)
    assert ending(missed) == ((1, 2), "no-show")
    assert refusal(move, missed, "e7e5").rule == "tournament.first-move"
    assert move(opened, "e7e5", 1198).progress.remaining_ms == (opened.terms.control.initial_ms,) * 2


@pytest.mark.rule("tournament.both-missing", "tournament.first-move")
@pytest.mark.parametrize(
    ("came", "places", "absent"), [([], (), [0, 1]), ([FIRST], (1, 2), [1]), ([SECOND], (2, 1), [0])]
)
def test_a_player_is_missing_who_neither_moved_nor_opened_the_board(came, places, absent):
    record = record_of().ended(expired(begin(came=came), 600).outcome, 0)
    assert (record.places, record.status) == (places, "finished" if places else "void")
    assert ended_event(record, 0).absent == absent


@pytest.mark.rule("tournament.board-restart")
@pytest.mark.parametrize(("game", "mode"), BOARD_GAMES)
@pytest.mark.parametrize(("came", "places"), [([SECOND], (2, 1)), ([FIRST], (2, 1)), ([], ())])
def test_one_miss_restarts_a_board_game_and_another_forfeits(game, mode, came, places):
    limit_s = DAY if mode == "correspondence" else 600
    restarted = expired(begin(game, mode, limit_s, came=came), limit_s)
    assert (restarted.outcome, restarted.progress.standing.restarted, restarted.progress.last.turn) == (None, True, 0)
    missed = expired(restarted, 2 * limit_s)
    assert ending(missed) == (places, "no-show")
    assert refusal(rules.resign, missed, FIRST, at(2 * limit_s)).rule == "tournament.board-restart"


@pytest.mark.rule("tournament.board-restart")
@pytest.mark.parametrize(("came", "reason"), [([SECOND], "timeout"), ([], "no-show")])
def test_the_second_movers_clock_runs_from_the_first_move(came, reason):
    opened = move(expired(begin("blockli", came=came), 600), "e2", 1100)
    assert ending(expired(opened, 1100 + 300)) == ((1, 2), reason)
    assert move(opened, "e8", 1120).progress.remaining_ms == (300_000, 283_000)


@pytest.mark.rule("tournament.board-restart")
def test_taking_the_first_move_back_gains_no_second_restart():
    opened = move(expired(begin("blockli", came=[SECOND]), 600), "e2", 1100)
    (undone,) = rules.take_back(opened, FIRST, 0, at(1105))
    assert ending(expired(undone, 1200)) == ((2, 1), "no-show")


@pytest.mark.rule("tournament.board-restart", "game.resign-draw")
@pytest.mark.parametrize("kind", ["tournament", "casual"])
@pytest.mark.parametrize(
    ("game", "mode", "opening"),
    [
        ("chess", "blitz", "e2e4"),
        ("chess", "daily", "e2e4"),
        ("blockli", "rapid", "e2"),
        ("morris", "correspondence", "a1"),
    ],
)
def test_no_game_of_a_tournament_or_cup_is_aborted(kind, game, mode, opening):
    fresh = begin(game, mode, kind=kind)
    opened = move(fresh, opening)
    assert ending(rules.resign(fresh, FIRST, at(1))) == ((2, 1), "resignation")
    assert ending(rules.resign(opened, SECOND, at(1))) == ((1, 2), "resignation")
    assert ending(rules.expire(opened, at(DAY))) == ((1, 2), "no-show")


@pytest.mark.rule("survival.decline")
def test_a_survival_game_can_be_declined_until_its_first_move():
    (declined,) = directing.decline(begin(), SECOND, True, at(5))
    record = record_of().ended(declined.outcome, 0)
    assert (record.places, record.forfeit, ended_event(record, 0).absent) == ((1, 2), True, [SECOND])
    assert directing.decline(declined, SECOND, True, at(6)) == ()
    assert "over" in refusal(directing.decline, declined, FIRST, True, at(6)).detail
    assert refusal(directing.decline, move(begin(), "e2e4"), SECOND, True, at(5)).rule == "survival.decline"
    assert refusal(directing.decline, begin(), SECOND, False, at(5)).rule == "survival.decline"


@pytest.mark.rule("vote.end")
def test_it_takes_both_votes_to_end_a_game():
    (voted,) = rules.offer_draw(move(begin(), "e2e4"), FIRST, at(1))
    assert voted.outcome is None
    assert ending(rules.offer_draw(voted, SECOND, at(2))) == ((1, 1), "agreement")
    assert move(rules.decline_draw(voted, SECOND, at(2))[-1], "e7e5", 3).progress.standing.draw_refused


@pytest.mark.rule("tournament.control")
def test_a_pause_and_extensions_add_to_the_first_move_limit_once_each():
    paused = delayed(begin(came=[SECOND]), 100, held=True)
    assert rules.expire(paused, at(DAY)) == ()
    extended = delayed(delayed(paused, 500, True, 60), 600, True, 60)
    resumed = delayed(delayed(extended, 1100, False, 90), 1200, False, 90)
    assert ending(expired(resumed, 600 + 1000 + 90)) == ((2, 1), "no-show")


@pytest.mark.rule("tournament.control")
def test_a_pause_holds_the_reply_to_a_first_move_but_no_live_clock():
    opened = move(delayed(begin(), 100, held=True), "e2e4", 5000)
    assert ending(expired(delayed(opened, 9000), 9600)) == ((1, 2), "no-show")
    running = delayed(move(opened, "e7e5", 9000), 9001, True, 600)
    assert ending(expired(running, 9300)) == ((2, 1), "timeout")


@pytest.mark.rule("tournament.control")
def test_a_pause_and_an_extension_put_off_a_move_by_correspondence():
    running = move(move(begin("chess", "daily", DAY), "e2e4"), "e7e5")
    paused = delayed(running, 100, held=True)
    assert rules.expire(paused, at(5 * DAY)) == rules.remind(paused, at(5 * DAY), 7_200_000) == ()
    assert ending(expired(delayed(paused, 100 + 5 * DAY, False, 60), 6 * DAY + 60)) == ((2, 1), "timeout")


@pytest.mark.rule("league.outage")
def test_an_outage_during_a_pause_leaves_the_limit_as_it_was():
    (held,) = rules.hold(delayed(begin(), 100, held=True), 1, 2_000_000, 2_060_000, at(2000))
    assert ending(expired(delayed(held, 3000), 3500)) == ((), "no-show")


@pytest.mark.parametrize(("places", "status"), [((2, 1), "finished"), ((1, 1), "finished"), ((), "void")])
def test_a_running_game_that_is_decided_has_nobody_absent(places, status):
    (decided,) = directing.decide(move(begin(), "e2e4"), places, at(1))
    record = record_of().ended(decided.outcome, 0)
    assert (record.status, record.places, ended_event(record, 0).absent) == (status, places, [])


@pytest.mark.rule("tournament.blockli-decider")
def test_the_end_of_a_blockli_game_tells_who_is_ahead_in_the_race():
    record = replace(record_of("blockli"), places=(1, 1))
    level, ahead = (ended_event(record, 0, moves).race for moves in (("e2", "e8"), ("e2", "d9", "e3", "e9")))
    assert (level[0] - ahead[0], level[1] - ahead[1]) == (100, -100)
