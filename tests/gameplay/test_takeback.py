import random

import pytest

from league_gameplay.games import GAMES
from league_gameplay.refereed import contest as rules
from league_gameplay.refereed.progress import Event, fold
from league_gameplay.settings import Settings
from league_runtime.refusal import Refusal
from tests.gameplay.contests import at, begin, ending, move, played

WHITE, BLACK = 0, 1
DAY_S = 86_400


def blockli(moves="e2 e8", mode="blitz"):
    return played(moves, begin(GAMES["blockli"], mode))


def take_back(contest, side, seconds, ply=None):
    (undone,) = rules.take_back(contest, side, ply, at(seconds))
    return undone


def refusing_rule(contest, side, seconds, ply=None):
    with pytest.raises(Refusal) as refused:
        rules.take_back(contest, side, ply, at(seconds))
    return refused.value.rule


@pytest.mark.rule("takeback.clocks")
def test_the_time_since_the_move_is_charged_and_the_opponents_clock_is_restored():
    contest = move(move(blockli(), "e3", 103), "e7", 226)
    assert contest.progress.remaining_ms == (200_000, 180_000)
    moved = move(contest, "e4", 236)
    assert moved.progress.remaining_ms == (193_000, 180_000)
    undone = take_back(moved, WHITE, 241).progress
    assert (undone.remaining_ms, undone.last.turn, undone.clock_runs) == ((185_000, 180_000), WHITE, True)
    assert (undone.last.since_ms, undone.last.deadline_ms) == (241_000, contest.progress.last.deadline_ms)


@pytest.mark.rule("takeback.clocks")
def test_a_correspondence_deadline_returns_and_a_move_stands_if_that_has_passed():
    contest = blockli(mode="correspondence")
    assert take_back(move(contest, "e3", 5_000), WHITE, 5_010).progress.last.deadline_ms == DAY_S * 1000
    assert refusing_rule(move(contest, "e3", DAY_S - 5), WHITE, DAY_S) == "takeback.clocks"


@pytest.mark.rule("takeback.clocks")
def test_an_undone_position_does_not_count_toward_a_repetition():
    contest = played("a3-b4 b6-a5", begin(GAMES["checkers"], "correspondence"))
    assert take_back(move(contest, "b2-a3"), WHITE, 1).position == contest.position
    contest = played("d1 d9 e1", begin(GAMES["blockli"], blockli_repetitions=3))
    for _ in range(3):
        contest = take_back(move(contest, "e9"), BLACK, 0)
    contest = played("e9 d1 d9 e1", contest)
    assert contest.outcome is None
    assert ending(move(contest, "e9")) == ((1, 1), "repetition")


@pytest.mark.rule("takeback.window")
@pytest.mark.parametrize(("game", "first"), [("morris", "a1"), ("checkers", "a3-b4"), ("blockli", "e3h")])
def test_a_move_can_be_undone_for_twenty_one_seconds(game, first):
    start = begin(GAMES[game], "correspondence")
    moved = move(start, first, 10)
    undone = take_back(moved, WHITE, 30.999)
    assert (undone.position, undone.progress.moves, undone.progress.all_have_moved) == (start.position, (), False)
    assert refusing_rule(moved, WHITE, 31) == "takeback.window"


@pytest.mark.rule("takeback.window")
def test_only_the_own_unanswered_move_of_a_running_game_can_be_undone():
    assert refusing_rule(blockli("e2"), BLACK, 1) == "takeback.window"
    assert refusing_rule(blockli("e2 e8"), WHITE, 1) == "takeback.window"
    assert refusing_rule(take_back(blockli("e2 e8"), BLACK, 1), WHITE, 2) == "takeback.window"
    assert refusing_rule(played("e4"), WHITE, 1) == "takeback.window"
    won = blockli("e2 d9 e3 c9 e4 b9 e5 a9 e6 a8 e7 a7 e8 a6 e9")
    assert (ending(won), refusing_rule(won, WHITE, 1)) == (((1, 2), "goal"), "takeback.window")


