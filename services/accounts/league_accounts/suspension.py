"""A suspension, and what it bars."""

from dataclasses import dataclass
from datetime import UTC, datetime

from league_accounts.rules import SUSPEND
from league_runtime.refusal import Refusal

RATED = "rated"
EVERYTHING = "everything"
BARRED_FROM = {RATED: "rated play and prizes", EVERYTHING: "the league"}
MAX_YEARS = 100
YEAR_MS = 365 * 86_400_000


@dataclass(frozen=True)
class Suspension:
    scope: str
    reason: str
    # None means for good.
    until_ms: int | None

    def in_force(self, now_ms: int) -> bool:
        return self.until_ms is None or now_ms < self.until_ms

    def bars_play(self, rated: bool) -> bool:
        return rated or self.scope == EVERYTHING

    def refusal_to_player(self) -> Refusal:
        when = "for good"
        if self.until_ms is not None:
            when = f"until {datetime.fromtimestamp(self.until_ms // 1000, UTC):%Y-%m-%d %H:%M} UTC"
        why = f" The reason: {self.reason.rstrip('.')}." if self.reason else ""
        detail = f"You are suspended from {BARRED_FROM[self.scope]} {when}.{why} Ask an admin if that seems wrong."
        return SUSPEND.refuse(detail, until_ms=self.until_ms)

    def refusal_to_others(self, name: str) -> Refusal:
        """Why and until when are the player's own business."""
        if self.scope == RATED:
            return SUSPEND.refuse(f"{name} cannot play rated matches at present. Play a casual one instead.")
        return SUSPEND.refuse(f"{name} cannot play at present. Choose another opponent.")


def imposed(scope: str, reason: str, until_ms: int | None, now_ms: int) -> Suspension:
    if scope not in BARRED_FROM:
        raise SUSPEND.refuse(f"`scope` must be {RATED} or {EVERYTHING}.", status=400)
    if until_ms is not None and not now_ms < until_ms <= now_ms + MAX_YEARS * YEAR_MS:
        raise SUSPEND.refuse(
            f"`until_ms` must be a time within the next {MAX_YEARS} years, in Unix milliseconds. "
            "Leave it out to suspend for good.",
            status=400,
        )
    return Suspension(scope, reason.strip(), until_ms)
