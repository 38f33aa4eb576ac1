"""What bots put on the league's relay."""

import asyncio
import json
from collections.abc import Sequence

from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

from league_cli.client import Json
from league_cli.nostr_key import Key
from league_cli.stand_ins.lightning.addresses import DOMAIN
from league_runtime.refusal import Unavailable

PROFILE_KIND = 0
RELAY_PATIENCE_S = 20


def address_of(player_id: str) -> str:
    """A bot's Lightning address in a sandbox."""
    return f"bot-{player_id[:12]}@{DOMAIN}"


def profile_with_address(key: Key) -> Json:
    return key.sign(PROFILE_KIND, [], json.dumps({"lud16": address_of(key.id)}))


async def publish(url: str, events: Sequence[Json]) -> None:
    try:
        async with asyncio.timeout(RELAY_PATIENCE_S), connect(url, proxy=None) as relay:
            for event in events:
                await relay.send(json.dumps(["EVENT", event]))
                await relay.recv()
    except (OSError, WebSocketException) as error:
        raise Unavailable(f"The relay at {url} did not answer: {error!r}") from error
