"""The numbers of the rules about challenges with proposed times. They are part of `[matchmaking]`."""

from pydantic import Field

from league_runtime.section import Section
from league_runtime.units import DAY_S


class ChallengeSettings(Section):
    fixture_times: int = Field(default=3, ge=1, le=10, description="How many times a challenge may propose.")
    fixture_ahead_s: int = Field(default=14 * DAY_S, ge=3_600, le=90 * DAY_S, description="How far ahead they may be.")
    fixture_answer_s: int = Field(default=7 * DAY_S, ge=60, le=90 * DAY_S, description="How long it can be answered.")
    scheduled_duels_per_day: int = Field(default=10, ge=1, le=1_000, description="A player's scheduled 1v1s a day.")
    scheduled_duels_per_opponent: int = Field(default=3, ge=1, le=1_000, description="How many go to one player.")
    fixtures_per_day: int = Field(default=20, ge=1, le=1_000, description="A side's series and team challenges a day.")
    fixtures_pending: int = Field(default=10, ge=1, le=200, description="How many of them may await an answer.")
    fixtures_pending_per_opponent: int = Field(default=3, ge=1, le=200, description="How many from one opponent.")
