"""One client's socket."""

import asyncio
import random
import time
from contextlib import ExitStack
from typing import Any

import orjson
from fastapi import WebSocket
from prometheus_client import Gauge

from league_contracts.common_pb2 import Problem
from league_contracts.gameplay_pb2 import MoveCommand, MoveReply
from league_contracts.json_form import to_json
from league_gateway.gateway import Gateway
from league_gateway.limits import TooFast, address_key
from league_gateway.sockets import frames
from league_gateway.sockets.frames import Frame
from league_gateway.sockets.outlet import Outlet, packet
from league_gateway.sockets.sign_in import SignIn
from league_gateway.sockets.topics import OWN
from league_gateway.sockets.transport import WIRE, Wire
from league_runtime.refusal import Refusal
from league_runtime.server import as_refusal

OPEN = Gauge("league_sockets_open", "Open WebSockets")

MAX_FOLLOWED = MAX_TOPICS = 50
MAX_FRAMES_OVER_RATE = 100
PING_FIRST_S, PING_PLAYING_S, PING_IDLE_S = 1.0, 5.0, 25.0
MAX_LAG_MS = 10_000
POLICY_VIOLATION, TRY_AGAIN_LATER = 1008, 1013


async def serve_socket(gateway: Gateway, websocket: WebSocket) -> None:
    await websocket.accept()
    wire: Wire = websocket.scope["extensions"][WIRE]
    connection = Connection(gateway, Outlet(wire.write, gateway.line))
    limits, address = gateway.limits, address_key(websocket.client)
    with ExitStack() as cleanup:
        cleanup.callback(connection.close)
        try:
            limits.by_address.spend(address)
            for quota, key in ((limits.sockets, ""), (limits.sockets_by_address, address)):
                quota.take(key)
                cleanup.callback(quota.give_back, key)
        except Refusal as refusal:
            connection.refuse({}, refusal.problem())
            await websocket.close(TRY_AGAIN_LATER)
            return
        cleanup.enter_context(OPEN.track_inprogress())
        connection.greet()
        wire.take_at_once = connection.take_at_once
        while (message := await websocket.receive())["type"] == "websocket.receive":
            await connection.take(message.get("text"))
            if connection.frames_over_rate >= MAX_FRAMES_OVER_RATE:
                await websocket.close(POLICY_VIOLATION, "Too many frames.")
                return


