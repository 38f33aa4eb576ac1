"""What PostgreSQL read for a request, by its own account: `auto_explain` logs each statement's plan with its counts."""

import asyncio
import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from league_runtime.database import Connection
from league_runtime.ids import new_id

# A smaller table is read whole in about a millisecond, which the planner rightly prefers to many lookups.
LARGE_ROWS = 10_000
# They take a restart. On standard error, the long plans of two sessions would run into each other.
EXPLAINING = {
    "logging_collector": "on",
    "log_destination": "jsonlog",
    "log_filename": "plans",
    "log_rotation_size": "0",
    "log_rotation_age": "0",
    "session_preload_libraries": "auto_explain",
    "auto_explain.log_analyze": "on",
    "auto_explain.log_buffers": "on",
    "auto_explain.log_timing": "off",
    "auto_explain.log_format": "json",
    "auto_explain.log_parameter_max_length": "0",
}
READ_LOG = "SELECT pg_read_binary_file(pg_current_logfile('jsonlog'), $1, 1 << 22)"
PLAN_FOLLOWS = " ms  plan:\n"
ROW_COUNTS = ("Actual Rows", "Rows Removed by Filter", "Rows Removed by Index Recheck")
POLL_S, PATIENCE_S = 0.002, 60


@dataclass(frozen=True)
class Reading:
    """What one statement read."""

    statement: str
    rows: int
    # Of 8 kB. They also count the entries that an index passes over by itself.
    pages: int
    # The large tables that it read in sequence.
    scanned: tuple[str, ...]


def readings_in(messages: Iterable[str]) -> Iterator[Reading]:
    for message in (each for each in messages if PLAN_FOLLOWS in each):
        logged = json.loads(message.partition(PLAN_FOLLOWS)[2])
        top = logged["Plan"]
        read = [(node, _rows_of(node)) for node in _nodes(top) if "Relation Name" in node]
        yield Reading(
            " ".join(logged["Query Text"].split()),
            sum(rows for _, rows in read),
            top["Shared Hit Blocks"] + top["Shared Read Blocks"],
            tuple(
                node["Relation Name"] for node, rows in read if node["Node Type"] == "Seq Scan" and rows >= LARGE_ROWS
            ),
        )


def _nodes(node: dict[str, Any]) -> Iterator[dict[str, Any]]:
    yield node
    for child in node.get("Plans", ()):
        yield from _nodes(child)


def _rows_of(node: dict[str, Any]) -> int:
    return round(float(sum(node.get(count, 0) for count in ROW_COUNTS) * node["Actual Loops"]))


async def configure(admin: Connection, settings: dict[str, str]) -> None:
    """For every session, from its next statement."""
    for name, value in settings.items():
        await admin.execute(f"ALTER SYSTEM SET {name} = '{value}'")
    await admin.execute("SELECT pg_reload_conf()")
    # The server signals all sessions at once, so the others have heard when this one has.
    async with asyncio.timeout(PATIENCE_S):
        while await admin.fetchval("SELECT current_setting($1)", name) != value:  # noqa: ASYNC110
            await asyncio.sleep(POLL_S)


class PlanLog:
    """Follows PostgreSQL's log, through a session whose own statements are left out of it."""

    def __init__(self, admin: Connection) -> None:
        self._admin, self._offset = admin, 0

    async def take(self) -> list[Reading]:
        """Of every statement since the last call."""
        mark, messages = f"mark {new_id()}", list[str]()
        await self._admin.execute(f"SET auto_explain.log_min_duration = -1; DO $$ BEGIN RAISE LOG '{mark}'; END $$")
        async with asyncio.timeout(PATIENCE_S):
            while mark not in messages:
                await asyncio.sleep(POLL_S)
                *lines, _unfinished = (await self._admin.fetchval(READ_LOG, self._offset)).split(b"\n")
                self._offset += sum(len(line) + 1 for line in lines)
                messages += [json.loads(line)["message"] for line in lines]
        return list(readings_in(messages))
