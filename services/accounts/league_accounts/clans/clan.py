"""A clan, and who may do what in it."""

from dataclasses import dataclass, replace

from league_accounts.clans.rules import MEMBERSHIP

OWNER, CAPTAIN, MEMBER = "owner", "captain", "member"
ROLES = (OWNER, CAPTAIN, MEMBER)
INVITATION, REQUEST = "invitation", "request"


@dataclass(frozen=True)
class Member:
    player_id: str
    role: str
    joined_ms: int


@dataclass(frozen=True)
class Approach:
    """An invitation or a request to join."""

    player_id: str
    by: str
    at_ms: int

    @property
    def kind(self) -> str:
        return REQUEST if self.by == self.player_id else INVITATION


@dataclass(frozen=True)
class Lineup:
    id: str
    game: str
    mode: str
    player_ids: tuple[str, ...] = ()


@dataclass(frozen=True)
class Clan:
    id: str
    founded_ms: int
    name: str = ""
    tag: str = ""
    description: str = ""
    locked: tuple[str, ...] = ()
    disbanded_ms: int | None = None
    # In the order of joining.
    members: tuple[Member, ...] = ()
    approaches: tuple[Approach, ...] = ()
    lineups: tuple[Lineup, ...] = ()

    @property
    def by_seniority(self) -> list[Member]:
        return sorted(self.members, key=lambda member: ROLES.index(member.role))

    @property
    def leader_ids(self) -> list[str]:
        return [member.player_id for member in self.by_seniority if member.role != MEMBER]

    def role_of(self, player_id: str) -> str | None:
        return next((member.role for member in self.members if member.player_id == player_id), None)

    def approach_of(self, player_id: str) -> Approach | None:
        return next((each for each in self.approaches if each.player_id == player_id), None)

    def lineup_for(self, game: str, mode: str) -> Lineup | None:
        return next((each for each in self.lineups if (each.game, each.mode) == (game, mode)), None)


def require_standing(clan: Clan) -> None:
    if clan.disbanded_ms is not None:
        raise MEMBERSHIP.refuse("This clan has been disbanded. Join another, or found one.")


def require_owner(clan: Clan, actor_id: str, deed: str) -> None:
    if clan.role_of(actor_id) != OWNER:
        raise MEMBERSHIP.refuse(f"Only the clan's owner may {deed}. Ask them.", status=403)


def require_leader(clan: Clan, actor_id: str, deed: str) -> None:
    if actor_id not in clan.leader_ids:
        raise MEMBERSHIP.refuse(f"Only the clan's owner and captains may {deed}. Ask one of them.", status=403)


def with_role(clan: Clan, player_id: str, role: str) -> Clan:
    """Naming an owner makes a captain of the one before."""
    _require_member(clan, player_id)

    def new_role(member: Member) -> str:
        if member.player_id == player_id:
            return role
        return CAPTAIN if member.role == role == OWNER else member.role

    return replace(clan, members=tuple(replace(member, role=new_role(member)) for member in clan.members))


def appoint(clan: Clan, actor_id: str, player_id: str, role: str) -> Clan:
    require_owner(clan, actor_id, "change roles")
    if role not in ROLES:
        raise MEMBERSHIP.refuse(f"`{role[:40]}` is not a role in a clan. The roles are {', '.join(ROLES)}.", status=400)
    if player_id == actor_id and role != OWNER:
        raise MEMBERSHIP.refuse("A clan needs an owner. Hand it over to another member, which makes you a captain.")
    return with_role(clan, player_id, role)


def leave(clan: Clan, player_id: str) -> Clan:
    if clan.role_of(player_id) is None:
        raise MEMBERSHIP.refuse("You are not in this clan.", status=404)
    if clan.role_of(player_id) == OWNER:
        raise MEMBERSHIP.refuse("A clan needs an owner. Hand it over to another member first, or disband it.")
    return _without(clan, player_id)


def remove(clan: Clan, actor_id: str, player_id: str) -> Clan:
    if player_id == actor_id:
        return leave(clan, player_id)
    require_leader(clan, actor_id, "remove members")
    _require_member(clan, player_id)
    if clan.role_of(player_id) == OWNER:
        raise MEMBERSHIP.refuse("The owner cannot be removed. They, or an admin, can hand the clan over.", status=403)
    if clan.role_of(player_id) == CAPTAIN:
        require_owner(clan, actor_id, "remove a captain")
    return _without(clan, player_id)


def disband(clan: Clan, actor_id: str, now_ms: int) -> Clan:
    require_owner(clan, actor_id, "disband it")
    lineups = tuple(replace(lineup, player_ids=()) for lineup in clan.lineups)
    return replace(clan, disbanded_ms=now_ms, description="", members=(), approaches=(), lineups=lineups)


def without_deleted(clan: Clan, player_id: str, now_ms: int) -> Clan:
    """The clan after a player has deleted their account, which nothing here may hold up."""
    if clan.role_of(player_id) == OWNER:
        if len(clan.members) == 1:
            return disband(clan, player_id, now_ms)
        clan = with_role(clan, clan.by_seniority[1].player_id, OWNER)
    return _without(clan, player_id)


def _without(clan: Clan, player_id: str) -> Clan:
    """The invitations that they sent go too, so that a captain who is thrown out leaves no way in behind."""
    return replace(
        clan,
        members=tuple(member for member in clan.members if member.player_id != player_id),
        approaches=tuple(each for each in clan.approaches if player_id not in (each.player_id, each.by)),
        lineups=tuple(
            replace(lineup, player_ids=tuple(each for each in lineup.player_ids if each != player_id))
            for lineup in clan.lineups
        ),
    )


def _require_member(clan: Clan, player_id: str) -> None:
    if clan.role_of(player_id) is None:
        raise MEMBERSHIP.refuse("This player is not in the clan. They may have just left it.", status=404)
