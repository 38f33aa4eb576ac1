"""How many challenges a side may send (`duel.scheduled-limit`, `series.challenge`)."""

from collections.abc import Sequence

from league_matchmaking.challenges.challenge import Challenge
from league_matchmaking.challenges.rules import SCHEDULED_LIMIT, SERIES_CHALLENGE
from league_matchmaking.challenges.settings import ChallengeSettings
from league_matchmaking.challenges.terms import DUEL, Terms
from league_runtime.instant import Instant
from league_runtime.rules import counted
from league_runtime.units import day_start_ms, next_day_ms


def check_limits(terms: Terms, to_id: str, sent: Sequence[Challenge], at: Instant, settings: ChallengeSettings) -> None:
    """`sent` holds at least the side's challenges of today and its pending ones. A day's count includes the ended."""
    alike = [each for each in sent if (each.terms.format == DUEL) == (terms.format == DUEL)]
    today = [each.sides[1].id for each in alike if each.created_ms >= day_start_ms(at.now_ms)]
    tomorrow_ms = next_day_ms(at.now_ms)
    if terms.format == DUEL:
        if len(today) >= settings.scheduled_duels_per_day:
            detail = f"You have sent {counted(len(today), 'scheduled challenge')} today. Send more tomorrow."
            raise SCHEDULED_LIMIT.refuse(detail, status=429, until_ms=tomorrow_ms)
        if today.count(to_id) >= settings.scheduled_duels_per_opponent:
            detail = f"You have challenged this player {counted(today.count(to_id), 'time')} today. Choose another."
            raise SCHEDULED_LIMIT.refuse(detail, status=429, until_ms=tomorrow_ms)
        return
    who = "Your clan has" if terms.between_clans else "You have"
    if len(today) >= settings.fixtures_per_day:
        detail = f"{who} sent {counted(len(today), 'challenge')} today. Send more tomorrow."
        raise SERIES_CHALLENGE.refuse(detail, status=429, until_ms=tomorrow_ms)
    pending = [each for each in alike if each.as_of(at).status == "pending"]
    to_them = [each for each in pending if each.sides[1].id == to_id]
    for waiting, most, where in (
        (pending, settings.fixtures_pending, "out"),
        (to_them, settings.fixtures_pending_per_opponent, "with this opponent"),
    ):
        if len(waiting) >= most:
            detail = f"{who} {counted(len(waiting), 'unanswered challenge')} {where}. Withdraw one, or wait."
            raise SERIES_CHALLENGE.refuse(detail, status=429, until_ms=min(each.expires_ms(at) for each in waiting))
