"""`league bench queue`: the pairing pass alone, then the queue through the whole stack.

A game counts as started when both players' sockets have been told of it.
"""

import asyncio
import gc
import math
import random
import statistics
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import ExitStack, asynccontextmanager
from dataclasses import dataclass

import uvloop

from league_cli.bench import Figures, cpu_figures, percentile, share_out
from league_cli.bench.lean_http import Poster, open_posters
from league_cli.bench.processor_time import GENERATOR, Meter
from league_cli.bench.scripted_games import BareSocket
from league_cli.bench.staging import PATIENT_GAMES, add_players
from league_cli.client import Client, Json, connect
from league_cli.errors import CommandError
from league_cli.local_league import LocalLeague
from league_matchmaking.queue.pairing import pair_up
from league_matchmaking.queue.ticket import Ticket
from league_matchmaking.rated.prospects import PairLimit
from league_matchmaking.settings import Settings

ROUNDS = 3
PASS_TICKETS = {"pass_10k_s": 10_000, "pass_100k_s": 100_000}
TICKETS_PER_PAIR_LIMIT = 100
PLAYERS = 2_000
TIMED_PAIRS = 500
SENDERS = 64
PACES_PER_S, PACED_S = (30, 300), 4
BUSIEST = ("gateway", "matchmaking", "gameplay", "accounts", "postgres", "kafka", GENERATOR)
PATIENCE_S = 120


def measure() -> Figures:
    figures = {
        name: statistics.median(_time_pass(count, seed) for seed in range(ROUNDS))
        for name, count in PASS_TICKETS.items()
    }
    with LocalLeague(settings=PATIENT_GAMES) as league:
        return figures | uvloop.run(_end_to_end(league))


def _time_pass(count: int, seed: int) -> float:
    """Two modes and "either", both kinds, ratings spread as on a large site, and waits of up to two minutes."""
    chance = random.Random(seed)
    tickets = []
    for _ in range(count):
        modes = chance.choice([("blitz",), ("rapid",), ("blitz", "rapid")])
        ratings = tuple(round(chance.gauss(1500, 350)) for _ in modes)
        player_id = chance.randbytes(32).hex()
        tickets.append(Ticket(player_id, "chess", modes, ratings, chance.random() < 0.5, chance.randrange(120_000)))
    # Neighbours on the ladder, who would otherwise be each other's first choice.
    rated = sorted((each for each in tickets if each.rated and "blitz" in each.modes), key=lambda each: each.ratings[0])
    limits = [
        PairLimit("chess", "blitz", rated[index].player_id, rated[index + 1].player_id, 0)
        for index in chance.sample(range(len(rated) - 1), count // TICKETS_PER_PAIR_LIMIT)
    ]
    began = time.perf_counter()
    pair_up(tickets, 120_000, Settings(), limits)
    return time.perf_counter() - began


class _Searcher:
    def __init__(self, player_id: str, token: str) -> None:
        self.id, self.token = player_id, token
        self.signed_in, self.told = asyncio.Event(), asyncio.Event()

    async def join(self, sender: Poster) -> None:
        await sender.post(self.token, "/queue", game="chess", modes=["blitz"])

    def hear(self, frame: Json) -> None:
        if frame["type"] == "authenticated":
            self.signed_in.set()
        elif frame["type"] == "changed" and frame["what"] == "matches":
            self.told.set()


@dataclass(frozen=True)
class _Trials:
    league: LocalLeague
    guest: Client
    meter: Meter

    async def flood(self) -> Figures:
        rates, spent = [], []

        async def join(searchers: Sequence[_Searcher]) -> None:
            rates.append(PLAYERS / await self._join(searchers, math.inf))

        for _ in range(ROUNDS):
            async with self._crowd(PLAYERS) as searchers:
                spent.append(await self.meter.seconds_for(join(searchers)))
        return {"tickets_per_s": statistics.median(rates)} | cpu_figures(spent, ROUNDS * PLAYERS, BUSIEST)

    async def paces(self) -> Figures:
        figures = {}
        for per_s in PACES_PER_S:
            async with self._crowd(per_s * PACED_S) as searchers:
                spent_ms = await self.meter.league_ms_for(self._join(searchers, per_s))
            figures[f"at_{per_s}_cpu_ms"] = spent_ms / len(searchers)
        return figures

    async def single_pairs(self) -> Figures:
        delays = []
        async with self._crowd(2 * TIMED_PAIRS) as searchers, open_posters(self.league.url, 1) as (sender,):
            for first, second in zip(searchers[::2], searchers[1::2], strict=True):
                await first.join(sender)
                began = time.perf_counter()
                await second.join(sender)
                await _until_told([first, second])
                delays.append(time.perf_counter() - began)
        return {"pair_p50_ms": percentile(delays, 50) * 1000, "pair_p99_ms": percentile(delays, 99) * 1000}

    async def _join(self, searchers: Sequence[_Searcher], per_s: float) -> float:
        """Gives the seconds from the first ticket sent to the last game started, once the league has settled."""

        async def send(sender: Poster, number: int) -> None:
            if (early_s := began + number / per_s - time.perf_counter()) > 0:
                await asyncio.sleep(early_s)
            await searchers[number].join(sender)

        async with open_posters(self.league.url, SENDERS) as senders:
            began = time.perf_counter()
            await share_out(senders, range(len(searchers)), send)
            await _until_told(searchers)
            seconds = time.perf_counter() - began
        await self.guest.advance()
        return seconds

    @asynccontextmanager
    async def _crowd(self, size: int) -> AsyncIterator[list[_Searcher]]:
        """New players, each with a signed-in socket. By the end, each must be in one game."""

        async def arrive(_: int, searcher: _Searcher) -> None:
            socket = await BareSocket.open(self.guest.socket_url, searcher.token)
            sockets.callback(socket.close)
            socket.on_frame = searcher.hear
            await searcher.signed_in.wait()

        searchers = [_Searcher(*each) for each in (await add_players(self.league, size)).items()]
        with ExitStack() as sockets:
            async with asyncio.timeout(PATIENCE_S):
                await share_out(range(SENDERS), searchers, arrive)
            # A sign-out makes the gateway check every token again, as it must for whoever has been quiet for 10 s.
            await (await self.guest.sign_in()).post("/sign-out")
            await self.guest.advance()
            yield searchers
        await self._require_one_game_each({searcher.id for searcher in searchers})

    async def _require_one_game_each(self, player_ids: set[str]) -> None:
        seated: list[str] = []
        async for match in self.guest.items("/matches", status="playing"):
            # The newest come first, and the rest are an earlier crowd's.
            if player_ids.isdisjoint(match["players"]):
                break
            seated += match["players"]
        if sorted(seated) != sorted(player_ids):
            raise CommandError(f"{len(player_ids)} tickets gave {len(seated)} seats, so the figures mean nothing.")


async def _end_to_end(league: LocalLeague) -> Figures:
    # The collector's pauses would count against the league.
    gc.disable()
    async with connect(league.url) as guest:
        await guest.advance()
        trials = _Trials(league, guest, Meter(league.state))
        await trials.meter.learn_idling()
        return await trials.flood() | await trials.paces() | await trials.single_pairs()


async def _until_told(searchers: Sequence[_Searcher]) -> None:
    try:
        async with asyncio.timeout(PATIENCE_S):
            for searcher in searchers:
                await searcher.told.wait()
    except TimeoutError:
        waiting = sum(not searcher.told.is_set() for searcher in searchers)
        raise CommandError(f"After {PATIENCE_S} s, {waiting} players had not been told of their game.") from None
