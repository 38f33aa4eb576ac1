"""Withdraws the rated search and invites of a player who is banned, or linked to a main account."""

from league_contracts.fair_play_pb2 import RatedPlayBarred
from league_matchmaking.invites import store as invites
from league_matchmaking.invites.invite import Cancel
from league_matchmaking.players import lock_players
from league_matchmaking.queue import searches
from league_matchmaking.reasons import PLAYER_UNAVAILABLE, Reason
from league_matchmaking.settings import Settings
from league_runtime.feature import Feature
from league_runtime.transaction import Transaction

feature = Feature[Settings]()


@feature.consume(RatedPlayBarred)
async def on_barred(tx: Transaction[Settings], event: RatedPlayBarred) -> None:
    """The news may arrive late, so it only touches what was asked for before."""
    await lock_players(tx, [event.player_id])
    reason = Reason(event.problem.rule, event.problem.detail)
    await searches.drop(tx, reason, "player_id = $1 AND asked_ms <= $2 AND rated", event.player_id, event.at_ms)
    for invite in await invites.lock_unfinished(tx, [event.player_id]):
        if invite.created_ms <= event.at_ms and invite.terms.kind == "rated":
            await invites.apply(tx, invite, Cancel(PLAYER_UNAVAILABLE))
