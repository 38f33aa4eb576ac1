"""Keeps each list in step with its tournament's places or its season's totals, and holds the lock on the places."""

from collections.abc import Sequence
from dataclasses import replace

from league_contracts import places_pb2, rpc, seasons_pb2
from league_payouts import chores, ledger
from league_payouts.lists import store as lists
from league_payouts.lists import vetting
from league_payouts.lists.splitting import Award, prizes_of, split
from league_payouts.lists.store import PayoutList
from league_payouts.payments import machine
from league_payouts.payments import store as payouts
from league_payouts.pots import store as wallets
from league_payouts.restores import store as restores
from league_payouts.restores.evidence import READING
from league_payouts.settings import Settings
from league_runtime.feature import Feature
from league_runtime.ids import new_id
from league_runtime.logs import log
from league_runtime.paging import all_pages
from league_runtime.refusal import Refusal, Unavailable, answer_or_refusal
from league_runtime.service import Service
from league_runtime.transaction import Transaction
from league_runtime.units import DAY_S

feature = Feature[Settings]()


@feature.consume(places_pb2.TournamentChanged)
async def note_tournament(tx: Transaction[Settings], event: places_pb2.TournamentChanged) -> None:
    await ledger.lock(tx)
    before = await lists.find(tx, event.tournament_id)
    await lists.note_tournament(tx, event)
    if event.prizes.pot_sats or (before and before.pot_sats):
        await chores.FOLLOW_LIST.start(tx, event.tournament_id)


async def follow(service: Service[Settings], list_id: str) -> float | None:
    """Locking and unlocking happen only here, so that they reach tournaments in the order of the admins' decisions."""
    listed = await lists.get(service.db, list_id)
    if not listed.season:
        await _follow_places(service, listed)
    elif not listed.revision:
        await _list_miners(service, listed)
    await vetting.vet_list(service, list_id)
    # A suspension ends without an event, and nobody opens a list that looks paid.
    withheld = "SELECT true FROM payouts WHERE list_id = $1 AND status = 'withheld'"
    return DAY_S if await service.db.fetchval(withheld, list_id) else None


async def _list_miners(service: Service[Settings], listed: PayoutList) -> None:
    request, awards = seasons_pb2.ListMinersRequest(season=str(listed.season)), list[Award]()
    async for page in all_pages(lambda asked: service.peers.call(rpc.ListMiners, asked), request):
        if not page.final:
            raise Unavailable("The season's totals are not final yet.")
        awards += [Award(miner.player_id, miner.position, miner.sats) for miner in page.items if miner.sats]
    obstacles = await vetting.obstacles_of(service, [award.player_id for award in awards])
    async with ledger.locked(service) as tx:
        if not (await lists.get(tx, listed.id)).revision:
            await _replace_payouts(tx, listed, 1, awards, obstacles)
            await chores.ALERT.start(tx, listed.id)


async def _follow_places(service: Service[Settings], seen: PayoutList) -> None:
    places = await _ask_for_places(service, seen)
    revision = places.revision if places.status == "finished" and places.prizes.pot_sats else 0
    awards = split(prizes_of(places.prizes), places.entries) if revision else []
    obstacles = await vetting.obstacles_of(service, [award.player_id for award in awards])
    async with ledger.locked(service) as tx:
        listed = await lists.get(tx, seen.id)
        if listed != seen:
            await chores.FOLLOW_LIST.start(tx, listed.id)
            return
        await lists.note_tournament(tx, places)
        if revision == listed.revision:
            await _note_lock(tx, listed, places.locked)
        elif await lists.has_sent(tx, listed.id):
            await lists.set_lock(tx, listed.id, "broken")
            await _move_on(tx, listed)
        else:
            await _replace_payouts(tx, listed, revision, awards, obstacles)
            if places.locked:
                await lists.set_lock(tx, listed.id, "releasing")
                await chores.FOLLOW_LIST.start(tx, listed.id)
        await chores.ALERT.start(tx, listed.id)
        lists.hint(tx, listed.pot_id)


