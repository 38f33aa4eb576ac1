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
from league_cli.bench.scripted_games import BareSocket, ScriptedGame, random_script
from league_cli.client import Client, connect
from league_cli.errors import CommandError
from league_cli.local_league import LocalLeague
from league_cli.stack.health import LOOPBACK
from league_cli.stack.ports import Ports
from league_cli.stack.spawning import PYTHON_MODULE
from league_contracts import rpc
from league_contracts.common_pb2 import Side
from league_contracts.gameplay_pb2 import StartMatchRequest
from league_runtime.ids import new_id
from league_runtime.peers import Peers

GAMES = 1_000
ROUNDS = 3
SCRIPTS, PLIES = 200, 80
# Games are this far apart, at most, when a round begins.
STAGGER_PLIES = 20
WINDOW_S = 5.0
PACED_PER_S, PACED_PLIES = 2_000, 20
SENDERS = 16
PATIENCE_S = 900
# No game may abort while the others are being set up, and all are over once the clock has moved this far.
FIRST_MOVE_S = 3_600


def measure() -> Figures:
    chance = random.Random(0)
    scripts = [random_script(chance, PLIES) for _ in range(SCRIPTS)]
    with LocalLeague(settings={"gameplay": {"first_move_s": FIRST_MOVE_S}}) as league, _bare_relay() as relay_url:
        try:
            return uvloop.run(asyncio.wait_for(_compare(league, relay_url, scripts), PATIENCE_S))
        except TimeoutError:
            raise CommandError(f"The games were not over after {PATIENCE_S} s.") from None


async def _compare(league: LocalLeague, relay_url: str, scripts: Sequence[Sequence[str]]) -> Figures:
    async with AsyncExitStack() as cleanup:
        senders = [await cleanup.enter_async_context(connect(league.url, connections=1)) for _ in range(SENDERS)]
        peers = Peers(league.state.connections.service_token, league.state.connections.peers)
        cleanup.push_async_callback(peers.close)
        players: list[Client] = []
        to_league: dict[str, BareSocket] = {}
        to_relay: list[BareSocket] = []

        async def arrive(sender: Client, _: int) -> None:
            player = await sender.sign_in()
            players.append(player)
            to_league[player.id] = await BareSocket.open(player.socket_url)
            to_league[player.id].send({"type": "auth", "token": player.token})
            to_relay.append(socket := await BareSocket.open(relay_url))
            for each in (to_league[player.id], socket):
                cleanup.callback(each.close)

        async def league_games() -> list[ScriptedGame]:
            games: list[ScriptedGame] = []

            async def start(_: Client, n: int) -> None:
                # Asked of gameplay directly, as matchmaking does: setting up is not what is measured.
                sides = [Side(player_ids=[player.id]) for player in players[2 * n : 2 * n + 2]]
                request = StartMatchRequest(id=new_id(), game="chess", mode="blitz", kind="casual", sides=sides)
                match = await peers.call(rpc.StartMatch, request)
                games.append(ScriptedGame(match.id, [to_league[p] for p in match.players], scripts[n % SCRIPTS]))

            await senders[0].advance(FIRST_MOVE_S + 1)
            await share_out(senders, range(GAMES), start)
            await senders[0].advance()
            return games

        def relay_games(name: int) -> list[ScriptedGame]:
            pairs = [to_relay[2 * n : 2 * n + 2] for n in range(GAMES)]
            return [ScriptedGame(f"{name}-{n:010}", pair, scripts[n % SCRIPTS]) for n, pair in enumerate(pairs)]

        await share_out(senders, range(2 * GAMES), arrive)
        gc.freeze()
        relay_rates, league_rates = [], []
        for name in range(ROUNDS):
            relay_rates.append(await _saturate(relay_games(name)))
            league_rates.append(await _saturate(await league_games()))
            print(f"Round {name + 1}: {league_rates[-1]:.0f} moves/s, relay {relay_rates[-1]:.0f}", file=sys.stderr)
        delays_s = await _pace(await league_games())
    return {
        "moves_per_s": statistics.median(league_rates),
        "relay_moves_per_s": statistics.median(relay_rates),
        "ratio_to_relay": statistics.median(league_rates) / statistics.median(relay_rates),
        "paced_p50_ms": percentile(delays_s, 50) * 1000,
        "paced_p99_ms": percentile(delays_s, 99) * 1000,
    }


async def _stagger(games: Sequence[ScriptedGame]) -> None:
    async def prepare(game: ScriptedGame, plies: int) -> None:
        await game.follow()
        await game.play(lambda ply: 0.0 if ply < plies else None)

    await asyncio.gather(*(prepare(game, 2 + n % STAGGER_PLIES) for n, game in enumerate(games)))


async def _saturate(games: Sequence[ScriptedGame]) -> float:
    """Moves a second when nobody stops to think. The window closes early if a game runs out of moves."""
    await _stagger(games)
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


async def _pace(games: Sequence[ScriptedGame]) -> list[float]:
    """Seconds from when each move was due, on a fixed schedule, until the opponent had it."""
    await _stagger(games)
    began, gap_s = time.perf_counter() + 1, len(games) / PACED_PER_S

    async def play(game: ScriptedGame, first_at: float) -> None:
        first = game.ply
        await game.play(lambda ply: first_at + (ply - first) * gap_s if ply < first + PACED_PLIES else None)

    await asyncio.gather(*(play(game, began + n / PACED_PER_S) for n, game in enumerate(games)))
    return [delay for game in games for delay in game.delays_s]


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
