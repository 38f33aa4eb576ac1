"""Handing in an end screen, fetching it, and letting it go."""

import asyncio
from collections.abc import AsyncIterator, Sequence

from google.api.httpbody_pb2 import HttpBody

from league_contracts import heats_pb2 as pb
from league_contracts import rpc
from league_contracts.accounts_pb2 import PlayerChanged
from league_runtime import pictures
from league_runtime.caller import Caller
from league_runtime.feature import Feature
from league_runtime.ids import new_id
from league_runtime.service import Service
from league_runtime.step import Timer
from league_runtime.transaction import Transaction
from league_tournaments.conduct import directors, games, hooks
from league_tournaments.conduct.game import StoredGame
from league_tournaments.heats import heat, reports
from league_tournaments.heats.rules import REPORT
from league_tournaments.settings import Settings
from league_tournaments.tournament import Tournament

EXPIRY = "screenshot-expiry"

feature = Feature[Settings]()


@feature.handle(rpc.AddHeatScreenshot)
async def add(service: Service[Settings], caller: Caller, request: pb.AddHeatScreenshotRequest) -> pb.HeatScreenshot:
    await reports.load_to_report(service.db, request.id, request.pairing_id, caller, service.clock.instant())
    content, own = request.file.data, (request.id, request.pairing_id, caller.player_id)
    async with service.part(pictures.Darkroom).turn:
        content_type = await asyncio.to_thread(pictures.content_type_of, content, REPORT)
    async with service.transaction() as tx:
        await reports.load_to_report(tx, request.id, request.pairing_id, caller, tx.at, lock=True)
        await reports.drop_spare_screenshots(tx, *own)
        added = pb.HeatScreenshot(id=new_id(), content_type=content_type, size_bytes=len(content), at_ms=tx.at.now_ms)
        insert = "INSERT INTO heat_screenshots VALUES ($1, $2, $3, $4, $5, $6, $7)"
        await tx.execute(insert, added.id, *own, content_type, added.at_ms, content)
        return added


@feature.stream(rpc.GetHeatScreenshot)
async def get(
    service: Service[Settings], caller: Caller, request: pb.GetHeatScreenshotRequest
) -> AsyncIterator[HttpBody]:
    select = "SELECT * FROM heat_screenshots WHERE tournament_id = $1 AND id = $2"
    row = await service.db.fetchrow(select, request.id, request.screenshot_id)
    if row and row["player_id"] != caller.player_id:
        tournament = await directors.load(service.db, request.id, caller)
        game = await games.load(service.db, request.id, heat.game_id(row["pairing_id"]))
        parties = await games.parties(service.db, request.id, [game])
        directors.rules_on_own(caller, parties, await directors.colleagues(service, tournament, caller))
    for chunk in pictures.chunks(row):
        yield chunk


@hooks.closed.add
async def keep_a_while(tx: Transaction[Settings], tournament: Tournament, closed: Sequence[StoredGame]) -> None:
    for game in heat.heats_among(closed):
        key = f"{tournament.id} {game.id.pairing_id}"
        tx.set_timer(Timer(EXPIRY, key, tx.at.now_ms + tx.settings.screenshot_kept_s * 1000))


@feature.timer(EXPIRY)
async def expire(tx: Transaction[Settings], key: str) -> None:
    tournament_id, pairing_id = key.split()
    game = await games.find(tx, tournament_id, heat.game_id(pairing_id))
    if game and not game.is_open:
        await tx.execute(f"DELETE FROM heat_screenshots WHERE {heat.OF_HEAT}", tournament_id, pairing_id)


@feature.consume_batch(PlayerChanged)
async def forget(tx: Transaction[Settings], events: Sequence[PlayerChanged]) -> None:
    if deleted := [event.player_id for event in events if event.deleted]:
        await tx.execute("DELETE FROM heat_screenshots WHERE player_id = ANY($1)", deleted)
