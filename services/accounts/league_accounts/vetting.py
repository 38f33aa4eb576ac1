"""Whether players may play, and play rated."""

from collections.abc import Sequence

from league_accounts import store
from league_accounts.clans.lookup import clans_of
from league_accounts.fair_play.bars import to_others
from league_accounts.fair_play.gate import bars_of
from league_accounts.rules import DELETE
from league_accounts.settings import Settings
from league_accounts.trust.gate import require_trusted
from league_contracts import accounts_pb2 as pb
from league_contracts import rpc
from league_contracts.common_pb2 import Done
from league_runtime.caller import Caller
from league_runtime.feature import Feature
from league_runtime.service import Service

feature = Feature[Settings]()


@feature.handle(rpc.CheckMayPlay)
async def check_may_play(service: Service[Settings], _: Caller, request: pb.CheckMayPlayRequest) -> Done:
    await _require_unbarred(service, request.player_ids, request.asker_id, request.rated)
    return Done()


@feature.handle(rpc.VetForRatedPlay)
async def vet(service: Service[Settings], _: Caller, request: pb.VetForRatedPlayRequest) -> pb.Vetting:
    await _require_unbarred(service, request.player_ids, request.asker_id, rated=True)
    await require_trusted(service, request.player_ids, request.asker_id)
    clans = await clans_of(service.db, request.player_ids)
    return pb.Vetting(clan_ids=[clans.get(player_id, "") for player_id in request.player_ids])


async def _require_unbarred(service: Service[Settings], player_ids: Sequence[str], asker_id: str, rated: bool) -> None:
    accounts, now_ms = await store.find(service.db, player_ids), service.clock.now_ms()
    bars = await bars_of(service.db, player_ids, now_ms, service.settings) if rated else {}
    # The asker hears of their own obstacle first, since no other opponent would help them.
    for player_id in sorted(player_ids, key=lambda each: each != asker_id):
        if (account := accounts.get(player_id)) is None:
            raise store.no_such_player()
        if account.deleted:
            raise DELETE.refuse("This player has deleted their account. Choose another opponent.", status=404)
        if (held := account.suspension_at(now_ms)) and held.bars_play(rated):
            raise held.refusal_to_player() if player_id == asker_id else held.refusal_to_others(account.shown_name)
        if bar := bars.get(player_id):
            raise bar if player_id == asker_id else to_others(bar, account.shown_name)