def test_a_move_stands_once_it_was_taken_back_too_often():
    contest = blockli()
    for _ in range(21):
        contest = take_back(move(contest, "e3"), WHITE, 0)
    assert refusing_rule(move(contest, "e3"), WHITE, 0) == "takeback.window"
    assert take_back(played("e3 e7", contest), BLACK, 0).progress.moves == ("e2", "e8", "e3")
    assert refusing_rule(blockli(""), WHITE, 0, ply=0) == "takeback.window"


@pytest.mark.rule("league.outage")
def test_the_wait_after_an_outage_costs_neither_the_take_back_nor_its_time():
    (held,) = rules.hold(move(blockli(), "e3", 10), outages=1, stopped_ms=12_000, until_ms=72_000, at=at(12))
    (resumed,) = rules.resume(held, BLACK, at(52))
    assert take_back(resumed, WHITE, 55).progress.remaining_ms == (285_000, 300_000)
    assert refusing_rule(resumed, WHITE, 71) == "takeback.window"


def test_a_repeated_request_undoes_nothing_more_and_an_old_move_cannot_land():
    undone = take_back(blockli("e2 e8 e3"), WHITE, 1, ply=2)
    assert rules.take_back(undone, WHITE, 2, at(2)) == ()
    with pytest.raises(Refusal, match="position has changed"):
        move(undone, "e3", 2, seen_event=2)


@pytest.mark.rule("blockspace.takeback")
def test_blockspace_moves_stand_until_nothing_is_hidden():
    game, chance = GAMES["blockspace"], random.Random(1)
    contest = begin(game, **game.setup("blitz", b"seed", Settings()))
    refused = undone = 0
    while not contest.outcome:
        side, hidden = contest.progress.last.turn, game.view(contest.position, None)["hidden"]
        # Few pieces are placed, so that both sides can still choose when the mempool runs low.
        chosen = "pass" if len(contest.progress.moves) % 7 else chance.choice(game.legal_moves(contest.position))
        before, contest = contest, move(contest, chosen)
        if contest.outcome or contest.progress.last.kind == "forced-move":
            continue
        if hidden:
            refused += refusing_rule(contest, side, 0) == "blockspace.takeback"
            assert contest.progress.undo is None
        else:
            undone += take_back(contest, side, 0).position == before.position
    assert refused >= 10
    assert undone >= 1


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_stored_events_with_take_backs_rebuild_the_same_game(game):
    chance = random.Random(7)
    setup = game.setup(game.modes[0], b"seed", Settings())
    contest = begin(game, game.modes[0], **setup)
    events = [contest.progress.last]
    while not contest.outcome and len(events) < 300:
        progress = contest.progress
        if progress.undo and chance.random() < 0.3:
            change = rules.take_back(contest, progress.undo.side, None, at(0))
        else:
            chosen = chance.choice(game.legal_moves(contest.position))
            change = rules.play(contest, progress.last.turn, len(progress.moves), chosen, at(0))
        events += [each.progress.last for each in change]
        contest = change[-1]
    assert fold(events, 2) == contest.progress
    assert game.replay(setup, contest.progress.moves) == contest.position


def test_a_long_game_folds_to_what_its_events_give_one_by_one():
    events = [Event(0, "start", 0, None, 0, 0, 0, 0, 0, 0)]
    for number in range(1, 1_000):
        # Stretches of final moves alternate with ones in which each third is taken back.
        undoable, side = number // 150 % 2 == 1 or number > 990, number % 2
        if events[-1].undo_until_ms and number % 3 == 0:
            events.append(Event(number, "takeback", events[-1].side, None, number, side, 0, 0, 0, 0))
        else:
            events.append(
                Event(number, "move", side, str(number), number, 1 - side, 0, 0, 0, 0, 1 if undoable else None)
            )
    progress = fold(events[:1], 2)
    for count, event in enumerate(events[1:], 2):
        progress = progress.after(event)
        if count % 37 == 0 or count > 985:
            assert fold(events[:count], 2) == progress
