"""A match as the API, the sockets and the topics show it."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict
from typing import Any

import orjson

from league_contracts import common_pb2, gameplay_pb2
from league_contracts.gameplay_pb2 import Clock, Match, MatchInTournament, MatchResult, MatchStarted, Takeback
from league_contracts.json_form import to_json
from league_gameplay.games.protocol import result_of
from league_gameplay.matches.record import MatchRecord, Ruling
from league_gameplay.refereed.contest import Contest
from league_gameplay.refereed.progress import Progress
from league_gameplay.refereed.rallies import is_paused
from league_runtime.instant import Instant


def match_message(record: MatchRecord, progress: Progress, at: Instant) -> Match:
    """`at` is in the play time of the match's shard."""
    return Match(
        **_apart_from_moves(record),
        moves=progress.moves,
        move_clocks_ms=progress.move_clocks_ms,
        turn=None if progress.ended else progress.last.turn,
        initial_ms=record.control.initial_ms,
        increment_ms=record.control.increment_ms,
        clock=Clock(**_clock(progress, at)),
        draw_offer=progress.draw_offer,
        event_number=progress.last.number,
        move_sides=progress.movers,
        sides_out=() if progress.ended else progress.standing.out,
        takeback=Takeback(**offer) if (offer := _takeback(progress, at)) else None,
        setup=orjson.dumps(record.setup).decode() if progress.ended or record.in_real_time else "",
        paused=record.in_real_time and is_paused(progress),
        tournament=_in_tournament(record, progress) if record.in_tournament else None,
    )


def room_match_message(record: MatchRecord) -> Match:
    return Match(**_apart_from_moves(record))


def ruling_message(ruling: Ruling | None) -> gameplay_pb2.Ruling | None:
    return gameplay_pb2.Ruling(**asdict(ruling)) if ruling else None


def match_frame(match: Match) -> str:
    return orjson.dumps({"type": "match", "match": to_json(match)}).decode()


def move_frame(match_id: str, contest: Contest, at: Instant, side: int | None = None) -> str:
    game, progress, event = contest.terms.game, contest.progress, contest.progress.last
    frame = {
        "type": "move",
        "match_id": match_id,
        "event_number": event.number,
        "ply": len(progress.moves) - 1,
        "side": event.side,
        "move": event.move,
        "turn": event.turn,
        "clock": _clock(progress, at),
        "draw_offer": progress.draw_offer,
        "takeback": _takeback(progress, at),
        "view": None if game.moves_tell_all else game.view(contest.position, side),
    }
    return orjson.dumps(frame).decode()


def started_event(record: MatchRecord) -> MatchStarted:
    return MatchStarted(match_id=record.id, live=record.control.live, **_heading(record))


def result_event(record: MatchRecord, moves: Sequence[str], movers: Sequence[int], now_ms: int) -> MatchResult:
    return MatchResult(
        match_id=record.id,
        **_heading(record),
        revision=record.revision,
        status=record.status,
        reason=record.reason or "",
        forfeit=record.forfeit,
        finished_ms=record.finished_ms or 0,
        at_ms=now_ms if record.revision > 1 else record.finished_ms or 0,
        moves=moves,
        first_mover_moves=movers.count(0),
        setup=orjson.dumps(record.setup).decode(),
    )


def side_messages(record: MatchRecord) -> list[common_pb2.Side]:
    places = record.places or (None,) * len(record.sides)
    return [
        common_pb2.Side(
            player_ids=side.player_ids,
            lineup_id=side.lineup_id,
            bot=side.bot,
            place=place,
            team=side.team,
            forfeit=side.forfeit,
            loot_sats=side.loot_sats,
        )
        for side, place in zip(record.sides, places, strict=True)
    ]


def _apart_from_moves(record: MatchRecord) -> Mapping[str, Any]:
    return {
        "id": record.id,
        **_heading(record),
        "status": record.status,
        "players": record.players,
        "result": result_of(record.places),
        "reason": record.reason,
        "revision": record.revision,
        "finished_ms": record.finished_ms,
        "live": record.control.live,
        "refereed": record.refereed,
        "forfeit": record.forfeit,
        "ruling": ruling_message(record.ruling),
    }


def _heading(record: MatchRecord) -> Mapping[str, Any]:
    return {
        "game": record.game,
        "mode": record.mode,
        "kind": record.kind,
        "sides": side_messages(record),
        "origin": common_pb2.Origin(kind=record.origin_kind, id=record.origin_id),
        "started_ms": record.started_ms,
    }


def _in_tournament(record: MatchRecord, progress: Progress) -> MatchInTournament:
    return MatchInTournament(
        survival=record.survival,
        restart_once=record.restarts_once,
        restarted=progress.standing.restarted,
        paused=progress.limit_held and not progress.ended,
        vote_refused=progress.standing.draw_refused,
    )


def _takeback(progress: Progress, at: Instant) -> Mapping[str, Any] | None:
    undo = progress.undo
    if undo is None or at.play_ms >= undo.until_ms:
        return None
    return {"side": undo.side, "ply": len(undo.before.moves), "until_ms": at.rule_time_of(undo.until_ms)}


def _clock(progress: Progress, at: Instant) -> Mapping[str, Any]:
    last = progress.last
    if progress.ended:
        return {"remaining_ms": progress.remaining_ms, "as_of_ms": last.at_ms}
    return {
        "remaining_ms": progress.remaining_ms,
        "as_of_ms": at.rule_time_of(last.since_ms),
        "running_side": last.turn if progress.clock_runs else None,
        "deadline_ms": None if progress.limit_held else at.rule_time_of(last.deadline_ms),
    }
