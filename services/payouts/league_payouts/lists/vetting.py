"""Withholds the payouts of those who may not win prizes, and frees them again."""

from collections.abc import Sequence

from league_contracts import rpc
from league_contracts.accounts_pb2 import PlayerChanged
from league_contracts.fair_play_pb2 import LinksChanged, VetForPrizesRequest
from league_payouts import chores, ledger
from league_payouts.payments import machine
from league_payouts.payments import store as payouts
from league_payouts.settings import Settings
from league_runtime.feature import Feature
from league_runtime.service import Service
from league_runtime.transaction import Transaction

BATCH_SIZE = 200
DELETED = "The account has been deleted."

feature = Feature[Settings]()


async def obstacles_of(service: Service[Settings], player_ids: Sequence[str]) -> dict[str, str]:
    """Why each may not be paid. Whoever may is left out."""
    rows = await service.db.fetch("SELECT player_id FROM profiles WHERE player_id = ANY($1) AND deleted", player_ids)
    obstacles = {row["player_id"]: DELETED for row in rows}
    for start in range(0, len(player_ids), BATCH_SIZE):
        request = VetForPrizesRequest(player_ids=player_ids[start : start + BATCH_SIZE])
        vetting = await service.peers.call(rpc.VetForPrizes, request)
        obstacles |= {each.player_id: each.problem.detail for each in vetting.obstacles}
    return obstacles


async def vet_list(service: Service[Settings], list_id: str) -> None:
    unpaid = [payout for payout in await payouts.of_list(service.db, list_id) if payout.status != "paid"]
    obstacles = await obstacles_of(service, [payout.player_id for payout in unpaid])
    for payout in unpaid:
        if (vetted := machine.vetted(payout, obstacles.get(payout.player_id))) != payout:
            async with ledger.locked(service) as tx:
                if await payouts.find(tx, payout.id) == payout:
                    await payouts.save(tx, payout, vetted)
                else:
                    await chores.FOLLOW_LIST.start(tx, list_id)


@feature.consume(LinksChanged)
async def note_links(tx: Transaction[Settings], event: LinksChanged) -> None:
    await _vet_again(tx, [event.main_id, *event.player_ids])


@feature.consume_batch(PlayerChanged)
async def note_players(tx: Transaction[Settings], events: Sequence[PlayerChanged]) -> None:
    await _vet_again(tx, [event.player_id for event in events])


async def _vet_again(tx: Transaction[Settings], player_ids: list[str]) -> None:
    await ledger.lock(tx)
    rows = await tx.fetch("SELECT list_id FROM payouts WHERE player_id = ANY($1) AND status <> 'paid'", player_ids)
    await chores.FOLLOW_LIST.start(tx, *(row["list_id"] for row in rows))
