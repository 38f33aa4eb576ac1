"""Matches as files."""

from collections.abc import AsyncIterator

from google.api.httpbody_pb2 import HttpBody

from league_contracts import rpc
from league_contracts.accounts_pb2 import GetLeagueRequest, ListPlayersRequest
from league_contracts.gameplay_pb2 import ExportPgnRequest
from league_gameplay.games.chess import Chess
from league_gameplay.matches import store
from league_gameplay.matches.pgn import pgn
from league_gameplay.matches.reading_room import ReadingRoom
from league_gameplay.settings import Settings
from league_runtime.caller import Caller
from league_runtime.feature import Feature
from league_runtime.refusal import Refusal
from league_runtime.service import Service

feature = Feature[Settings]()


@feature.stream(rpc.ExportPgn)
async def export_pgn(service: Service[Settings], _: Caller, request: ExportPgnRequest) -> AsyncIterator[HttpBody]:
    async with service.part(ReadingRoom).for_anyone:
        record, progress = await store.load(service.db, request.id)
    if record.game != Chess.id:
        raise Refusal(404, "Only chess games have a PGN.")
    league = await service.recall(rpc.GetLeague, GetLeagueRequest())
    players = await service.peers.call(rpc.ListPlayers, ListPlayersRequest(ids=record.players))
    known = {player.id: player.name for player in players.items}
    names = ["Practice bot" if side.bot else known.get(side.player_ids[0], "Guest") for side in record.sides]
    text = pgn(record, progress, names, league.offer.name, f"{service.site.public_url}/match/{record.id}")
    yield HttpBody(content_type="application/x-chess-pgn; charset=utf-8", data=text.encode())