async def _ask_for_places(service: Service[Settings], listed: PayoutList) -> places_pb2.Places:
    if listed.places_lock == "releasing":
        await service.peers.call(rpc.UnlockPlaces, places_pb2.UnlockPlacesRequest(id=listed.id))
    elif listed.places_lock in ("wanted", "held"):
        request = places_pb2.LockPlacesRequest(id=listed.id, revision=listed.revision)
        if not isinstance(locked := await answer_or_refusal(service.peers.call(rpc.LockPlaces, request)), Refusal):
            return locked
        log.warning("the places cannot be locked", id=listed.id, reason=locked.detail)
        async with ledger.locked(service) as tx:
            await _explain(tx, listed, locked.detail)
    try:
        return await service.peers.call(rpc.GetPlaces, places_pb2.GetPlacesRequest(id=listed.id))
    except Refusal as refusal:
        if refusal.status != 404:
            raise
    # A deleted draft has no page left on which to disconnect its wallet.
    async with ledger.locked(service) as tx:
        if listed.revision == 0 and (wallet := await wallets.in_use(tx, listed.id)):
            await wallets.forget(tx, wallet)
    version, organiser_id = listed.tournament_version, listed.organiser_id
    return places_pb2.Places(tournament_id=listed.id, status="cancelled", organiser_id=organiser_id, version=version)


async def _note_lock(tx: Transaction[Settings], listed: PayoutList, locked: bool) -> None:
    match listed.places_lock, locked:
        case "wanted", True:
            await lists.set_lock(tx, listed.id, "held")
            await _explain(tx, listed, "")
            await _move_on(tx, listed)
        case "wanted", False:
            raise Unavailable("Tournaments has not locked the places.")
        case "releasing", False:
            await lists.set_lock(tx, listed.id, "none")


async def _explain(tx: Transaction[Settings], listed: PayoutList, why: str) -> None:
    """Has the payouts that await the lock say why it is refused."""
    select = "SELECT * FROM payouts WHERE list_id = $1 AND status = 'approving' AND detail <> $2"
    for payout in await payouts.of_rows(tx, await tx.fetch(select, listed.id, why)):
        await payouts.save(tx, payout, replace(payout, detail=why))


async def _move_on(tx: Transaction[Settings], listed: PayoutList) -> None:
    await chores.PAY.start(tx, *(each.id for each in await payouts.of_list(tx, listed.id) if each.is_owed))


async def _replace_payouts(
    tx: Transaction[Settings], listed: PayoutList, revision: int, awards: Sequence[Award], obstacles: dict[str, str]
) -> None:
    for payout in await payouts.of_list(tx, listed.id):
        await payouts.save(tx, payout, machine.unapproved(payout))
        tx.hint(f"me:{payout.player_id}", "winnings")
    await tx.execute("DELETE FROM payouts WHERE list_id = $1", listed.id)
    await tx.execute(
        """INSERT INTO payouts (list_id, pot_id, since_ms, status, id, player_id, place, sats, detail)
           SELECT $1, $2, $3, CASE detail WHEN '' THEN 'unapproved' ELSE 'withheld' END, *
           FROM unnest($4::text[], $5::text[], $6::integer[], $7::bigint[], $8::text[])
               AS new (id, player_id, place, sats, detail)""",
        *(listed.id, listed.pot_id, tx.at.now_ms, [new_id() for _ in awards]),
        *([each.player_id for each in awards], [each.place for each in awards], [each.sats for each in awards]),
        [obstacles.get(each.player_id, "") for each in awards],
    )
    if await restores.is_restored(tx, listed.id):
        await tx.execute("UPDATE payouts SET hold = 'reading', hold_detail = $2 WHERE list_id = $1", listed.id, READING)
        await chores.RECONCILE.start(tx, listed.pot_id)
    update = "UPDATE lists SET revision = $2, listed_ms = $3, places_lock = 'none' WHERE id = $1"
    await tx.execute(update, listed.id, revision, tx.at.now_ms)
    await chores.ASK_WINNERS.start(tx, listed.id)
    if wallet := await wallets.in_use(tx, listed.pot_id):
        await chores.CHECK_WALLET.start(tx, wallet.id)
    lists.hint(tx, listed.pot_id)
    for award in awards:
        tx.hint(f"me:{award.player_id}", "winnings")
