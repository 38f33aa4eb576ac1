"""Who may win prizes."""

from league_accounts import store
from league_accounts.fair_play.rules import LINKED
from league_accounts.rules import SUSPEND
from league_accounts.settings import Settings
from league_contracts import fair_play_pb2 as pb
from league_contracts import rpc
from league_runtime.caller import Caller
from league_runtime.feature import Feature
from league_runtime.refusal import Refusal
from league_runtime.service import Service

MAX_VETTED = 200

feature = Feature[Settings]()


@feature.handle(rpc.VetForPrizes)
async def vet(service: Service[Settings], _: Caller, request: pb.VetForPrizesRequest) -> pb.PrizeVetting:
    if len(request.player_ids) > MAX_VETTED:
        raise Refusal(422, f"`player_ids` takes at most {MAX_VETTED} players at a time.")
    player_ids = list(dict.fromkeys(request.player_ids))
    async with service.db.snapshot() as db:
        accounts = await store.find(db, player_ids)
        rows = await db.fetch("SELECT player_id FROM account_links WHERE player_id = ANY($1)", player_ids)
    if len(accounts) < len(player_ids):
        raise store.no_such_player()
    linked, vetting = {row["player_id"] for row in rows}, pb.PrizeVetting()
    for player_id in player_ids:
        if player_id in linked:
            why = LINKED.refuse("The account is linked to a main one, and only that wins prizes.")
        elif held := accounts[player_id].suspension_at(service.clock.now_ms()):
            why = SUSPEND.refuse("The account is suspended, and wins no prizes meanwhile.", until_ms=held.until_ms)
        else:
            continue
        vetting.obstacles.add(player_id=player_id, problem=why.problem())
    return vetting
