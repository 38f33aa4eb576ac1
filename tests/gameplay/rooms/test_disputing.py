from dataclasses import replace

import pytest

from league_contracts.rooms_pb2 import Evidence
from league_gameplay.disputes.pictures import content_type_of
from league_gameplay.rooms.machine.commands import Forget, Muster, Object, PickRoster, Settle
from league_gameplay.rooms.messages import room_message
from league_gameplay.rooms.settings import RoomSettings
from league_runtime.caller import Caller
from league_runtime.refusal import Refusal
from tests.gameplay.rooms.desk import DAY, START, A, B, Desk, duel, series, solo
from tests.support.rooms import picture

OBJECTION = Object("", "It was not so.", has_evidence=True)


def agreed(game="rocket-league"):
    return duel(game).playing().report(A, 1, 0).accept(B, 1, 0)


def objected():
    return series().playing().report(A, 3, 0).dispute(B)


def refusal_of(act):
    with pytest.raises(Refusal) as refusal:
        act()
    return refusal.value


@pytest.mark.rule("fair.ruling")
def test_a_result_stands_while_it_is_disputed_and_only_another_outcome_is_a_new_revision():
    desk = agreed().dispute(B)
    assert (desk.outcome, desk.room.dispute.cause) == (("finished", "agreement", 0, False), "result")
    upheld = desk.rule(0).room
    assert (upheld.revision, upheld.dispute, upheld.ruling.decision) == (1, None, "So ruled.")
    assert (desk.rule(1).outcome, desk.room.revision) == (("finished", "ruling", 1, False), 2)
    assert (desk.rule(1, forfeit=True).room.revision, desk.rule(None).room.revision) == (3, 4)
    assert (desk.outcome, desk.notices) == (("void", "ruling", None, False), {A: "ruling", B: "ruling"})
    assert "has ruled" in desk.refused(A, OBJECTION).detail


@pytest.mark.rule("fair.ruling")
def test_each_side_can_dispute_a_result_once_within_seven_days():
    assert agreed().wait(7 * DAY).refused(B, OBJECTION).rule == "fair.ruling"
    desk = agreed().wait(7 * DAY - 1).dispute(B).report(B, 0, 1).accept(A, 0, 1)
    assert (desk.outcome, desk.room.revision) == (("finished", "agreement", 1, False), 2)
    assert "already disputed" in desk.refused(B, OBJECTION).detail
    assert desk.dispute(A).room.dispute


@pytest.mark.rule("fair.ruling")
def test_a_ruling_must_fit_the_match():
    assert "not begun" in refusal_of(lambda: series().rule(0)).detail
    assert series().rule(None).outcome == ("void", "ruling", None, False)
    assert "cancelled" in refusal_of(lambda: series().propose(A, "cancel").propose(B, "cancel").rule(None)).detail
    for wrong in ({"score": (3, 3)}, {"score": (1, 3)}, {"score": (3, 1), "forfeit": True}):
        assert refusal_of(lambda wrong=wrong: objected().rule(0, **wrong)).status == 422


@pytest.mark.rule("season.kind-fixed")
def test_a_room_that_was_voided_before_it_began_never_gets_a_winner():
    desk = series(kind="rated").wait_until(START).step(A).rule(None)
    assert (desk.choices(0), desk.choices(1), desk.due_ms) == ([], [], None)
    assert desk.refused(A, OBJECTION).rule == "fair.ruling"
    assert "not begun" in refusal_of(lambda: desk.rule(0)).detail


@pytest.mark.rule("season.kind-fixed")
def test_a_rated_room_whose_check_in_closes_ends_only_once_rating_has_admitted_it():
    terms = replace(series().room.terms, missed_check_in="forfeit")
    desk = Desk("rocket-league", terms, (solo(A), solo(B)), "rated", START).wait_until(START).step(B).wait(DAY)
    assert (desk.outcome, desk.room.settling) == (None, True)
    assert desk.run(Settle(None)).outcome == ("finished", "no-show", 1, True)


