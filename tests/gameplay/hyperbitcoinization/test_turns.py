"""A game at a table under its clock."""

import pytest

from league_gameplay.matches import notices, rulings
from league_gameplay.matches.record import MatchRecord, Side
from league_gameplay.matches.tournament_news import missing_at_table
from league_gameplay.refereed import contest as rules
from league_gameplay.refereed import directing
from league_gameplay.refereed.contest import Contest, Terms
from league_gameplay.refereed.modes import time_control
from league_gameplay.refereed.progress import Standing, first_event, fold
from league_gameplay.settings import Settings
from league_runtime.refusal import Refusal
from tests.gameplay.contests import at, ending, move
from tests.gameplay.hyperbitcoinization.positions import GAME, land, setup_of, world

DAY = 86_400


def begin(seats=3, mode="live", position=None):
    control, setup = time_control(mode, Settings(), GAME), setup_of(seats)
    progress = fold([first_event(control, 0, 0, 0, 0)], seats, Standing(at_table=True))
    return Contest(Terms(GAME, setup, control), progress, position or GAME.start(setup))


def timed_out(contest):
    return rules.expire(contest, at(contest.progress.last.deadline_ms / 1000))[-1]


def rule_of(action, *arguments):
    with pytest.raises(Refusal) as raised:
        action(*arguments)
    return raised.value.rule


@pytest.mark.rule("hyper.turn-time")
@pytest.mark.parametrize(("mode", "limit_s"), [("live", 90), ("correspondence", DAY)])
def test_a_turn_has_one_deadline_at_which_it_ends_by_itself(mode, limit_s):
    attacking = move(begin(mode=mode), "next", 60)
    assert rules.expire(attacking, at(limit_s - 0.001)) == ()
    (over,) = rules.expire(attacking, at(limit_s))
    assert (over.outcome, over.progress.moves, over.progress.last.turn) == (None, ("next", "timeout"), 1)
    assert over.progress.last.deadline_ms == 2000 * limit_s
    assert move(attacking, "end", 70).progress.last.deadline_ms == 1000 * (70 + limit_s)
    assert rule_of(rules.play, attacking, 1, 1, "end", at(61)) == "hyper.turn-time"


def test_a_timeout_after_a_conquest_moves_the_troops_in():
    won = move(begin(2, position=world({"canada": 30}, {"italy": 1}, phase="attack")), "blitz:canada:alaska")
    assert land(timed_out(won).position, "canada")["units"] == [1, 0, 0]


@pytest.mark.rule("league.outage")
def test_an_outage_takes_nothing_from_the_turn():
    (held,) = rules.hold(move(begin(), "next", 10), 1, 30_000, 90_000, at(30))
    (resumed,) = rules.resume(held, 0, at(50))
    assert move(resumed, "next", 55).progress.last.deadline_ms == 110_000


@pytest.mark.rule("hyper.forfeit")
def test_three_timeouts_running_are_a_forfeit_and_a_turn_that_is_ended_breaks_the_run():
    contest = begin()
    for ends_in_time in (False, False, True, False, False):
        contest = move(move(move(contest, "end") if ends_in_time else timed_out(contest), "end"), "end")
    assert contest.progress.standing.out == ()
    gone = timed_out(contest)
    assert (gone.progress.standing.out, gone.outcome) == ((0,), None)
    due = move(move(gone, "end"), "end")
    assert rule_of(move, due, "end") == "hyper.forfeit"
    assert move(due, "end", by_bot=True).progress.last.turn == 1


@pytest.mark.rule("hyper.forfeit")
def test_leaving_in_any_turn_is_a_forfeit_and_the_last_who_stays_wins():
    start = begin()
    change = rules.resign(start, 2, at(10))
    left = change[-1]
    assert (left.progress.moves, left.progress.last.turn, left.progress.last.deadline_ms) == (("forfeit:2",), 0, 90_000)
    assert fold([each.progress.last for each in (start, *change)], 3, Standing(at_table=True)) == left.progress
    assert rules.resign(left, 2, at(11)) == ()
    assert ending(rules.resign(left, 0, at(12))) == ((3, 1, 3), "forfeit")


