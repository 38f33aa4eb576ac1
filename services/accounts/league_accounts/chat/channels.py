"""The public channels, and the limits of all chat.

A channel's event is signed once and stored. Browsers carry it to the relays, so nothing here waits for one.
"""

import orjson
from coincurve import PrivateKey

from league_accounts import offer
from league_accounts.chat.poll import MAX_OPTION_LENGTH, MAX_OPTIONS
from league_accounts.chat.rules import PUBLIC
from league_accounts.settings import Settings
from league_contracts import chat_pb2 as pb
from league_contracts import rpc
from league_contracts.accounts_pb2 import GetLeagueRequest
from league_contracts.gameplay_pb2 import ListGamesRequest
from league_contracts.room_games import ROOM_GAMES
from league_contracts.score_weeks import SCORE_GAMES
from league_runtime.caller import Caller
from league_runtime.clock import real_ms
from league_runtime.database import Queries, Row
from league_runtime.feature import Feature
from league_runtime.nostr.event import signed
from league_runtime.paging import MAX_SIZE, page_of
from league_runtime.refusal import Unavailable
from league_runtime.service import Service
from league_runtime.transaction import Transaction

CHANNEL_KIND = 40
STREAM = "stream"
# Games come only with a new release.
GAMES_FRESH_S = 60
ROOM_GAME_TITLES = {game.id: game.name for game in ROOM_GAMES.values()}

feature = Feature[Settings]()


@feature.handle(rpc.GetChatLimits)
async def get_limits(service: Service[Settings], _: Caller, request: pb.GetChatLimitsRequest) -> pb.ChatLimits:
    settings = service.settings
    return pb.ChatLimits(
        max_length=settings.chat_max_length,
        gap_ms=settings.chat_gap_s * 1000,
        max_poll_options=MAX_OPTIONS,
        max_option_length=MAX_OPTION_LENGTH,
        longest_poll_ms=settings.chat_longest_poll_s * 1000,
    )


@feature.handle(rpc.ListChatChannels)
async def list_channels(
    service: Service[Settings], caller: Caller, request: pb.ListChatChannelsRequest
) -> pb.ListChatChannelsResponse:
    offered = (await offer.get_league(service, caller, GetLeagueRequest())).offer
    stored = await _stored(service.db)
    titles = await _game_titles(service, stored) | ROOM_GAME_TITLES | SCORE_GAMES | {STREAM: "Stream"}
    titles = {name: title for name, title in titles.items() if name == STREAM or name not in offered.hidden_games}
    if missing := {name: title for name, title in titles.items() if name not in stored}:
        async with service.transaction() as tx:
            await _create(tx, missing, offered.name)
        stored = await _stored(service.db)
    channels = [
        pb.ChatChannel(
            name=name, title=title, id=stored[name]["id"], event=stored[name]["event"], has_polls=name != STREAM
        )
        for name, title in titles.items()
    ]
    items, token = page_of(request, channels)
    return pb.ListChatChannelsResponse(items=items, next_page_token=token)


async def id_of(db: Queries, name: str) -> str:
    channel_id: str | None = await db.fetchval("SELECT id FROM chat_channels WHERE name = $1", name)
    if channel_id is None:
        raise PUBLIC.refuse("No channel has this name. GET /api/v1/chat/channels lists them.", status=404)
    return channel_id


async def _stored(db: Queries) -> dict[str, Row]:
    return {row["name"]: row for row in await db.fetch("SELECT * FROM chat_channels ORDER BY number")}


async def _game_titles(service: Service[Settings], stored: dict[str, Row]) -> dict[str, str]:
    """While gameplay is down, the games are those that have a channel."""
    question = ListGamesRequest(include_hidden=True, page_size=MAX_SIZE)
    try:
        return {game.id: game.name for game in (await service.recall(rpc.ListGames, question, GAMES_FRESH_S)).items}
    except Unavailable:
        return {name: row["title"] for name, row in stored.items() if name != STREAM}


async def _create(tx: Transaction[Settings], titles: dict[str, str], league_name: str) -> None:
    await tx.execute("INSERT INTO chat_key (secret) VALUES ($1) ON CONFLICT DO NOTHING", PrivateKey().secret)
    secret = await tx.fetchval("SELECT secret FROM chat_key FOR UPDATE")
    for name, title in titles.items():
        about = f"A public channel of {league_name}: {tx.site.public_url}/chat/{name}"
        content = orjson.dumps({"name": f"{league_name}: {title}", "about": about, "relays": tx.site.relays})
        event = signed(secret, real_ms() // 1000, CHANNEL_KIND, (), content.decode())
        await tx.execute(
            "INSERT INTO chat_channels (name, title, id, event) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING",
            *(name, title, event.id, event.as_json()),
        )
