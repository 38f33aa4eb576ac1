"""A player's gamer tags and Lightning address. They reach no topic, log or public route."""

from collections.abc import AsyncIterator

from league_accounts import store
from league_accounts.settings import Settings
from league_accounts.suspension import EVERYTHING
from league_accounts.trust.detail_forms import checked_address, checked_tag
from league_accounts.trust.rules import PUBLIC
from league_contracts import rpc
from league_contracts import trust_pb2 as pb
from league_runtime.caller import Caller
from league_runtime.database import Queries
from league_runtime.feature import Feature
from league_runtime.service import Service
from league_runtime.transaction import Transaction

TRACKMANIA = "trackmania"

feature = Feature[Settings]()


@feature.handle(rpc.GetPrivateDetails)
async def get_details(
    service: Service[Settings], caller: Caller, request: pb.GetPrivateDetailsRequest
) -> pb.PrivateDetails:
    return await details_of(service.db, caller.player_id)


@feature.command(rpc.SetGamerTags)
async def set_tags(tx: Transaction[Settings], caller: Caller, request: pb.SetGamerTagsRequest) -> pb.PrivateDetails:
    tags = {each.platform: checked_tag(each.platform, each.tag) for each in request.gamer_tags}
    if len(tags) < len(request.gamer_tags):
        raise PUBLIC.refuse("`gamer_tags` names a platform twice. A player has one tag on each.", status=400)
    player_id = (await store.load_own(tx, caller, lock=True)).id
    for platform, tag in tags.items():
        await _store_tag(tx, player_id, platform, tag)
    tx.hint(f"me:{player_id}", "details")
    return await details_of(tx, player_id)


@feature.handle(rpc.ListSavedLogins)
async def list_logins(
    service: Service[Settings], _: Caller, request: pb.ListSavedLoginsRequest
) -> pb.ListSavedLoginsResponse:
    rows = await service.db.fetch(
        """SELECT player_id, tag AS login, saved_ms, name,
                  suspended_from IS NOT DISTINCT FROM $3 AND coalesce(suspended_until_ms > $4, true) AS suspended
           FROM gamer_tags JOIN players ON players.id = player_id WHERE player_id = ANY($1) AND platform = $2""",
        *(list(request.player_ids), TRACKMANIA, EVERYTHING, service.clock.now_ms()),
    )
    return pb.ListSavedLoginsResponse(items=[pb.SavedLogin(**row) for row in rows])


@feature.command(rpc.SetLightningAddress)
async def set_address(
    tx: Transaction[Settings], caller: Caller, request: pb.SetLightningAddressRequest
) -> pb.PrivateDetails:
    if not request.HasField("address"):
        raise PUBLIC.refuse("`address` is missing. Send an empty one to remove yours.", status=400)
    address = checked_address(request.address)
    player_id = (await store.load_own(tx, caller, lock=True)).id
    _, in_profile = await _addresses(tx, player_id)
    await _store_addresses(tx, player_id, address, in_profile)
    return await details_of(tx, player_id)


async def note_nostr_address(tx: Transaction[Settings], player_id: str, in_profile: str | None) -> None:
    """For a locked account. An address that the player has entered or removed here stays as it is."""
    address, before = await _addresses(tx, player_id)
    if in_profile != before:
        await _store_addresses(tx, player_id, in_profile if address == before else address, in_profile)


async def details_of(db: Queries, player_id: str) -> pb.PrivateDetails:
    tags = await db.fetch("SELECT platform, tag FROM gamer_tags WHERE player_id = $1 ORDER BY platform", player_id)
    address = await db.fetchrow(
        """SELECT address AS lightning_address, changed_ms AS lightning_changed_ms,
                  nostr_address AS nostr_lightning_address FROM lightning_addresses WHERE player_id = $1""",
        player_id,
    )
    return pb.PrivateDetails(
        gamer_tags=[pb.GamerTag(**row) for row in tags], **dict(address.items() if address else ())
    )


@feature.export("private_details")
async def export_details(service: Service[Settings], player_id: str) -> AsyncIterator[object]:
    yield await details_of(service.db, player_id)


@feature.eraser()
async def erase_details(tx: Transaction[Settings], player_id: str) -> None:
    await tx.execute("DELETE FROM gamer_tags WHERE player_id = $1", player_id)
    await tx.execute("DELETE FROM lightning_addresses WHERE player_id = $1", player_id)


async def _store_tag(tx: Transaction[Settings], player_id: str, platform: str, tag: str) -> None:
    old = await tx.fetchrow(
        "DELETE FROM gamer_tags WHERE (player_id, platform) = ($1, $2) RETURNING tag, saved_ms", player_id, platform
    )
    saved_ms = tx.at.now_ms
    if old and old["tag"].lower() == tag.lower():
        saved_ms = old["saved_ms"]
    elif old and platform == TRACKMANIA:
        tx.emit(pb.SavedLoginDropped(player_id=player_id, saved_ms=old["saved_ms"]))
    if tag:
        await tx.execute("INSERT INTO gamer_tags VALUES ($1, $2, $3, $4)", player_id, platform, tag, saved_ms)


async def _addresses(db: Queries, player_id: str) -> tuple[str | None, str | None]:
    row = await db.fetchrow("SELECT address, nostr_address FROM lightning_addresses WHERE player_id = $1", player_id)
    return (row["address"], row["nostr_address"]) if row else (None, None)


async def _store_addresses(
    tx: Transaction[Settings], player_id: str, address: str | None, in_profile: str | None
) -> None:
    await tx.execute(
        """INSERT INTO lightning_addresses AS held
           VALUES ($1, $2, CASE WHEN $2::text IS NOT NULL THEN $4::bigint END, $3)
           ON CONFLICT (player_id) DO UPDATE SET address = $2, nostr_address = $3,
               changed_ms = CASE WHEN held.address IS DISTINCT FROM $2 THEN $4 ELSE held.changed_ms END""",
        *(player_id, address, in_profile, tx.at.now_ms),
    )
    tx.hint(f"me:{player_id}", "details")
