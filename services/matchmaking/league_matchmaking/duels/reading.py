"""What a player sees of their own casual 1v1s to be."""

from collections.abc import AsyncIterator

from league_contracts import duels_pb2 as pb
from league_contracts import rpc
from league_matchmaking.duels import checks, invites, searches, setups
from league_matchmaking.duels.pause import pauses_among
from league_matchmaking.reasons import Reason
from league_matchmaking.settings import Settings
from league_runtime.caller import Caller
from league_runtime.feature import Feature
from league_runtime.paging import MAX_SIZE
from league_runtime.service import Service

feature = Feature[Settings]()

MAX_INVITES_SHOWN = 100
LATEST_AS = "(SELECT id FROM ready_checks WHERE player_ids[{}] = $1 ORDER BY number DESC LIMIT 1)"
LATEST_CHECK = f"id IN ({LATEST_AS.format(1)}, {LATEST_AS.format(2)}) ORDER BY number DESC LIMIT 1"
# The ids are found first, or the planner might walk through everyone's in their order.
NEXT_OWN = f"""id = ANY(ARRAY(SELECT id FROM {{}} WHERE player_ids @> ARRAY[$1::text]))
               AND id > $2 ORDER BY id LIMIT {MAX_SIZE}"""


@feature.handle(rpc.GetMyDuels)
async def mine(service: Service[Settings], caller: Caller, request: pb.GetMyDuelsRequest) -> pb.MyDuels:
    me, at = caller.player_id, service.clock.instant()
    async with service.db.snapshot() as db:
        search = await searches.where(db, "player_id = $1", me)
        latest = await checks.where(db, LATEST_CHECK, me)
        ended = await db.fetchrow("SELECT rule, detail, at_ms FROM duel_endings WHERE player_id = $1", me)
        return pb.MyDuels(
            setups=await setups.of_player(db, me),
            search=searches.as_message(search[0], at) if search else None,
            invites=[
                invites.as_message(each, at) for each in (await invites.pending(db, [me], at))[:MAX_INVITES_SHOWN]
            ],
            ready_check=checks.as_message(latest[0], me, at) if latest else None,
            paused_until_ms=(await pauses_among(db, service.settings, [me], at.now_ms)).get(me),
            ended=Reason(ended["rule"], ended["detail"]).refusal().problem() if ended else None,
            ended_ms=ended["at_ms"] if ended else None,
        )


@feature.handle(rpc.GetDuelInvite)
async def get_invite(service: Service[Settings], caller: Caller, request: pb.GetDuelInviteRequest) -> pb.DuelInvite:
    return invites.as_message(await invites.find(service.db, request.id, caller.player_id), service.clock.instant())


@feature.export("duel_setups")
async def export_setups(service: Service[Settings], player_id: str) -> AsyncIterator[pb.DuelSetup]:
    for setup in await setups.of_player(service.db, player_id):
        yield setup


@feature.export("duel_searches")
async def export_search(service: Service[Settings], player_id: str) -> AsyncIterator[pb.DuelSearch]:
    for search in await searches.where(service.db, "player_id = $1", player_id):
        yield searches.as_message(search, service.clock.instant())


@feature.export("duel_invites")
async def export_invites(service: Service[Settings], player_id: str) -> AsyncIterator[pb.DuelInvite]:
    after = ""
    while page := await invites.where(service.db, NEXT_OWN.format("duel_invites"), player_id, after):
        for invite in page:
            yield invites.as_message(invite, service.clock.instant())
        after = page[-1].id


@feature.export("ready_checks")
async def export_checks(service: Service[Settings], player_id: str) -> AsyncIterator[pb.ReadyCheck]:
    after = ""
    while page := await checks.where(service.db, NEXT_OWN.format("ready_checks"), player_id, after):
        for check in page:
            yield checks.as_message(check, player_id, service.clock.instant())
        after = page[-1].id
