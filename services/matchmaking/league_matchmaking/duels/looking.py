"""The "looking to play" switch, and what everybody sees of it."""

from league_contracts import duels_pb2 as pb
from league_contracts import rpc
from league_matchmaking.duels import searches, setups
from league_matchmaking.duels.admission import offered_games, require_known, require_offered
from league_matchmaking.duels.pairing import Entrant, check_platform, why_apart
from league_matchmaking.players import lock_players
from league_matchmaking.settings import Settings
from league_runtime.caller import Caller
from league_runtime.feature import Feature
from league_runtime.paging import Page, page_of
from league_runtime.service import Service

feature = Feature[Settings]()

# Beyond this many online players, the least recently seen are listed as if they were away.
MAX_ONLINE = 10_000


@feature.handle(rpc.SetDuelSetup)
async def set_setup(service: Service[Settings], caller: Caller, request: pb.SetDuelSetupRequest) -> pb.DuelSetup:
    require_known(request.game)
    check_platform(request.game, request.platform)
    if request.looking:
        await require_offered(service, request.game)
    entrant = Entrant(caller.player_id, request.platform, request.crossplay)
    async with service.transaction() as tx:
        await lock_players(tx, [caller.player_id])
        await setups.save(tx, request.game, entrant, request.looking)
    return pb.DuelSetup(
        game=request.game, platform=request.platform, crossplay=request.crossplay, looking=request.looking
    )


@feature.handle(rpc.ListDuelCounts)
async def counts(service: Service[Settings], _: Caller, request: pb.ListDuelCountsRequest) -> pb.ListDuelCountsResponse:
    games, token = page_of(request, await offered_games(service))
    rows = await service.db.fetch(
        f"""SELECT wanted AS game,
                (SELECT count(*) FROM duel_searches WHERE game = wanted AND {searches.UNPAIRED}) AS searching,
                (SELECT count(*) FROM duel_setups WHERE game = wanted AND looking_since_ms IS NOT NULL) AS looking
            FROM unnest($1::text[]) AS wanted""",
        games,
    )
    return pb.ListDuelCountsResponse(items=[pb.DuelCount(**row) for row in rows], next_page_token=token)


@feature.handle(rpc.ListLookingPlayers)
async def looking(
    service: Service[Settings], _: Caller, request: pb.ListLookingPlayersRequest
) -> pb.ListLookingPlayersResponse:
    await require_offered(service, request.game)
    if request.platform:
        check_platform(request.game, request.platform)
    page = Page.of(request, 2, 0, "")
    rows = await service.db.fetch(
        """SELECT * FROM (
               SELECT *, (player_id IN (SELECT unnest($2::text[])))::int::bigint AS online FROM duel_setups
               WHERE game = $1 AND looking_since_ms IS NOT NULL) AS looking
           WHERE (online, looking_since_ms, player_id) < ($3, $4, $5)
           ORDER BY online DESC, looking_since_ms DESC, player_id DESC LIMIT $6""",
        *(request.game, await service.live.online(MAX_ONLINE), *page.after, page.limit),
    )
    shown, token = page.cut(rows, lambda row: (row["online"], row["looking_since_ms"], row["player_id"]))
    viewer, items = Entrant("", request.platform, request.crossplay), []
    for row in shown:
        other = Entrant(row["player_id"], row["platform"], row["crossplay"])
        items.append(
            pb.LookingPlayer(
                player_id=other.player_id,
                platform=other.platform,
                crossplay=other.crossplay,
                online=bool(row["online"]),
                can_meet=not why_apart(request.game, viewer, other) if request.platform else None,
            )
        )
    return pb.ListLookingPlayersResponse(items=items, next_page_token=token)
