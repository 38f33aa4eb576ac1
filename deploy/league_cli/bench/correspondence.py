"""`league bench correspondence`: what 100,000 waiting games cost gameplay, which is restarted after they are added."""

import asyncio
from typing import Any

import asyncpg
import uvloop

from league_cli.bench import Figures
from league_cli.bench.memory import resident_kib
from league_cli.client import connect
from league_cli.local_league import LocalLeague
from league_contracts.method import shard_of

GAMES = 100_000
# PostgreSQL reports an idle connection's statistics within 10 s.
SETTLE_S, WATCH_S = 12, 30

# Copies of one real game. Starting each through the API would take half an hour and store the same rows.
COPY_GAME = """
    WITH copies AS (SELECT * FROM unnest($2::text[], $3::smallint[]) AS copy (copy_id, copy_shard)),
    added AS (
        INSERT INTO matches (id, shard, game, mode, kind, status, sides, origin_kind, origin_id, live, initial_ms,
                             increment_ms, first_move_ms, setup, started_ms)
        SELECT copy_id, copy_shard, game, mode, kind, status, sides, origin_kind, origin_id, live, initial_ms,
               increment_ms, first_move_ms, setup, started_ms FROM copies, matches WHERE id = $1),
    played AS (
        INSERT INTO match_events
        SELECT copy_id, number, kind, side, move, clock_ms, turn, since_ms, deadline_ms, outages, at_ms, undo_until_ms
        FROM copies, match_events WHERE match_id = $1)
    INSERT INTO deadlines SELECT copy_id, copy_shard, wake_ms FROM copies, deadlines WHERE match_id = $1"""
SCANS = """SELECT sum(seq_scan + idx_scan)::integer FROM pg_stat_user_tables
           WHERE schemaname = 'league_gameplay' AND relname IN ('matches', 'match_events', 'deadlines')"""


def measure() -> Figures:
    with LocalLeague() as league:
        before_mib, _ = uvloop.run(_watch_idle(league))
        uvloop.run(_add_games(league))
        league.stop()
        league.start()
        after_mib, scans = uvloop.run(_watch_idle(league))
    return {"games": GAMES, "memory_growth_mib": after_mib - before_mib, "scans_in_30_s": scans}


async def _add_games(league: LocalLeague) -> None:
    async with connect(league.url) as guest:
        sender, receiver = await guest.sign_in(), await guest.sign_in()
        invite = await sender.post("/invites", to=receiver.id, game="chess", mode="daily")
        match_id = (await receiver.post(f"/invites/{invite['id']}/accept"))["match_id"]
    ids = [f"copy-{number}" for number in range(GAMES - 1)]
    await _ask(league, COPY_GAME, match_id, ids, [shard_of(each) for each in ids])


async def _watch_idle(league: LocalLeague) -> tuple[float, int]:
    """Gameplay's memory in MiB, and how often the tables of games were read meanwhile."""
    await asyncio.sleep(SETTLE_S)
    before = await _ask(league, SCANS)
    await asyncio.sleep(WATCH_S)
    return resident_kib(league, "gameplay") / 1024, await _ask(league, SCANS) - before


async def _ask(league: LocalLeague, sql: str, *arguments: object) -> Any:
    url = league.state.connections.admin_database_url
    connection = await asyncpg.connect(url, server_settings={"search_path": "league_gameplay"})
    try:
        return await connection.fetchval(sql, *arguments)
    finally:
        await connection.close()
