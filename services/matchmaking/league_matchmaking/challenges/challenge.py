"""A challenge, and who may do what with it."""

from dataclasses import dataclass, replace
from typing import Literal

from league_matchmaking.challenges.terms import Terms
from league_matchmaking.reasons import Reason
from league_runtime.instant import Instant
from league_runtime.refusal import Refusal

Status = Literal["pending", "booking", "accepted", "declined", "withdrawn", "lapsed", "cancelled"]

CHALLENGER, CHALLENGED = 0, 1


@dataclass(frozen=True)
class Side:
    # A player or a clan.
    id: str
    # Who is told of it. Who may act for a clan is asked of accounts each time.
    captain_ids: tuple[str, ...]
    lineup_id: str | None = None


@dataclass(frozen=True)
class Actor:
    """A player, with their place in a clan at this moment."""

    player_id: str
    clan_id: str | None = None
    leads: bool = False


@dataclass(frozen=True)
class Challenge:
    id: str
    terms: Terms
    sides: tuple[Side, Side]
    sender_id: str
    created_ms: int
    expires_play_ms: int
    status: Status = "pending"
    answerer_id: str | None = None
    start_ms: int | None = None
    match_id: str | None = None
    # Why it is cancelled, or while it is pending why the last booking failed.
    reason: Reason | None = None

    @property
    def closes_ms(self) -> int:
        """From then on, none of its times can be met."""
        return self.terms.times_ms[-1] - self.terms.lead_ms

    def expires_ms(self, at: Instant) -> int:
        return min(at.rule_time_of(self.expires_play_ms), self.closes_ms)

    def as_of(self, at: Instant) -> "Challenge":
        """The deadline decides, not the timer: one that fires late must not admit a late answer."""
        overdue = self.status == "pending" and at.now_ms >= self.expires_ms(at)
        return replace(self, status="lapsed", reason=None) if overdue else self

    def side_of(self, actor: Actor) -> int:
        """Refuses an outsider as if there were no such challenge."""
        own_id = actor.clan_id if self.terms.between_clans else actor.player_id
        for index, side in enumerate(self.sides):
            if side.id == own_id:
                return index
        raise no_such_challenge()

    def acts_for(self, actor: Actor, side: int) -> bool:
        return self.side_of(actor) == side and (actor.leads or not self.terms.between_clans)

    def actions_of(self, actor: Actor) -> list[str]:
        if self.status != "pending":
            return []
        if self.acts_for(actor, CHALLENGED):
            return ["accept", "decline"]
        return ["withdraw"] if self.acts_for(actor, CHALLENGER) else []


def no_such_challenge() -> Refusal:
    return Refusal(404, "There is no such challenge, or it is between others. Check the link, and sign in.")
