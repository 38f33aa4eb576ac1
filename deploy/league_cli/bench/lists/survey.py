"""Fills a sandbox, and then makes every probe's requests one at a time."""

import asyncio
import signal
import statistics
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, replace
from typing import Any
from urllib.parse import urlencode

import asyncpg
import psutil

from league_cli.bench.lists.filling import Filling
from league_cli.bench.lists.findings import Findings, Visit
from league_cli.bench.lists.plans import EXPLAINING, PlanLog, configure
from league_cli.bench.lists.probes import UNFILLED, Probe, Route, probes
from league_cli.client import Client, Json, connect
from league_cli.errors import CommandError
from league_cli.local_league import STOP_PATIENCE_S, LocalLeague
from league_cli.nostr_key import Key
from league_cli.services import BACKENDS
from league_cli.stack.addresses import local_url
from league_cli.stack.health import LOOPBACK
from league_runtime.clock import real_ms
from league_runtime.database import Connection
from league_runtime.refusal import Refusal

# A prepared statement may get either kind at any time, depending on the values that it has seen.
PLAN_KINDS = ("force_custom_plan", "force_generic_plan")
# The sandbox is thrown away, so its fill need not survive a crash.
HASTY = {"fsync": "off", "full_page_writes": "off", "max_wal_size": "16GB"}
RETIMED, TIMINGS = 12, 5
NAMED_CHARACTERS = 200


@dataclass(frozen=True)
class Filled:
    veteran: Key
    newcomer: Key
    probes: list[Probe]


@dataclass(frozen=True)
class Request:
    route: Route
    who: str
    client: Client
    path: str
    query: dict[str, Any]

    def __str__(self) -> str:
        return f"{self.path}?{urlencode(self.query, doseq=True)}"[:NAMED_CHARACTERS] + f" as {self.who}"

    async def send(self) -> tuple[Json, float]:
        """The answer, and how many milliseconds it took."""
        began = time.perf_counter()
        try:
            return await self.client.get(self.path, **self.query), (time.perf_counter() - began) * 1000
        except Refusal as refusal:
            raise CommandError(f"{self} answered {refusal.status}: {refusal.detail}") from refusal


async def fill_league(league: LocalLeague, matches: int) -> Filled:
    veteran, newcomer = Key(), Key()
    async with connect(league.url) as guest, _as_admin(league) as database:
        admin, _, _ = [await guest.sign_in(key) for key in (league.admin_key, veteran, newcomer)]
        await admin.post("/admin/seasons", name="Benchmark")
        match_id = await _real_match(admin, await guest.sign_in())
        await guest.advance()
        await configure(database, HASTY)
        fill = Filling(matches, veteran.id, real_ms())
        await fill.write(league.state.connections.admin_database_url)
        await database.execute("LOAD 'auto_explain'")
        await configure(database, EXPLAINING)
    await _restart_postgres(league)
    return Filled(veteran, newcomer, probes(fill, newcomer.id, match_id))


class Survey:
    def __init__(self, league: LocalLeague, filled: Filled) -> None:
        self._league, self._filled = league, filled

    async def run(self) -> Findings:
        async with connect(self._league.url) as guest, _as_admin(self._league) as database:
            await guest.advance()
            keys = {"veteran": self._filled.veteran, "newcomer": self._filled.newcomer, "admin": self._league.admin_key}
            clients = {who: await guest.sign_in(key) for who, key in keys.items()}
            requests, times_ms = await self._try_out(list(self._first_pages(clients)))
            slow = sorted(range(len(requests)), key=times_ms.__getitem__)[-RETIMED:]
            slowest_ms, slowest = max([(await _typical_ms(requests[each]), str(requests[each])) for each in slow])
            visits, log = [], PlanLog(database)
            for kind in PLAN_KINDS:
                await configure(database, {"auto_explain.log_min_duration": "0", "plan_cache_mode": kind})
                await log.take()
                for request in requests:
                    await request.send()
                    visits.append(Visit(request.route.name, f"{request}, {kind}", await log.take()))
                await self._scrape(guest)
                visits.append(Visit("metrics", f"/metrics, {kind}", await log.take()))
            await configure(database, {"auto_explain.log_min_duration": "-1", "plan_cache_mode": "auto"})
        if not any(each.readings for each in visits):
            raise CommandError("PostgreSQL logged no plan, so the figures would mean nothing.")
        return Findings(visits, slowest, slowest_ms)

    def _first_pages(self, clients: dict[str, Client]) -> Iterator[Request]:
        for probe in self._filled.probes:
            for who in probe.callers:
                yield from (Request(probe.route, who, clients[who], *each) for each in probe.requests())

    async def _try_out(self, first_pages: list[Request]) -> tuple[list[Request], list[float]]:
        """These requests, with one second page for each route, and how long each took."""
        requests, paged, lists, filled = list(first_pages), set(), set(), set()
        times_ms = []
        for request in requests:
            answer, ms = await request.send()
            times_ms.append(ms)
            if "items" in answer:
                lists.add(request.route)
            if answer.get("items"):
                filled.add(request.route)
            if answer.get("next_page_token") and request.route not in paged:
                paged.add(request.route)
                requests.append(replace(request, query=request.query | {"page_token": answer["next_page_token"]}))
        if empty := sorted(each.name for each in lists - filled - UNFILLED):
            raise CommandError(f"The fill left {', '.join(empty)} empty, so the figures would mean nothing.")
        return requests, times_ms

    async def _scrape(self, guest: Client) -> None:
        """Has each service read its gauges."""
        state = self._league.state
        headers = {"Authorization": f"Bearer {state.connections.service_token}"}
        for process in state.processes:
            if process.name in BACKENDS:
                url = f"{local_url(LOOPBACK, process.health_port)}/metrics"
                (await guest.http.get(url, headers=headers)).raise_for_status()


async def _restart_postgres(league: LocalLeague) -> None:
    """The launcher starts it again."""
    postgres = psutil.Process(next(each.pid for each in league.state.processes if each.name == "postgres"))
    postgres.send_signal(signal.SIGINT)
    await asyncio.to_thread(postgres.wait, STOP_PATIENCE_S)
    await asyncio.to_thread(league.wait_ready)


async def _typical_ms(request: Request) -> float:
    return statistics.median([(await request.send())[1] for _ in range(TIMINGS)])


async def _real_match(host: Client, other: Client) -> str:
    """For the routes that replay a match, or read its result."""
    invite = await host.post("/invites", to=other.id, game="chess", mode="rapid")
    match_id: str = (await other.post(f"/invites/{invite['id']}/accept"))["match_id"]
    path = f"/matches/{match_id}"
    white, black = (host, other) if (await host.get(path))["players"][0] == host.id else (other, host)
    await white.post(f"{path}/moves", ply=0, move="e2e4")
    await black.post(f"{path}/moves", ply=1, move="e7e5")
    await host.post(f"{path}/resign")
    return match_id


@asynccontextmanager
async def _as_admin(league: LocalLeague) -> AsyncIterator[Connection]:
    connection = await asyncpg.connect(league.state.connections.admin_database_url)
    try:
        yield connection
    finally:
        await connection.close()
