"""The clans' part of `[accounts]`."""

from typing import Self

from pydantic import Field, model_validator

from league_runtime.section import Section


class ClanSettings(Section):
    min_clan_tag_length: int = Field(default=2, ge=1, le=8)
    max_clan_tag_length: int = Field(default=4, ge=1, le=8)
    max_clan_description_length: int = Field(default=300, ge=1, le=2_000)
    max_clan_members: int = Field(default=200, ge=1, le=1_000)
    # Of each: invitations that a clan has out, and requests that wait for it.
    max_open_clan_approaches: int = Field(default=100, ge=1, le=1_000)
    clan_approaches_a_day: int = Field(default=100, ge=1, le=10_000)
    clan_foundings_a_day: int = Field(default=3, ge=1, le=1_000)
    lineup_substitutes: int = Field(default=5, ge=0, le=100)

    @model_validator(mode="after")
    def _some_tag_fits(self) -> Self:
        if self.min_clan_tag_length > self.max_clan_tag_length:
            raise ValueError("min_clan_tag_length may not exceed max_clan_tag_length")
        return self
