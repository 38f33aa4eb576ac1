"""Who is told what about a change to a clan."""

from collections.abc import Iterator
from dataclasses import dataclass

from league_accounts.clans.clan import CAPTAIN, INVITATION, MEMBER, OWNER, REQUEST, Approach, Clan

TAKEN_BACK = ""
NEW_ROLE = {OWNER: "clan-owner", CAPTAIN: "clan-captain", MEMBER: "clan-demoted"}


@dataclass(frozen=True)
class Word:
    to: str
    kind: str
    subject_id: str
    # The other player.
    player_id: str | None = None


def words_about(before: Clan, after: Clan, actor_id: str | None) -> list[Word]:
    """`actor_id` is the player who made the change; None for an admin, or for the consequence of another change."""
    return [*_about_members(before, after, actor_id), *_about_approaches(before, after, actor_id)]


def _about_members(before: Clan, after: Clan, actor_id: str | None) -> Iterator[Word]:
    roles = {member.player_id: member.role for member in after.members}
    for member in before.members:
        role = roles.get(member.player_id)
        if role == member.role:
            continue
        if member.player_id == actor_id:
            kind = TAKEN_BACK
        elif role:
            kind = "clan-replaced" if member.role == OWNER else NEW_ROLE[role]
        else:
            kind = "clan-removed" if after.disbanded_ms is None else "clan-disbanded"
        yield Word(member.player_id, kind, after.id)


def _about_approaches(before: Clan, after: Clan, actor_id: str | None) -> Iterator[Word]:
    earlier, later = set(before.approaches), set(after.approaches)
    for approach in later - earlier:
        if approach.kind == INVITATION:
            yield Word(approach.player_id, "clan-invitation", after.id, approach.by)
        else:
            yield from _to_leaders(after.leader_ids, "clan-request", after, approach)
    for approach in earlier - later:
        yield from _about_answer(before, after, approach, actor_id)
    former_leaders = [each for each in before.leader_ids if each not in after.leader_ids]
    for approach in earlier & later:
        if approach.kind == REQUEST:
            yield from _to_leaders(former_leaders, TAKEN_BACK, after, approach)


def _about_answer(before: Clan, after: Clan, approach: Approach, actor_id: str | None) -> Iterator[Word]:
    joined = after.role_of(approach.player_id) is not None
    if approach.kind == INVITATION:
        yield Word(approach.player_id, TAKEN_BACK, after.id)
        if actor_id == approach.player_id:
            kind = "clan-invitation-accepted" if joined else "clan-invitation-declined"
            yield from _to_leaders([approach.by], kind, after, approach)
        return
    yield from _to_leaders(before.leader_ids, TAKEN_BACK, after, approach)
    if after.disbanded_ms is not None:
        yield Word(approach.player_id, "clan-disbanded", after.id)
    elif actor_id in before.leader_ids:
        yield Word(approach.player_id, "clan-approved" if joined else "clan-declined", after.id)


def _to_leaders(leader_ids: list[str], kind: str, clan: Clan, approach: Approach) -> Iterator[Word]:
    # An inbox keeps one notice a subject, and a leader may hear of many players at once.
    return (Word(each, kind, f"{clan.id}:{approach.player_id}", approach.player_id) for each in leader_ids)
