import pytest
from hypothesis import given
from hypothesis import strategies as st

from league_gameplay.games.chess import Chess
from league_gameplay.matches.colours import first_mover
from league_gameplay.refereed import contest as rules
from league_gameplay.refereed.attendance import Attendance
from league_gameplay.refereed.lag import Lag
from league_gameplay.refereed.progress import fold
from league_gameplay.settings import Settings
from league_runtime.refusal import Refusal
from tests.gameplay.contests import at, begin, ending, move, played

WHITE, BLACK = 0, 1
SETTINGS = Settings()


def refusal(action, *arguments, **options):
    with pytest.raises(Refusal) as refused:
        action(*arguments, **options)
    return refused.value


@pytest.mark.rule("clock.controls")
@pytest.mark.parametrize(("mode", "clocks"), [("blitz", (293_000, 283_000)), ("rapid", (595_000, 585_000))])
def test_a_move_costs_its_time_and_earns_the_increment(mode, clocks):
    contest = move(move(played("e4 e5", begin(mode=mode)), "Nf3", 10), "Nc6", 30)
    assert contest.progress.remaining_ms == clocks


@pytest.mark.rule("clock.first-move")
def test_each_side_has_thirty_seconds_for_its_first_move():
    assert rules.expire(begin(), at(29.999)) == ()
    assert ending(rules.expire(begin(), at(30))) == ((), "no-first-move")
    after_white = move(begin(), "e4", 29)
    assert rules.expire(after_white, at(58.999)) == ()
    assert ending(rules.expire(after_white, at(59))) == ((), "no-first-move")


@pytest.mark.rule("clock.first-move")
def test_first_moves_neither_cost_nor_earn_time():
    contest = move(move(begin(), "e4", 29), "e5", 58)
    assert contest.progress.remaining_ms == (300_000, 300_000)
    assert move(contest, "Nf3", 59).progress.remaining_ms == (302_000, 300_000)


@pytest.mark.rule("clock.flag")
def test_the_flag_falls_at_its_instant():
    contest = played("e4 e5")
    assert rules.expire(contest, at(299.999)) == ()
    (flagged,) = rules.expire(contest, at(300))
    assert ending(flagged) == ((2, 1), "timeout")
    assert flagged.progress.remaining_ms == (0, 300_000)
    assert refusal(move, flagged, "Nf3", 300).rule == "clock.flag"


@pytest.mark.rule("clock.flag")
def test_lag_is_credited_but_never_more_than_the_move_took():
    contest = played("e4 e5")
    assert move(contest, "Nf3", 10, lag_ms=400).progress.remaining_ms[WHITE] == 293_400
    assert move(contest, "Nf3", 0.1, lag_ms=400).progress.remaining_ms[WHITE] == 303_000
    assert rules.expire(contest, at(300.399), lag_ms=400) == ()
    assert rules.expire(contest, at(300.4), lag_ms=400) != ()


@pytest.mark.rule("clock.flag")
def test_the_lag_allowance_runs_out_and_refills_up_to_its_size():
    lag, credited = Lag(1000, measured_ms=600), []
    for _ in range(4):
        credited.append(lag.credit_ms)
        lag = lag.after_move(SETTINGS)
    assert credited == [600, 550, 150, 150]
    lag = Lag(lag.allowance_ms)
    for _ in range(20):
        lag = lag.after_move(SETTINGS)
    assert lag.allowance_ms == 1000


@pytest.mark.rule("game.resign-draw")
def test_resigning_aborts_only_before_both_first_moves_and_outside_tournaments():
    assert ending(rules.resign(begin(), WHITE, at(1))) == ((), "resignation")
    assert ending(rules.resign(played("e4"), WHITE, at(1))) == ((), "resignation")
    assert ending(rules.resign(played("e4 e5"), BLACK, at(1))) == ((1, 2), "resignation")
    assert ending(rules.resign(begin(abortable=False), WHITE, at(1))) == ((2, 1), "resignation")


@pytest.mark.rule("game.resign-draw")
def test_a_draw_offer_outlasts_the_own_move_and_lapses_with_the_opponents():
    (offered,) = rules.offer_draw(played("e4 e5"), WHITE, at(1))
    assert rules.offer_draw(offered, WHITE, at(1)) == ()
    standing = move(offered, "Nf3", 2)
    assert ending(rules.offer_draw(standing, BLACK, at(3))) == ((1, 1), "agreement")
    (new_offer,) = rules.offer_draw(move(standing, "Nc6", 3), BLACK, at(4))
    assert (new_offer.outcome, new_offer.progress.draw_offer) == (None, BLACK)


def test_a_declined_offer_cannot_be_repeated_until_a_move_is_made():
    (offered,) = rules.offer_draw(played("e4 e5"), BLACK, at(1))
    assert rules.decline_draw(offered, BLACK, at(2)) == ()
    (declined,) = rules.decline_draw(offered, WHITE, at(2))
    assert refusal(rules.offer_draw, declined, BLACK, at(3)).rule == "game.resign-draw"
    assert rules.offer_draw(move(declined, "Nf3", 4), BLACK, at(5))[0].progress.draw_offer == BLACK


def test_a_move_names_its_side_its_ply_and_the_position_that_it_saw():
    contest = played("e4 e5")
    assert refusal(rules.play, contest, BLACK, 2, "Nc6", at(1)).rule == "chess.moves"
    assert "ply 2" in refusal(rules.play, contest, WHITE, 4, "Nf3", at(1)).detail
    assert "changed" in refusal(move, contest, "Nf3", seen_event=1).detail
    (offered,) = rules.offer_draw(contest, BLACK, at(1))
    assert move(offered, "Nf3", 1, seen_event=2).progress.moves[-1] == "g1f3"


