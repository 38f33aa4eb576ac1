"""Sentences that several refusals share."""

from league_gameplay.rooms.machine.room import Room, Score

STAGES = {
    "scheduled": "Check-in has not opened yet.",
    "check-in": "The match is waiting for both sides to check in.",
    "host": "The match is waiting for the host to share the lobby.",
    "join": "The match is waiting for the guest to join.",
    "play": "The match is being played, and is waiting for its result.",
    "answer": "A score has been sent in, and is waiting for the other side's answer.",
    "admins": "The match is with the admins.",
}
ENDINGS = {
    "agreement": "both sides have agreed on its result",
    "unanswered": "the report was not answered in time, so the league confirmed it",
    "no-show": "a side did not appear in time",
    "unreported": "it was not reported in time, so it is void",
    "cancelled": "it was cancelled",
    "declined": "a side has declined it",
    "ruling": "an admin has ruled on it",
}


def where_it_stands(room: Room) -> str:
    if room.stage == "admins" and room.terms.tournament:
        return "The match is with the tournament's director."
    if room.ruling and room.ruling.of_tournament:
        return "The match is over: its tournament has decided it."
    return f"The match is over: {ENDINGS[room.ending.reason]}." if room.ending else STAGES[room.stage]


def worded(score: Score) -> str:
    return "\N{EN DASH}".join(map(str, score))
