"""The "looking to play" switch of the games that have no queue. Only those who have it on can be invited."""

from collections.abc import AsyncIterator, Mapping

import orjson

from league_contracts import matchmaking_pb2 as pb
from league_contracts import rpc
from league_matchmaking import rules
from league_matchmaking.catalogue import Catalogue
from league_matchmaking.neighbours import load_catalogue, seated_among
from league_matchmaking.settings import Settings
from league_runtime.caller import Caller
from league_runtime.database import Queries
from league_runtime.feature import Feature
from league_runtime.paging import HIGHEST_KEY, Page
from league_runtime.refusal import Refusal
from league_runtime.service import Service

feature = Feature[Settings]()

# Beyond this many online players, the least recently seen are left out.
MAX_ONLINE = 10_000
IS_LOOKING = "SELECT EXISTS (SELECT FROM looking_to_play WHERE game = $1 AND player_id = $2)"


@feature.handle(rpc.SetLookingToPlay)
async def set_looking(
    service: Service[Settings], caller: Caller, request: pb.SetLookingToPlayRequest
) -> pb.LookingToPlay:
    _require_switch(await load_catalogue(service), request.game)
    async with service.transaction() as tx:
        if request.looking:
            insert = "INSERT INTO looking_to_play VALUES ($1, $2, $3) ON CONFLICT DO NOTHING"
            await tx.execute(insert, request.game, caller.player_id, tx.at.now_ms)
        else:
            delete = "DELETE FROM looking_to_play WHERE game = $1 AND player_id = $2"
            await tx.execute(delete, request.game, caller.player_id)
        tx.hint("lobby", "looking")
    return pb.LookingToPlay(game=request.game, player_id=caller.player_id, looking=request.looking)


@feature.handle(rpc.ListLookingToPlay)
async def list_looking(
    service: Service[Settings], caller: Caller, request: pb.ListLookingToPlayRequest
) -> pb.ListLookingToPlayResponse:
    _require_switch(await load_catalogue(service), request.game)
    page = Page.of(request, HIGHEST_KEY, "")
    rows = await service.db.fetch(
        """SELECT * FROM looking_to_play
           WHERE game = $1 AND player_id IN (SELECT unnest($2::text[])) AND (since_ms, player_id) < ($3, $4)
           ORDER BY since_ms DESC, player_id DESC LIMIT $5""",
        *(request.game, await service.live.online(MAX_ONLINE), *page.after, page.limit),
    )
    shown, token = page.cut(rows, lambda row: (row["since_ms"], row["player_id"]))
    ids = [row["player_id"] for row in shown]
    seated = await seated_among(service, ids) if ids else frozenset()
    return pb.ListLookingToPlayResponse(
        items=[pb.LookingToPlay(game=request.game, player_id=each, looking=True) for each in ids if each not in seated],
        next_page_token=token,
        looking=await service.db.fetchval(IS_LOOKING, request.game, caller.player_id),
    )


@feature.export("looking_to_play")
async def export(service: Service[Settings], player_id: str) -> AsyncIterator[pb.LookingToPlay]:
    for row in await service.db.fetch("SELECT game FROM looking_to_play WHERE player_id = $1", player_id):
        yield pb.LookingToPlay(game=row["game"], player_id=player_id, looking=True)


@feature.rule_values()
async def numbers_of_games(service: Service[Settings]) -> Mapping[str, object]:
    """Gameplay has the limit on the first serve."""
    games = (await load_catalogue(service)).games
    return {name: value for game in games if game.numbers for name, value in orjson.loads(game.numbers).items()}


async def require_looking(db: Queries, game: str, player_id: str) -> None:
    if not await db.fetchval(IS_LOOKING, game, player_id):
        raise rules.PONG_INVITE.refuse("This player is not looking to play. Invite one who is, or share a link.")


def _require_switch(catalogue: Catalogue, game_id: str) -> None:
    if not (game := catalogue.game(game_id)).by_invite:
        raise Refusal(422, f"{game.name} has no such switch. Anyone can be invited to it.")
