"""The passages from one stage to the next, whoever or whatever causes them."""

from dataclasses import replace

from league_gameplay.rooms.machine.room import SIDES, Actor, Cause, Dispute, Ending, Room, Score
from league_runtime.instant import Instant


def begin(room: Room, at: Instant) -> Room:
    """Fixes the match's kind. It comes before anything that could lead to a result."""
    if room.begun_ms is not None:
        return room
    if room.ended:
        # Its first result gave its end as its start, and a revision may not move that.
        return replace(room, begun_ms=room.ended.now_ms)
    return replace(room, begun_ms=at.now_ms, settling_play_ms=at.play_ms if room.kind == "rated" else None)


def to_host(room: Room, at: Instant) -> Room:
    return replace(begin(room, at), stage="host", due_ms=at.play_ms + room.terms.host_ms)


def to_play(room: Room, at: Instant) -> Room:
    """A wish to cancel lapses, or the loser could still agree to it."""
    since_ms = room.start_play_ms if room.terms.report_from == "start" else at.play_ms
    return replace(room, stage="play", due_ms=since_ms + room.terms.report_ms, proposal=None)


def to_admins(room: Room, cause: Cause, by: Actor | None, at: Instant) -> Room:
    stage = "ended" if room.ending else "admins"
    room = begin(room, at)
    return room.noting("dispute" if by else "to-admins", by, at, stage=stage, dispute=Dispute(cause, at.now_ms))


def end(room: Room, ending: Ending, at: Instant) -> Room:
    """Gives the room its result, or another. Only a different outcome is a new revision."""
    held = room.ending
    stands = held and (held.status, held.winner, held.forfeit) == (ending.status, ending.winner, ending.forfeit)
    if held and stands:
        ending = replace(held, score=ending.score or held.score)
    if not held:
        for side in SIDES:
            room = room.with_party(side, roster=_all_who_played(room, side, ending.score))
    return room.noting(
        "ruling" if room.ruling else "ended",
        None,
        at,
        stage="ended",
        ending=ending,
        revision=room.revision + (not stands),
        ended=room.ended or at,
        claim=None,
        dispute=None,
        reports=tuple(replace(report, standing=False) for report in room.reports),
    )


def by_score(score: Score, reason: str) -> Ending:
    return Ending("finished", reason, score.index(max(score)), score=score)


def by_no_show(winner: int) -> Ending:
    return Ending("finished", "no-show", winner, forfeit=True)


def _all_who_played(room: Room, side: int, score: Score) -> tuple[str, ...]:
    """Games that were not entered were played by the roster as it is now."""
    rosters = [game.rosters[side] for game in room.games[: sum(score) or None]]
    if len(rosters) < max(1, sum(score)):
        rosters.append(room.parties[side].roster)
    return tuple(dict.fromkeys(player for roster in rosters for player in roster))
