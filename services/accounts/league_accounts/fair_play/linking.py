"""An admin links and unlinks accounts."""

from collections.abc import Sequence

from prometheus_client import Counter

from league_accounts import store
from league_accounts.fair_play import bars, groups, telling
from league_accounts.fair_play.conduct import conduct_of
from league_accounts.last_admin import acting_admins
from league_accounts.settings import Settings
from league_contracts import fair_play_pb2 as pb
from league_contracts import rpc
from league_runtime.caller import Caller
from league_runtime.feature import Feature
from league_runtime.transaction import Transaction

LINKED = Counter("league_accounts_linked", "Accounts that admins linked to a main one")

# One change at a time: two at once could make a chain, and their events must leave in the order of their commits.
LOCK = "account links"
GROUPS = """
    SELECT player_id, main_id FROM account_links
    WHERE main_id = ANY($1) OR main_id IN (SELECT main_id FROM account_links WHERE player_id = ANY($1))"""

feature = Feature[Settings]()


@feature.command(rpc.LinkAccounts)
async def link(tx: Transaction[Settings], admin: Caller, request: pb.LinkAccountsRequest) -> pb.Conduct:
    if len(request.player_ids) > tx.settings.max_linked_accounts:
        raise groups.too_many(tx.settings)
    main_id, named = request.id, [request.id, *request.player_ids]
    mains = await _lock_groups(tx, named)
    accounts = await store.find(tx, {*named, *mains.values()})
    if not accounts.keys() >= set(named):
        raise store.no_such_player()
    names = {player_id: account.shown_name for player_id, account in accounts.items()}
    if new := groups.to_link(main_id, request.player_ids, mains, names, tx.settings):
        await _announce(tx, admin, groups.group_of(main_id, mains) | set(new), main_id, new, linked=True)
        await tx.execute("INSERT INTO account_links SELECT unnest($1::text[]), $2, $3", new, main_id, tx.at.now_ms)
        for player_id in new:
            telling.withdraw_rated(tx, player_id, bars.link_to_player())
            telling.notify(tx, player_id, "fair-linked", "link", player_id=main_id)
            telling.notify(tx, main_id, "fair-main", player_id, player_id=player_id)
        LINKED.inc(len(new))
    return await conduct_of(tx, main_id, tx.at.now_ms, tx.settings)


@feature.command(rpc.UnlinkAccount)
async def unlink(tx: Transaction[Settings], admin: Caller, request: pb.UnlinkAccountRequest) -> pb.Conduct:
    player_id = (await store.load(tx, request.id)).id
    mains = await _lock_groups(tx, [player_id])
    if main_id := groups.to_unlink_from(player_id, mains):
        await _announce(tx, admin, groups.group_of(main_id, mains), main_id, [player_id], linked=False)
        await tx.execute("DELETE FROM account_links WHERE player_id = $1", player_id)
        telling.notify(tx, player_id, "fair-unlinked", "link", player_id=main_id)
        telling.notify(tx, main_id, "fair-unlinked", player_id, player_id=player_id)
    return await conduct_of(tx, player_id, tx.at.now_ms, tx.settings)


async def _lock_groups(tx: Transaction[Settings], player_ids: Sequence[str]) -> dict[str, str]:
    await tx.lock(LOCK)
    return {row["player_id"]: row["main_id"] for row in await tx.fetch(GROUPS, player_ids)}


async def _announce(
    tx: Transaction[Settings], admin: Caller, group: set[str], main_id: str, player_ids: Sequence[str], linked: bool
) -> None:
    own = groups.decides_on_own(admin.player_id, group, await acting_admins(tx, tx.at.now_ms))
    change = pb.LinksChanged(main_id=main_id, player_ids=player_ids, linked=linked, at_ms=tx.at.now_ms)
    change.own_admin_id = admin.player_id if own else ""
    tx.emit(change)
    await telling.hint(tx, group)
    # Gateways remember the links with each token.
    for player_id in group:
        tx.hint(f"me:{player_id}", "account")
    # Other players' ranks can change with it.
    tx.hint("league", "members")
