"""Who is behind many keys or names at once, for another service's list."""

import asyncio

from league_accounts import lookalikes, store
from league_accounts.account import Account
from league_accounts.settings import Settings
from league_contracts import accounts_pb2 as pb
from league_contracts import rpc
from league_runtime.caller import Caller
from league_runtime.feature import Feature
from league_runtime.service import Service

feature = Feature[Settings]()


@feature.handle(rpc.IdentifyPlayers)
async def identify(service: Service[Settings], _: Caller, request: pb.IdentifyPlayersRequest) -> pb.IdentifiedPlayers:
    now_ms, by_id = service.clock.now_ms(), await store.find(service.db, request.ids)
    name_keys = await asyncio.to_thread(lambda: {name: lookalikes.key(name) for name in request.names})
    select = f"SELECT {store.COLUMNS}, name_key FROM players WHERE name_key = ANY($1)"
    by_key = {row["name_key"]: store.account_of(row) for row in await service.db.fetch(select, [*name_keys.values()])}
    found = [*by_id.items(), *((name, by_key[key]) for name, key in name_keys.items() if key in by_key)]
    return pb.IdentifiedPlayers(items=[_identified(asked, account, now_ms) for asked, account in found])


def _identified(asked: str, account: Account, now_ms: int) -> pb.IdentifiedPlayer:
    suspension = account.suspension_at(now_ms)
    barred = account.deleted or (suspension and suspension.bars_play(rated=False))
    return pb.IdentifiedPlayer(asked=asked, id=account.id, name=account.shown_name, may_play=not barred)
