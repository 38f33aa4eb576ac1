import pytest

from league_contracts.rooms_pb2 import Room, RoomSide
from league_matchmaking.duels.invite import Accept, Cancel, Deadline, Drop, Terms, create, decide
from league_matchmaking.duels.pairing import Entrant
from league_matchmaking.duels.terms import check_invitee, invite_terms, rematch_terms
from league_matchmaking.reasons import NOT_OFFERED
from league_matchmaking.settings import Settings
from league_runtime.instant import Instant
from league_runtime.refusal import Refusal

ANN, BOB = Entrant("ann", "pc", True), Entrant("bob", "xbox", True)
MINUTE = 60_000


def at(ms):
    return Instant(ms, ms)


def sent(out=(), until_ms=None):
    return create("invite", Terms("fc26", ANN, BOB), out, at(0), Settings(), until_ms).state


def refusal(action, *arguments):
    with pytest.raises(Refusal) as refused:
        action(*arguments)
    return refused.value.status, refused.value.rule


def room(**fields):
    sides = [RoomSide(player_ids=["ann"], platform="pc"), RoomSide(player_ids=["bob"], platform="xbox")]
    usual = {"id": "room", "format": "duel", "game": "fc26", "stage": "ended", "rematch_until_ms": 15 * MINUTE}
    return Room(sides=sides, **(usual | fields))


@pytest.mark.rule("duel.find")
def test_an_invite_lapses_after_two_minutes():
    assert decide(sent(), Accept("bob", "check"), at(2 * MINUTE - 1)).state.check_id == "check"
    assert refusal(decide, sent(), Accept("bob", "check"), at(2 * MINUTE)) == (409, "duel.find")
    assert decide(sent(), Deadline(), at(2 * MINUTE)).state.status == "lapsed"


@pytest.mark.rule("duel.find")
def test_only_another_player_who_is_looking_and_can_be_met_is_invited():
    assert invite_terms("fc26", ANN, BOB).player_ids == ["ann", "bob"]
    assert refusal(invite_terms, "fc26", ANN, None) == (409, "duel.find")
    assert refusal(invite_terms, "fc26", ANN, Entrant("bob", "switch", True)) == (409, "duel.platforms")
    assert refusal(check_invitee, "a" * 64, "a" * 64) == (422, "duel.find")
    assert refusal(check_invitee, "a" * 64, "bob") == (422, None)


def test_five_invites_can_be_out():
    assert sent([sent()] * 4).status == "pending"
    assert refusal(sent, [sent()] * 5) == (429, "duel.find")


def test_only_the_invitee_accepts_and_a_repeat_gives_the_same_check():
    assert refusal(decide, sent(), Accept("ann", "check"), at(0)) == (403, "duel.find")
    assert refusal(decide, sent(), Accept("cy", "check"), at(0)) == (404, None)
    accepted = decide(sent(), Accept("bob", "check"), at(0)).state
    assert decide(accepted, Accept("bob", "another"), at(9 * MINUTE)).state == accepted
    assert refusal(decide, accepted, Drop("ann"), at(0)) == (409, "duel.find")


@pytest.mark.parametrize(
    ("command", "status", "rule"),
    [
        (Drop("ann"), "withdrawn", "duel.find"),
        (Drop("bob"), "declined", "duel.find"),
        (Cancel(NOT_OFFERED), "withdrawn", "league.offer"),
    ],
)
def test_an_invite_that_is_off_takes_back_its_notice_and_cannot_be_accepted(command, status, rule):
    step = decide(sent(), command, at(0))
    assert (step.state.status, [each.notice.kind for each in step.events]) == (status, [""])
    assert refusal(decide, step.state, Accept("bob", "check"), at(0)) == (409, rule)


@pytest.mark.rule("duel.rematch")
def test_a_rematch_is_offered_and_accepted_only_until_the_rooms_deadline():
    terms = rematch_terms("bob", room(), {"ann": Entrant("ann", "switch", False)}, 15 * MINUTE - 1)
    assert terms == Terms("fc26", BOB, Entrant("ann", "pc", False), "room")
    assert refusal(rematch_terms, "bob", room(), {}, 15 * MINUTE) == (409, "duel.rematch")
    assert decide(sent(until_ms=MINUTE), Accept("bob", "check"), at(MINUTE - 1)).state.status == "accepted"
    assert decide(sent(until_ms=MINUTE), Deadline(), at(MINUTE)).state.status == "lapsed"


@pytest.mark.parametrize(
    ("sender", "fields", "status"),
    [
        ("cy", {}, 403),
        ("ann", {"format": "series"}, 409),
        ("ann", {"stage": "play"}, 409),
        ("ann", {"rematch_until_ms": None}, 409),
    ],
)
def test_only_the_players_of_an_ended_casual_1v1_have_a_rematch(sender, fields, status):
    assert refusal(rematch_terms, sender, room(**fields), {}, 0) == (status, "duel.rematch")
