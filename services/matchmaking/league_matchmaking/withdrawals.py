"""Withdraws what a player has open once they are in a match, suspended or deleted.

News may arrive late, so it only touches what was asked for before it happened.
"""

from collections.abc import Iterable, Mapping, Sequence

from league_contracts.accounts_pb2 import PlayerChanged
from league_contracts.gameplay_pb2 import MatchStarted, PlayersSeated
from league_matchmaking import reasons
from league_matchmaking.duels import withdrawing as duels
from league_matchmaking.invites import store as invites
from league_matchmaking.invites.invite import Cancel, Invite
from league_matchmaking.players import lock_players, note_started
from league_matchmaking.queue import searches
from league_matchmaking.settings import Settings
from league_matchmaking.tables.seating import unseat
from league_runtime import idempotency
from league_runtime.feature import Feature
from league_runtime.transaction import Transaction

feature = Feature[Settings]()


async def withdraw_for_matches(
    tx: Transaction[Settings], started_ms: Mapping[str, int], unfinished: Iterable[Invite]
) -> None:
    """Takes when each player's match started, and their invites. Both must be locked."""
    await note_started(tx, started_ms)
    older = "player_id = ANY($1) AND asked_ms <= (SELECT last_started_ms FROM players WHERE id = player_id)"
    await searches.end(tx, "matched", older, list(started_ms))
    for invite in (each for each in unfinished if each.terms.live):
        if invite.created_ms <= started_ms.get(invite.terms.sender_id, 0):
            await invites.apply(tx, invite, Cancel(reasons.SENDER_PLAYING))
        elif invite.terms.invitee_id and invite.created_ms <= started_ms.get(invite.terms.invitee_id, 0):
            await invites.apply(tx, invite, Cancel(reasons.INVITEE_PLAYING))
    await duels.for_matches(tx, started_ms)


@feature.consume_batch(MatchStarted)
async def on_matches_started(tx: Transaction[Settings], events: Sequence[MatchStarted]) -> None:
    started_ms = {
        player_id: event.started_ms
        for event in sorted(events, key=lambda event: event.started_ms)
        for side in event.sides
        for player_id in side.player_ids
        if event.live
    }
    await lock_players(tx, started_ms)
    await withdraw_for_matches(tx, started_ms, await invites.lock_unfinished(tx, started_ms))


@feature.consume_batch(PlayersSeated)
async def on_players_seated(tx: Transaction[Settings], events: Sequence[PlayersSeated]) -> None:
    in_order = sorted(events, key=lambda event: event.at_ms)
    seated_ms = {player_id: event.at_ms for event in in_order for player_id in event.player_ids}
    await lock_players(tx, seated_ms)
    await withdraw_for_matches(tx, seated_ms, await invites.lock_unfinished(tx, seated_ms))


@feature.consume_batch(PlayerChanged)
async def on_players_changed(tx: Transaction[Settings], events: Sequence[PlayerChanged]) -> None:
    if not (barred := [event for event in events if event.deleted or event.suspended_from]):
        return
    await lock_players(tx, [event.player_id for event in barred])
    for event in barred:
        casual_too = event.deleted or event.suspended_from == "everything"
        reason = reasons.DELETED if event.deleted else reasons.SUSPENDED
        condition = "player_id = $1 AND asked_ms <= $2 AND (rated OR $3)"
        await searches.drop(tx, reason, condition, event.player_id, event.at_ms, casual_too)
        for invite in await invites.lock_unfinished(tx, [event.player_id]):
            if invite.created_ms <= event.at_ms and (casual_too or invite.terms.kind == "rated"):
                await invites.apply(tx, invite, Cancel(reasons.PLAYER_UNAVAILABLE))
        if event.deleted:
            await idempotency.forget_player(tx, event.player_id)
            await tx.execute("DELETE FROM looking_to_play WHERE player_id = $1", event.player_id)
    for event in barred:
        if event.deleted or event.suspended_from == "everything":
            await duels.for_account(tx, event)
            await unseat(tx, event.player_id, event.at_ms)