def test_only_the_same_move_by_the_same_side_is_a_repeat():
    contest = played("e4 e5 Nf3")
    assert [rules.is_repeat(contest, WHITE, 0, text) for text in ("e2e4", "e4", "d4", "?")] == [
        True,
        True,
        False,
        False,
    ]
    assert not any(rules.is_repeat(contest, side, ply, "e2e4") for side, ply in [(BLACK, 0), (WHITE, -3), (WHITE, 3)])


def test_a_forced_move_is_recorded_at_once():
    class BlackMustAnswer(Chess):
        def forced_move(self, position):
            return "e7e5" if position.board.ply() == 1 else None

    progress = move(begin(BlackMustAnswer()), "e4").progress
    assert (progress.moves, progress.movers, progress.last.turn) == (("e2e4", "e7e5"), (WHITE, BLACK), WHITE)


@pytest.mark.rule("league.outage")
def test_after_an_outage_a_clock_waits_for_its_player_or_a_minute():
    (held,) = rules.hold(played("e4 e5"), outages=1, stopped_ms=280_000, until_ms=340_000, at=at(281))
    assert held.progress.remaining_ms[WHITE] == 20_000
    assert rules.expire(held, at(359.999)) == ()
    assert ending(rules.expire(held, at(360))) == ((2, 1), "timeout")
    assert rules.resume(held, BLACK, at(290)) == ()
    (resumed,) = rules.resume(held, WHITE, at(290))
    assert move(resumed, "Nf3", 295).progress.remaining_ms[WHITE] == 18_000


@pytest.mark.rule("league.outage")
def test_the_other_clock_waits_too_if_its_player_is_not_back():
    contest = move(played("e4 e5"), "Nf3", 10, awaited={BLACK: 60_000})
    assert move(contest, "Nc6", 65).progress.remaining_ms[BLACK] == 298_000


@pytest.mark.rule("league.outage")
def test_an_outage_postpones_a_first_move_but_saves_no_fallen_flag():
    (held,) = rules.hold(begin(), outages=1, stopped_ms=25_000, until_ms=85_000, at=at(25))
    assert (held.progress.last.deadline_ms, held.progress.remaining_ms) == (90_000, (300_000, 300_000))
    assert rules.hold(played("e4 e5"), outages=1, stopped_ms=300_000, until_ms=360_000, at=at(300)) == ()


@pytest.mark.rule("clock.disconnect")
def test_a_player_is_absent_once_no_gateway_follows_and_a_moment_has_passed():
    attendance = Attendance(2, play_ms=0)
    for gateway in "ab":
        attendance.arrive(WHITE, gateway, 0)
    attendance.leave(WHITE, "a", 1_000)
    attendance.see(BLACK, 8_000)
    assert attendance.absences(10_000, SETTINGS) == {}
    attendance.leave(WHITE, "b", 10_000)
    assert attendance.absences(12_000, SETTINGS) == {BLACK: 68_000}
    assert attendance.absences(13_000, SETTINGS) == {WHITE: 70_000, BLACK: 68_000}


@pytest.mark.rule("clock.disconnect")
def test_a_claim_needs_a_running_game_and_the_whole_minute():
    contest = played("e4 e5")
    assert refusal(rules.claim, played("e4"), WHITE, at(61), 60_000).rule == "clock.disconnect"
    assert refusal(rules.claim, contest, WHITE, at(61), None).rule == "clock.disconnect"
    assert refusal(rules.claim, contest, WHITE, at(59.999), 60_000).until_ms == 60_000
    assert ending(rules.claim(contest, WHITE, at(60), 60_000)) == ((1, 2), "disconnect")


@pytest.mark.rule("queue.colours")
def test_the_first_move_goes_to_whoever_had_it_less_often_otherwise_by_lot():
    assert {first_mover([3, 2], lot) for lot in range(4)} == {1}
    assert {first_mover([0, 5], lot) for lot in range(4)} == {0}
    assert [first_mover([2, 2], lot) for lot in range(4)] == [0, 1, 0, 1]


@given(st.lists(st.tuples(st.sampled_from("mmmmodhr"), st.integers(0, 1), st.integers(0, 9_000)), max_size=40))
def test_stored_events_add_up_to_the_game_in_memory(commands):
    contest, now_ms = begin(), 0
    events = [contest.progress.last]
    for command, side, number in commands:
        now_ms += number
        now, progress = at(now_ms / 1000), contest.progress
        legal = contest.terms.game.legal_moves(contest.position) or [""]
        action, *arguments = {
            "m": (rules.play, progress.last.turn, len(progress.moves), legal[number % len(legal)]),
            "o": (rules.offer_draw, side),
            "d": (rules.decline_draw, side),
            "h": (rules.hold, progress.last.outages + 1, now_ms, now_ms + 60_000),
            "r": (rules.resume, side),
        }[command]
        try:
            change = rules.expire(contest, now) or action(contest, *arguments, now)
        except Refusal:
            continue
        events += [each.progress.last for each in change]
        contest = change[-1] if change else contest
    assert [event.number for event in events] == list(range(len(events)))
    assert fold(events, 2) == contest.progress
    assert contest.terms.game.replay({}, contest.progress.moves) == contest.position
