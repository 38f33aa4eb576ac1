"""The part of `[accounts]` that is about fair play."""

from pydantic import Field

from league_runtime.section import Section
from league_runtime.units import DAY_S


class FairPlaySettings(Section):
    ban_false_reports: int = Field(default=2, ge=1, le=100)
    ban_window_s: int = Field(default=30 * DAY_S, ge=1, le=3_650 * DAY_S)
    ban_s: int = Field(default=7 * DAY_S, ge=1, le=3_650 * DAY_S)
    max_linked_accounts: int = Field(default=20, ge=1, le=100)
