"""What waits for a director."""

from collections.abc import Collection
from typing import Any, Literal

from league_runtime.accounts import admins
from league_runtime.database import Queries
from league_runtime.feature import Feature
from league_runtime.ids import new_id
from league_runtime.service import Service
from league_runtime.step import Timer
from league_runtime.transaction import Transaction
from league_tournaments import store
from league_tournaments.conduct import games, notices
from league_tournaments.formats.engine import GameId
from league_tournaments.settings import Settings
from league_tournaments.tournament import Tournament

Kind = Literal["dispute", "call", "voided", "refused", "report", "unreported", "times"]
TELL_DIRECTORS, TELL_ADMINS = "tell-directors", "tell-admins"

feature = Feature[Settings]()


async def put(
    tx: Transaction[Any], tournament_id: str, game_id: GameId, kind: Kind, *, by: str = "", text: str = ""
) -> None:
    """It leaves the desk by itself when the game is closed. Putting it there again only changes its text."""
    await tx.execute(
        """INSERT INTO desk_items VALUES ($1, $2, $3, $4, $5, $6, $7, $8)
           ON CONFLICT (tournament_id, pairing_id, number, kind, by_id) DO UPDATE SET text = excluded.text""",
        *(new_id(), tournament_id, *game_id, kind, by, text, tx.at.now_ms),
    )
    changed(tx, tournament_id)


async def take_off(tx: Transaction[Any], tournament_id: str, ids: Collection[GameId], kind: Kind | None = None) -> None:
    """The items of these games: all, or those of one kind."""
    delete = f"DELETE FROM desk_items WHERE tournament_id = $1 AND {games.IS_NAMED} AND kind = coalesce($4, kind)"
    if ids and await tx.fetch(f"{delete} RETURNING id", tournament_id, *games.id_columns(ids), kind):
        changed(tx, tournament_id)


async def disputed(db: Queries, tournament_id: str) -> set[GameId]:
    select = "SELECT pairing_id, number FROM desk_items WHERE tournament_id = $1 AND kind = 'dispute'"
    return {GameId(*row) for row in await db.fetch(select, tournament_id)}


def changed(tx: Transaction[Any], tournament_id: str) -> None:
    tx.set_timer(Timer(TELL_DIRECTORS, tournament_id, tx.at.now_ms))
    tx.hint(f"tournament:{tournament_id}", "play")


def named_directors(tournament: Tournament) -> set[str]:
    return {each for each in (tournament.organiser_id, *tournament.director_ids) if each}


@feature.errand(TELL_DIRECTORS)
async def tell_directors(service: Service[Settings], tournament_id: str) -> None:
    """Admins are told where no director could rule, as in a cup."""
    admin_ids = await admins(service)
    async with service.transaction() as tx:
        if not (tournament := await store.find(tx, tournament_id, lock=True)):
            return
        directors, subject = named_directors(tournament), f"{tournament_id}:desk"
        update = "UPDATE desk_items SET told = true WHERE tournament_id = $1 AND NOT told RETURNING pairing_id, number"
        told = set[str]()
        for game in await games.named(
            tx, tournament_id, [GameId(*row) for row in await tx.fetch(update, tournament_id)]
        ):
            parties = await games.parties(tx, tournament_id, [game])
            told |= directors - parties or admin_ids - parties or directors | admin_ids
        notices.tell(tx, tournament, told, "tournament-desk", subject_id=subject)
        tx.set_timer(Timer(TELL_ADMINS, tournament_id, overdue_ms := await _overdue_ms(tx, tournament_id)))
        if overdue_ms is None:
            notices.tell(tx, tournament, directors | admin_ids, "", subject_id=subject)


@feature.errand(TELL_ADMINS)
async def tell_admins(service: Service[Settings], tournament_id: str) -> None:
    """Or a tournament whose directors have gone would wait for ever, and nobody know."""
    admin_ids = await admins(service)
    async with service.transaction() as tx:
        tournament = await store.find(tx, tournament_id, lock=True)
        overdue_ms = await _overdue_ms(tx, tournament_id)
        if tournament and overdue_ms and overdue_ms <= tx.at.now_ms:
            notices.tell(tx, tournament, admin_ids, "tournament-desk", subject_id=f"{tournament_id}:desk")


async def _overdue_ms(tx: Transaction[Settings], tournament_id: str) -> int | None:
    """When the oldest item will have waited too long."""
    since_ms = await tx.fetchval("SELECT min(since_ms) FROM desk_items WHERE tournament_id = $1", tournament_id)
    return since_ms + tx.settings.desk_overdue_s * 1000 if since_ms else None