class Connection:
    def __init__(self, gateway: Gateway, outlet: Outlet) -> None:
        self.outlet = outlet
        self.frames_over_rate = 0
        self._gateway = gateway
        self._player_id = ""
        self._sign_in = SignIn(gateway.socket_checks, self._become)
        self._followed: set[str] = set()
        self._topics: set[str] = set()
        self._lag_ms = 0
        self._ping: tuple[int, float] | None = None
        self._ping_at = 0.0
        self._ping_timer: asyncio.TimerHandle | None = None

    def greet(self) -> None:
        self._say({"type": "hello", "now_ms": self._gateway.clock.now_ms()})
        self._ping_in(PING_IDLE_S)

    async def take(self, text: str | None) -> None:
        frame: Frame = {}
        try:
            try:
                frame = frames.parse(text)
            finally:
                self._gateway.limits.frames.spend(self)
            if frame["type"] == "auth":
                await self._sign_in.use(frame.get("token"))
            else:
                self._act(frame)
        except Exception as error:
            self.frames_over_rate += isinstance(error, TooFast)
            self.refuse(frame, as_refusal(error).problem())

    def take_at_once(self, text: bytes) -> bool:
        """Leaves to `take` a frame that must be waited for, or that may end the socket."""
        try:
            if (frame := frames.parse(text))["type"] == "auth":
                return False
            self._gateway.limits.frames.spend(self)
        except Refusal:
            return False
        try:
            self._act(frame)
        except Exception as error:
            self.refuse(frame, as_refusal(error).problem())
        return True

    def refuse(self, frame: Frame, problem: Problem) -> None:
        match_id = frame.get("match_id") if isinstance(frame.get("match_id"), str) else None
        self._say({"type": "error", "id": frame.get("id"), "match_id": match_id, "problem": to_json(problem)})

    def not_followed(self, match_id: str, problem: Problem) -> None:
        self._followed.discard(match_id)
        self.refuse({"match_id": match_id}, problem)

    def account_changed(self, *, in_crowd: bool) -> None:
        self._sign_in.recheck(in_crowd=in_crowd)

    def close(self) -> None:
        for match_id in self._followed:
            self._gateway.games.unfollow(match_id, self)
        for topic in self._topics:
            self._gateway.topics.unsubscribe(topic, self)
        self._leave_player()
        self._sign_in.stop()
        self._gateway.limits.frames.forget(self)
        if self._ping_timer:
            self._ping_timer.cancel()

    def _act(self, frame: Frame) -> None:
        match frame["type"]:
            case "move":
                self._move(frame)
            case "paddle":
                self._paddle(frame)
            case "follow":
                self._follow(frames.match_id(frame))
            case "unfollow":
                if (match_id := frames.match_id(frame)) in self._followed:
                    self._followed.remove(match_id)
                    self._gateway.games.unfollow(match_id, self)
            case "subscribe":
                _add(self._topics, topic := frames.topic(frame), MAX_TOPICS, "topics")
                self._gateway.topics.subscribe(topic, self)
            case "unsubscribe":
                if (topic := frames.topic(frame)) in self._topics:
                    self._topics.remove(topic)
                    self._gateway.topics.unsubscribe(topic, self)
            case "ping":
                self._say({"type": "pong", "id": frame.get("id"), "now_ms": self._gateway.clock.now_ms()})
            case "pong":
                if self._ping and frame.get("id") == self._ping[0]:
                    self._lag_ms, self._ping = min(round((time.monotonic() - self._ping[1]) * 1000), MAX_LAG_MS), None
            case unknown:
                raise Refusal(400, f"There is no frame of type “{unknown[:40]}”.")

    def _follow(self, match_id: str) -> None:
        _add(self._followed, match_id, MAX_FOLLOWED, "matches")
        self._gateway.games.follow(match_id, self, self._player_id)
        if self._player_id and self._ping_at > time.monotonic() + PING_FIRST_S:
            # The lag should be known by the first move that is charged.
            self._ping_in(PING_FIRST_S)

    def _move(self, frame: Frame) -> None:
        if not self._player_id:
            raise Refusal(401, "Send an `auth` frame before you move.", rule="account.guests")
        command = MoveCommand(
            match_id=frames.match_id(frame),
            player_id=self._player_id,
            ply=frames.count(frame, "ply"),
            move=frames.move(frame),
            seen_event=None if frame.get("seen_event") is None else frames.count(frame, "seen_event"),
            lag_ms=self._lag_ms,
        )

        def answered(reply: MoveReply) -> None:
            if reply.HasField("problem"):
                self.refuse(frame, reply.problem)
            elif frame.get("id") is not None:
                stored = {"match_id": command.match_id, "move": reply.move, "event_number": reply.event_number}
                self._say({"type": "accepted", "id": frame["id"], **stored})

        self._gateway.games.move(command, answered)

    def _paddle(self, frame: Frame) -> None:
        if not self._player_id:
            raise Refusal(401, "Send an `auth` frame before you play.", rule="account.guests")
        match_id, y, figure = frames.match_id(frame), frames.place(frame), frames.figure(frame)
        if match_id not in self._followed:
            raise Refusal(409, "Follow the match before you send your paddle.")
        self._gateway.games.paddle(match_id, self._player_id, y, figure)

    def _become(self, player_id: str) -> None:
        if player_id != self._player_id:
            if player_id:
                self._gateway.limits.sockets_by_player.take(player_id)
                self._gateway.topics.subscribe(OWN + player_id, self)
                self._gateway.seen.add(player_id)
            self._leave_player()
            self._player_id = player_id
            for match_id in self._followed:
                self._gateway.games.unfollow(match_id, self)
                self._gateway.games.follow(match_id, self, player_id)
        self._say({"type": "authenticated", "player_id": player_id or None})

    def _leave_player(self) -> None:
        if self._player_id:
            self._gateway.limits.sockets_by_player.give_back(self._player_id)
            self._gateway.topics.unsubscribe(OWN + self._player_id, self)
            self._gateway.seen.add(self._player_id)

    def _ping_in(self, delay_s: float) -> None:
        if self._ping_timer:
            self._ping_timer.cancel()
        self._ping_at = time.monotonic() + delay_s
        self._ping_timer = asyncio.get_running_loop().call_later(delay_s, self._send_ping)

    def _send_ping(self) -> None:
        self._ping = random.getrandbits(31), time.monotonic()
        self._say({"type": "ping", "id": self._ping[0]})
        self._sign_in.recheck_if_due()
        self.frames_over_rate = 0
        plays = self._player_id and not all(self._gateway.games.only_watches(each, self) for each in self._followed)
        self._ping_in(PING_PLAYING_S if plays else PING_IDLE_S)

    def _say(self, frame: dict[str, Any]) -> None:
        self.outlet.send(packet(orjson.dumps(frame)))


def _add(held: set[str], item: str, most: int, what: str) -> None:
    if item not in held and len(held) >= most:
        raise Refusal(429, f"One socket can have {most} {what} at a time. Give one up first.")
    held.add(item)
