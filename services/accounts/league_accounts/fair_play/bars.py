"""What keeps a player from rated play, apart from a suspension and want of trust."""

from collections.abc import Iterable
from datetime import UTC, datetime

from league_accounts.fair_play.rules import BAN, LINKED
from league_accounts.fair_play.settings import FairPlaySettings
from league_runtime.refusal import Refusal


def banned_until_ms(confirmed_ms: Iterable[int], now_ms: int, settings: FairPlaySettings) -> int | None:
    """The end of the ban in force, given when each false report was confirmed."""
    times = sorted(confirmed_ms)
    runs = zip(times, times[settings.ban_false_reports - 1 :], strict=False)
    ends = [last + settings.ban_s * 1000 for first, last in runs if last - first < settings.ban_window_s * 1000]
    return ends[-1] if ends and now_ms < ends[-1] else None


def ban_to_player(until_ms: int) -> Refusal:
    when = f"{datetime.fromtimestamp(until_ms // 1000, UTC):%Y-%m-%d %H:%M} UTC"
    detail = f"You are barred from rated play until {when}, for false reports. Casual play goes on."
    return BAN.refuse(detail, status=403, until_ms=until_ms)


def link_to_player() -> Refusal:
    detail = "This account is linked to your main one, and only that plays rated. Casual play goes on here."
    return LINKED.refuse(detail, status=403)


def to_others(own: Refusal, name: str) -> Refusal:
    """Until when is the player's own business."""
    return Refusal(403, f"{name} cannot play rated matches at present. Play a casual one instead.", rule=own.rule)
