"""Whom each player has muted. The league keeps the list, so that it is the same on every device and needs no signer."""

from collections.abc import AsyncIterator

from prometheus_client import Counter

from league_accounts import store
from league_accounts.chat.rules import MUTE
from league_accounts.settings import Settings
from league_contracts import chat_pb2 as pb
from league_contracts import rpc
from league_runtime.caller import Caller
from league_runtime.database import Queries
from league_runtime.feature import Feature
from league_runtime.ids import PUBLIC_KEY
from league_runtime.service import Service
from league_runtime.transaction import Transaction

MUTES = Counter("league_chat_mutes", "Keys that players have muted")

feature = Feature[Settings]()


@feature.handle(rpc.GetChatMutes)
async def get_mutes(service: Service[Settings], caller: Caller, request: pb.GetChatMutesRequest) -> pb.ChatMutes:
    return pb.ChatMutes(ids=await _muted_by(service.db, caller.player_id))


@feature.command(rpc.SetChatMute)
async def set_mute(tx: Transaction[Settings], caller: Caller, request: pb.SetChatMuteRequest) -> pb.ChatMutes:
    if not PUBLIC_KEY.fullmatch(request.id):
        raise MUTE.refuse("Name whom to mute by their public key, in 64 lower-case hex digits.", status=400)
    if not request.HasField("muted"):
        raise MUTE.refuse("`muted` is missing. Send true or false.", status=400)
    if request.id == caller.player_id:
        raise MUTE.refuse("You cannot mute yourself.", status=400)
    player_id, most = (await store.load_own(tx, caller, lock=True)).id, tx.settings.chat_max_mutes
    muted = await _muted_by(tx, player_id)
    if not request.muted:
        await tx.execute("DELETE FROM chat_mutes WHERE (player_id, muted_id) = ($1, $2)", player_id, request.id)
    elif request.id not in muted:
        if len(muted) >= most:
            raise MUTE.refuse(f"You have muted {most} people, which is the most. Unmute someone first.")
        await tx.execute("INSERT INTO chat_mutes (player_id, muted_id) VALUES ($1, $2)", player_id, request.id)
        MUTES.inc()
    tx.hint(f"me:{player_id}", "mutes")
    return pb.ChatMutes(ids=await _muted_by(tx, player_id))


@feature.export("chat_mutes")
async def export_mutes(service: Service[Settings], player_id: str) -> AsyncIterator[object]:
    for muted_id in await _muted_by(service.db, player_id):
        yield {"id": muted_id}


@feature.eraser()
async def erase_mutes(tx: Transaction[Settings], player_id: str) -> None:
    await tx.execute("DELETE FROM chat_mutes WHERE player_id = $1", player_id)


async def _muted_by(db: Queries, player_id: str) -> list[str]:
    rows = await db.fetch("SELECT muted_id FROM chat_mutes WHERE player_id = $1 ORDER BY number DESC", player_id)
    return [row["muted_id"] for row in rows]
