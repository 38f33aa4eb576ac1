"""The Lightning addresses in players' Nostr profiles: reading them, asking for one, and erasing them."""

import asyncio
from collections.abc import Sequence

from league_contracts import payouts_pb2 as pb
from league_contracts import rpc
from league_contracts.accounts_pb2 import PlayerChanged
from league_contracts.places_pb2 import EnteredForPrize
from league_contracts.seasons_pb2 import BlocksMined
from league_contracts.trust_pb2 import ProfileReading, ReadProfileAddressesRequest
from league_payouts import chores, ledger
from league_payouts.payments.notices import notice
from league_payouts.settings import Settings
from league_runtime import idempotency
from league_runtime.database import Queries
from league_runtime.feature import Feature
from league_runtime.service import Service
from league_runtime.transaction import Transaction
from league_runtime.units import DAY_MS, HOUR_S

BATCH_SIZE = 100
SUBJECT = "lightning-address"
# A miner wins many times a day, and is reminded this often.
REMIND_MINERS_MS = 7 * DAY_MS
WHILE_NO_RELAY_ANSWERS_S = HOUR_S
# Block 0 makes miners of many at once. Nothing waits for their addresses, so they must not crowd out play or a relay.
ASKED_PER_S = 50

feature = Feature[Settings]()


async def read(service: Service[Settings], player_ids: Sequence[str]) -> dict[str, str | None]:
    """Asks the relays now. Whoever's profile cannot be read is left out."""
    addresses = {}
    for start in range(0, len(player_ids), BATCH_SIZE):
        request = ReadProfileAddressesRequest(player_ids=player_ids[start : start + BATCH_SIZE])
        readings = await service.peers.call(rpc.ReadProfileAddresses, request)
        async with ledger.locked(service) as tx:
            for reading in readings.items:
                addresses[reading.player_id] = None if reading.deleted else await _note(tx, reading)
    return addresses


async def _note(tx: Transaction[Settings], reading: ProfileReading) -> str | None:
    player_id, now_ms = reading.player_id, tx.at.now_ms
    (held,) = await tx.fetch(
        """INSERT INTO profiles (player_id) VALUES ($1)
           ON CONFLICT (player_id) DO UPDATE SET player_id = $1 RETURNING *""",
        player_id,
    )
    known: str | None = held["address"]
    # A relay that has missed the newest profile must not bring back an address that the player has left.
    if held["deleted"] or reading.created_s < held["created_at_s"]:
        return known
    address = reading.address or None
    replaced = address and address != known and (known or held["changed_ms"])
    await tx.execute(
        "UPDATE profiles SET address = $2, created_at_s = $3, read_ms = $4, changed_ms = $5 WHERE player_id = $1",
        *(player_id, address, reading.created_s, now_ms),
        now_ms if replaced or (known and not address) else held["changed_ms"],
    )
    if address != known or held["read_ms"] is None:
        waiting = await tx.fetch("SELECT id FROM payouts WHERE player_id = $1 AND status = 'waiting'", player_id)
        await chores.PAY.start(tx, *(row["id"] for row in waiting))
        tx.hint(f"me:{player_id}", "winnings")
        tx.hint("payouts", "payouts")
    if address and not known and held["read_ms"] is not None:
        tx.emit(notice(player_id, "", SUBJECT, now_ms))
    return address


async def views_of(db: Queries, player_ids: Sequence[str]) -> dict[str, pb.ProfileAddress]:
    views = {player_id: pb.ProfileAddress(status="unknown") for player_id in player_ids}
    for row in await db.fetch("SELECT * FROM profiles WHERE player_id = ANY($1) AND read_ms IS NOT NULL", player_ids):
        copied = {name: row[name] for name in ("address", "read_ms", "changed_ms")}
        views[row["player_id"]] = pb.ProfileAddress(status="found" if row["address"] else "none", **copied)
    return views


@feature.consume(EnteredForPrize)
async def note_entry(tx: Transaction[Settings], event: EnteredForPrize) -> None:
    await _want_addresses(tx, event.player_ids, tx.at.now_ms)


