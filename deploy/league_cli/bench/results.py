"""`league bench results`: results into the record, a game's end to its rating, and reading a large ladder."""

import asyncio
import json
import random
import statistics
import time
from collections.abc import Sequence
from contextlib import AsyncExitStack

import uvloop
from websockets.asyncio.client import ClientConnection
from websockets.asyncio.client import connect as open_socket

from league_cli.bench import Figures, cpu_figures, percentile, share_out
from league_cli.bench.made_up_results import Backstage, backstage
from league_cli.bench.processor_time import GENERATOR, Meter
from league_cli.client import Client, connect
from league_cli.errors import CommandError
from league_cli.local_league import LocalLeague
from league_contracts.gameplay_pb2 import MatchResult

ROUNDS = 3
RESULTS_A_ROUND = 10_000
TIMED_GAMES, ENDINGS_PER_S = 500, 20
LADDER_PLAYERS, LADDER_READS = 100_000, 300
SENDERS = 16
PACES_PER_S, PACED_S, SENDS_PER_S = (100, 1_000), 5, 100
BUSIEST = ("rating", "matchmaking", "accounts", "postgres", "kafka", GENERATOR)
POLL_S = 0.02
PATIENCE_S = 300
SETTINGS = {
    # The dearest case: no limit keeps a win from mining, and every game between the clubs scores.
    "rating": {"supply_sats": 10**12, "daily_limit": 1_000, "race_history_games": 0, "race_account_age_s": 0},
    "gameplay": {"first_move_s": 3_600},
}


def measure() -> Figures:
    with LocalLeague(settings=SETTINGS) as league:
        return uvloop.run(_measure(league))


async def _measure(league: LocalLeague) -> Figures:
    async with connect(league.url, SENDERS) as guest, backstage(league.state.connections) as stage:
        admin = await guest.sign_in(league.admin_key)
        await admin.post("/admin/seasons", name="Benchmark")
        await stage.add_players()
        await guest.advance()
        await (meter := Meter(league.state)).learn_idling()
        figures = await _flood(guest, stage, meter)
        results = ROUNDS * RESULTS_A_ROUND
        mined = (await guest.get("/seasons/current"))["height"] / results
        scored = (await guest.get("/seasons/current/race"))["games"] / results
        figures |= {"mined_share": mined, "scored_share": scored}
        figures |= await _pace(guest, stage, meter)
        return figures | await _time_endings(guest, admin) | await _time_reads(guest, stage)


async def _flood(guest: Client, stage: Backstage, meter: Meter) -> Figures:
    """The rate is from the first result sent to Kafka to the commit of the last. The cost is until all has settled."""
    rates, spent = [], []

    async def publish(results: Sequence[MatchResult]) -> None:
        wanted, began = await stage.record_length() + len(results), time.perf_counter()
        await stage.publish(results)
        while await stage.record_length() < wanted:
            if time.perf_counter() - began > PATIENCE_S:
                raise CommandError(f"After {PATIENCE_S} s, not every result is in the record.")
            await asyncio.sleep(POLL_S)
        rates.append(len(results) / (time.perf_counter() - began))
        await guest.advance()

    for _ in range(ROUNDS):
        results = await stage.admit(RESULTS_A_ROUND)
        await guest.advance()
        spent.append(await meter.seconds_for(publish(results)))
    return {"results_per_s": statistics.median(rates)} | cpu_figures(spent, ROUNDS * RESULTS_A_ROUND, BUSIEST)


async def _pace(guest: Client, stage: Backstage, meter: Meter) -> Figures:
    async def publish(results: Sequence[MatchResult], per_s: int) -> None:
        began, size = time.perf_counter(), per_s // SENDS_PER_S
        for sent in range(0, len(results), size):
            await asyncio.sleep(began + sent / per_s - time.perf_counter())
            await stage.publish(results[sent : sent + size])
        await guest.advance()

    figures = {}
    for per_s in PACES_PER_S:
        results = await stage.admit(per_s * PACED_S)
        await guest.advance()
        figures[f"at_{per_s}_cpu_ms"] = await meter.league_ms_for(publish(results, per_s)) / len(results)
    return figures


async def _time_endings(guest: Client, admin: Client) -> Figures:
    games: list[tuple[str, Client, ClientConnection]] = []
    async with AsyncExitStack() as stack:

        async def begin(sender: Client, _: int) -> None:
            match_id, player = await _rated_game(sender, admin)
            socket = await open_socket(player.socket_url, proxy=None, compression=None, max_queue=None)
            stack.callback(socket.transport.abort)
            await socket.send(json.dumps({"type": "auth", "token": player.token}))
            games.append((match_id, player, socket))

        await share_out([guest] * SENDERS, range(TIMED_GAMES), begin)
        await guest.advance()
        async with asyncio.timeout(PATIENCE_S):
            delays = await asyncio.gather(*(_time_ending(n / ENDINGS_PER_S, *game) for n, game in enumerate(games)))
    return {"visible_p50_ms": percentile(delays, 50) * 1000, "visible_p99_ms": percentile(delays, 99) * 1000}


async def _rated_game(guest: Client, admin: Client) -> tuple[str, Client]:
    host, other = await guest.sign_in(), await guest.sign_in()
    for player, club in ((host, "bitcoinia"), (other, "etheryst")):
        await admin.put(f"/admin/players/{player.id}/membership", member=True)
        await player.put("/me/club", club=club)
    invite = await host.post("/invites", to=other.id, game="chess", mode="rapid", rated=True)
    match_id = (await other.post(f"/invites/{invite['id']}/accept"))["match_id"]
    white, black = (
        (host, other) if (await guest.get(f"/matches/{match_id}"))["players"][0] == host.id else (other, host)
    )
    await white.post(f"/matches/{match_id}/moves", ply=0, move="e2e4")
    await black.post(f"/matches/{match_id}/moves", ply=1, move="e7e5")
    return match_id, host


async def _time_ending(after_s: float, match_id: str, player: Client, socket: ClientConnection) -> float:
    """As a page does it: resign, hear of the rating, and fetch it."""
    await asyncio.sleep(after_s)
    began = time.perf_counter()
    await player.post(f"/matches/{match_id}/resign")
    while json.loads(await socket.recv()).get("what") != "ratings":
        pass
    if [change["kind"] for change in (await player.get(f"/matches/{match_id}/ratings"))["items"]] != ["rated"] * 2:
        raise CommandError("A game's end moved no rated ladder, so the figures would mean nothing.")
    return time.perf_counter() - began


async def _time_reads(guest: Client, stage: Backstage) -> Figures:
    players = random.sample(await stage.fill_ladder("blockli", "blitz", LADDER_PLAYERS), LADDER_READS)

    async def timed(path: str, **query: str) -> float:
        began = time.perf_counter()
        if not (await guest.get(path, **query))["items"]:
            raise CommandError(f"{path} is empty, so the figures would mean nothing.")
        return time.perf_counter() - began

    pages = [await timed("/ladders/blockli/blitz", kind="rated", around=player) for player in players]
    ranks = [await timed(f"/players/{player}/ratings") for player in players]
    return {"ladder_page_p99_ms": percentile(pages, 99) * 1000, "rank_p99_ms": percentile(ranks, 99) * 1000}
