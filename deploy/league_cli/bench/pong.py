"""`league bench pong`: how many matches can be played at once while verdicts stay quick."""

import asyncio
import gc
import random
import sys
import time
from contextlib import AsyncExitStack

import uvloop
from websockets.exceptions import InvalidState

from league_cli.bench import Figures, percentile, share_out
from league_cli.bench.scripted_games import BareSocket
from league_cli.bench.staging import services_of, start_match
from league_cli.bots.racket import PADDLE_EVERY_S, Manner, Racket, fallible
from league_cli.client import Client, Json, connect
from league_cli.errors import CommandError
from league_cli.local_league import LocalLeague

STEPS = (50, 100, 200, 300, 400, 500, 650, 800, 1_000)
LIMIT_MS = 50
# The newest matches count down, and leave their common first serve behind.
WARM_UP_S, WINDOW_S = 7, 12
# Rallies of about eight contacts, so that the ball gets fast.
MISSES = 0.12
SENDERS = 8
# No match may end while it is counted.
SETTINGS: dict[str, Json] = {"gameplay": {"pong_points": 100}}


class Tally:
    def __init__(self) -> None:
        self.verdicts_s: list[float] = []
        self.paddles_sent = 0
        # Reports that were refused or came too late, pauses for a player who was not heard, and closed sockets.
        self.mishaps = 0

    def clear(self) -> None:
        self.verdicts_s, self.paddles_sent, self.mishaps = [], 0, 0


class Seat:
    """A player who reports each ball as it arrives, and sends their paddle ten times a second."""

    def __init__(self, socket: BareSocket, match_id: str, side: int, tally: Tally, chance: random.Random) -> None:
        self._socket, self._tally = socket, tally
        self._racket = Racket(match_id, side, Manner(fallible(MISSES, chance)), self._send)
        self._reported_at: dict[int, float] = {}
        self._loop = asyncio.get_running_loop()
        socket.on_frame = self._hear
        socket.send({"type": "ping"})
        socket.send({"type": "follow", "match_id": match_id})
        self._paddle_at = self._loop.time() + chance.uniform(0, PADDLE_EVERY_S)
        self._timer = self._loop.call_at(self._paddle_at, self._show_paddle)

    def leave(self) -> None:
        self._socket.on_frame = lambda frame: None
        self._racket.stop()
        self._timer.cancel()

    def _show_paddle(self) -> None:
        self._racket.send_paddle()
        self._tally.paddles_sent += 1
        self._paddle_at += PADDLE_EVERY_S
        self._timer = self._loop.call_at(self._paddle_at, self._show_paddle)

    def _send(self, frame: Json) -> None:
        if frame["type"] == "move":
            self._reported_at.setdefault(frame["id"], time.perf_counter())
        try:
            self._socket.send(frame)
        except InvalidState:
            self._tally.mishaps += 1

    def _hear(self, frame: Json) -> None:
        if (kind := frame["type"]) == "paddle":
            return
        if kind == "accepted" and frame["id"] in self._reported_at:
            self._tally.verdicts_s.append(time.perf_counter() - self._reported_at.pop(frame["id"]))
        self._tally.mishaps += kind in ("error", "match") or (kind == "move" and frame["move"].endswith("x"))
        self._racket.hear(frame)


def measure() -> Figures:
    with LocalLeague(settings=SETTINGS) as league:
        return uvloop.run(_climb(league))


async def _climb(league: LocalLeague) -> Figures:
    figures: Figures = {"games": 0}
    tally, chance, seats = Tally(), random.Random(0), list[Seat]()
    async with AsyncExitStack() as cleanup:
        senders = [await cleanup.enter_async_context(connect(league.url, connections=1)) for _ in range(SENDERS)]
        peers = await cleanup.enter_async_context(services_of(league))

        async def start(sender: Client, _: int) -> None:
            players = [await sender.sign_in(), await sender.sign_in()]
            match = await start_match(peers, [player.id for player in players], "pong", "live")
            for player in players:
                socket = await BareSocket.open(player.socket_url, player.token)
                cleanup.callback(socket.close)
                seats.append(Seat(socket, match.id, list(match.players).index(player.id), tally, chance))
                cleanup.callback(seats[-1].leave)

        for games in STEPS:
            await share_out(senders, range(games - len(seats) // 2), start)
            if not (reached := await _window(games, tally)):
                break
            figures = reached
    return figures


async def _window(games: int, tally: Tally) -> Figures | None:
    """None if the league, or the load itself, has not kept up."""
    gc.freeze()
    await asyncio.sleep(WARM_UP_S)
    tally.clear()
    await asyncio.sleep(WINDOW_S)
    if not tally.verdicts_s:
        raise CommandError(f"With {games} matches, no verdict came in {WINDOW_S} s.")
    p50_ms, p99_ms = (percentile(tally.verdicts_s, percent) * 1000 for percent in (50, 99))
    print(f"{games} matches: p50 {p50_ms:.1f} ms, p99 {p99_ms:.1f} ms, {tally.mishaps} mishaps", file=sys.stderr)
    if p99_ms >= LIMIT_MS or tally.mishaps or tally.paddles_sent < 0.98 * 2 * games * WINDOW_S / PADDLE_EVERY_S:
        return None
    return {
        "games": games,
        "verdict_p50_ms": p50_ms,
        "verdict_p99_ms": p99_ms,
        "verdicts_per_s": len(tally.verdicts_s) / WINDOW_S,
        "paddles_per_s": tally.paddles_sent / WINDOW_S,
    }
