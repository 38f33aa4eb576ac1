"""What everyone sees of lobbies, and what only a heat's players and directors do."""

from league_contracts import heats_pb2 as pb
from league_contracts import rpc
from league_runtime.caller import Caller
from league_runtime.database import Queries
from league_runtime.feature import Feature
from league_runtime.instant import Instant
from league_runtime.paging import page_of
from league_runtime.refusal import Refusal
from league_runtime.service import Service
from league_tournaments import roles, store
from league_tournaments.catalogue import kind_of
from league_tournaments.conduct import directors, games
from league_tournaments.conduct.game import StoredGame, needs_match
from league_tournaments.heats import deadlines, heat, lobby, reports
from league_tournaments.settings import Settings
from league_tournaments.tournament import Tournament

IS_REPORTED = "pairing_id IN (SELECT pairing_id FROM heat_reports WHERE tournament_id = $1)"

feature = Feature[Settings]()


@feature.handle(rpc.GetLobbies)
async def get_lobbies(service: Service[Settings], caller: Caller, request: pb.GetLobbiesRequest) -> pb.Lobbies:
    tournament = await roles.load_visible(service.db, request.id, caller)
    if kind_of(tournament.terms.game) != "lobby":
        raise Refusal(404, "This tournament is not played in lobbies.")
    settings = lobby.settings_in_words(service.settings)
    return pb.Lobbies(
        settings=[pb.LobbySetting(name=name, value=value) for name, value in settings.items()],
        lobbies=[
            pb.TournamentLobby(
                pairing_id=game.id.pairing_id, title=game.name, seeds=game.seeds, map_size=_map_size(game) or ""
            )
            for game in await games.where(service.db, request.id, "true")
        ],
        report_ms=service.settings.lobby_report_s * 1000,
    )


@feature.handle(rpc.ListMyHeats)
async def list_mine(
    service: Service[Settings], caller: Caller, request: pb.ListMyHeatsRequest
) -> pb.ListMyHeatsResponse:
    tournament = await roles.load_visible(service.db, request.id, caller)
    directs = roles.directs(tournament, caller)
    others = await directors.colleagues(service, tournament, caller) if directs else set()
    async with service.db.snapshot() as db:
        tournament = await store.load(db, request.id)
        own = (await store.entries_of_player(db, [request.id], caller.player_id)).get(request.id)
        seed = own.seed if own and own.status == "entered" else None
        concerned = f"{games.IS_OPEN} AND ($2 = ANY(seeds) OR ($3 AND {IS_REPORTED}))"
        found = heat.heats_among(await games.where(db, request.id, concerned, seed, directs))
        found = [game for game in found if not needs_match(tournament, game)]
        shown, token = page_of(request, sorted(found, key=lambda game: seed not in game.seeds))
        answer = pb.ListMyHeatsResponse(next_page_token=token)
        for game in shown:
            item = await _heat(db, tournament, game, seed in game.seeds, service.clock.instant())
            item.may_rule = directs and caller.may_rule(await games.parties(db, request.id, [game]), others)
            for report in item.reports:
                if not item.may_rule and report.by != caller.player_id:
                    report.ClearField("screenshot")
            answer.items.append(item)
        return answer


async def _heat(db: Queries, tournament: Tournament, game: StoredGame, mine: bool, at: Instant) -> pb.Heat:
    (row,) = await db.fetch(f"SELECT * FROM heats WHERE {heat.OF_HEAT}", tournament.id, game.id.pairing_id)
    left_ms = None if row["due_play_ms"] is None else deadlines.time_left_ms(tournament, row["due_play_ms"], at)
    return pb.Heat(
        pairing_id=game.id.pairing_id,
        title=game.name,
        seeds=game.seeds,
        mine=mine,
        map_size=_map_size(game),
        lobby_name=row["lobby_name"] if mine else None,
        password=row["password"] if mine else None,
        report_due_ms=None if left_ms is None else at.now_ms + left_ms,
        may_report=mine and left_ms is not None and left_ms > 0,
        reports=await reports.of_heat(db, tournament.id, game),
    )


def _map_size(game: StoredGame) -> str | None:
    return lobby.MAP_SIZES[len(game.seeds)] if game.spot.stage == "lobby" else None
