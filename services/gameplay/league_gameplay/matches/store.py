"""Matches and their events in PostgreSQL."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

import msgspec
import orjson

from league_contracts.gameplay_pb2 import Match
from league_contracts.method import shard_of
from league_gameplay.fair_play.links import void_soon_if_linked
from league_gameplay.matches import notices, seats
from league_gameplay.matches.messages import match_message, result_event, room_match_message
from league_gameplay.matches.record import TEAM_MATCH, Appointment, MatchRecord, Ruling, Side
from league_gameplay.matches.tournament_news import ended_event
from league_gameplay.refereed.modes import TimeControl
from league_gameplay.refereed.progress import Event, Progress, fold
from league_gameplay.settings import Settings
from league_runtime.database import Queries, Row
from league_runtime.instant import Instant
from league_runtime.refusal import Refusal
from league_runtime.step import Timer
from league_runtime.transaction import Transaction

# One statement, so that a match and its events are of one moment.
SELECT_MATCH = f"""
    SELECT m.*, ARRAY(SELECT ({", ".join(f"e.{column}" for column in Event._fields)})
                      FROM match_events e WHERE e.match_id = m.id AND m.summary IS NULL ORDER BY e.number) AS events
    FROM matches m"""
INSERT_EVENTS = """
    INSERT INTO match_events SELECT * FROM unnest(
        $1::text[], $2::integer[], $3::text[], $4::smallint[], $5::text[], $6::bigint[],
        $7::smallint[], $8::bigint[], $9::bigint[], $10::integer[], $11::bigint[], $12::bigint[])"""
SUMMARY_LISTS = ("moves", "movers", "move_clocks_ms", "remaining_ms")


class NotRefereed(Refusal):
    def __init__(self, record: MatchRecord) -> None:
        super().__init__(409, f"This match is played outside the league, and has no moves. See /rooms/{record.id}.")
        self.record = record


def record_of(row: Row) -> MatchRecord:
    return MatchRecord(
        id=row["id"],
        game=row["game"],
        mode=row["mode"],
        kind=row["kind"],
        status=row["status"],
        sides=tuple(Side(**s | {"player_ids": tuple(s["player_ids"])}) for s in orjson.loads(row["sides"])),
        origin_kind=row["origin_kind"],
        origin_id=row["origin_id"],
        control=TimeControl(row["live"], row["initial_ms"], row["increment_ms"], row["first_move_ms"]),
        setup=orjson.loads(row["setup"]),
        started_ms=row["started_ms"],
        revision=row["revision"],
        places=tuple(row["places"]),
        reason=row["reason"],
        finished_ms=row["finished_ms"],
        appointment=msgspec.json.decode(row["appointment"], type=Appointment) if row["appointment"] else None,
        refereed=row["refereed"],
        forfeit=row["forfeit"],
        ruling=Ruling(**orjson.loads(row["ruling"])) if row["ruling"] else None,
    )


def match_of(row: Row) -> tuple[MatchRecord, Progress]:
    record = record_of(row)
    if row["summary"]:
        summary = orjson.loads(row["summary"])
        lists: dict[str, Any] = {name: tuple(summary[name]) for name in SUMMARY_LISTS}
        return record, Progress(Event(**summary["last"]), **lists)
    return record, fold([Event(*event) for event in row["events"]], len(record.sides), record.first_standing)


def message_of(row: Row, at: Instant) -> Match:
    return match_message(*match_of(row), at) if row["refereed"] else room_match_message(record_of(row))


async def load(db: Queries, match_id: str, *, lock: bool = False) -> tuple[MatchRecord, Progress]:
    """A refereed game."""
    row = await row_of(db, match_id, lock=lock)
    if not row["refereed"]:
        raise NotRefereed(record_of(row))
    return match_of(row)


async def row_of(db: Queries, match_id: str, *, lock: bool = False) -> Row:
    if lock:
        await db.execute("SELECT FROM matches WHERE id = $1 FOR NO KEY UPDATE", match_id)
    if not (row := await db.fetchrow(f"{SELECT_MATCH} WHERE id = $1 AND status <> 'starting'", match_id)):
        raise Refusal(404, "There is no match with this id. Check the link.")
    return row


async def insert(tx: Queries, *records: MatchRecord) -> None:
    await tx.execute_many(
        """WITH added AS (
               INSERT INTO matches (id, shard, game, mode, kind, status, sides, origin_kind, origin_id, live,
                                    initial_ms, increment_ms, first_move_ms, setup, started_ms, refereed, appointment)
               VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $18, $19) RETURNING number)
           INSERT INTO participants
           SELECT player, number, CASE WHEN $5 <> 'practice' THEN $3 END, side
           FROM added, unnest($16::text[], $17::smallint[]) AS seated (player, side)""",
        map(_insert_arguments, records),
    )


def _insert_arguments(record: MatchRecord) -> tuple[object, ...]:
    control = record.control
    seated = [(player, index) for index, side in enumerate(record.sides) for player in side.player_ids]
    return (
        *(record.id, shard_of(record.id), record.game, record.mode, record.kind, record.status),
        *(_sides_json(record), record.origin_kind, record.origin_id),
        *(control.live, control.initial_ms, control.increment_ms, control.first_move_ms),
        *(orjson.dumps(record.setup).decode(), record.started_ms),
        [player for player, _ in seated],
        [side for _, side in seated],
        record.refereed,
        orjson.dumps(record.appointment).decode() if record.appointment else None,
    )


async def replace_sides(tx: Queries, record: MatchRecord) -> None:
    seated = [(player, index) for index, side in enumerate(record.sides) for player in side.player_ids]
    sides = _sides_json(record)
    number = await tx.fetchval("UPDATE matches SET sides = $2 WHERE id = $1 RETURNING number", record.id, sides)
    await tx.execute("DELETE FROM participants WHERE match_number = $1", number)
    await tx.execute(
        "INSERT INTO participants SELECT unnest($3::text[]), $1, $2, unnest($4::smallint[])",
        *(number, record.game, *zip(*seated, strict=True)),
    )


async def set_deadlines(db: Queries, wakes: dict[str, int]) -> None:
    await db.execute(
        """INSERT INTO deadlines SELECT * FROM unnest($1::text[], $2::smallint[], $3::bigint[])
           ON CONFLICT (match_id) DO UPDATE SET wake_ms = excluded.wake_ms""",
        list(wakes),
        [shard_of(match_id) for match_id in wakes],
        list(wakes.values()),
    )


async def store_results(tx: Transaction[Settings], results: Sequence[tuple[MatchRecord, Progress | None, str]]) -> None:
    """Stores each match's latest revision, given with its progress, if refereed, and request id, and publishes it."""
    records = [record for record, _, _ in results]
    # Before any other seat is freed: a start that has the shared seats' lock may be waiting for that one.
    sharing = [(each.appointment.seat_id, each) for each in records if each.appointment and each.appointment.seat_id]
    for seat_id, record in sorted(sharing, key=lambda pair: pair[0]):
        if record.revision == 1:
            await seats.release(tx, record.players, record.id, seat_id)
    await tx.execute(
        """WITH freed AS (DELETE FROM seats WHERE holder_id = ANY($1)),
                woken AS (DELETE FROM deadlines WHERE match_id = ANY($1))
           UPDATE matches m SET status = r.status, revision = r.revision, places = r.places::smallint[],
                                reason = r.reason, finished_ms = r.finished_ms, summary = r.summary,
                                forfeit = r.forfeit, ruling = coalesce(r.ruling, m.ruling)
           FROM unnest($1::text[], $2::text[], $3::integer[], $4::text[], $5::text[], $6::bigint[], $7::jsonb[],
                       $8::boolean[], $9::jsonb[])
               AS r (id, status, revision, places, reason, finished_ms, summary, forfeit, ruling)
           WHERE m.id = r.id""",
        [record.id for record in records],
        [record.status for record in records],
        [record.revision for record in records],
        [f"{{{','.join(map(str, record.places))}}}" for record in records],
        [record.reason for record in records],
        [record.finished_ms for record in records],
        [progress and _summary(progress) for _, progress, _ in results],
        [record.forfeit for record in records],
        [record.ruling and orjson.dumps(record.ruling).decode() for record in records],
    )
    for record in (each for each in records if each.at_table):
        await tx.execute("UPDATE matches SET sides = $2 WHERE id = $1", record.id, _sides_json(record))
    await void_soon_if_linked(tx, records)
    for record, progress, cause in results:
        moves, movers = (progress.moves, progress.movers) if progress else ((), ())
        if not record.is_practice:
            tx.emit(result_event(record, moves, movers, tx.at.now_ms), cause)
        if progress and record.in_tournament:
            tx.emit(ended_event(record, tx.at.now_ms, moves), cause)
        for notice in notices.of_result(record, tx.at.now_ms) if progress else ():
            tx.emit(notice, cause)
        hint_lists(tx, record)
        tell_origin(tx, record)


def tell_origin(tx: Transaction[Settings], record: MatchRecord) -> None:
    """A team match follows its boards. A timer keeps that off the path of a move."""
    if record.origin_kind == TEAM_MATCH:
        tx.set_timer(Timer(TEAM_MATCH, record.origin_id, tx.at.now_ms))


async def let_go(tx: Transaction[Settings], record: MatchRecord, side: int) -> None:
    """A player who is out of a game that goes on can begin another."""
    await seats.release(tx, record.sides[side].player_ids, record.id)
    for player in record.sides[side].player_ids:
        tx.hint(f"me:{player}", "matches")


def _sides_json(record: MatchRecord) -> str:
    return orjson.dumps([asdict(side) for side in record.sides]).decode()


def _summary(progress: Progress) -> str:
    lists = {name: getattr(progress, name) for name in SUMMARY_LISTS}
    return orjson.dumps({"last": progress.last._asdict(), **lists}).decode()


def hint_lists(tx: Transaction[Settings], record: MatchRecord) -> None:
    if not record.is_practice:
        tx.hint("lobby", "matches")
    for player in record.players:
        tx.hint(f"me:{player}", "matches")
        tx.hint(f"player:{player}", "matches")
