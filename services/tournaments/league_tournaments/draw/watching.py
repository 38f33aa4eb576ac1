"""Asks the block sources for what the open draws wait for."""

import asyncio
from collections.abc import Sequence

import httpx
from prometheus_client import Gauge

from league_runtime.clock import real_ms
from league_runtime.database import Row
from league_runtime.feature import Feature
from league_runtime.service import Service
from league_tournaments.draw import drawing
from league_tournaments.draw.esplora import Esplora
from league_tournaments.draw.headers import BadBlock, Header
from league_tournaments.draw.sources import allowed, highest_tip, successor
from league_tournaments.settings import Settings

WAITING = Gauge("league_draws_waiting", "Tournaments that wait for their draw")
LONGEST_WAIT = Gauge("league_draw_wait_seconds", "Time since the earliest of them closed its entries")

# After failures the pause doubles, this many times at most.
MAX_DOUBLINGS = 4
OPEN_DRAWS = """SELECT tournament_id, height, tip_header, ask_ms, d.closed_ms
                FROM draws d JOIN tournaments t ON t.id = tournament_id
                WHERE drawn_ms IS NULL AND status = 'drawing'"""

feature = Feature[Settings]()


@feature.measure()
async def measure_wait(service: Service[Settings]) -> None:
    select = f"SELECT greatest(0, $1 - min(closed_ms)) FROM ({OPEN_DRAWS}) waiting"
    LONGEST_WAIT.set(await service.db.fetchval(select, service.clock.now_ms()) / 1000)


@feature.job(drawing.JOB)
async def attend(service: Service[Settings]) -> None:
    waiting = await service.db.fetch(OPEN_DRAWS)
    WAITING.set(len(waiting))
    if not (due := [row for row in waiting if row["ask_ms"] <= real_ms()]):
        return
    settings, sandbox = service.settings, service.site.sandbox
    # Loading the certificates takes long enough to hold up other work.
    async with await asyncio.to_thread(httpx.AsyncClient, trust_env=not sandbox) as http:
        sources = [Esplora(http, url, settings) for url in allowed(settings.block_sources, sandbox)]
        # They were read first, so the tip is fetched after the close of each.
        if unnamed := [row["tournament_id"] for row in due if row["height"] is None]:
            await _name_height(service, sources, unnamed)
        due_ids, blocks = {row["tournament_id"] for row in due}, dict[tuple[int, str], list[Row]]()
        for row in await service.db.fetch(OPEN_DRAWS):
            if row["tournament_id"] in due_ids and row["height"] is not None:
                blocks.setdefault((row["height"], row["tip_header"]), []).append(row)
        for (height, tip), rows in blocks.items():
            await _draw(service, sources, [row["tournament_id"] for row in rows], height, Header(tip))


async def _name_height(service: Service[Settings], sources: Sequence[Esplora], ids: Sequence[str]) -> None:
    try:
        height, tip = await highest_tip(sources, real_ms())
    except BadBlock as fault:
        await _wait(service, ids, f"No block can be named yet: the league's block source {fault}.", failed=True)
        return
    async with service.transaction() as tx:
        for tournament_id in sorted(ids):
            await drawing.name_height(tx, tournament_id, height, tip)


async def _draw(
    service: Service[Settings], sources: Sequence[Esplora], ids: Sequence[str], height: int, tip: Header
) -> None:
    try:
        block = await successor(sources, height, tip)
    except BadBlock as fault:
        await _wait(
            service, ids, f"Block {height:,} cannot be had yet: the league's block source {fault}.", failed=True
        )
        return
    if not block:
        await _wait(service, ids, drawing.waiting_for_block(height), failed=False)
        return
    for tournament_id in ids:
        async with service.transaction() as tx:
            await drawing.draw(tx, tournament_id, block)


async def _wait(service: Service[Settings], ids: Sequence[str], why: str, failed: bool) -> None:
    for row in await service.db.fetch(
        """UPDATE draws d SET waits_for = $2, failures = CASE WHEN $3 THEN d.failures + 1 ELSE 0 END,
               ask_ms = $4::bigint + ($5::integer << CASE WHEN $3 THEN least(d.failures, $6) ELSE 0 END)
           FROM draws old WHERE old.tournament_id = d.tournament_id AND d.tournament_id = ANY($1) AND d.drawn_ms IS NULL
           RETURNING d.tournament_id, old.waits_for <> $2 AS changed""",
        *(ids, why, failed, real_ms(), 1000 * service.settings.block_poll_s, MAX_DOUBLINGS),
    ):
        if row["changed"]:
            service.hint(f"tournament:{row['tournament_id']}", "tournament")
