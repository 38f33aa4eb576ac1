"""Why the league ends a search or an invite that its owner did not end."""

from dataclasses import dataclass

from league_contracts.offer import GAME_NOT_OFFERED, OFFER_ID
from league_matchmaking import rules
from league_runtime.refusal import Refusal


@dataclass(frozen=True)
class Reason:
    rule: str | None
    detail: str

    def refusal(self) -> Refusal:
        return Refusal(409, self.detail, rule=self.rule)


ABSENT = Reason(rules.ONE_LIVE_GAME.id, "Your search ended while you were away. Search again.")
ALREADY_PLAYING = Reason(rules.ONE_LIVE_GAME.id, "You are in a live match. Finish it before you look for another.")
AWAITED = Reason(rules.ONE_LIVE_GAME.id, "Your tournament game starts as soon as your opponent is free. Wait for it.")
SENDER_PLAYING = Reason(
    rules.ONE_LIVE_GAME.id, "The invite was withdrawn because its sender has begun another match. Try the queue."
)
INVITEE_PLAYING = Reason(
    rules.ONE_LIVE_GAME.id, "The invite was withdrawn because the invited player has begun another match."
)
RESERVED = Reason(
    "team.reserved", "You are in the locked lineup of a team match, and can start no other game until it ends."
)
SENDER_RESERVED = Reason(RESERVED.rule, "The invite was withdrawn because its sender is playing a team match.")
CHALLENGER_RESERVED = Reason(RESERVED.rule, "The challenger is playing a team match. Accept when it has ended.")
NOT_OFFERED = Reason(OFFER_ID, GAME_NOT_OFFERED)
SUSPENDED = Reason(rules.SUSPENSION_ID, "Your search ended because you were suspended. Your account says why.")
DELETED = Reason(rules.DELETION_ID, "Your search ended when your account was deleted.")
# Only the suspended player is told of a suspension.
PLAYER_UNAVAILABLE = Reason(None, "The invite was withdrawn because one of its players cannot play it now.")
