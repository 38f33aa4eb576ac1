"""Ends the searches of players who have gone, and those for a game that is no longer offered."""

from league_matchmaking.neighbours import load_catalogue
from league_matchmaking.players import lock_players
from league_matchmaking.queue import searches
from league_matchmaking.reasons import ABSENT, NOT_OFFERED
from league_matchmaking.settings import Settings
from league_runtime.clock import real_ms
from league_runtime.feature import Feature
from league_runtime.service import Service

feature = Feature[Settings]()


@feature.job("absent-searchers")
async def lapse_absent(service: Service[Settings]) -> None:
    absence_ms = service.settings.absence_s * 1000
    # Asking for a search is itself a sign of life, and one that Redis may not have heard of yet.
    cutoff_ms = real_ms() - absence_ms
    rows = await service.db.fetch("SELECT player_id FROM searches WHERE asked_real_ms <= $1", cutoff_ms)
    if rows and (absent := await service.live.absent_for([row["player_id"] for row in rows], absence_ms)):
        async with service.transaction() as tx:
            await lock_players(tx, absent)
            await searches.drop(tx, ABSENT, "player_id = ANY($1) AND asked_real_ms <= $2", list(absent), cutoff_ms)


@feature.job("hidden-games")
async def drop_hidden(service: Service[Settings]) -> None:
    if not await service.db.fetchval("SELECT true FROM searches LIMIT 1"):
        return
    offered = (await load_catalogue(service)).offered
    if rows := await service.db.fetch("SELECT player_id FROM searches WHERE game <> ALL($1)", offered):
        async with service.transaction() as tx:
            players = await lock_players(tx, [row["player_id"] for row in rows])
            await searches.drop(tx, NOT_OFFERED, "player_id = ANY($1) AND game <> ALL($2)", list(players), offered)
