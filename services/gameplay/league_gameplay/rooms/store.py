"""Rooms in PostgreSQL, with the seats, the match's row and the events that follow from each change."""

from dataclasses import asdict

import msgspec
import orjson
from prometheus_client import Counter

from league_contracts.gameplay_pb2 import PlayersSeated
from league_gameplay.matches import reservations, seats
from league_gameplay.matches import store as matches
from league_gameplay.matches.messages import started_event
from league_gameplay.matches.tournament_news import ended_event
from league_gameplay.rooms.machine.commands import Command
from league_gameplay.rooms.machine.decide import decide
from league_gameplay.rooms.machine.room import PRESENT, Room
from league_gameplay.rooms.machine.wording import ENDINGS
from league_gameplay.rooms.messages import record_of
from league_gameplay.rules import ONE_LIVE_GAME
from league_gameplay.settings import Settings
from league_runtime.database import Queries, Row
from league_runtime.logs import request_id
from league_runtime.refusal import Refusal
from league_runtime.step import Step
from league_runtime.transaction import Transaction

ENDED = Counter("league_rooms_ended", "Match rooms that got their first result", ["reason"])
for each in ENDINGS:
    ENDED.labels(each)

DECODER = msgspec.json.Decoder(Room)


def room_of(row: Row) -> Room:
    return DECODER.decode(row["state"])


async def find(db: Queries, room_id: str, *, lock: bool = False) -> Room | None:
    if lock:
        # The match's row, so that rooms and refereed games are locked alike.
        await db.execute("SELECT FROM matches WHERE id = $1 AND NOT refereed FOR NO KEY UPDATE", room_id)
    row = await db.fetchrow("SELECT state FROM rooms WHERE id = $1", room_id)
    return room_of(row) if row else None


async def load(db: Queries, room_id: str, *, lock: bool = False) -> Room:
    if not (room := await find(db, room_id, lock=lock)):
        raise Refusal(404, "There is no match room with this id. Check the link.")
    return room


async def run(tx: Transaction[Settings], room_id: str, command: Command) -> Room:
    before = await load(tx, room_id, lock=True)
    return await save(tx, before, decide(before, command, tx.at))


async def save(tx: Transaction[Settings], before: Room | None, step: Step[Room]) -> Room:
    room = step.state
    for timer in step.timers:
        tx.set_timer(timer)
    if room == before:
        return room
    await _move_seats(tx, before, room)
    await _write_match(tx, before, room)
    await tx.execute(
        """INSERT INTO rooms VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9) ON CONFLICT (id) DO UPDATE
           SET (state, member_ids, author_ids, start_ms, ended_ms, disputed_ms) = ($2, $5, $6, $7, $8, $9)""",
        *(room.id, msgspec.json.encode(room).decode(), room.game, _clans(room), room.members),
        [statement.by.player_id for statement in room.statements],
        room.start_ms or room.booked.now_ms,
        room.ended.now_ms if room.ended else None,
        room.dispute.since_ms if room.dispute else None,
    )
    for event in step.events:
        tx.emit(event)
    hint(tx, room, before)
    return room


def hint(tx: Transaction[Settings], room: Room, before: Room | None = None) -> None:
    tx.hint(f"match:{room.id}", "room")
    for player in {*room.members, *(before.members if before else ())}:
        tx.hint(f"me:{player}", "rooms")
    for clan_id in _clans(room):
        tx.hint(f"clan:{clan_id}", "fixtures")
    if room.dispute or (before and before.dispute):
        tx.hint("disputes", "queue")


async def _move_seats(tx: Transaction[Settings], before: Room | None, room: Room) -> None:
    held = before.seated if before else frozenset()
    if left := held - room.seated:
        await seats.release(tx, left, room.id, room.seat_id)
    if not (came := room.seated - held):
        return
    await reservations.require_unreserved(tx, came)
    if await seats.take(tx, came, room.id, room.seat_id):
        who = "You are" if before and len(room.parties[0].roster) == 1 else "One of the players is"
        raise Refusal(409, f"{who} in another live match. That must end first.", rule=ONE_LIVE_GAME)
    tx.emit(PlayersSeated(holder_id=room.id, player_ids=sorted(came), at_ms=tx.at.now_ms))


async def _write_match(tx: Transaction[Settings], before: Room | None, room: Room) -> None:
    record, earlier = record_of(room), record_of(before) if before else None
    if not earlier:
        await matches.insert(tx, record)
    elif record.sides != earlier.sides:
        await matches.replace_sides(tx, record)
    if _is_under_way(room) and not (before and _is_under_way(before)):
        tx.emit(started_event(record))
    if record == earlier:
        return
    if room.revision > (before.revision if before else 0):
        await matches.store_results(tx, [(record, None, request_id.get())])
        if record.in_tournament and room.ending:
            tx.emit(ended_event(record, tx.at.now_ms, score=room.ending.score))
    if room.ending and not (before and before.ending):
        ENDED.labels(room.ending.reason).inc()
    await tx.execute(
        "UPDATE matches SET kind = $2, status = $3, started_ms = $4, ruling = $5 WHERE id = $1",
        *(room.id, record.kind, record.status, record.started_ms),
        orjson.dumps(asdict(room.ruling)).decode() if room.ruling else None,
    )
    matches.hint_lists(tx, record)


def _is_under_way(room: Room) -> bool:
    return room.stage in PRESENT and all(party.checked_in for party in room.parties) and not room.settling


def _clans(room: Room) -> list[str]:
    return [party.clan_id for party in room.parties if party.clan_id]