@feature.consume_batch(BlocksMined)
async def note_blocks(tx: Transaction[Settings], events: Sequence[BlocksMined]) -> None:
    await _want_addresses(tx, [each for event in events for each in event.winner_ids], tx.at.now_ms - REMIND_MINERS_MS)


async def _want_addresses(tx: Transaction[Settings], player_ids: Sequence[str], unless_since_ms: int) -> None:
    await ledger.lock(tx)
    wanted = await tx.fetchval(
        """INSERT INTO profiles (player_id, wanted_ms, to_ask) SELECT unnest($1::text[]), $2, true
           ON CONFLICT (player_id) DO UPDATE SET wanted_ms = $2, to_ask = true
           WHERE NOT profiles.deleted AND coalesce(profiles.wanted_ms, 0) <= $3 RETURNING true""",
        *(sorted(set(player_ids)), tx.at.now_ms, unless_since_ms),
    )
    if wanted:
        await chores.ASK_EARNERS.start(tx, "")


async def ask_earners(service: Service[Settings], _: str) -> float | None:
    """Those who have entered for a prize or mined a block, a batch at a time."""
    rows = await service.db.fetch("SELECT player_id FROM profiles WHERE to_ask ORDER BY wanted_ms LIMIT $1", BATCH_SIZE)
    player_ids = [row["player_id"] for row in rows]
    unread = await _ask(service, player_ids)
    async with ledger.locked(service) as tx:
        await tx.execute("UPDATE profiles SET to_ask = false WHERE player_id = ANY($1)", player_ids)
        await chores.ASK_FOR_ADDRESS.start(tx, *unread)
    await asyncio.sleep(len(player_ids) / ASKED_PER_S)
    return 0 if len(player_ids) == BATCH_SIZE else None


async def ask_for_address(service: Service[Settings], player_id: str) -> float | None:
    return WHILE_NO_RELAY_ANSWERS_S if await _ask(service, [player_id]) else None


async def ask_winners(service: Service[Settings], list_id: str) -> None:
    """A season has thousands, who are read a batch at a time."""
    rows = await service.db.fetch("SELECT player_id FROM payouts WHERE list_id = $1 AND status <> 'withheld'", list_id)
    if unread := await _ask(service, [row["player_id"] for row in rows]):
        async with ledger.locked(service) as tx:
            await chores.ASK_FOR_ADDRESS.start(tx, *unread)


async def _ask(service: Service[Settings], player_ids: Sequence[str]) -> set[str]:
    """Tells those who have no address. Gives those whose profiles cannot be read."""
    addresses = await read(service, player_ids)
    async with ledger.locked(service) as tx:
        select = "SELECT player_id FROM profiles WHERE player_id = ANY($1) AND address IS NULL AND NOT deleted"
        for (player_id,) in await tx.fetch(select, [*addresses]):
            tx.emit(notice(player_id, "payout-address", SUBJECT, tx.at.now_ms))
            tx.hint(f"me:{player_id}", "winnings")
    return set(player_ids) - addresses.keys()


@feature.consume_batch(PlayerChanged)
async def note_players(tx: Transaction[Settings], events: Sequence[PlayerChanged]) -> None:
    await ledger.lock(tx)
    for player_id in {event.player_id for event in events if event.deleted}:
        await _erase(tx, player_id)
    latest = {event.player_id: event for event in events}
    present = [player_id for player_id, event in latest.items() if not event.deleted]
    await tx.execute("DELETE FROM profiles WHERE player_id = ANY($1) AND deleted", present)


async def _erase(tx: Transaction[Settings], player_id: str) -> None:
    """Amounts, payment hashes and receipts stay: they are the league's books."""
    await tx.execute("DELETE FROM profiles WHERE player_id = $1", player_id)
    await tx.execute("INSERT INTO profiles (player_id, deleted) VALUES ($1, true)", player_id)
    await tx.execute("UPDATE payouts SET approved_address = NULL, detail = '' WHERE player_id = $1", player_id)
    theirs = "SELECT id FROM payouts WHERE player_id = $1"
    await tx.execute(f"UPDATE attempts SET invoice = NULL WHERE payout_id IN ({theirs})", player_id)
    await idempotency.forget_player(tx, player_id)
