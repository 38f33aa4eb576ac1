"""Who is told what about a challenge."""

from collections.abc import Iterator

from league_contracts.inbox_pb2 import Notice, NoticeRaised
from league_matchmaking.challenges.challenge import Challenge
from league_matchmaking.challenges.terms import TEAM_MATCH
from league_runtime.instant import Instant

TAKEN_BACK = ""


def notices_of(before: Challenge | None, after: Challenge, at: Instant) -> Iterator[NoticeRaised]:
    terms = after.terms
    challengers, challenged = (side.captain_ids for side in after.sides)
    asked = before.sides[1].captain_ids if before else ()

    def tell(player_ids: tuple[str, ...], kind: str, other_id: str | None = None) -> Iterator[NoticeRaised]:
        for player_id in player_ids:
            # Nobody needs news of their own answer.
            own = player_id == after.answerer_id
            notice = Notice(subject_id=after.id, game=terms.game, mode=terms.mode, player_id=other_id, at_ms=at.now_ms)
            notice.kind = TAKEN_BACK if own else kind
            if kind == "fixture-challenge":
                notice.due_ms = after.expires_ms(at)
            yield NoticeRaised(player_id=player_id, notice=notice)

    if before and before.status == "booking" and after.status == "pending":
        # Whoever accepted may have left by now, believing it agreed.
        yield from tell(challenged, "fixture-unbooked", after.sender_id)
    elif after.status == "pending":
        yield from tell(tuple(each for each in challenged if each not in asked), "fixture-challenge", after.sender_id)
        yield from tell(tuple(each for each in asked if each not in challenged), TAKEN_BACK)
    elif before and before.status != after.status:
        match after.status:
            # A room announces its own booking.
            case "accepted" if terms.format == TEAM_MATCH:
                yield from tell(challengers + challenged, "fixture-accepted", after.answerer_id)
            case "declined":
                yield from tell(challengers, "fixture-declined", after.answerer_id)
                yield from tell(challenged, TAKEN_BACK)
            case "accepted" | "withdrawn":
                yield from tell(challenged, TAKEN_BACK)
            case "lapsed" | "cancelled":
                yield from tell(challengers + challenged, f"fixture-{after.status}")
