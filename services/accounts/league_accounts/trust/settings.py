"""The part of `[accounts]` that is about trust and profiles."""

from typing import Self

from pydantic import Field, model_validator

from league_runtime.section import Section


class TrustSettings(Section):
    # 0 opens rated play to everyone.
    trusted_rank: int = Field(default=50, ge=0)
    max_trust_rank: int = Field(default=100, ge=1, le=10_000)
    trust_per_member_played: int = Field(default=10, ge=0, le=10_000)
    trust_per_member_listed: int = Field(default=15, ge=0, le=10_000)
    trust_per_player_listed: int = Field(default=5, ge=0, le=10_000)
    trust_per_report: int = Field(default=10, ge=0, le=10_000)
    trust_reports_per_season: int = Field(default=3, ge=0, le=1_000)
    player_reports_per_day: int = Field(default=20, ge=1, le=1_000)
    max_opponents: int = Field(default=500, ge=1, le=5_000)
    # These three are in real time.
    profile_refresh_s: int = Field(default=6 * 3_600, ge=60)
    profile_retry_s: int = Field(default=300, ge=1)
    profile_timeout_s: float = Field(default=5, gt=0, le=15)

    @model_validator(mode="after")
    def _members_are_trusted(self) -> Self:
        if self.trusted_rank > self.max_trust_rank:
            raise ValueError("trusted_rank is above max_trust_rank, so nobody could play rated")
        return self