def test_a_player_cannot_make_the_leagues_moves_or_claim_or_offer_a_draw():
    assert {rule_of(move, begin(), each) for each in ("forfeit:1", "timeout")} == {"hyper.forfeit"}
    assert rule_of(rules.claim, begin(2), 0, at(5), 0) == "hyper.forfeit"
    assert rule_of(rules.offer_draw, begin(2), 0, at(5)) == "game.resign-draw"


def test_a_turn_by_correspondence_is_told_once_and_reminded_of_once():
    contest = begin(mode="correspondence")
    sides, control = tuple(Side((name,)) for name in "abc"), contest.terms.control
    record = MatchRecord("m", GAME.id, "correspondence", "casual", "playing", sides, "table", "t", control, {}, 0)

    def told(after, out=()):
        return [
            each.player_id for each in notices.of_event(record, after.progress.last, at(0), out) if each.notice.kind
        ]

    assert (told(move(contest, "next")), told(move(contest, "end")), told(move(contest, "end"), [1])) == ([], ["b"], [])
    (reminded,) = rules.remind(contest, at(DAY - 60), 7_200_000)
    assert rules.remind(move(reminded, "next", DAY - 50), at(DAY - 40), 7_200_000) == ()


def test_the_game_ends_once_only_bots_are_left_to_play():
    lands = {"canada": 40}, {"alaska": 1}, {"moscow": 9, "india": 1}
    assert ending(rules.resign(begin(position=world(*lands, bots=[0, 2])), 1, at(1)))[1] == "only-bots"
    assert rules.resign(begin(position=world(*lands, bots=[0])), 1, at(1))[-1].outcome is None
    beaten = move(begin(position=world(*lands, bots=[0, 2], phase="attack")), "blitz:canada:alaska")
    assert (beaten.outcome.places[1], beaten.outcome.reason) == (3, "only-bots")


@pytest.mark.parametrize(
    ("moves", "absent", "forfeited"),
    [
        (["timeout"] * 7 + ["end", "timeout", "end", "forfeit:1"], [0, 2], [1]),
        (["timeout"] * 8, [0, 1, 2], []),
        (["forfeit:0", "end", "end", "forfeit:1"], [0], [1]),
    ],
    ids=["one came late", "nobody came", "a bot moved for one, and one had no need to"],
)
def test_a_no_show_is_whoever_made_no_move_of_their_own(moves, absent, forfeited):
    assert missing_at_table(GAME.id, setup_of(3), moves) == (absent, forfeited)


def test_a_tournament_holds_and_extends_a_live_turn():
    (paused,) = directing.delay(begin(), True, 0, at(30))
    attacking = move(paused, "next", 500)
    assert rules.expire(attacking, at(1_000)) == ()
    assert directing.delay(attacking, False, 60_000, at(1_000))[-1].progress.last.deadline_ms == 1_120_000


def test_those_who_have_left_a_tournament_forfeit_once():
    left = directing.unseat(begin(), [1], at(5))[-1]
    assert (left.progress.standing.out, directing.unseat(left, [1], at(6))) == ((1,), ())
    assert ending(directing.unseat(left, [0, 1, 2], at(7))) == ((3, 3, 1), "forfeit")


def test_a_ruling_keeps_teammates_together_but_for_one_who_forfeited():
    sides = tuple(Side((name,), team=1 + seat % 2, forfeit=name == "c") for seat, name in enumerate("abcd"))
    record = MatchRecord("m", GAME.id, "live", "rated", "finished", sides, "table", "t", begin().terms.control, {}, 0)
    for places in ((1, 2, 1, 2), (2, 1, 4, 1), (1, 1, 1, 1)):
        rulings.check_places(record, places)
    for places in ((1, 2, 1, 4), (1, 2, 2, 2), (1, 1, 4, 2)):
        with pytest.raises(Refusal, match="Teammates"):
            rulings.check_places(record, places)
