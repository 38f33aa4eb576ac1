"""`league bench queue`: the pairing pass alone, then the queue through the whole stack.

A game counts as started when both players' sockets have been told of it.
"""

import asyncio
import json
import random
import statistics
import time
from collections.abc import Sequence
from contextlib import AsyncExitStack
from dataclasses import replace

import uvloop
from websockets.asyncio.client import ClientConnection
from websockets.asyncio.client import connect as open_socket

from league_cli.bench import Figures, percentile, share_out
from league_cli.client import Client, Json, connect
from league_cli.errors import CommandError
from league_cli.local_league import LocalLeague
from league_matchmaking.queue.pairing import pair_up
from league_matchmaking.queue.ticket import Ticket
from league_matchmaking.rated.prospects import PairLimit
from league_matchmaking.settings import Settings

ROUNDS = 3
PASS_TICKETS = 100_000
PASS_PAIR_LIMITS = 1_000
PLAYERS = 2_000
TIMED_PAIRS = 500
# Each has one connection: httpx spends longer searching a large pool than the league spends answering.
SENDERS = 64
PATIENCE_S = 120
# No game may abort for want of a first move while others are being timed.
FIRST_MOVE_S = 3_600


def measure() -> Figures:
    figures = {"pass_100k_s": statistics.median(_time_pass(seed) for seed in range(ROUNDS))}
    with LocalLeague(settings={"gameplay": {"first_move_s": FIRST_MOVE_S}}) as league:
        return figures | uvloop.run(_end_to_end(league.url))


def _time_pass(seed: int) -> float:
    """Two modes and "either", both kinds, ratings spread as on a large site, and waits of up to two minutes."""
    chance = random.Random(seed)
    tickets = []
    for _ in range(PASS_TICKETS):
        modes = chance.choice([("blitz",), ("rapid",), ("blitz", "rapid")])
        ratings = tuple(round(chance.gauss(1500, 350)) for _ in modes)
        player_id = chance.randbytes(32).hex()
        tickets.append(Ticket(player_id, "chess", modes, ratings, chance.random() < 0.5, chance.randrange(120_000)))
    # Neighbours on the ladder, who would otherwise be each other's first choice.
    rated = sorted((each for each in tickets if each.rated and "blitz" in each.modes), key=lambda each: each.ratings[0])
    limits = [
        PairLimit("chess", "blitz", rated[index].player_id, rated[index + 1].player_id, 0)
        for index in chance.sample(range(len(rated) - 1), PASS_PAIR_LIMITS)
    ]
    began = time.perf_counter()
    pair_up(tickets, 120_000, Settings(), limits)
    return time.perf_counter() - began


class _Searcher:
    def __init__(self, client: Client, socket: ClientConnection) -> None:
        self.client, self.socket = client, socket
        self.told = asyncio.Event()

    def through(self, sender: Client) -> Client:
        return replace(self.client, http=sender.http)

    async def join(self, sender: Client) -> None:
        self.told.clear()
        await self.through(sender).post("/queue", game="chess", modes=["blitz"])

    async def listen(self) -> None:
        async for message in self.socket:
            frame = json.loads(message)
            if frame["type"] == "changed" and frame["what"] == "matches":
                self.told.set()


async def _end_to_end(url: str) -> Figures:
    async with AsyncExitStack() as stack:
        senders = [await stack.enter_async_context(connect(url, connections=1)) for _ in range(SENDERS)]
        searchers: list[_Searcher] = []

        async def arrive(sender: Client, _: int) -> None:
            client = await sender.sign_in()
            socket = await open_socket(client.socket_url, proxy=None, compression=None, ping_interval=None)
            stack.callback(socket.transport.abort)
            await socket.send(json.dumps({"type": "auth", "token": client.token}))
            while json.loads(await socket.recv())["type"] != "authenticated":
                pass
            searchers.append(searcher := _Searcher(client, socket))
            stack.callback(asyncio.create_task(searcher.listen()).cancel)

        await share_out(senders, range(PLAYERS), arrive)
        rates = []
        for _ in range(ROUNDS):
            rates.append(await _flood(senders, searchers))
            await _end_games(senders, searchers)
        delays = [await _time_pair(senders[0], *searchers[2 * n : 2 * n + 2]) for n in range(TIMED_PAIRS)]
    return {
        "tickets_per_s": statistics.median(rates),
        "pair_p50_ms": percentile(delays, 50) * 1000,
        "pair_p99_ms": percentile(delays, 99) * 1000,
    }


async def _flood(senders: Sequence[Client], searchers: Sequence[_Searcher]) -> float:
    """Tickets a second, from the first one sent to the last game started."""
    began = time.perf_counter()
    await share_out(senders, searchers, lambda sender, searcher: searcher.join(sender))
    await _until_told(searchers)
    rate = len(searchers) / (time.perf_counter() - began)
    playing = (await senders[0].get("/matches", status="playing", page_size=1))["total"]
    if playing != len(searchers) // 2:
        raise CommandError(f"{len(searchers)} tickets gave {playing} games, so the figures would mean nothing.")
    return rate


async def _time_pair(sender: Client, first: _Searcher, second: _Searcher) -> float:
    await first.join(sender)
    began = time.perf_counter()
    await second.join(sender)
    await _until_told([first, second])
    return time.perf_counter() - began


async def _end_games(senders: Sequence[Client], searchers: Sequence[_Searcher]) -> None:
    by_id = {searcher.client.id: searcher for searcher in searchers}

    async def resign(sender: Client, match: Json) -> None:
        await by_id[match["players"][0]].through(sender).post(f"/matches/{match['id']}/resign")

    for searcher in searchers:
        searcher.told.clear()
    await share_out(senders, [match async for match in senders[0].items("/matches", status="playing")], resign)
    # Word of these endings must not be taken for word of the next games.
    await _until_told(searchers)
    await senders[0].advance()


async def _until_told(searchers: Sequence[_Searcher]) -> None:
    try:
        async with asyncio.timeout(PATIENCE_S):
            for searcher in searchers:
                await searcher.told.wait()
    except TimeoutError:
        waiting = sum(not searcher.told.is_set() for searcher in searchers)
        raise CommandError(f"After {PATIENCE_S} s, {waiting} players had not been told of their game.") from None
