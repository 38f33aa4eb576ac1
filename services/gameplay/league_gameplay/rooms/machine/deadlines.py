"""What time alone does to a room."""

from dataclasses import replace

from league_gameplay.appointment import play_time_of
from league_gameplay.rooms.machine import stages
from league_gameplay.rooms.machine.room import PRESENT, Ending, Room
from league_runtime.instant import Instant


def opens_ms(room: Room) -> int | None:
    """When check-in opens, by the calendar, if it has yet to."""
    waiting = room.stage == "scheduled" and room.start_ms is not None
    return (room.start_ms or 0) - room.terms.check_in_before_ms if waiting else None


def expires_play_ms(room: Room) -> int | None:
    """When a match without a report is given up."""
    if room.stage not in PRESENT or _closes_check_in(room):
        return None
    if room.terms.report_from == "start":
        return room.start_play_ms + room.terms.report_ms
    return room.due_ms + (0 if room.stage == "play" else room.terms.report_ms)


def next_play_ms(room: Room) -> int | None:
    """The deadline at which the league acts by itself."""
    if room.settling or room.held:
        return None
    if room.stage == "answer" or _closes_check_in(room):
        return room.due_ms
    return room.claim.due_ms if room.claim and room.stage in PRESENT else expires_play_ms(room)


def reminders_play_ms(room: Room) -> list[int]:
    """Of the report or claim that waits for its answer, earliest first. None falls before the wait began."""
    if room.stage == "answer":
        due_ms, wait_ms = room.due_ms, room.terms.answer_ms
    elif room.claim and room.stage in PRESENT:
        due_ms, wait_ms = room.claim.due_ms, room.terms.claim_ms
    else:
        return []
    return sorted({due_ms - lead_ms for lead_ms in room.terms.reminders_ms if 0 < lead_ms < wait_ms})


def wake_play_ms(room: Room) -> int | None:
    deadline_ms = next_play_ms(room)
    return None if deadline_ms is None else min([deadline_ms, *reminders_play_ms(room)[room.reminded :]])


def catch_up(room: Room, at: Instant) -> Room:
    """It comes before every command: the deadline decides, not the timer."""
    if (calendar_ms := opens_ms(room)) is not None and at.now_ms >= calendar_ms:
        opened_ms = play_time_of(calendar_ms, room.booked, at)
        start_play_ms = opened_ms + room.terms.check_in_before_ms + room.extended_ms
        due_ms = start_play_ms + room.terms.check_in_after_ms
        room = replace(room, stage="check-in", start_play_ms=start_play_ms, due_ms=due_ms)
        if room.held_play_ms is not None:
            room = replace(room, held_play_ms=max(room.held_play_ms, opened_ms))
    if room.held_play_ms is not None and room.stage in (*PRESENT, "answer"):
        return replace(room.later_by(at.play_ms - room.held_play_ms), held_play_ms=at.play_ms)
    if (reminded := sum(each <= at.play_ms for each in reminders_play_ms(room))) != room.reminded:
        room = replace(room, reminded=reminded)
    deadline_ms = next_play_ms(room)
    return room if deadline_ms is None or at.play_ms < deadline_ms else _expire(room, at)


def _closes_check_in(room: Room) -> bool:
    return room.stage == "check-in" and room.terms.missed_check_in == "forfeit"


def _expire(room: Room, at: Instant) -> Room:
    terms = room.terms
    if room.stage == "answer":
        if terms.unanswered == "admins":
            return stages.to_admins(room, "unanswered", None, at)
        return stages.end(room, stages.by_score(room.reports[-1].score, "unanswered"), at)
    if room.claim:
        return stages.end(room, stages.by_no_show(room.claim.side), at)
    if _closes_check_in(room):
        # Rating takes no result of a match that it has not admitted. The deadline comes again once it has.
        if (room := stages.begin(room, at)).settling:
            return room
        ending = stages.by_no_show(1 - room.awaited[0]) if len(room.awaited) == 1 else Ending("void", "no-show")
        return stages.end(room, ending, at)
    if terms.unreported == "admins":
        return stages.to_admins(room, "unreported", None, at)
    return stages.end(room, Ending("void", "unreported"), at)
