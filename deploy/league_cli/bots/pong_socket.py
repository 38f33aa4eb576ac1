"""Plays one side of a match of Proof of Pong to its end, over as many connections as that takes."""

import asyncio
import json
from collections.abc import Callable
from contextlib import suppress
from http import HTTPStatus

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import WebSocketException

from league_cli.bots.move_socket import send_frame
from league_cli.bots.racket import PADDLE_EVERY_S, Manner, Racket
from league_cli.client import Client, Json

RECONNECT_S = 0.2


async def play_side(player: Client, match: Json, manner: Manner, on_frame: Callable[[Json], None]) -> Json:
    """Gives the match as it has ended."""
    outgoing: asyncio.Queue[Json] = asyncio.Queue()
    racket = Racket(match["id"], match["players"].index(player.id), manner, outgoing.put_nowait)
    while True:
        with suppress(OSError, WebSocketException):
            async with connect(player.socket_url, proxy=None, compression=None, ping_interval=None) as socket:
                await send_frame(socket, "auth", token=player.token)
                await send_frame(socket, "follow", match_id=match["id"])
                # The league's clock, again whenever a sandbox has moved it.
                await send_frame(socket, "subscribe", topic="league")
                helpers = [asyncio.create_task(each) for each in (_write(socket, outgoing), _show_paddle(racket))]
                try:
                    if ended := await _read(socket, racket, on_frame):
                        return ended
                finally:
                    racket.stop()
                    for task in helpers:
                        task.cancel()
        await asyncio.sleep(RECONNECT_S)


async def _read(socket: ClientConnection, racket: Racket, on_frame: Callable[[Json], None]) -> Json | None:
    """None asks for a new connection."""
    while True:
        frame: Json = json.loads(await socket.recv())
        on_frame(frame)
        racket.hear(frame)
        if frame["type"] == "match" and frame["match"]["status"] != "playing":
            return dict(frame["match"])
        if frame["type"] == "error" and _needs_new_connection(frame):
            return None


def _needs_new_connection(error: Json) -> bool:
    """The match goes on to its end without a report that was refused, and without a player who is suspended."""
    if (status := error["problem"]["status"]) == HTTPStatus.CONFLICT:
        return error["id"] is None and error["match_id"] is not None
    return status not in (HTTPStatus.UNAUTHORIZED, HTTPStatus.FORBIDDEN)


async def _write(socket: ClientConnection, outgoing: asyncio.Queue[Json]) -> None:
    # The reader meets the same end.
    with suppress(WebSocketException):
        while True:
            await socket.send(json.dumps(await outgoing.get()))


async def _show_paddle(racket: Racket) -> None:
    while True:
        racket.send_paddle()
        await asyncio.sleep(PADDLE_EVERY_S)
