"""The numbers of the casual cups."""

from typing import Annotated, Literal
from zoneinfo import available_timezones

from pydantic import Field, field_validator

from league_runtime.section import Section

Weekday = Literal["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"]
CupGame = Literal["fc27", "chess", "rocket-league", "aoe2"]
RegionId = Annotated[str, Field(pattern="^[a-z0-9][a-z0-9-]{0,39}$")]


class CupSettings(Section):
    # A game that is left out has no cups.
    cup_days: dict[CupGame, Weekday] = Field(
        {"fc27": "Friday", "chess": "Saturday", "rocket-league": "Saturday", "aoe2": "Sunday"}
    )
    cup_regions: dict[RegionId, str] = Field({"eu": "Europe/Berlin", "us": "America/New_York"}, max_length=12)
    # Clocks are changed before 4, so each day has this hour exactly once.
    cup_hour: int = Field(20, ge=4, le=23)
    cup_notice_s: int = Field(2 * 86_400, ge=60, le=30 * 86_400)
    cup_first_places: int = Field(4, ge=2, le=64)
    cup_most_places: int = Field(16, ge=2, le=64)
    cup_lobby_step: int = Field(8, ge=2, le=64)
    cup_lobby_most_places: int = Field(40, ge=2, le=256)
    cup_no_growth_s: int = Field(3_600, ge=0, le=86_400)
    cup_evening_most: int = Field(5, ge=2, le=8)
    cup_round_robin_most: int = Field(8, ge=2, le=16)
    cup_pause_s: int = Field(86_400, ge=60, le=30 * 86_400)
    cup_round_s: int = Field(2 * 86_400, ge=86_400, le=14 * 86_400)
    cup_bracket_round_s: int = Field(36 * 3_600, ge=86_400, le=14 * 86_400)
    cup_limit_s: int = Field(14 * 86_400, ge=86_400, le=90 * 86_400)
    cup_times: int = Field(3, ge=1, le=10)
    cup_proposals: int = Field(10, ge=1, le=100)
    cup_answer_s: int = Field(12 * 3_600, ge=60, le=7 * 86_400)
    cup_round_margin_s: int = Field(2 * 3_600, ge=0, le=12 * 3_600)
    # A match's time is fixed this long ahead, which is when its check-in opens.
    cup_lead_s: int = Field(600, ge=0, le=6 * 3_600)

    @field_validator("cup_regions")
    @classmethod
    def _zones_exist(cls, regions: dict[str, str]) -> dict[str, str]:
        if unknown := set(regions.values()) - available_timezones():
            raise ValueError(f"“{min(unknown)}” is no time zone. Name one such as Europe/Berlin")
        return regions
