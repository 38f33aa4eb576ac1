"""The yardstick for `league bench moves`: a FastAPI WebSocket relay with the league's frames, no rules, no storage."""

import sys
import time
from contextlib import suppress

import orjson
import uvicorn
from fastapi import FastAPI, WebSocket, WebSocketDisconnect

app = FastAPI()
followers: dict[str, list[WebSocket]] = {}


@app.websocket("/api/v1/socket")
async def relay(socket: WebSocket) -> None:
    await socket.accept()
    with suppress(WebSocketDisconnect):
        while True:
            frame = orjson.loads(await socket.receive_text())
            if frame["type"] == "move":
                text = _move_frame(frame["match_id"], frame["ply"], frame["move"])
                for follower in followers[frame["match_id"]]:
                    await follower.send_text(text)
            elif frame["type"] == "follow":
                followers.setdefault(frame["match_id"], []).append(socket)
                await socket.send_text('{"type":"match"}')


def _move_frame(match_id: str, ply: int, move: str) -> str:
    now_ms, turn = time.time_ns() // 1_000_000, (ply + 1) % 2
    clock = {"remaining_ms": [300_000, 300_000], "as_of_ms": now_ms, "running_side": turn, "deadline_ms": now_ms}
    frame = {"type": "move", "match_id": match_id, "event_number": ply + 1, "ply": ply, "side": ply % 2, "move": move}
    return orjson.dumps(frame | {"turn": turn, "clock": clock, "draw_offer": None, "view": None}).decode()


if __name__ == "__main__":
    uvicorn.run(
        app,
        port=int(sys.argv[1]),
        loop="uvloop",
        ws="websockets-sansio",
        ws_per_message_deflate=False,
        log_level="critical",
    )
