"""A team match up to its lock. Each function takes the match and a time, and gives it as it is then, or refuses."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace

from league_gameplay.appointment import play_time_of
from league_gameplay.settings import Settings
from league_gameplay.teams.playing import end
from league_gameplay.teams.rules import LOCK, RESERVED
from league_gameplay.teams.team import SIDES, Board, TeamMatch
from league_runtime.instant import Instant
from league_runtime.refusal import Refusal

# A timer that is no later than this was not held up by an outage.
PUNCTUAL_MS = 2_000

# The running season's Elo, if there is one, and the casual Elo.
Strength = tuple[int, ...]


def allow_for_outage(team: TeamMatch, at: Instant, settings: Settings) -> TeamMatch:
    """No clan forfeits because the league was down at the lock. The start moves only as far as it has to."""
    if not is_due_to_lock(team, at) or all(map(team.is_complete, SIDES)):
        return team
    if at.rule_time_of(play_time_of(team.lock_ms, team.awake, at)) - team.lock_ms <= PUNCTUAL_MS:
        return team
    more_ms = settings.team_naming_s * 1000
    lock_ms = at.now_ms + more_ms
    return replace(team, lock_ms=lock_ms, start_ms=max(team.start_ms, lock_ms + more_ms), awake=at, reminded=False)


def is_due_to_lock(team: TeamMatch, at: Instant) -> bool:
    return team.status == "booked" and at.now_ms >= team.lock_ms


def reminder_ms(team: TeamMatch, settings: Settings) -> int:
    return team.lock_ms - settings.team_reminder_s * 1000


def remind(team: TeamMatch, at: Instant, settings: Settings) -> TeamMatch:
    if team.status != "booked" or team.reminded or not reminder_ms(team, settings) <= at.now_ms < team.lock_ms:
        return team
    return replace(team, reminded=True, awake=at)


def require_open(team: TeamMatch, at: Instant) -> None:
    """The deadline decides, not the timer."""
    if team.ended:
        raise LOCK.refuse("This team match is over.")
    if team.status != "booked" or at.now_ms >= team.lock_ms:
        raise LOCK.refuse("The lineups are locked, so nothing can be changed any more.")


def check_lineup(team: TeamMatch, player_ids: Sequence[str]) -> None:
    if len(player_ids) > team.size or len(set(player_ids)) < len(player_ids):
        raise LOCK.refuse(f"Name up to {team.size} different players, one a board.", status=422)


def clash(
    team: TeamMatch, side: int, player_id: str, others: Iterable[TeamMatch], settings: Settings
) -> Refusal | None:
    """Why the player's other team matches keep them from this one."""
    if player_id in team.squads[1 - side].player_ids:
        return LOCK.refuse("The other clan has named this player. Its captain must take them out first.")
    length_ms = settings.team_length_s * 1000
    for other in others:
        if other.id == team.id or other.ended or player_id not in other.players:
            continue
        if team.lock_ms < other.start_ms + length_ms and other.lock_ms < team.start_ms + length_ms:
            return RESERVED.refuse("This player is named for another team match at about the same time.")
    return None


def name(
    team: TeamMatch, side: int, player_ids: Sequence[str], others: Sequence[TeamMatch], at: Instant, settings: Settings
) -> TeamMatch:
    require_open(team, at)
    check_lineup(team, player_ids)
    for player_id in player_ids:
        is_new = player_id not in team.squads[side].player_ids
        if is_new and (refusal := clash(team, side, player_id, others, settings)):
            raise refusal
    return team.with_squad(side, player_ids=tuple(player_ids))


def offer_to_cancel(team: TeamMatch, side: int, at: Instant) -> TeamMatch:
    """Offers it, or accepts the other clan's offer."""
    if team.status == "cancelled":
        return team
    require_open(team, at)
    if team.cancel_offer == 1 - side:
        return end(team, "cancelled", None, "agreement", at)
    return replace(team, cancel_offer=side)


def keep(team: TeamMatch, at: Instant) -> TeamMatch:
    require_open(team, at)
    return replace(team, cancel_offer=None)


def lock(team: TeamMatch, free: Collection[str], at: Instant) -> TeamMatch:
    """`free` are those whom no other team match holds. It needs no other service, so nothing can delay it."""
    if not is_due_to_lock(team, at):
        return team
    awake = at if at.now_ms < team.start_ms else team.awake
    return replace(_keeping(team, free), status="locked", cancel_offer=None, awake=awake)


def seat(team: TeamMatch, eligible: Collection[str], strengths: Mapping[str, Strength], at: Instant) -> TeamMatch:
    """Judges the locked lineups, and sorts them. Without `strengths` they stay in the order of naming."""
    if team.status != "locked" or team.boards:
        return team
    team = _keeping(team, eligible)
    complete = [side for side in SIDES if team.is_complete(side)]
    if len(complete) < len(SIDES):
        return end(team, "finished" if complete else "void", complete[0] if complete else None, "incomplete", at)
    for side in SIDES if strengths else ():
        order = tuple(sorted(team.squads[side].player_ids, key=strengths.__getitem__, reverse=True))
        team = team.with_squad(side, player_ids=order, ratings=tuple(strengths[player][0] for player in order))
    return replace(team, boards=(Board(),) * team.size)


def _keeping(team: TeamMatch, kept: Collection[str]) -> TeamMatch:
    for side, squad in enumerate(team.squads):
        team = team.with_squad(
            side,
            player_ids=tuple(player for player in squad.player_ids if player in kept),
            struck_ids=(*squad.struck_ids, *(player for player in squad.player_ids if player not in kept)),
        )
    return team
