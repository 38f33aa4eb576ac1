"""Founding, running and ending a clan."""

from league_accounts.clans import admission, changes, identity, lineups, store, views
from league_accounts.clans.clan import OWNER, Clan, appoint, disband, leave, remove, with_role
from league_accounts.settings import Settings
from league_contracts import clans_pb2 as pb
from league_contracts import rpc
from league_contracts.common_pb2 import Done
from league_runtime.caller import Caller
from league_runtime.feature import Feature
from league_runtime.ids import new_id
from league_runtime.transaction import Transaction

feature = Feature[Settings]()


@feature.command(rpc.FoundClan)
async def found_clan(tx: Transaction[Settings], caller: Caller, request: pb.FoundClanRequest) -> pb.Clan:
    await changes.lock(tx)
    nameless = admission.found(new_id(), await changes.candidate(tx, caller.player_id), tx.at.now_ms)
    clan = identity.with_texts(nameless, {field: getattr(request, field) for field in identity.FIELDS}, tx.settings)
    await changes.commit(tx, Clan(clan.id, clan.founded_ms), clan, caller.player_id)
    return views.summary(clan)


@feature.command(rpc.UpdateClan)
async def update_clan(tx: Transaction[Settings], caller: Caller, request: pb.UpdateClanRequest) -> pb.Clan:
    before = await changes.begin(tx, request.id)
    after = identity.edited_by_owner(before, caller.player_id, _given(request), tx.settings)
    await changes.commit(tx, before, after, caller.player_id)
    return views.summary(after)


@feature.command(rpc.ModerateClan)
async def moderate_clan(tx: Transaction[Settings], _: Caller, request: pb.ModerateClanRequest) -> pb.Clan:
    """Also a disbanded clan, whose name still shows in past rankings."""
    await changes.lock(tx)
    before = await store.load(tx, request.id)
    sent = {field.name: value for field, value in request.ListFields()}
    locks = {field: sent[f"{field}_locked"] for field in identity.FIELDS if f"{field}_locked" in sent}
    after = identity.with_locks(identity.with_texts(before, _given(request), tx.settings), locks)
    if request.HasField("owner_id"):
        after = with_role(after, request.owner_id, OWNER)
    await changes.commit(tx, before, after, None)
    return views.summary(after)


@feature.command(rpc.DisbandClan)
async def disband_clan(tx: Transaction[Settings], caller: Caller, request: pb.DisbandClanRequest) -> Done:
    clan = await changes.begin(tx, request.id)
    await changes.commit(tx, clan, disband(clan, caller.player_id, tx.at.now_ms), caller.player_id)
    return Done()


@feature.command(rpc.LeaveClan)
async def leave_clan(tx: Transaction[Settings], caller: Caller, request: pb.LeaveClanRequest) -> Done:
    clan = await changes.begin(tx, request.id)
    await changes.commit(tx, clan, leave(clan, caller.player_id), caller.player_id)
    return Done()


@feature.command(rpc.RemoveFromClan)
async def remove_member(tx: Transaction[Settings], caller: Caller, request: pb.RemoveFromClanRequest) -> Done:
    clan = await changes.begin(tx, request.id)
    await changes.commit(tx, clan, remove(clan, caller.player_id, request.player_id), caller.player_id)
    return Done()


@feature.command(rpc.SetClanRole)
async def set_role(tx: Transaction[Settings], caller: Caller, request: pb.SetClanRoleRequest) -> Done:
    clan = await changes.begin(tx, request.id)
    await changes.commit(tx, clan, appoint(clan, caller.player_id, request.player_id, request.role), caller.player_id)
    return Done()


@feature.command(rpc.SetLineup)
async def set_lineup(tx: Transaction[Settings], caller: Caller, request: pb.SetLineupRequest) -> pb.Lineup:
    before = await changes.begin(tx, request.id)
    kind = lineups.team_mode(request.game, request.mode, await store.hidden_games(tx))
    after = lineups.name_players(before, caller.player_id, kind, request.player_ids, new_id(), tx.settings)
    await changes.commit(tx, before, after, caller.player_id)
    lineup = after.lineup_for(kind.game, kind.mode)
    assert lineup
    return views.lineup(after, lineup)


def _given(request: pb.UpdateClanRequest | pb.ModerateClanRequest) -> dict[str, str]:
    return {field.name: value for field, value in request.ListFields() if field.name in identity.FIELDS}
