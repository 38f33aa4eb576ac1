"""What each player has chosen to be sent, and their test message."""

from collections.abc import AsyncIterator

from league_accounts import store
from league_accounts.messenger import identity, outgoing
from league_accounts.messenger.rules import NOSTR
from league_accounts.messenger.wording import KINDS
from league_accounts.settings import Settings
from league_contracts import messenger_pb2 as pb
from league_contracts import rpc
from league_runtime.caller import Caller
from league_runtime.database import Queries
from league_runtime.feature import Feature
from league_runtime.service import Service
from league_runtime.transaction import Transaction

CHOICES = "SELECT kind FROM nostr_message_choices WHERE player_id = $1 ORDER BY kind"
DELIVERIES = "SELECT kind, status, at_ms, relays, problem FROM nostr_messages WHERE recipient_id = $1 ORDER BY number"

feature = Feature[Settings]()


@feature.handle(rpc.GetNostrMessaging)
async def get_messaging(
    service: Service[Settings], caller: Caller, request: pb.GetNostrMessagingRequest
) -> pb.NostrMessaging:
    return await _messaging(service.db, caller.player_id)


@feature.command(rpc.ChooseNostrMessageKind)
async def choose(
    tx: Transaction[Settings], caller: Caller, request: pb.ChooseNostrMessageKindRequest
) -> pb.NostrMessaging:
    if request.kind not in (known := [kind.id for kind in KINDS]):
        raise NOSTR.refuse(f"There is no such kind of message. The kinds are: {', '.join(known)}.", status=404)
    if not request.HasField("chosen"):
        raise NOSTR.refuse("`chosen` is missing. Send true to turn this kind on, or false to turn it off.", status=400)
    await store.load_own(tx, caller, lock=True)
    choice = caller.player_id, request.kind
    if request.chosen:
        await tx.execute("INSERT INTO nostr_message_choices VALUES ($1, $2) ON CONFLICT DO NOTHING", *choice)
    else:
        await tx.execute("DELETE FROM nostr_message_choices WHERE (player_id, kind) = ($1, $2)", *choice)
        await tx.execute(
            """UPDATE nostr_messages SET status = 'withdrawn', wrap = NULL
               WHERE (recipient_id, kind) = ($1, $2) AND status = 'waiting'""",
            *choice,
        )
    tx.hint(f"me:{caller.player_id}", "nostr-messages")
    return await _messaging(tx, caller.player_id)


@feature.command(rpc.SendTestNostrMessage)
async def send_test(
    tx: Transaction[Settings], caller: Caller, request: pb.SendTestNostrMessageRequest
) -> pb.NostrMessaging:
    await store.load_own(tx, caller, lock=True)
    most = tx.settings.nostr_tests_per_hour
    if await outgoing.written_this_hour(tx, caller.player_id, tests=True) >= most:
        raise NOSTR.refuse(f"You have had the {most} tests that an hour allows. Try again later.", status=429)
    await outgoing.write_test(tx, caller.player_id)
    return await _messaging(tx, caller.player_id)


@feature.export("nostr_message_kinds")
async def export_choices(service: Service[Settings], player_id: str) -> AsyncIterator[object]:
    for row in await service.db.fetch(CHOICES, player_id):
        yield row["kind"]


@feature.export("nostr_messages")
async def export_messages(service: Service[Settings], player_id: str) -> AsyncIterator[object]:
    for row in await service.db.fetch(DELIVERIES, player_id):
        yield dict(row)


@feature.eraser()
async def erase(tx: Transaction[Settings], player_id: str) -> None:
    await tx.execute("DELETE FROM nostr_message_choices WHERE player_id = $1", player_id)
    await tx.execute("DELETE FROM nostr_messages WHERE recipient_id = $1", player_id)


async def _messaging(db: Queries, player_id: str) -> pb.NostrMessaging:
    chosen = {row["kind"] for row in await db.fetch(CHOICES, player_id)}
    latest = await db.fetchrow(f"{DELIVERIES} DESC LIMIT 1", player_id)
    return pb.NostrMessaging(
        kinds=[pb.NostrMessageKind(id=kind.id, name=kind.name, chosen=kind.id in chosen) for kind in KINDS],
        sender_npub=(await identity.league_keys(db)).public_key().to_bech32(),
        latest=pb.NostrMessageDelivery(**latest) if latest else None,
    )
