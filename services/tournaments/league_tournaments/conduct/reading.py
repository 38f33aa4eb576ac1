"""A tournament's pairings, standings and lots, and a player's next matches."""

from collections import defaultdict
from collections.abc import Collection, Sequence

from pydantic import TypeAdapter

from league_contracts import rpc
from league_contracts import tournament_play_pb2 as pb
from league_runtime.caller import Caller
from league_runtime.database import Queries, Row
from league_runtime.feature import Feature
from league_runtime.paging import Page, page_of
from league_runtime.refusal import Refusal
from league_runtime.service import Service
from league_tournaments import roles, store, views
from league_tournaments.conduct import games, messages, plays
from league_tournaments.conduct.game import StoredGame
from league_tournaments.formats.play import Entry, Lot
from league_tournaments.settings import Settings
from league_tournaments.tournament import Tournament

LOTS = TypeAdapter(list[Lot])

feature = Feature[Settings]()


async def pairings(
    db: Queries, tournament_id: str, now_ms: int, after: int, limit: int, round_number: int = 0, seed: Entry = 0
) -> dict[int, pb.TournamentPairing]:
    """By position, from 0: those that are issued, then the vacant spots. A round or seed of 0 is any."""
    rows = await db.fetch(
        """SELECT * FROM pairings WHERE tournament_id = $1 AND position > $2::bigint
           AND $3 IN (0, round) AND ($4 = 0 OR $4 = ANY(seeds)) ORDER BY position LIMIT $5""",
        *(tournament_id, after, round_number, seed, limit),
    )
    found = dict(zip((row["position"] for row in rows), await _shown(db, tournament_id, rows, now_ms), strict=True))
    if len(found) == limit:
        return found
    issued = await db.fetchval("SELECT count(*) FROM pairings WHERE tournament_id = $1", tournament_id)
    vacancies = await db.fetchval("SELECT vacancies FROM plays WHERE tournament_id = $1", tournament_id)
    for position, vacant in enumerate(pb.ListPairingsResponse.FromString(vacancies or b"").items, issued):
        wanted = position > after and len(found) < limit and round_number in (0, vacant.round)
        if wanted and seed in (0, *(side.seed for side in vacant.sides)):
            found[position] = vacant
    return found


async def named_pairings(
    db: Queries, tournament_id: str, ids: Collection[str], now_ms: int
) -> dict[str, pb.TournamentPairing]:
    rows = await db.fetch("SELECT * FROM pairings WHERE tournament_id = $1 AND id = ANY($2)", tournament_id, ids)
    return {each.id: each for each in await _shown(db, tournament_id, rows, now_ms)}


async def pairing(db: Queries, tournament_id: str, pairing_id: str, now_ms: int) -> pb.TournamentPairing:
    if found := (await named_pairings(db, tournament_id, [pairing_id], now_ms)).get(pairing_id):
        return found
    raise Refusal(404, "This tournament has no such pairing. A correction may have taken it back.")


async def standings(db: Queries, tournament: Tournament) -> pb.TournamentStandings:
    stored = await db.fetchval("SELECT standings FROM plays WHERE tournament_id = $1", tournament.id)
    shown = pb.TournamentStandings.FromString(stored or b"")
    shown.overall.SetInParent()
    shown.final = tournament.status == "finished"
    return shown


async def lots(db: Queries, tournament_id: str) -> list[pb.TournamentLot]:
    stored = await db.fetchval("SELECT frame -> 'lots' FROM plays WHERE tournament_id = $1", tournament_id)
    return [messages.lot(each) for each in LOTS.validate_json(stored or "[]")]


@feature.handle(rpc.ListPairings)
async def list_pairings(
    service: Service[Settings], caller: Caller, request: pb.ListPairingsRequest
) -> pb.ListPairingsResponse:
    page, now_ms = Page.of(request, -1), service.clock.now_ms()
    async with service.db.snapshot() as db:
        await roles.load_visible(db, request.id, caller)
        found = await pairings(db, request.id, now_ms, page.after[0], page.limit, request.round, request.seed)
    positions, token = page.cut(list(found), lambda position: [position])
    return pb.ListPairingsResponse(items=[found[position] for position in positions], next_page_token=token)


@feature.handle(rpc.GetTournamentStandings)
async def get_standings(
    service: Service[Settings], caller: Caller, request: pb.GetTournamentStandingsRequest
) -> pb.TournamentStandings:
    async with service.db.snapshot() as db:
        return await standings(db, await roles.load_visible(db, request.id, caller))


@feature.handle(rpc.ListLots)
async def list_lots(service: Service[Settings], caller: Caller, request: pb.ListLotsRequest) -> pb.ListLotsResponse:
    await roles.load_visible(service.db, request.id, caller)
    items, token = page_of(request, await lots(service.db, request.id))
    return pb.ListLotsResponse(items=items, next_page_token=token)


@feature.handle(rpc.ListMyNextMatches)
async def list_next_matches(
    service: Service[Settings], caller: Caller, request: pb.ListMyNextMatchesRequest
) -> pb.ListMyNextMatchesResponse:
    async with service.db.snapshot() as db:
        rows = await db.fetch(
            """SELECT t.*, e.seed FROM entries e JOIN tournaments t ON t.id = e.tournament_id
               WHERE (e.player_ids @> ARRAY[$1] OR e.captain_id = $1) AND e.status = 'entered' AND t.status = 'running'
               AND e.seed IS NOT NULL AND (SELECT e.seed <> ALL(out_seeds) FROM plays WHERE tournament_id = t.id)
               ORDER BY t.starts_ms, t.number""",
            caller.player_id,
        )
        found = []
        for row in rows:
            found += await _next_matches(db, store.tournament_of(row), row["seed"], service.clock.now_ms())
    items, token = page_of(request, found)
    return pb.ListMyNextMatchesResponse(items=items, next_page_token=token)


async def _next_matches(db: Queries, tournament: Tournament, seed: Entry, now_ms: int) -> list[pb.NextMatch]:
    """Several in parallel survival and clones."""
    own = await games.open_for(db, tournament.id, seed)
    shown = await named_pairings(db, tournament.id, [game.id.pairing_id for game in own], now_ms)
    found = []
    ahead: Sequence[StoredGame | None] = own or [None]
    for game in ahead:
        others = [each for each in game.seeds if each != seed] if game and game.spot.stage != "board" else []
        found.append(
            pb.NextMatch(
                tournament_id=tournament.id,
                tournament_name=tournament.name,
                game=tournament.terms.game,
                mode=tournament.terms.mode,
                seed=seed,
                pairing=shown[game.id.pairing_id] if game else None,
                open_game=messages.game(game, now_ms) if game else None,
                opponents=map(views.entry, (await games.entrants(db, tournament.id, others)).values()),
                paused=tournament.paused_since_ms is not None,
                cup=tournament.cup is not None,
            )
        )
    return found


async def _shown(db: Queries, tournament_id: str, rows: Sequence[Row], now_ms: int) -> list[pb.TournamentPairing]:
    by_pairing = defaultdict(list)
    for game in await games.where(db, tournament_id, "pairing_id = ANY($2)", [row["id"] for row in rows]):
        by_pairing[game.id.pairing_id].append(game)
    return [messages.pairing(plays.pairing_of(row), by_pairing[row["id"]], now_ms) for row in rows]
