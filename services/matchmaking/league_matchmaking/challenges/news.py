"""Follows what becomes of a challenge's players, clans and game."""

from league_contracts import rpc
from league_contracts.accounts_pb2 import GetLeagueRequest, OfferChanged, PlayerChanged
from league_contracts.clans_pb2 import ClanLeadersChanged
from league_contracts.fair_play_pb2 import RatedPlayBarred
from league_contracts.offer import OFFER_ID
from league_matchmaking.challenges import rules, store
from league_matchmaking.challenges.machine import Cancel, ChangeCaptains
from league_matchmaking.reasons import Reason
from league_matchmaking.rules import DELETION_ID
from league_matchmaking.settings import Settings
from league_runtime.feature import Feature
from league_runtime.service import Service
from league_runtime.step import Timer
from league_runtime.transaction import Transaction

feature = Feature[Settings]()

OFFER_ERRAND = "cancel-hidden-challenges"
OF_SIDE = "from_id = $1 OR to_id = $1"

# Only the suspended player is told of a suspension.
UNAVAILABLE = Reason(None, "The challenge was cancelled because one of its players cannot play it now.")
DELETED = Reason(DELETION_ID, "The challenge was cancelled because one of its players has deleted their account.")
DISBANDED = Reason(rules.CLAN_MEMBERSHIP_ID, "The challenge was cancelled because one of its clans has been disbanded.")
HIDDEN = Reason(OFFER_ID, "The challenge was cancelled because the league no longer offers its game.")


@feature.consume(PlayerChanged)
async def on_player_changed(tx: Transaction[Settings], event: PlayerChanged) -> None:
    """A clan's challenge outlasts the captain who sent it."""
    if not (event.deleted or event.suspended_from):
        return
    casual_too = event.deleted or event.suspended_from == "everything"
    for challenge in await store.lock_open(tx, OF_SIDE, event.player_id):
        # News may arrive late, so it only touches what was sent before it happened.
        if event.deleted or (challenge.created_ms <= event.at_ms and (casual_too or challenge.terms.kind == "rated")):
            await store.WORKFLOW.run(tx, challenge.id, Cancel(DELETED if event.deleted else UNAVAILABLE))


@feature.consume(RatedPlayBarred)
async def on_barred(tx: Transaction[Settings], event: RatedPlayBarred) -> None:
    for challenge in await store.lock_open(tx, OF_SIDE, event.player_id):
        if challenge.created_ms <= event.at_ms and challenge.terms.kind == "rated":
            await store.WORKFLOW.run(tx, challenge.id, Cancel(UNAVAILABLE))


@feature.consume(ClanLeadersChanged)
async def on_leaders_changed(tx: Transaction[Settings], event: ClanLeadersChanged) -> None:
    command = Cancel(DISBANDED) if event.disbanded else ChangeCaptains(event.clan_id, tuple(event.leader_ids))
    for challenge in await store.lock_open(tx, OF_SIDE, event.clan_id):
        await store.WORKFLOW.run(tx, challenge.id, command)


@feature.consume(OfferChanged)
async def on_offer_changed(tx: Transaction[Settings], _: OfferChanged) -> None:
    tx.set_timer(Timer(OFFER_ERRAND, "", tx.at.now_ms))


@feature.errand(OFFER_ERRAND)
async def cancel_hidden(service: Service[Settings], _: str) -> None:
    # An earlier answer will not do: while accounts is down, the errand must fail and be run again.
    hidden = list((await service.peers.call(rpc.GetLeague, GetLeagueRequest())).offer.hidden_games)
    async with service.transaction() as tx:
        for challenge in await store.lock_open(tx, "game = ANY($1)", hidden):
            await store.WORKFLOW.run(tx, challenge.id, Cancel(HIDDEN))
