"""The numbers of ranked Blockfill runs."""

from typing import Self

from pydantic import Field, model_validator

from league_runtime.section import Section


class BlockfillSettings(Section):
    # For a week that no admin has set.
    blocks: int = Field(100, ge=1, le=1_000)
    min_blocks: int = Field(10, ge=1, le=1_000)
    max_blocks: int = Field(100, ge=1, le=1_000)
    seed_lapse_s: int = Field(10, ge=5, le=600)
    real_time_slack_s: int = Field(20, ge=1, le=600)
    max_run_s: int = Field(1_800, ge=60, le=7_200)
    # The gateway takes a log of 6 characters for each of 50,000.
    max_inputs: int = Field(50_000, ge=1_000, le=50_000)
    runs_per_day: int = Field(2_000, ge=1, le=100_000)
    # Processes in which each copy of the service replays runs.
    workers: int = Field(1, ge=1, le=64)

    @model_validator(mode="after")
    def _blocks_in_range(self) -> Self:
        if not self.min_blocks <= self.blocks <= self.max_blocks:
            raise ValueError("`blocks` must lie between `min_blocks` and `max_blocks`")
        return self
