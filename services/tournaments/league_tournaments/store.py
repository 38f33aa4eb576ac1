"""Tournaments and their entries in PostgreSQL. Whoever changes either holds the tournament's row."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict, fields, replace
from typing import Any

from pydantic import TypeAdapter

from league_contracts.places_pb2 import PrizeTable, TournamentChanged
from league_runtime.database import Queries, Row
from league_runtime.refusal import Refusal
from league_runtime.statements import upsert
from league_runtime.transaction import Transaction
from league_tournaments.tournament import CupName, Entrant, Terms, Tournament

TERMS = TypeAdapter(Terms)
PLAIN_COLUMNS = [field.name for field in fields(Tournament) if field.name not in ("terms", "cup")]
ENTRY_COLUMNS = [field.name for field in fields(Entrant)]


SAVE = upsert("tournaments", [*PLAIN_COLUMNS, "game", "terms", "cup_region", "cup_number"])
SAVE_ENTRY = upsert("entries", [*ENTRY_COLUMNS, "tournament_id"])


def tournament_of(row: Row) -> Tournament:
    plain = {column: row[column] for column in PLAIN_COLUMNS}
    plain["director_ids"] = tuple(row["director_ids"])
    cup = CupName(row["cup_region"], row["cup_number"]) if row["cup_region"] else None
    return Tournament(**plain, terms=TERMS.validate_json(row["terms"]), cup=cup)


def entrant_of(row: Row) -> Entrant:
    values = {column: row[column] for column in ENTRY_COLUMNS}
    values["player_ids"] = tuple(row["player_ids"])
    return Entrant(**values)


async def find(db: Queries, tournament_id: str, *, lock: bool = False) -> Tournament | None:
    row = await db.fetchrow(f"SELECT * FROM tournaments WHERE id = $1{' FOR UPDATE' * lock}", tournament_id)
    return tournament_of(row) if row else None


async def load(db: Queries, tournament_id: str, *, lock: bool = False) -> Tournament:
    if tournament := await find(db, tournament_id, lock=lock):
        return tournament
    raise no_such_tournament()


def no_such_tournament() -> Refusal:
    return Refusal(404, "There is no such tournament. Check the link.")


async def save(tx: Transaction[Any], before: Tournament | None, after: Tournament) -> Tournament:
    if after == before:
        return after
    after = replace(after, version=before.version + 1 if before else 1)
    cup = (after.cup.region, after.cup.number) if after.cup else (None, None)
    plain = (getattr(after, column) for column in PLAIN_COLUMNS)
    await tx.execute(SAVE, *plain, after.terms.game, TERMS.dump_json(after.terms).decode(), *cup)
    if not before or _for_others(before) != _for_others(after):
        tx.emit(_changed(after, tx.at.now_ms))
    tx.hint("tournaments", "list")
    tx.hint(f"tournament:{after.id}", "tournament")
    return after


async def entrants(db: Queries, tournament_id: str) -> list[Entrant]:
    """By seed, and those without one in the order of signing up."""
    rows = await db.fetch("SELECT * FROM entries WHERE tournament_id = $1 ORDER BY seed, number", tournament_id)
    return [entrant_of(row) for row in rows]


async def entry_counts(db: Queries, tournament_ids: Sequence[str]) -> dict[str, int]:
    """Of those who are entered, or were drawn."""
    rows = await db.fetch(
        """SELECT tournament_id, count(*) FROM entries
           WHERE tournament_id = ANY($1) AND (status = 'entered' OR seed IS NOT NULL) GROUP BY tournament_id""",
        tournament_ids,
    )
    return {row["tournament_id"]: row["count"] for row in rows}


async def entries_of_player(db: Queries, tournament_ids: Sequence[str], player_id: str) -> dict[str, Entrant]:
    """By tournament, the latest in which they play or for which they act. That is their team, once it is drawn."""
    rows = await db.fetch(
        """SELECT * FROM entries WHERE tournament_id = ANY($1) AND (player_ids @> ARRAY[$2] OR captain_id = $2)
           ORDER BY number""",
        *(tournament_ids, player_id),
    )
    return {row["tournament_id"]: entrant_of(row) for row in rows}


async def save_entrants(tx: Transaction[Any], tournament_id: str, changed: Iterable[Entrant]) -> None:
    changed = list(changed)
    rows = [(*(getattr(entrant, column) for column in ENTRY_COLUMNS), tournament_id) for entrant in changed]
    async with tx.connection() as connection:
        await connection.executemany(SAVE_ENTRY, rows)
    _hint_entries(tx, tournament_id, changed)


async def delete_entrants(tx: Transaction[Any], tournament_id: str, gone: Sequence[Entrant]) -> None:
    await tx.execute("DELETE FROM entries WHERE id = ANY($1)", [entrant.id for entrant in gone])
    _hint_entries(tx, tournament_id, gone)


def _hint_entries(tx: Transaction[Any], tournament_id: str, changed: Iterable[Entrant]) -> None:
    for entrant in changed:
        for player_id in entrant.people:
            tx.hint(f"me:{player_id}", "tournaments")
    tx.hint("tournaments", "list")
    tx.hint(f"tournament:{tournament_id}", "entries")


def _for_others(tournament: Tournament) -> tuple[object, ...]:
    return tournament.status, tournament.name, tournament.terms.prizes, tournament.places_revision


def _changed(tournament: Tournament, now_ms: int) -> TournamentChanged:
    return TournamentChanged(
        tournament_id=tournament.id,
        version=tournament.version,
        status=tournament.status,
        organiser_id=tournament.organiser_id or "",
        prizes=PrizeTable(**asdict(tournament.terms.prizes)),
        revision=tournament.places_revision,
        at_ms=now_ms,
        name=tournament.name,
    )