@pytest.mark.rule("fair.false-report")
def test_the_side_of_a_false_report_loses():
    for winner, number in ((0, 1), (None, 1), (1, 2)):
        refusal = refusal_of(lambda winner=winner, number=number: objected().rule(winner, false_report=number))
        assert refusal.rule == "fair.false-report"
    desk = objected().rule(1, false_report=1)
    assert (desk.outcome[2], desk.room.false_report) == (1, 1)
    assert (desk.rule(None).room.false_report, desk.rule(0, false_report=0).room.false_report) == (1, 0)


@pytest.mark.rule("aoe2.ghosting")
def test_ghosting_is_grounds_for_a_dispute_in_age_of_empires():
    for desk in (agreed("aoe2"), series(3, "aoe2").playing()):
        room = desk.dispute(B, grounds="ghosting").room
        assert (room.statements[0].grounds, room.dispute is None) == ("ghosting", False)
    assert agreed("fc26").refused(B, Object("ghosting", "", False)).status == 422


@pytest.mark.rule("fair.evidence")
@pytest.mark.parametrize(
    ("viewer", "texts", "files"),
    [
        (Caller(), ["", ""], []),
        (Caller("x", ("organiser",)), ["", ""], []),
        (Caller("a2"), ["", "We won."], ["of-a"]),
        (Caller("x", ("admin",)), ["It was not so.", "We won."], ["of-a", "of-b"]),
    ],
)
def test_a_side_sees_nothing_of_what_the_other_told_the_admins(viewer, texts, files):
    desk, evidence = objected().dispute(A, "We won."), [Evidence(id="of-a", side=0), Evidence(id="of-b", side=1)]
    message = room_message(desk.room, viewer, desk.at, RoomSettings(), evidence)
    assert ([each.text for each in message.statements], [each.id for each in message.evidence]) == (texts, files)


@pytest.mark.rule("account.delete")
def test_a_deleted_players_words_go():
    assert [each.text for each in objected().dispute(A, "We won.").run(Forget(B)).room.statements] == ["", "We won."]


@pytest.mark.rule("fair.evidence")
@pytest.mark.parametrize(
    ("kind", "content_type"), [("PNG", "image/png"), ("JPEG", "image/jpeg"), ("WEBP", "image/webp")]
)
def test_a_picture_is_known_by_its_content_and_must_be_whole(kind, content_type):
    content = picture(kind, size=(640, 360))
    assert content_type_of(content) == content_type
    assert refusal_of(lambda: content_type_of(content[: len(content) // 2])).rule == "fair.evidence"


@pytest.mark.rule("fair.evidence")
@pytest.mark.parametrize(
    ("content", "complaint"),
    [
        (b"", "empty"),
        (b"<svg xmlns='http://www.w3.org/2000/svg'/>", "not a PNG"),
        (picture("GIF"), "not a PNG"),
        (b"\x89PNG\r\n\x1a\n<script>", "not a PNG|damaged"),
    ],
)
def test_any_other_file_is_refused_with_the_cause(content, complaint):
    with pytest.raises(Refusal, match=complaint):
        content_type_of(content)


@pytest.mark.rule("fair.no-self-dealing")
@pytest.mark.parametrize(
    ("admin", "others", "allowed"),
    [("x", ("y",), True), (A, ("y",), False), (A, (), True), (A, (B,), True), (A, (B, "y"), False)],
)
def test_a_party_rules_only_where_no_other_admin_could(admin, others, allowed):
    assert Caller(admin, other_admin_ids=others).may_rule({A, B}) == allowed
    assert Caller(admin, other_admin_ids=("z",)).may_rule({A, B}, others) == allowed


@pytest.mark.rule("fair.no-self-dealing")
def test_whoever_played_a_game_or_wrote_to_the_admins_stays_a_party_after_leaving():
    desk = series().playing().games(0).act(A, PickRoster(("a", "a3"))).dispute(B)
    desk.run(Muster(0, ("a", "a3"), ("a", "boss"))).dispute("boss").run(Muster(0, ("a", "a3"), ("a",)))
    assert {"a2", "boss"} <= desk.room.interested
