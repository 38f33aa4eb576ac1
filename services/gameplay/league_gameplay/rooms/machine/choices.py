"""What a side's captains can do at a given moment. The page shows these, and the machine refuses all else."""

from league_gameplay.rooms.machine.room import PRESENT, STEPS, Room
from league_runtime.instant import Instant

BEFORE_A_REPORT = ("scheduled", *PRESENT)


def choices(room: Room, side: int, at: Instant) -> list[str]:
    terms, stage = room.terms, room.stage
    playing = stage == "play" and not room.decided
    reported = stage == "answer" and side not in room.awaited
    claimable = stage in STEPS and (stage != "check-in" or terms.missed_check_in == "claim")
    disputable = _can_dispute(room, side, at)
    own_time = stage in BEFORE_A_REPORT and not terms.tournament
    possible = {
        **{step: stage == step and side in room.awaited for step in STEPS},
        "claim": claimable and side not in room.awaited and not room.claim,
        "roster": bool(room.parties[side].lineup_id) and stage in BEFORE_A_REPORT and not room.decided,
        "game": stage == "play" and terms.best_of > 1,
        "report": stage == "play" or reported or (room.dispute is not None and not (terms.tournament and room.ending)),
        "confirm": room.standing_score(1 - side) is not None,
        "move": own_time and room.start_ms is not None and room.begun_ms is None,
        "cancel": own_time and not room.games,
        "restart": playing and terms.restarts,
        "decline": terms.survival and stage in ("scheduled", "check-in") and not room.parties[side].checked_in,
        "end": terms.survival and playing,
        "dispute": disputable,
        "evidence": disputable,
    }
    return [name for name, allowed in possible.items() if allowed]


def dispute_until_play_ms(room: Room) -> int | None:
    """Until when a result can be disputed."""
    if not room.ending or not room.ended or room.ruling or room.ending.status == "aborted":
        return None
    return room.ended.play_ms + room.terms.dispute_ms


def rematch_until_play_ms(room: Room) -> int | None:
    return room.ended.play_ms + room.terms.rematch_ms if room.ended and room.terms.rematch_ms else None


def _can_dispute(room: Room, side: int, at: Instant) -> bool:
    if room.dispute or not room.ending:
        return room.begun_ms is not None
    return side not in room.appealed and at.play_ms < (dispute_until_play_ms(room) or 0)
