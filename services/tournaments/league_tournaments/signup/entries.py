"""Changing a tournament's entries. Whoever calls these holds its row, and has checked who may."""

from collections.abc import Collection, Sequence

from league_runtime.transaction import Transaction
from league_tournaments import store
from league_tournaments.conduct import seams
from league_tournaments.settings import Settings
from league_tournaments.signup import hooks, notices
from league_tournaments.signup.admission import Field, identity
from league_tournaments.tournament import Entrant, Tournament


async def enter(tx: Transaction[Settings], tournament: Tournament, newcomers: Sequence[Entrant]) -> None:
    """All or none. A hook may change the tournament, so load it again afterwards."""
    field = Field(tournament, await store.entrants(tx, tournament.id))
    for each in newcomers:
        field.add(each)
    await store.save_entrants(tx, tournament.id, newcomers)
    notices.entered_for_prize(tx, tournament, newcomers)
    await _after_change(tx, tournament)


async def enter_late(
    tx: Transaction[Settings], tournament: Tournament, entrant: Entrant, idle_matches: Collection[str]
) -> Entrant:
    earlier = await store.entrants(tx, tournament.id)
    Field(tournament, earlier).add(entrant)
    missed_check_in = [each for each in earlier if identity(each) == identity(entrant)]
    await store.delete_entrants(tx, tournament.id, missed_check_in)
    notices.entered_for_prize(tx, tournament, [entrant])
    return await seams.admit_late(tx, tournament, entrant, idle_matches)


async def withdraw(tx: Transaction[Settings], tournament: Tournament, entrant: Entrant) -> None:
    """Once the entry list is published, the entry stays on it, so that leaving changes nobody's seed."""
    if tournament.status in ("draft", "sign-up"):
        notices.tell(tx, tournament, [entrant], None)
        await remove(tx, tournament, entrant)
    else:
        await seams.depart(tx, tournament, entrant, "withdrawn")


async def remove(tx: Transaction[Settings], tournament: Tournament, entrant: Entrant) -> None:
    """Leaves no trace, so that they can enter again."""
    await store.delete_entrants(tx, tournament.id, [entrant])
    await _after_change(tx, tournament)


async def _after_change(tx: Transaction[Settings], tournament: Tournament) -> None:
    count = (await store.entry_counts(tx, [tournament.id])).get(tournament.id, 0)
    for hook in hooks.AFTER_ENTRIES:
        if (tournament := await store.load(tx, tournament.id)).status == "sign-up":
            await hook(tx, tournament, count)
