"""How forfeited no-shows add up to a pause (`duel.pause`)."""

from collections.abc import Iterable
from datetime import UTC, datetime

from league_matchmaking import rules
from league_matchmaking.settings import Settings
from league_runtime.refusal import Refusal


def paused_until(forfeits_ms: Iterable[int], now_ms: int, settings: Settings) -> int | None:
    """Each forfeit that makes up the number within the window starts a pause of its own."""
    times = sorted(forfeits_ms)
    ends = (
        last + settings.duel_pause_s * 1000
        for first, last in zip(times, times[settings.duel_pause_no_shows - 1 :], strict=False)
        if last - first < settings.duel_pause_window_s * 1000
    )
    return max((end for end in ends if end > now_ms), default=None)


def pause_refusal(until_ms: int, own: bool) -> Refusal:
    # Rounded up, so that whoever comes back at that minute is let in.
    until = datetime.fromtimestamp(-(-until_ms // 60_000) * 60, UTC)
    who = "You are" if own else "This player is"
    return rules.DUEL_PAUSE.refuse(
        f"{who} paused from casual 1v1 until {until:%H:%M} UTC, for not showing up to matches.", until_ms=until_ms
    )
