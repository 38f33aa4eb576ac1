"""The ways into a clan: founding it, an invitation, and a request."""

from dataclasses import dataclass, replace

from league_accounts.clans.clan import INVITATION, MEMBER, OWNER, REQUEST, Approach, Clan, Member, require_leader
from league_accounts.clans.rules import MEMBERSHIP
from league_accounts.clans.settings import ClanSettings


@dataclass(frozen=True)
class Candidate:
    id: str
    # The clan that they are in now.
    clan_id: str | None = None


def found(clan_id: str, founder: Candidate, now_ms: int) -> Clan:
    """It has no name or tag yet."""
    _require_free(founder)
    return Clan(clan_id, now_ms, members=(Member(founder.id, OWNER, now_ms),))


def invite(clan: Clan, actor_id: str, candidate: Candidate, now_ms: int, settings: ClanSettings) -> Clan:
    """A member of another clan can be invited, and must leave it to accept."""
    require_leader(clan, actor_id, "invite players")
    if candidate.clan_id == clan.id:
        raise MEMBERSHIP.refuse("This player is already in the clan.")
    return _approached(clan, Approach(candidate.id, actor_id, now_ms), settings)


def ask(clan: Clan, candidate: Candidate, now_ms: int, settings: ClanSettings) -> Clan:
    _require_free(candidate)
    return _approached(clan, Approach(candidate.id, candidate.id, now_ms), settings)


def accept(clan: Clan, candidate: Candidate, now_ms: int, settings: ClanSettings) -> Clan:
    if candidate.clan_id == clan.id:
        return clan
    _require_open(clan, candidate.id, INVITATION)
    _require_free(candidate)
    return _admitted(clan, candidate.id, now_ms, settings)


def approve(clan: Clan, actor_id: str, player_id: str, now_ms: int, settings: ClanSettings) -> Clan:
    """Joining a clan withdraws a player's requests, so whoever has one open is in none."""
    require_leader(clan, actor_id, "answer requests")
    if clan.role_of(player_id):
        return clan
    _require_open(clan, player_id, REQUEST)
    return _admitted(clan, player_id, now_ms, settings)


def drop(clan: Clan, player_id: str, kind: str) -> Clan:
    """Declines or withdraws."""
    _require_open(clan, player_id, kind)
    return _without_approach(clan, player_id)


def drop_as_leader(clan: Clan, actor_id: str, player_id: str, kind: str) -> Clan:
    require_leader(clan, actor_id, "answer requests" if kind == REQUEST else "withdraw invitations")
    return drop(clan, player_id, kind)


def _approached(clan: Clan, approach: Approach, settings: ClanSettings) -> Clan:
    if earlier := clan.approach_of(approach.player_id):
        return clan if earlier.kind == approach.kind else _admitted(clan, approach.player_id, approach.at_ms, settings)
    _require_room(clan, settings)
    if sum(each.kind == approach.kind for each in clan.approaches) >= (most := settings.max_open_clan_approaches):
        remedy = "Withdraw one first" if approach.kind == INVITATION else "Ask again when it has answered some"
        raise MEMBERSHIP.refuse(f"The clan has as many open {approach.kind}s as it may ({most}). {remedy}.")
    return replace(clan, approaches=(*clan.approaches, approach))


def _admitted(clan: Clan, player_id: str, now_ms: int, settings: ClanSettings) -> Clan:
    _require_room(clan, settings)
    return replace(_without_approach(clan, player_id), members=(*clan.members, Member(player_id, MEMBER, now_ms)))


def _without_approach(clan: Clan, player_id: str) -> Clan:
    return replace(clan, approaches=tuple(each for each in clan.approaches if each.player_id != player_id))


def _require_free(candidate: Candidate) -> None:
    if candidate.clan_id:
        raise MEMBERSHIP.refuse("You are already in a clan, and a player is in at most one. Leave it first.")


def _require_room(clan: Clan, settings: ClanSettings) -> None:
    if len(clan.members) >= settings.max_clan_members:
        raise MEMBERSHIP.refuse(f"The clan is full, at {settings.max_clan_members}. Someone must leave it first.")


def _require_open(clan: Clan, player_id: str, kind: str) -> None:
    approach = clan.approach_of(player_id)
    if approach is None or approach.kind != kind:
        raise MEMBERSHIP.refuse(f"No such {kind} is open. It may have been answered or withdrawn.", status=404)
