import pytest

from league_matchmaking.duels.pairing import Entrant
from league_matchmaking.duels.ready_check import CallOff, Deadline, Decline, Press, Settle, create, decide, start_of
from league_matchmaking.reasons import ALREADY_PLAYING
from league_matchmaking.settings import Settings
from league_matchmaking.starts.start import Refused
from league_runtime.instant import Instant
from league_runtime.refusal import Refusal

pytestmark = pytest.mark.rule("duel.ready")

ENTRANTS = (Entrant("ann", "pc", True), Entrant("bob", "xbox", True))
MINUTE = 60_000


def opened(origin="search"):
    return create("check", "fc26", ENTRANTS, origin, Instant(0, 0), Settings())


def after(*commands, origin="search"):
    """A number among the commands is the time of those that follow it."""
    check, now_ms = opened(origin).state, 0
    for command in commands:
        if isinstance(command, int):
            now_ms = command
        else:
            check = decide(check, command, Instant(now_ms, now_ms)).state
    return check


def front(check):
    return [each.player_id for each in check.to_the_front]


def test_two_presses_within_the_minute_ask_for_a_casual_room():
    check = after(Press("ann"), Press("ann"), MINUTE - 1, Press("bob"))
    start = start_of(check)
    assert check.status == "starting"
    assert (start.kind, start.player_ids, start.platforms) == ("casual", ("ann", "bob"), ("pc", "xbox"))
    assert after(Press("ann"), Press("bob"), MINUTE, Deadline(), Settle(None), Press("bob")).status == "started"


@pytest.mark.parametrize("origin", ["search", "invite", "rematch"])
@pytest.mark.parametrize("late", [Press("bob"), Deadline()])
def test_at_the_deadline_it_is_off_and_only_who_pressed_returns_to_the_front(origin, late):
    check = after(Press("ann"), MINUTE, late, origin=origin)
    assert (check.status, front(check), check.culprits) == ("off", ["ann"], {"bob"})
    assert "front of the queue" in check.ended_for("ann").detail
    assert "did not press Ready" in check.ended_for("bob").detail


def test_if_neither_presses_neither_returns():
    check = after(MINUTE, Deadline())
    assert (check.status, front(check)) == ("off", [])


def test_an_outage_extends_the_minute_and_sets_an_early_timer_again():
    step = decide(opened().state, Deadline(), Instant(5 * MINUTE, MINUTE - 1))
    assert step.state.status == "open"
    assert [(timer.due_ms, timer.pausable) for timer in step.timers] == [(MINUTE, True)]


@pytest.mark.parametrize("cut", [Decline("bob"), CallOff(frozenset({"bob"}), ALREADY_PLAYING)])
def test_cut_short_it_costs_a_searcher_nothing_and_queues_nobody_who_never_asked(cut):
    assert front(after(cut)) == ["ann"]
    assert front(after(Press("bob"), cut, origin="invite")) == []
    assert front(after(Press("ann"), cut, origin="invite")) == ["ann"]


def test_once_both_are_ready_only_gameplay_can_call_it_off():
    both = Press("ann"), Press("bob")
    with pytest.raises(Refusal, match="the match is on"):
        after(*both, Decline("bob"))
    assert after(*both, CallOff(frozenset({"bob"}), ALREADY_PLAYING)).status == "starting"
    refused = after(*both, Settle(Refused(ALREADY_PLAYING, frozenset({"bob"}))))
    assert (refused.status, front(refused), refused.ended_for("bob")) == ("off", ["ann"], ALREADY_PLAYING)


@pytest.mark.parametrize("command", [Press("cy"), Decline("cy")])
def test_an_outsider_finds_no_check(command):
    with pytest.raises(Refusal, match="no such ready check"):
        after(command)


def test_both_are_told_until_it_closes():
    told = [(each.player_id, each.notice.kind, each.notice.due_ms) for each in opened().events]
    assert told == [("ann", "duel-ready", MINUTE), ("bob", "duel-ready", MINUTE)]
    assert [each.notice.kind for each in decide(opened().state, Decline("ann"), Instant(1, 1)).events] == ["", ""]
