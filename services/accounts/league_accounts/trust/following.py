"""A name and picture that follow the player's Nostr profile."""

from collections.abc import AsyncIterator
from dataclasses import replace

from league_accounts import store
from league_accounts.account import Account, edited_by_owner
from league_accounts.settings import Settings
from league_accounts.trust.details import note_nostr_address
from league_accounts.trust.nostr_profile import Profile
from league_accounts.trust.rules import PUBLIC
from league_contracts import rpc
from league_contracts import trust_pb2 as pb
from league_runtime.caller import Caller
from league_runtime.database import Queries, Row
from league_runtime.feature import Feature
from league_runtime.refusal import Refusal
from league_runtime.service import Service
from league_runtime.transaction import Transaction

FETCH_JOB = "nostr profiles"

feature = Feature[Settings]()


async def look_soon(tx: Transaction[Settings], player_id: str) -> None:
    await tx.execute(
        """INSERT INTO nostr_profiles (player_id) VALUES ($1)
           ON CONFLICT (player_id) DO UPDATE SET due_ms = 0, status = 'checking'""",
        player_id,
    )
    tx.wake(FETCH_JOB)


@feature.handle(rpc.GetNostrProfile)
async def get_state(service: Service[Settings], caller: Caller, request: pb.GetNostrProfileRequest) -> pb.NostrProfile:
    return await _state(service.db, caller.player_id)


@feature.command(rpc.FollowNostrProfile)
async def follow(tx: Transaction[Settings], caller: Caller, request: pb.FollowNostrProfileRequest) -> pb.NostrProfile:
    if not request.HasField("follow"):
        raise PUBLIC.refuse("`follow` is missing. Send true or false.", status=400)
    player_id = (await store.load_own(tx, caller, lock=True)).id
    await look_soon(tx, player_id)
    await tx.execute(
        "UPDATE nostr_profiles SET follow = $2, reapply = $2 WHERE player_id = $1", player_id, request.follow
    )
    tx.hint(f"me:{player_id}", "nostr-profile")
    return await _state(tx, player_id)


def is_news(profile: Profile, held: Row) -> bool:
    """An event applies once, so that a name typed here is not undone every few hours."""
    if held["event_id"] is None or profile.outranks(held["event_created_s"], held["event_id"]):
        return True
    return bool(held["reapply"]) and profile.event_id == held["event_id"]


async def apply(tx: Transaction[Settings], player_id: str, profile: Profile) -> None:
    """As if the player had typed it in, so that every rule about names and locks holds."""
    account = await store.load(tx, player_id, lock=True)
    held = await tx.fetchrow("SELECT * FROM nostr_profiles WHERE player_id = $1 AND follow", player_id)
    if held is None or not is_news(profile, held):
        return
    account, name_problem = await _take_name(tx, account, profile.names)
    picture, picture_problem = None, ""
    try:
        if profile.picture:
            picture = (
                await store.save(tx, account, edited_by_owner(account, None, profile.picture, tx.settings))
            ).picture
        elif account.picture == held["picture"] and not account.picture_locked:
            await store.save(tx, account, replace(account, picture=None))
    except Refusal as refusal:
        picture, picture_problem = held["picture"], _cause(refusal)
    await note_nostr_address(tx, player_id, profile.lightning_address)
    await tx.execute(
        """UPDATE nostr_profiles SET event_id = $2, event_created_s = $3, picture = $4, name_problem = $5,
               picture_problem = $6, reapply = false WHERE player_id = $1""",
        *(player_id, profile.event_id, profile.created_s, picture, name_problem, picture_problem),
    )


@feature.export("nostr_profile")
async def export_state(service: Service[Settings], player_id: str) -> AsyncIterator[object]:
    yield await _state(service.db, player_id)


@feature.eraser()
async def erase_state(tx: Transaction[Settings], player_id: str) -> None:
    await tx.execute("DELETE FROM nostr_profiles WHERE player_id = $1", player_id)


async def _take_name(tx: Transaction[Settings], account: Account, names: tuple[str, ...]) -> tuple[Account, str]:
    """The first name that the league allows, or else what was wrong with the preferred one."""
    problem = ""
    for name in names:
        try:
            return await store.try_save(tx, account, edited_by_owner(account, name, None, tx.settings)), ""
        except Refusal as refusal:
            problem = problem or _cause(refusal)
    return account, problem


def _cause(refusal: Refusal) -> str:
    """Its first sentence. The advice after that is meant for someone at a form."""
    return refusal.detail.partition(". ")[0].removesuffix(".") + "."


async def _state(db: Queries, player_id: str) -> pb.NostrProfile:
    row = await db.fetchrow(
        """SELECT follow, status, checked_ms, name_problem, picture_problem
           FROM nostr_profiles WHERE player_id = $1 AND follow""",
        player_id,
    )
    return pb.NostrProfile(**row) if row else pb.NostrProfile(status="off")
