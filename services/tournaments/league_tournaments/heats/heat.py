"""A heat whose places are reported, in PostgreSQL, from its issue until it is over."""

import secrets
from collections.abc import Sequence

from league_runtime.database import Queries
from league_runtime.transaction import Transaction
from league_tournaments.conduct import games, hooks
from league_tournaments.conduct.game import StoredGame, needs_match
from league_tournaments.formats.engine import GameId
from league_tournaments.formats.play import Result
from league_tournaments.settings import Settings
from league_tournaments.tournament import Tournament

# With the tournament and the pairing as $1 and $2.
OF_HEAT = "(tournament_id, pairing_id) = ($1, $2)"
# It is typed into a game, so nothing looks like anything else.
ALPHABET = "abcdefghjkmnpqrstuvwxyz23456789"
NAME_LENGTH, PASSWORD_LENGTH = 5, 10


def heats_among(some: Sequence[StoredGame]) -> list[StoredGame]:
    return [game for game in some if game.spot.stage in ("heat", "lobby")]


def game_id(pairing_id: str) -> GameId:
    return GameId(pairing_id, 1)


async def players(db: Queries, tournament_id: str, game: StoredGame) -> set[str]:
    """Whoever has left the tournament is none."""
    entrants = await games.entrants(db, tournament_id, game.seeds)
    return games.people(each for each in entrants.values() if each.status == "entered")


async def reported(db: Queries, tournament_id: str, game: StoredGame) -> dict[str, Result]:
    """By the player who says so."""
    rows = await db.fetch(f"SELECT * FROM heat_reports WHERE {OF_HEAT}", tournament_id, game.id.pairing_id)
    return {row["player_id"]: Result(tuple(row["places"]), tuple(row["absent"])) for row in rows}


@hooks.issued.add
async def create(tx: Transaction[Settings], tournament: Tournament, issued: Sequence[StoredGame]) -> None:
    for game in heats_among([each for each in issued if not needs_match(tournament, each)]):
        name = password = None
        if game.spot.stage == "lobby":
            name, password = f"{game.spot.name} {_code(NAME_LENGTH).upper()}", _code(PASSWORD_LENGTH)
        # After a correction, other entries play under the same id.
        await tx.execute(f"DELETE FROM heats WHERE {OF_HEAT}", tournament.id, game.id.pairing_id)
        await tx.execute("INSERT INTO heats VALUES ($1, $2, $3, $4, $5)", tournament.id, *game.id, name, password)


@hooks.closed.add
async def erase_passwords(tx: Transaction[Settings], tournament: Tournament, closed: Sequence[StoredGame]) -> None:
    for game in heats_among(closed):
        await tx.execute(f"UPDATE heats SET password = NULL WHERE {OF_HEAT}", tournament.id, game.id.pairing_id)


def _code(length: int) -> str:
    # Not from the tournament's lots, whose secret is published at the end.
    return "".join(secrets.choice(ALPHABET) for _ in range(length))
