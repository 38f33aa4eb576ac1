"""What every change to a clan goes through: the lock before it, and its limits, notices and hints after."""

from prometheus_client import Counter

from league_accounts import store as accounts
from league_accounts.clans import admission, store
from league_accounts.clans.admission import Candidate
from league_accounts.clans.clan import REQUEST, Clan, require_standing
from league_accounts.clans.lookup import clans_of
from league_accounts.clans.notices import words_about
from league_accounts.clans.rules import MEMBERSHIP
from league_accounts.rules import DELETE
from league_accounts.settings import Settings
from league_contracts.clans_pb2 import ClanLeadersChanged
from league_contracts.inbox_pb2 import Notice, NoticeRaised
from league_runtime.transaction import Transaction
from league_runtime.units import DAY_MS

CHANGES = Counter("league_clan_changes", "Changes to clans, their members and their lineups", ["change"])
FOUNDED, DISBANDED, APPROACHED, JOINED, LEFT, LINED_UP = map(
    CHANGES.labels, ("founded", "disbanded", "approached", "joined", "left", "lineup")
)


async def lock(tx: Transaction[Settings]) -> None:
    """One lock for all clans: changes are rare and short, and a join or a deletion touches several clans at once."""
    await tx.lock("clans")


async def begin(tx: Transaction[Settings], clan_id: str) -> Clan:
    await lock(tx)
    clan = await store.load(tx, clan_id)
    require_standing(clan)
    return clan


async def candidate(tx: Transaction[Settings], player_id: str) -> Candidate:
    """Under the lock. A deletion takes it too, so it either shows here or will clean up after this change."""
    if (await accounts.load(tx, player_id)).deleted:
        raise DELETE.refuse("This account has been deleted, so it cannot join a clan.", status=404)
    return Candidate(player_id, (await clans_of(tx, [player_id])).get(player_id))


async def commit(tx: Transaction[Settings], before: Clan, after: Clan, actor_id: str | None) -> None:
    if after == before:
        return
    await store.save(tx, before, after)
    await _spend_allowances(tx, before, after)
    for word in words_about(before, after, actor_id):
        notice = Notice(kind=word.kind, subject_id=word.subject_id, player_id=word.player_id, at_ms=tx.at.now_ms)
        tx.emit(NoticeRaised(player_id=word.to, notice=notice))
    if before.name and after.leader_ids != before.leader_ids:
        disbanded = after.disbanded_ms is not None
        tx.emit(ClanLeadersChanged(clan_id=after.id, leader_ids=after.leader_ids, disbanded=disbanded))
    _hint(tx, before, after)
    for player_id in _member_ids(after) - _member_ids(before):
        await _withdraw_requests(tx, player_id)
    _count(before, after)


async def _withdraw_requests(tx: Transaction[Settings], player_id: str) -> None:
    asked = await tx.fetch("SELECT clan_id FROM clan_approaches WHERE player_id = $1 AND by_id = $1", player_id)
    for clan in await store.find(tx, [row["clan_id"] for row in asked]):
        await commit(tx, clan, admission.drop(clan, player_id, REQUEST), None)


async def _spend_allowances(tx: Transaction[Settings], before: Clan, after: Clan) -> None:
    if not before.name:
        await _spend(tx, after.leader_ids[0], "founding", tx.settings.clan_foundings_a_day, "founded as many clans")
    for approach in set(after.approaches) - set(before.approaches):
        most = tx.settings.clan_approaches_a_day
        await _spend(tx, approach.by, "approach", most, "sent as many invitations and requests")


async def _spend(tx: Transaction[Settings], player_id: str, act: str, most: int, done: str) -> None:
    await tx.execute("DELETE FROM clan_acts WHERE at_ms <= $1", tx.at.now_ms - DAY_MS)
    oldest_ms = await tx.fetchval(
        "SELECT at_ms FROM clan_acts WHERE (player_id, act) = ($1, $2) ORDER BY at_ms DESC OFFSET $3 LIMIT 1",
        *(player_id, act, most - 1),
    )
    if oldest_ms is not None:
        detail = f"You have {done} as a player may in 24 hours ({most}). Try again later."
        raise MEMBERSHIP.refuse(detail, status=429, until_ms=oldest_ms + DAY_MS)
    await tx.execute("INSERT INTO clan_acts (player_id, act, at_ms) VALUES ($1, $2, $3)", player_id, act, tx.at.now_ms)


def _hint(tx: Transaction[Settings], before: Clan, after: Clan) -> None:
    if approaches := set(before.approaches) ^ set(after.approaches):
        for player_id in (*after.leader_ids, *(each.player_id for each in approaches)):
            tx.hint(f"me:{player_id}", "clan-approaches")
    identity_changed = _identity(before) != _identity(after)
    members = set(before.members) ^ set(after.members)
    for member in {*members, *after.members} if identity_changed else members:
        tx.hint(f"me:{member.player_id}", "clan")
        tx.hint(f"player:{member.player_id}", "clan")
    if identity_changed or members:
        tx.hint("clans", "clans")
    if identity_changed or members or before.lineups != after.lineups:
        tx.hint(f"clan:{after.id}", "clan")


def _count(before: Clan, after: Clan) -> None:
    FOUNDED.inc(not before.name)
    DISBANDED.inc(before.disbanded_ms != after.disbanded_ms)
    APPROACHED.inc(len(set(after.approaches) - set(before.approaches)))
    JOINED.inc(len(_member_ids(after) - _member_ids(before)))
    LEFT.inc(len(_member_ids(before) - _member_ids(after)))
    LINED_UP.inc(len(set(after.lineups) - set(before.lineups)))


def _identity(clan: Clan) -> tuple[object, ...]:
    return clan.name, clan.tag, clan.description, clan.locked


def _member_ids(clan: Clan) -> set[str]:
    return {member.player_id for member in clan.members}
