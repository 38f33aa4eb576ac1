"""Withdraws the search, invites and ready check of players who can no longer play a casual 1v1."""

from collections.abc import Mapping

from league_contracts.accounts_pb2 import PlayerChanged
from league_matchmaking import reasons, rules
from league_matchmaking.duels import checks, invites, searches
from league_matchmaking.duels.invite import Cancel
from league_matchmaking.duels.lock import lock_duels
from league_matchmaking.duels.pairing import Entrant
from league_matchmaking.duels.ready_check import CallOff
from league_matchmaking.reasons import Reason
from league_matchmaking.settings import Settings
from league_runtime.transaction import Transaction

IN_ANOTHER_MATCH = Reason(rules.ONE_LIVE_GAME.id, "Your casual 1v1 is off, because you are in another match.")
ONE_IS_PLAYING = Reason(rules.ONE_LIVE_GAME.id, "The invite was withdrawn because one of you has begun another match.")

# One statement, so that it cannot miss a player whom a failed check is just putting into the queue.
HAVE_ANYTHING = """
    SELECT EXISTS (SELECT FROM duel_searches WHERE player_id = ANY($1))
        OR EXISTS (SELECT FROM duel_invites WHERE status = 'pending' AND player_ids && $1)
        OR EXISTS (SELECT FROM ready_checks WHERE status IN ('open', 'starting') AND player_ids && $1)"""


async def withdraw(
    tx: Transaction[Settings],
    since_ms: Mapping[str, int],
    of_check: Reason,
    of_invite: Reason,
    of_search: Reason | None,
) -> None:
    """Takes since when each player cannot play, and withdraws what they asked for until then. They must be locked."""
    # Most live matches are between players who have nothing here, and need not wait for the lock.
    if not since_ms or not await tx.fetchval(HAVE_ANYTHING, list(since_ms)):
        return

    def barred(*entrants: Entrant) -> frozenset[str]:
        return frozenset(each.player_id for each in entrants if each.asked_ms <= since_ms.get(each.player_id, -1))

    await lock_duels(tx)
    for check in await checks.running(tx, since_ms):
        if culprits := barred(*check.entrants):
            await checks.apply(tx, check, CallOff(culprits, of_check))
    for invite in await invites.pending(tx, since_ms, tx.at):
        if barred(invite.terms.sender, invite.terms.invitee):
            await invites.apply(tx, invite, Cancel(of_invite))
    searchers = barred(*(each.entrant for each in await searches.where(tx, "player_id = ANY($1)", list(since_ms))))
    await searches.end(tx, of_search, "player_id = ANY($1)", list(searchers))


async def for_matches(tx: Transaction[Settings], started_ms: Mapping[str, int]) -> None:
    await withdraw(tx, started_ms, IN_ANOTHER_MATCH, ONE_IS_PLAYING, None)


async def for_account(tx: Transaction[Settings], event: PlayerChanged) -> None:
    """For a player who is deleted, or suspended from everything. They also stop looking to play."""
    reason = reasons.DELETED if event.deleted else reasons.SUSPENDED
    await withdraw(tx, {event.player_id: event.at_ms}, reason, reasons.PLAYER_UNAVAILABLE, reason)
    await tx.execute(
        "UPDATE duel_setups SET looking_since_ms = NULL WHERE player_id = $1 AND looking_since_ms <= $2",
        *(event.player_id, event.at_ms),
    )
    if event.deleted:
        await tx.execute("DELETE FROM duel_setups WHERE player_id = $1", event.player_id)
    searches.hint(tx, [event.player_id])
