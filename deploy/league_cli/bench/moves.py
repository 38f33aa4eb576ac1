"""`league bench moves`: chess moves through the whole stack, against a bare relay of the same frames."""

import asyncio
import gc
import random
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import AsyncExitStack, contextmanager
from socket import create_connection

import uvloop

from league_cli.bench import Figures, percentile, share_out
from league_cli.bench.processor_time import GENERATOR, Meter
from league_cli.bench.scripted_games import BareSocket, ScriptedGame, random_script
from league_cli.bench.staging import PATIENT_GAMES, add_players, end_match, services_of, start_match
from league_cli.client import connect
from league_cli.errors import CommandError
from league_cli.local_league import LocalLeague
from league_cli.stack.health import LOOPBACK
from league_cli.stack.ports import Ports
from league_cli.stack.spawning import PYTHON_MODULE
from league_contracts.gameplay_pb2 import Match

GAMES = 1_000
ROUNDS = 3
SCRIPTS, PLIES = 200, 80
# Games are this far apart, at most, when a round begins.
STAGGER_PLIES = 20
WINDOW_S = 5.0
PACED_GAP_S, PACED_PLIES = 0.5, 20
AT_ONCE = 16
PATIENCE_S = 900
WATCHED = ("gateway", "gameplay", "postgres", "league", GENERATOR)


def measure() -> Figures:
    chance = random.Random(0)
    scripts = [random_script(chance, PLIES) for _ in range(SCRIPTS)]
    with LocalLeague(settings=PATIENT_GAMES) as league, _bare_relay() as relay_url:
        try:
            return uvloop.run(asyncio.wait_for(_compare(league, relay_url, scripts), PATIENCE_S))
        except TimeoutError:
            raise CommandError(f"The games were not over after {PATIENCE_S} s.") from None


async def _compare(league: LocalLeague, relay_url: str, scripts: Sequence[Sequence[str]]) -> Figures:
    async with AsyncExitStack() as cleanup:
        guest = await cleanup.enter_async_context(connect(league.url))
        peers = await cleanup.enter_async_context(services_of(league))
        tokens = await add_players(league, 2 * GAMES)
        player_ids, meter = list(tokens), Meter(league.state)
        to_league: dict[str, BareSocket] = {}
        to_relay: list[BareSocket] = []
        running: list[Match] = []

        async def arrive(_: int, player_id: str) -> None:
            to_league[player_id] = await BareSocket.open(guest.socket_url, tokens[player_id])
            to_relay.append(socket := await BareSocket.open(relay_url))
            for each in (to_league[player_id], socket):
                cleanup.callback(each.close)

        async def league_games(count: int = GAMES) -> list[ScriptedGame]:
            games: list[ScriptedGame] = []

            async def start(_: int, n: int) -> None:
                running.append(match := await start_match(peers, player_ids[2 * n : 2 * n + 2]))
                games.append(ScriptedGame(match.id, [to_league[p] for p in match.players], scripts[n % SCRIPTS]))

            await share_out([peers] * AT_ONCE, running, end_match)
            running.clear()
            await share_out(range(AT_ONCE), range(count), start)
            await guest.advance()
            return await _stagger(games)

        def relay_games(name: int) -> list[ScriptedGame]:
            pairs = [to_relay[2 * n : 2 * n + 2] for n in range(GAMES)]
            return [ScriptedGame(f"{name}-{n:010}", pair, scripts[n % SCRIPTS]) for n, pair in enumerate(pairs)]

        await share_out(range(AT_ONCE), player_ids[: 2 * GAMES // 10], arrive)
        games = await league_games(GAMES // 10)
        costs = _cost("tenth", await meter.seconds_for(_pace(games)), games)

        await share_out(range(AT_ONCE), player_ids[2 * GAMES // 10 :], arrive)
        gc.freeze()
        relay_rates, league_rates, round_costs = [], [], []
        for name in range(ROUNDS):
            relay_rates.append(await _saturate(await _stagger(relay_games(name))))
            games = await league_games()
            used_s = await meter.seconds_for(playing := asyncio.create_task(_saturate(games)))
            league_rates.append(playing.result())
            round_costs.append(_cost("saturated", used_s, games))
            print(f"Round {name + 1}: {league_rates[-1]:.0f} moves/s, relay {relay_rates[-1]:.0f}", file=sys.stderr)

        games = await league_games()
        costs |= _cost("paced", await meter.seconds_for(_pace(games)), games)
        delays_s = [delay for game in games for delay in game.delays_s]
    return {
        "moves_per_s": statistics.median(league_rates),
        "relay_moves_per_s": statistics.median(relay_rates),
        "ratio_to_relay": statistics.median(league_rates) / statistics.median(relay_rates),
        "paced_p50_ms": percentile(delays_s, 50) * 1000,
        "paced_p99_ms": percentile(delays_s, 99) * 1000,
        **costs,
        **{name: statistics.median(each[name] for each in round_costs) for name in round_costs[0]},
    }


def _cost(load: str, used_s: dict[str, float], games: Sequence[ScriptedGame]) -> Figures:
    moves = sum(len(game.delays_s) for game in games)
    used_s = used_s | {"league": sum(used_s.values()) - used_s[GENERATOR]}
    return {f"{load}_{name}_us_per_move": used_s[name] / moves * 1e6 for name in WATCHED}


async def _stagger(games: list[ScriptedGame]) -> list[ScriptedGame]:
    async def prepare(game: ScriptedGame, plies: int) -> None:
        await game.follow()
        await game.play(lambda ply: 0.0 if ply < plies else None)

    await asyncio.gather(*(prepare(game, 2 + n % STAGGER_PLIES) for n, game in enumerate(games)))
    return games


async def _saturate(games: Sequence[ScriptedGame]) -> float:
    """Moves a second when nobody stops to think. The window closes early if a game runs out of moves."""
    began = time.perf_counter()
    until = began + WINDOW_S

    def due(ply: int) -> float | None:
        nonlocal until
        if ply == PLIES - 1:
            until = 0
        return 0.0 if time.perf_counter() < until else None

    await asyncio.gather(*(game.play(due) for game in games))
    rate = sum(len(game.delays_s) for game in games) / (time.perf_counter() - began)
    for game in games:
        game.unfollow()
    return rate


async def _pace(games: Sequence[ScriptedGame]) -> None:
    """Moves are due on a fixed schedule, from which their delays count."""
    began = time.perf_counter() + 0.1

    async def play(game: ScriptedGame, first_at: float) -> None:
        first = game.ply
        await game.play(lambda ply: first_at + (ply - first) * PACED_GAP_S if ply < first + PACED_PLIES else None)

    await asyncio.gather(*(play(game, began + PACED_GAP_S * n / len(games)) for n, game in enumerate(games)))
    for game in games:
        game.unfollow()


@contextmanager
def _bare_relay() -> Iterator[str]:
    ports = Ports()
    port = ports.take("relay")
    with subprocess.Popen([*PYTHON_MODULE, "league_cli.bench.bare_relay", str(port)]) as process:
        try:
            while process.poll() is None:
                try:
                    create_connection((LOOPBACK, port)).close()
                    break
                except OSError:
                    time.sleep(0.1)
            else:
                raise CommandError("The bare relay did not start.")
            yield f"ws://{LOOPBACK}:{port}/api/v1/socket"
        finally:
            process.kill()
            ports.release()
