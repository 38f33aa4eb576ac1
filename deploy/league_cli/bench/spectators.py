"""`league bench spectators`: how long a move takes to reach the opponent, without spectators and with 1,000."""

import asyncio
import gc
import os
import random
import time
from collections.abc import Sequence
from contextlib import AsyncExitStack

import uvloop

from league_cli.bench import Figures, percentile
from league_cli.bench.crowd import Place, crowd_at
from league_cli.bench.processor_time import Meter
from league_cli.bench.scripted_games import BareSocket, ScriptedGame, random_script
from league_cli.bench.staging import PATIENT_GAMES, add_players, services_of, start_match
from league_cli.client import connect
from league_cli.errors import CommandError
from league_cli.local_league import LocalLeague
from league_runtime.worker_start import LOWEST_PRIORITY

SPECTATORS = 1_000
ROUNDS, PLIES = 3, 170
# Far quicker than people play, so that many a move comes while the last is still going out to the spectators.
MAX_THINK_S = 0.05
SETTLE_S = 1.5
PATIENCE_S = 300


class Trial:
    """Games that all have the same number of spectators."""

    def __init__(self, league: LocalLeague, socket_url: str, spectator_tokens: Sequence[str]) -> None:
        self._league, self._socket_url, self._spectator_tokens = league, socket_url, spectator_tokens
        self.opponent_s: list[float] = []
        self.last_spectator_s: list[float] = []
        self.gateway_s = 0.0

    async def play(self, script: Sequence[str], thinks_s: Sequence[float]) -> None:
        async with AsyncExitStack() as cleanup:
            tokens = await add_players(self._league, 2)
            match = await start_match(await cleanup.enter_async_context(services_of(self._league)), tokens)
            sockets = [await BareSocket.open(self._socket_url, tokens[player_id]) for player_id in match.players]
            for socket in sockets:
                cleanup.callback(socket.close)
            game = ScriptedGame(match.id, sockets, script)
            await game.follow()
            crowd = await cleanup.enter_async_context(crowd_at(self._socket_url))
            await crowd.join([Place(match.id, token) for token in self._spectator_tokens])
            await crowd.ping_for(PATIENCE_S)
            # Real spectators read on machines of their own.
            os.setpriority(os.PRIO_PROCESS, crowd.process.pid, LOWEST_PRIORITY)
            await asyncio.sleep(SETTLE_S)
            due_at: list[float] = []

            def due(ply: int) -> float:
                due_at.append(time.monotonic() + thinks_s[ply])
                return time.perf_counter() + thinks_s[ply]

            used_s = await Meter(self._league.state).seconds_for(game.play(due))
            heard = await crowd.hear(len(script))
        if heard.sockets != len(self._spectator_tokens):
            raise CommandError(f"Only {heard.sockets} spectators got every move, so the figures would mean nothing.")
        self.opponent_s += game.delays_s
        self.last_spectator_s += [at - due_at[ply] for ply, at in enumerate(heard.last_at)]
        self.gateway_s += used_s["gateway"]


def measure() -> Figures:
    with LocalLeague(settings=PATIENT_GAMES) as league:
        try:
            return uvloop.run(asyncio.wait_for(_compare(league), PATIENCE_S))
        except TimeoutError:
            raise CommandError(f"The games were not over after {PATIENCE_S} s.") from None


async def _compare(league: LocalLeague) -> Figures:
    chance, spectators = random.Random(0), await add_players(league, SPECTATORS)
    async with connect(league.url) as guest:
        await guest.advance()
    alone, watched = Trial(league, guest.socket_url, ()), Trial(league, guest.socket_url, list(spectators.values()))
    gc.freeze()
    for _ in range(ROUNDS):
        script, thinks_s = random_script(chance, PLIES), [chance.uniform(0, MAX_THINK_S) for _ in range(PLIES)]
        for trial in (alone, watched):
            await trial.play(script, thinks_s)
    delays_s = {"alone": alone.opponent_s, "watched": watched.opponent_s, "last_spectator": watched.last_spectator_s}
    return {
        "spectators": SPECTATORS,
        **{f"{name}_p{n}_ms": percentile(each, n) * 1000 for name, each in delays_s.items() for n in (50, 99)},
        "gateway_us_per_spectator": (watched.gateway_s - alone.gateway_s) / (ROUNDS * PLIES * SPECTATORS) * 1e6,
    }
