"""The downloads. Pairings are read and sent in batches, so that a large tournament holds up nothing else."""

from collections.abc import AsyncIterator, Sequence

import orjson
from google.api.httpbody_pb2 import HttpBody

from league_contracts import rpc
from league_contracts import tournament_play_pb2 as pb
from league_contracts.accounts_pb2 import ListPlayersRequest
from league_contracts.gameplay_pb2 import ExportPgnRequest
from league_contracts.json_form import to_json
from league_runtime.caller import NOBODY, Caller
from league_runtime.feature import Feature
from league_runtime.refusal import Refusal
from league_runtime.service import Service
from league_tournaments import catalogue, roles, store, views
from league_tournaments.conduct import reading
from league_tournaments.draw.reading import draw_of
from league_tournaments.exports import pgn, spreadsheet, tables
from league_tournaments.settings import Settings
from league_tournaments.tournament import Entrant

# Also the most players that accounts names at once.
BATCH = 200
# Gameplay reads them one at a time, and a download may last 5 minutes.
MOST_PGN_GAMES = 10_000

feature = Feature[Settings]()


@feature.stream(rpc.ExportStandingsCsv)
async def standings_csv(
    service: Service[Settings], caller: Caller, request: pb.ExportStandingsCsvRequest
) -> AsyncIterator[HttpBody]:
    async with service.db.snapshot() as db:
        standings = await reading.standings(db, await roles.load_visible(db, request.id, caller))
        entrants = await store.entrants(db, request.id)
    rows = tables.standings(standings.overall, await _field(service, entrants))
    yield HttpBody(content_type=spreadsheet.CONTENT_TYPE, data=spreadsheet.BYTE_ORDER_MARK + spreadsheet.lines(rows))


@feature.stream(rpc.ExportResultsCsv)
async def results_csv(
    service: Service[Settings], caller: Caller, request: pb.ExportResultsCsvRequest
) -> AsyncIterator[HttpBody]:
    tournament = await roles.load_visible(service.db, request.id, caller)
    field = await _field(service, await store.entrants(service.db, request.id))
    paired = tournament.terms.format in catalogue.PAIRED_FORMATS
    in_rooms = catalogue.kind_of(tournament.terms.game) == "room"
    match_pages = f"{service.site.public_url}/{'room' if in_rooms else 'match'}"
    heads = spreadsheet.lines([tables.GAME_HEADS if paired else tables.HEAT_HEADS])
    yield HttpBody(content_type=spreadsheet.CONTENT_TYPE, data=spreadsheet.BYTE_ORDER_MARK + heads)
    async for batch in _pairings(service, request.id):
        rows = (
            row
            for each in batch
            for row in (tables.games(each, field, match_pages) if paired else tables.heat(each, field))
        )
        yield HttpBody(data=spreadsheet.lines(rows))


@feature.stream(rpc.ExportResultsJson)
async def results_json(
    service: Service[Settings], caller: Caller, request: pb.ExportResultsJsonRequest
) -> AsyncIterator[HttpBody]:
    async with service.db.snapshot() as db:
        tournament = await roles.load_visible(db, request.id, caller)
        shown = await views.tournament(db, tournament, NOBODY, service.clock.now_ms())
        draw = await draw_of(db, tournament, service.settings)
        entrants = await store.entrants(db, request.id)
        standings, lots = await reading.standings(db, tournament), await reading.lots(db, request.id)
    parts = {
        "tournament": to_json(shown),
        "players": [{"id": key, "name": name} for key, name in (await _names(service, entrants)).items()],
        "entries": [to_json(views.entry(each)) for each in entrants],
        "draw": draw and to_json(draw),
        "lots": [to_json(each) for each in lots],
        "standings": to_json(standings),
    }
    yield HttpBody(content_type="application/json", data=b"{")
    for key, part in parts.items():
        yield HttpBody(data=b'"%b":%b,\n' % (key.encode(), orjson.dumps(part)))
    yield HttpBody(data=b'"pairings":[')
    separator = b""
    async for batch in _pairings(service, request.id):
        yield HttpBody(data=separator + b",\n".join(orjson.dumps(to_json(each)) for each in batch))
        separator = b",\n"
    yield HttpBody(data=b"]}\n")


@feature.stream(rpc.ExportTournamentPgn)
async def games_pgn(
    service: Service[Settings], caller: Caller, request: pb.ExportTournamentPgnRequest
) -> AsyncIterator[HttpBody]:
    tournament = await roles.load_visible(service.db, request.id, caller)
    if tournament.terms.game != "chess":
        raise Refusal(404, "Only a chess tournament has a PGN.")
    played = [
        (pairing.round, game)
        async for batch in _pairings(service, request.id, request.round)
        for pairing in batch
        for game in pairing.games
        if game.status == "finished" and game.match_id and not game.absent and not game.carried
    ]
    if len(played) > MOST_PGN_GAMES:
        detail = f"One file holds {MOST_PGN_GAMES:,} games at most. Ask for one round at a time, as in ?round=1."
        raise Refusal(422, detail)
    yield HttpBody(content_type="application/x-chess-pgn; charset=utf-8")
    for _, game in sorted(played, key=lambda each: each[0]):
        chunks = [chunk.data async for chunk in service.peers.stream(rpc.ExportPgn, ExportPgnRequest(id=game.match_id))]
        yield HttpBody(data=f"{pgn.with_result(b''.join(chunks).decode(), game.places)}\n".encode())


async def _pairings(
    service: Service[Settings], tournament_id: str, round_number: int = 0
) -> AsyncIterator[list[pb.TournamentPairing]]:
    """Those that have been issued, in that order."""
    after = -1
    while True:
        async with service.db.snapshot() as db:
            found = await reading.pairings(db, tournament_id, service.clock.now_ms(), after, BATCH, round_number)
        if issued := [each for each in found.values() if each.status != "vacant"]:
            yield issued
        if len(issued) < BATCH:
            return
        after = max(found)


async def _field(service: Service[Settings], entrants: Sequence[Entrant]) -> tables.Field:
    by_seed = {each.seed: each for each in entrants if each.seed}
    return tables.Field(by_seed, await _names(service, list(by_seed.values())))


async def _names(service: Service[Settings], entrants: Sequence[Entrant]) -> dict[str, str]:
    ids = sorted({player for each in entrants for player in (each.captain_id, *each.player_ids)})
    names: dict[str, str] = {}
    for start in range(0, len(ids), BATCH):
        players = await service.peers.call(rpc.ListPlayers, ListPlayersRequest(ids=ids[start : start + BATCH]))
        names |= {player.id: player.name for player in players.items}
    return names
