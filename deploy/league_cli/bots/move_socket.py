"""A player's socket for one game."""

import asyncio
import json
from functools import partial

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import WebSocketException

from league_cli.bots.persistent import Persistent
from league_runtime.refusal import Refusal, Unavailable

ANSWER_S = 30


class MoveSocket:
    def __init__(self, player: Persistent, match_id: str) -> None:
        self._player, self._match_id = player, match_id
        self._socket: ClientConnection | None = None

    async def move(self, ply: int, move: str) -> None:
        """Returns once it is accepted, over as many connections as that takes."""
        what = f"ply {ply} of {self._match_id}"
        await self._player.traffic.until_answered(what, partial(self._attempt, ply, move), writes=True)

    def close(self) -> None:
        if self._socket:
            self._socket.transport.close()
        self._socket = None

    async def _attempt(self, ply: int, move: str) -> None:
        try:
            async with asyncio.timeout(ANSWER_S):
                socket = self._socket or await self._open()
                await send_frame(socket, "move", id=ply, match_id=self._match_id, ply=ply, move=move)
                while (frame := json.loads(await socket.recv()))["type"] != "error":
                    if (frame["type"], frame.get("id")) == ("accepted", ply):
                        return
        except (OSError, WebSocketException) as error:
            self.close()
            raise Unavailable(f"The socket failed: {error!r}") from error
        self.close()
        raise Refusal(frame["problem"]["status"], frame["problem"]["detail"], rule=frame["problem"]["rule"])

    async def _open(self) -> ClientConnection:
        self._socket = socket = await connect(self._player.socket_url, proxy=None, compression=None, ping_interval=None)
        await send_frame(socket, "auth", token=self._player.token)
        await send_frame(socket, "follow", match_id=self._match_id)
        return socket


async def send_frame(socket: ClientConnection, kind: str, **fields: object) -> None:
    await socket.send(json.dumps({"type": kind, **fields}))
