"""A tournament's play in PostgreSQL, as a row for each pairing and game, so that a step writes only what it changes."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from pydantic import TypeAdapter

from league_runtime.database import Queries, Row
from league_runtime.step import Timer
from league_runtime.transaction import Transaction
from league_tournaments import store
from league_tournaments.conduct import games
from league_tournaments.conduct.games import SPOT
from league_tournaments.conduct.progress import PLAY, Issued, Progress, frame_of
from league_tournaments.draw.lots import lot_seed
from league_tournaments.formats import engine
from league_tournaments.formats.engine import GameId
from league_tournaments.formats.play import Pairing, Play, Setup, Verdict
from league_tournaments.tournament import Tournament

CONDUCT = "conduct"
VERDICT = TypeAdapter(Verdict)

# PostgreSQL puts it together and a worker takes it apart, so that the event loop only passes it on.
WHOLE = """
    SELECT revision, abandoned, (frame #> '{setup,entries}')::int AS entries, frame || jsonb_build_object('pairings', (
        SELECT coalesce(jsonb_agg(jsonb_build_object(
            'spot', p.spot, 'entries', p.seeds, 'verdict', p.verdict, 'stake', p.stake, 'games', (
                SELECT coalesce(jsonb_agg(
                    jsonb_build_object('entries', g.seeds, 'result', g.result, 'carried', g.carried) ORDER BY g.number
                ), '[]') FROM games g WHERE g.tournament_id = $1 AND g.pairing_id = p.id)
        ) ORDER BY p.position), '[]') FROM pairings p WHERE p.tournament_id = $1)) AS json
    FROM plays WHERE tournament_id = $1"""


@dataclass(frozen=True, slots=True)
class StoredPlay:
    revision: int
    abandoned: bool
    entries: int
    # A `Play`.
    json: str


def wake(tx: Transaction[Any], tournament_id: str) -> None:
    """Has the runner take a step after the commit."""
    tx.set_timer(Timer(CONDUCT, tournament_id, tx.at.now_ms))


async def load(db: Queries, tournament_id: str) -> StoredPlay:
    return StoredPlay(**(await db.fetch(WHOLE, tournament_id))[0])


async def outline(tx: Queries, tournament: Tournament) -> Play:
    """The play of a drawn tournament, created if need be, with no pairing but one that tells the latest round."""
    frame = await tx.fetchval("SELECT frame FROM plays WHERE tournament_id = $1", tournament.id)
    if frame is None:
        return await _create(tx, tournament)
    latest = await tx.fetch(
        "SELECT * FROM pairings WHERE tournament_id = $1 ORDER BY round DESC LIMIT 1", tournament.id
    )
    return replace(PLAY.validate_json(frame), pairings=tuple(map(pairing_of, latest)))


async def save_frame(tx: Transaction[Any], tournament_id: str, play: Play) -> None:
    update = "UPDATE plays SET frame = $2, revision = revision + 1 WHERE tournament_id = $1"
    await tx.execute(update, tournament_id, frame_of(play))
    wake(tx, tournament_id)


async def still_holds(tx: Queries, tournament_id: str, basis: StoredPlay, progress: Progress) -> bool:
    """Results that came in meanwhile do no harm, unless the step was going to end those very games."""
    revision = await tx.fetchval("SELECT revision FROM plays WHERE tournament_id = $1", tournament_id)
    touched = await games.named(tx, tournament_id, progress.believed_open)
    return bool(revision == basis.revision) and all(game.is_open for game in touched)


async def save(tx: Queries, tournament_id: str, progress: Progress) -> None:
    await tx.execute(
        """UPDATE plays SET revision = revision + 1, frame = $2, standings = $3, vacancies = $4, out_seeds = $5
           WHERE tournament_id = $1""",
        *(tournament_id, progress.frame, progress.standings, progress.vacancies, progress.out),
    )
    if progress.taken_back:
        delete = f"DELETE FROM games WHERE tournament_id = $1 AND {games.IS_NAMED}"
        await tx.execute(delete, tournament_id, *games.id_columns(progress.taken_back))
    if progress.dropped_pairings:
        delete = "DELETE FROM pairings WHERE tournament_id = $1 AND id = ANY($2)"
        await tx.execute(delete, tournament_id, progress.dropped_pairings)
    await _save_pairings(tx, tournament_id, progress.pairings)
    await _save_games(tx, tournament_id, progress.added | progress.changed)


def pairing_of(row: Row) -> Pairing:
    """Without its games."""
    verdict = VERDICT.validate_json(row["verdict"]) if row["verdict"] else None
    return Pairing(SPOT.validate_json(row["spot"]), tuple(row["seeds"]), verdict=verdict, stake=row["stake"])


async def _create(tx: Queries, tournament: Tournament) -> Play:
    terms = tournament.terms
    drawn = {each.seed: each for each in await store.entrants(tx, tournament.id) if each.seed and not each.late}
    setup = Setup(
        format=terms.format,
        game=terms.game,
        entries=len(drawn),
        options=terms.options,
        lot_seed=await lot_seed(tx, tournament.id),
        prizes=terms.prizes.by_place,
        lockstep=tournament.cup is not None,
    )
    play = Play(setup)
    for seed, entrant in drawn.items():
        if entrant.status != "entered":
            play = engine.depart(play, seed, "disqualified" if entrant.status == "disqualified" else "withdrawn")
    await tx.execute("INSERT INTO plays (tournament_id, frame) VALUES ($1, $2)", tournament.id, frame_of(play))
    return play


async def _save_pairings(tx: Queries, tournament_id: str, pairings: Mapping[int, Pairing]) -> None:
    def row(position: int, each: Pairing) -> tuple[object, ...]:
        spot, verdict = SPOT.dump_json(each.spot).decode(), each.verdict and VERDICT.dump_json(each.verdict).decode()
        return tournament_id, each.spot.id, position, each.spot.round, each.entries, spot, verdict, each.stake

    async with tx.connection() as connection:
        await connection.executemany(
            """INSERT INTO pairings VALUES ($1, $2, $3, $4, $5, $6, $7, $8) ON CONFLICT (tournament_id, id)
               DO UPDATE SET (position, round, seeds, spot, verdict, stake) = ($3, $4, $5, $6, $7, $8)""",
            [row(*each) for each in pairings.items()],
        )


async def _save_games(tx: Queries, tournament_id: str, issued: Mapping[GameId, Issued]) -> None:
    def row(game_id: GameId, each: Issued) -> tuple[object, ...]:
        status, game = "waiting" if each.stand == "open" else each.stand, each.game
        return tournament_id, *game_id, game.entries, game.carried, status, games.result_json(game.result)

    async with tx.connection() as connection:
        await connection.executemany(
            """INSERT INTO games VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT (tournament_id, pairing_id, number)
               DO UPDATE SET (status, result) = ($6, $7)""",
            [row(*each) for each in issued.items()],
        )
