"""The stored tables, and who is told when one changes."""

from collections.abc import Callable
from dataclasses import astuple, fields

import msgspec
from prometheus_client import Counter

from league_contracts.inbox_pb2 import Notice, NoticeRaised
from league_contracts.tables_pb2 import GameTable, TableSeat
from league_matchmaking.reasons import Reason
from league_matchmaking.settings import Settings
from league_matchmaking.tables.table import Seat, Table, as_of
from league_runtime.database import Queries, Row
from league_runtime.instant import Instant
from league_runtime.refusal import Refusal
from league_runtime.statements import upsert
from league_runtime.step import Timer
from league_runtime.transaction import Transaction

REACHED = Counter("league_tables", "Tables that reached a status", ["status"])
# A series that begins at 0 shows its first increase too.
for _status in ("open", "starting", "started", "closed"):
    REACHED.labels(_status)

LAPSE_TIMER = "table-lapse"
COLUMNS = [*(field.name for field in fields(Table) if field.name != "refused"), "refused_rule", "refused_detail"]
SAVE = upsert("tables", ["player_ids", *COLUMNS])
THEIRS = "(player_ids @> ARRAY[$1] OR invited_ids @> ARRAY[$1])"
UNSTARTED = "status IN ('open', 'starting')"


async def tables_where(db: Queries, condition: str, *arguments: object) -> list[Table]:
    return [_table_of(row) for row in await db.fetch(f"SELECT * FROM tables WHERE {condition}", *arguments)]


async def find(db: Queries, table_id: str, *, lock: bool = False) -> Table:
    for table in await tables_where(db, f"id = $1 {'FOR UPDATE' if lock else ''}", table_id):
        return table
    raise Refusal(404, "There is no table with this id. Check the link.")


async def change(tx: Transaction[Settings], table_id: str, decide: Callable[[Table], Table], by_id: str = "") -> Table:
    before = await find(tx, table_id, lock=True)
    if (after := decide(as_of(before, tx.at))) != before:
        await save(tx, after, before, by_id)
    return after


async def save(tx: Transaction[Settings], table: Table, before: Table | None, by_id: str) -> None:
    values = {name: getattr(table, name) for name in COLUMNS[:-2]} | {
        "seats": msgspec.json.encode(table.seats).decode()
    }
    await tx.execute(
        SAVE, table.player_ids, *values.values(), *(astuple(table.refused) if table.refused else [None] * 2)
    )
    if not before or before.status != table.status:
        REACHED.labels(table.status).inc()
        due_ms = table.expires_play_ms if table.status == "open" else None
        tx.set_timer(Timer(LAPSE_TIMER, table.id, due_ms, pausable=True))
    earlier, later = _notices(before) if before else {}, _notices(table)
    for player_id in sorted(earlier.keys() | later.keys()):
        if (kind := later.get(player_id, "")) != earlier.get(player_id, "") and not (kind and player_id == by_id):
            notice = Notice(
                kind=kind,
                subject_id=table.id,
                game=table.game,
                mode=table.mode,
                player_id=by_id or None,
                due_ms=tx.at.rule_time_of(table.expires_play_ms),
                at_ms=tx.at.now_ms,
            )
            tx.emit(NoticeRaised(player_id=player_id, notice=notice))
    tx.hint(f"table:{table.id}", "table")
    for each in filter(None, (before, table)):
        for player_id in (*each.player_ids, *each.invited_ids):
            tx.hint(f"me:{player_id}", "tables")
    if table.posted:
        tx.hint("lobby", "tables")


def as_message(table: Table, at: Instant) -> GameTable:
    copied = (
        "id",
        "game",
        "mode",
        "host_id",
        "teams",
        "friendly",
        "posted",
        "round_limit",
        "invited_ids",
        "created_ms",
    )
    return GameTable(
        **{name: getattr(table, name) for name in copied},
        status=as_of(table, at).status,
        seats=[TableSeat(player_id=seat.player_id, bot=seat.is_bots, faction=seat.faction) for seat in table.seats],
        clan_ids=filter(None, map(table.clan_of, range(2))),
        expires_ms=at.rule_time_of(table.expires_play_ms),
        # A page that has the id goes to the match, so it must exist by then.
        match_id=table.match_id if table.status == "started" else None,
        problem=table.refused.refusal().problem() if table.refused else None,
    )


def _notices(table: Table) -> dict[str, str]:
    """What each inbox should say of the table."""
    if table.status in ("started", "closed"):
        return {}
    return dict.fromkeys(table.invited_ids, "table-invite") | ({table.host_id: "table-full"} if table.is_full else {})


def _table_of(row: Row) -> Table:
    return Table(
        **{name: row[name] for name in COLUMNS[:-2] if name not in ("factions", "invited_ids", "seats")},
        factions=tuple(row["factions"]),
        invited_ids=tuple(row["invited_ids"]),
        seats=msgspec.json.decode(row["seats"], type=tuple[Seat, ...]),
        refused=Reason(row["refused_rule"], row["refused_detail"]) if row["refused_detail"] else None,
    )
