"""Handing in evidence, fetching it, and letting it go."""

import asyncio
import hashlib
from collections.abc import AsyncIterator

from google.api.httpbody_pb2 import HttpBody

from league_contracts import rpc
from league_contracts.disputes_pb2 import AddEvidenceRequest, GetEvidenceRequest
from league_contracts.rooms_pb2 import Evidence
from league_contracts.tournament_matches_pb2 import GetTournamentMatchEvidenceRequest
from league_gameplay.disputes import files
from league_gameplay.disputes.pictures import content_type_of
from league_gameplay.matches.record import TOURNAMENT
from league_gameplay.rooms import store
from league_gameplay.rooms.machine.choices import choices
from league_gameplay.rooms.machine.decide import captain
from league_gameplay.rooms.machine.room import Room
from league_gameplay.rooms.rules import EVIDENCE
from league_gameplay.rooms.upkeep import mustered
from league_gameplay.settings import Settings
from league_runtime.caller import Caller
from league_runtime.feature import Feature
from league_runtime.ids import new_id
from league_runtime.instant import Instant
from league_runtime.pictures import Darkroom, chunks
from league_runtime.service import Service
from league_runtime.step import Timer
from league_runtime.transaction import Transaction
from league_runtime.units import DAY_MS

EXPIRY_TIMER = "evidence-expiry"
CONTENT = "SELECT content_type, content FROM evidence e"

feature = Feature[Settings]()


@feature.handle(rpc.AddEvidence)
async def add_evidence(service: Service[Settings], caller: Caller, request: AddEvidenceRequest) -> Evidence:
    _side_that_may_add(
        await mustered(service, await store.load(service.db, request.id)), caller, service.clock.instant()
    )
    content = request.file.data
    async with service.part(Darkroom).turn:
        content_type, digest = await asyncio.to_thread(
            lambda: (content_type_of(content), hashlib.sha256(content).digest())
        )
    async with service.transaction() as tx:
        room = await store.load(tx, request.id, lock=True)
        side = _side_that_may_add(room, caller, tx.at)
        same = f"SELECT {files.COLUMNS} FROM evidence WHERE (room_id, side, digest) = ($1, $2, $3)"
        if row := await tx.fetchrow(same, room.id, side, digest):
            return Evidence(**row)
        await _require_space(tx, room.id, side, caller.player_id)
        (row,) = await tx.fetch(
            f"INSERT INTO evidence VALUES ($1, $2, $3, $4, $5, $6, $7, $8) RETURNING {files.COLUMNS}",
            *(new_id(), room.id, side, caller.player_id, content_type, digest, tx.at.now_ms, content),
        )
        tx.set_timer(Timer(EXPIRY_TIMER, row["id"], tx.at.now_ms + tx.settings.evidence_kept_s * 1000))
        store.hint(tx, room)
        return Evidence(**row)


@feature.stream(rpc.GetEvidence)
async def get_evidence(service: Service[Settings], _: Caller, request: GetEvidenceRequest) -> AsyncIterator[HttpBody]:
    for chunk in chunks(await service.db.fetchrow(f"{CONTENT} WHERE e.id = $1", request.id)):
        yield chunk


@feature.stream(rpc.GetTournamentMatchEvidence)
async def get_for_director(
    service: Service[Settings], _: Caller, request: GetTournamentMatchEvidenceRequest
) -> AsyncIterator[HttpBody]:
    select = f"{CONTENT} JOIN matches m ON m.id = room_id WHERE (e.id, origin_kind, origin_id) = ($1, $2, $3)"
    for chunk in chunks(await service.db.fetchrow(select, request.id, TOURNAMENT, request.tournament_id)):
        yield chunk


@feature.timer(EXPIRY_TIMER)
async def expire(tx: Transaction[Settings], evidence_id: str) -> None:
    disputed = "SELECT disputed_ms FROM evidence e JOIN rooms r ON r.id = room_id WHERE e.id = $1"
    if await tx.fetchval(disputed, evidence_id):
        tx.set_timer(Timer(EXPIRY_TIMER, evidence_id, tx.at.now_ms + 7 * DAY_MS))
    else:
        await tx.execute("DELETE FROM evidence WHERE id = $1", evidence_id)


@feature.export("evidence")
async def export_evidence(service: Service[Settings], player_id: str) -> AsyncIterator[object]:
    select = f"SELECT room_id AS match_id, {files.COLUMNS} FROM evidence WHERE player_id = $1 ORDER BY at_ms"
    for row in await service.db.fetch(select, player_id):
        yield dict(row)


def _side_that_may_add(room: Room, caller: Caller, at: Instant) -> int:
    side = captain(room, caller.player_id).side
    if "evidence" not in choices(room, side, at):
        raise EVIDENCE.refuse("Evidence can be handed in only while the match can be disputed.")
    return side


async def _require_space(tx: Transaction[Settings], room_id: str, side: int, player_id: str) -> None:
    settings = tx.settings
    count = "SELECT count(*) FROM evidence WHERE (room_id, side) = ($1, $2)"
    if await tx.fetchval(count, room_id, side) >= settings.evidence_per_side:
        raise EVIDENCE.refuse(f"Your side has handed in the {settings.evidence_per_side} files that a match allows.")
    await tx.lock(f"evidence {player_id}")
    nth_latest = "SELECT at_ms FROM evidence WHERE player_id = $1 ORDER BY at_ms DESC OFFSET $2 LIMIT 1"
    until_ms = (await tx.fetchval(nth_latest, player_id, settings.evidence_per_day - 1) or 0) + DAY_MS
    if tx.at.now_ms < until_ms:
        detail = f"You have handed in the {settings.evidence_per_day} files that 24 hours allow."
        raise EVIDENCE.refuse(detail, status=429, until_ms=until_ms)
