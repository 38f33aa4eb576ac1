"""`league bench sockets`: how many sockets one gateway holds, each signed in and following a game, and at what cost."""

import asyncio
import sys
import time
from collections.abc import Mapping
from contextlib import AsyncExitStack

import uvloop

from league_cli.bench import Figures, share_out
from league_cli.bench.crowd import Place, crowd_at
from league_cli.bench.memory import resident_kib
from league_cli.bench.processor_time import GENERATOR, Meter
from league_cli.bench.staging import PATIENT_GAMES, add_players, services_of, start_match
from league_cli.client import connect
from league_cli.local_league import LocalLeague

SOCKETS = 19_000
# Two players and eight spectators, each with an account of their own.
SOCKETS_PER_GAME = 10
CROWDS = 2
STARTS_AT_ONCE = 16
# Every socket has had its first ping by then.
SETTLE_S = 2
IDLE_S = 10
WATCHED = ("gateway", "gameplay", "redis", "league")


def measure() -> Figures:
    with LocalLeague(settings=PATIENT_GAMES) as league:
        return uvloop.run(_fill(league))


async def _fill(league: LocalLeague) -> Figures:
    async with AsyncExitStack() as cleanup:
        guest = await cleanup.enter_async_context(connect(league.url))
        crowds = [await cleanup.enter_async_context(crowd_at(guest.socket_url)) for _ in range(CROWDS)]
        places = await _start_games(league, await add_players(league, SOCKETS))
        await guest.advance()
        empty_kib = resident_kib(league, "gateway")
        figures: Figures = {}
        for prefix, first, sockets in (("tenth_", 0, SOCKETS // 10), ("", SOCKETS // 10, SOCKETS)):
            began = time.perf_counter()
            await asyncio.gather(*(crowd.join(places[first + n : sockets : CROWDS]) for n, crowd in enumerate(crowds)))
            figures[f"{prefix}joins_per_s"] = (sockets - first) / (time.perf_counter() - began)
            print(f"{sockets} sockets have asked to join.", file=sys.stderr)
            # Not while others join: on shared cores, the pings of both ends would leave little time for that.
            for crowd in crowds:
                await crowd.ping_for(SETTLE_S + IDLE_S)
            figures |= {f"{prefix}idle_{name}_percent": share for name, share in (await _idle(league)).items()}
            figures[f"{prefix}kib_per_socket"] = (resident_kib(league, "gateway") - empty_kib) / sockets
        await asyncio.gather(*(crowd.open_games("e2e4") for crowd in crowds))
        held = sum([(await crowd.hear(1)).sockets for crowd in crowds])
        figures["kib_per_socket"] = (resident_kib(league, "gateway") - empty_kib) / max(held, 1)
        sizes = {f"{name}_mib": resident_kib(league, name) / 1024 for name in ("gateway", "gameplay")}
    if held < SOCKETS:
        # A socket that was turned away has not joined.
        figures = {name: value for name, value in figures.items() if not name.endswith("joins_per_s")}
    return {"held": held} | figures | sizes


async def _start_games(league: LocalLeague, tokens: Mapping[str, str]) -> list[Place]:
    places: list[Place] = []
    player_ids = list(tokens)
    async with services_of(league) as peers:

        async def start(_: int, first: int) -> None:
            followers = player_ids[first : first + SOCKETS_PER_GAME]
            match = await start_match(peers, followers[:2])
            places.extend(Place(match.id, tokens[each], each == match.players[0]) for each in followers)

        await share_out(range(STARTS_AT_ONCE), range(0, len(player_ids), SOCKETS_PER_GAME), start)
    return places


async def _idle(league: LocalLeague) -> dict[str, float]:
    """The share of one core that each uses while nobody moves."""
    await asyncio.sleep(SETTLE_S)
    used_s = await Meter(league.state).seconds_for(asyncio.sleep(IDLE_S))
    used_s["league"] = sum(used_s.values()) - used_s[GENERATOR]
    return {name: 100 * used_s[name] / IDLE_S for name in WATCHED}
