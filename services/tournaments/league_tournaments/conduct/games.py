"""A tournament's games in PostgreSQL, and the entries that play them."""

from collections.abc import Collection, Iterable
from typing import Any

from pydantic import TypeAdapter

from league_runtime.database import Queries, Row
from league_runtime.refusal import Refusal
from league_tournaments import store
from league_tournaments.conduct.game import Decision, StoredGame
from league_tournaments.formats.engine import GameId
from league_tournaments.formats.play import Entry, Result, Spot
from league_tournaments.tournament import Entrant

SPOT, RESULT = TypeAdapter(Spot), TypeAdapter(Result)
IS_OPEN = "status IN ('waiting', 'playing')"
# With `id_columns` as $2 and $3.
IS_NAMED = "(pairing_id, number) IN (SELECT * FROM unnest($2::text[], $3::int[]))"


def id_columns(ids: Collection[GameId]) -> tuple[list[str], list[int]]:
    return [each.pairing_id for each in ids], [each.number for each in ids]


def result_json(result: Result | None) -> str | None:
    return RESULT.dump_json(result).decode() if result else None


async def where(db: Queries, tournament_id: str, condition: str, *arguments: Any) -> list[StoredGame]:
    """In the order of issue. The condition's arguments count from $2."""
    rows = await db.fetch(
        f"""SELECT g.*, p.spot FROM (SELECT * FROM games WHERE tournament_id = $1 AND {condition}) g
            JOIN pairings p ON p.tournament_id = $1 AND p.id = g.pairing_id ORDER BY p.position, g.number""",
        *(tournament_id, *arguments),
    )
    return [_game_of(row) for row in rows]


async def all_open(db: Queries, tournament_id: str) -> list[StoredGame]:
    return await where(db, tournament_id, IS_OPEN)


async def open_for(db: Queries, tournament_id: str, seed: Entry) -> list[StoredGame]:
    return await where(db, tournament_id, f"{IS_OPEN} AND $2 = ANY(seeds)", seed)


async def named(db: Queries, tournament_id: str, ids: Collection[GameId]) -> list[StoredGame]:
    return await where(db, tournament_id, IS_NAMED, *id_columns(ids)) if ids else []


async def find(db: Queries, tournament_id: str, game_id: GameId) -> StoredGame | None:
    return next(iter(await where(db, tournament_id, "pairing_id = $2 AND number = $3", *game_id)), None)


async def load(db: Queries, tournament_id: str, game_id: GameId) -> StoredGame:
    if game := await find(db, tournament_id, game_id):
        return game
    raise Refusal(404, "This tournament has no such game. A correction may have taken it back.")


async def of_match(db: Queries, tournament_id: str, match_id: str) -> StoredGame | None:
    return next(iter(await where(db, tournament_id, "match_id = $2", match_id)), None)


async def entrants(db: Queries, tournament_id: str, seeds: Iterable[Entry]) -> dict[Entry, Entrant]:
    select = "SELECT * FROM entries WHERE tournament_id = $1 AND seed = ANY($2) ORDER BY seed"
    rows = await db.fetch(select, tournament_id, wanted) if (wanted := list(seeds)) else []
    return {row["seed"]: store.entrant_of(row) for row in rows}


def people(of: Iterable[Entrant]) -> set[str]:
    return {player_id for entrant in of for player_id in entrant.people}


async def parties(db: Queries, tournament_id: str, of: Iterable[StoredGame]) -> set[str]:
    return people((await entrants(db, tournament_id, (seed for game in of for seed in game.seeds))).values())


def _game_of(row: Row) -> StoredGame:
    return StoredGame(
        id=GameId(row["pairing_id"], row["number"]),
        spot=SPOT.validate_json(row["spot"]),
        seeds=tuple(row["seeds"]),
        status=row["status"],
        result=RESULT.validate_json(row["result"]) if row["result"] else None,
        carried=row["carried"],
        awaits_appointment=row["awaits_appointment"],
        start_ms=row["start_ms"],
        remind_ms=row["remind_ms"],
        match_id=row["match_id"],
        hosted=row["hosted"],
        decision=Decision(row["entered_by"], row["decision"], row["own"]),
        voided=row["voided"],
    )
