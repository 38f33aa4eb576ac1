"""Each member's inbox holds one notice about a room: the one that its state calls for."""

from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from league_contracts.inbox_pb2 import Notice, NoticeRaised
from league_gameplay.rooms.machine.room import Room
from league_runtime.instant import Instant


class News(NamedTuple):
    kind: str = ""
    due_play_ms: int | None = None
    outcome: str | None = None
    # Tells it from earlier news of the same kind.
    about: object = None


def of_change(before: Room | None, after: Room, at: Instant) -> Iterator[NoticeRaised]:
    for player in dict.fromkeys([*after.members, *(before.members if before else ())]):
        news, side = _news(after, player), after.side_of(player) or 0
        if news == (_news(before, player) if before else News()):
            continue
        opponents = after.parties[1 - side]
        notice = Notice(
            kind=news.kind,
            subject_id=after.id,
            game=after.game,
            mode=after.mode,
            player_id=(opponents.captains or opponents.roster)[0],
            due_ms=None if news.due_play_ms is None else at.rule_time_of(news.due_play_ms),
            outcome=news.outcome,
            at_ms=at.now_ms,
        )
        yield NoticeRaised(player_id=player, notice=notice)


def _news(room: Room, player_id: str) -> News:
    news = _called_for(room, player_id)
    if room.reminded and news.kind in ("room-report", "room-claim") and news.due_play_ms is not None:
        news = News("room-reminder", news.due_play_ms, about=room.reminded)
    return news._replace(due_play_ms=None) if room.held else news


def _called_for(room: Room, player_id: str) -> News:
    if (side := room.side_of(player_id)) is None:
        return News()
    acts, awaited = player_id in room.parties[side].captains, side in room.awaited
    if acts and room.standing_score(1 - side) and (awaited or _has_corrected(room, 1 - side)):
        theirs = [report for report in room.reports if report.by.side != side]
        return News("room-report", room.due_ms if awaited else None, about=len(theirs))
    if room.dispute:
        return News("room-director" if room.terms.tournament else "room-dispute")
    if ending := room.ending:
        undecided = "drawn" if ending.places else ending.status
        outcome = undecided if ending.winner is None else "won" if ending.winner == side else "lost"
        ruled = "game-decided" if room.ruling and room.ruling.of_tournament else "ruling"
        return News(ruled if room.ruling else "room-result", outcome=outcome, about=room.ruling)
    if room.claim and awaited:
        return News("room-claim", room.claim.due_ms)
    if acts and room.proposal and room.proposal.side != side:
        return News("room-proposal", about=room.proposal)
    if room.stage == "scheduled":
        return News(
            "room-moved" if any(entry.what == "moved" for entry in room.log) else "room-booked", about=room.start_ms
        )
    if room.stage == "check-in" and awaited:
        return News("room-check-in", room.due_ms)
    if room.stage in ("host", "join") and acts and awaited:
        return News(f"room-{room.stage}", room.due_ms)
    return News()


def _has_corrected(room: Room, side: int) -> bool:
    """Whether it has sent in a score since the admins got the match."""
    since = takewhile(lambda entry: entry.what not in ("dispute", "to-admins"), reversed(room.log))
    return any(entry.what == "report" and entry.by and entry.by.side == side for entry in since)
