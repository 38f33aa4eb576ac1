"""The numbers and choices of the formats.

The settings give the league's defaults. A tournament keeps a copy, with its organiser's choices, so that no later
change of a setting reaches it.
"""

from typing import Literal

from pydantic import Field

from league_runtime.section import Section


class Options(Section):
    # An organiser's choices.
    third_place: bool = False
    final_reset: bool = True
    cycles: int = Field(default=1, ge=1, le=3)
    # Of a Swiss. 0 is as many as the field needs.
    rounds: int = Field(default=0, ge=0, le=30)
    group_size: int = Field(default=4, ge=3, le=8)
    group_advance: int = Field(default=2, ge=1, le=4)
    playoff: Literal["single-elimination", "double-elimination"] = "single-elimination"
    heat_size: int = Field(default=4, ge=2, le=16)
    heat_advance: int = Field(default=2, ge=1, le=15)
    blockli_games: int = Field(default=2, ge=1, le=2)
    blockli_separate: bool = False
    blockli_decider: Literal["race", "replays"] = "race"
    lives: int = Field(default=3, ge=1, le=10)
    chips: int = Field(default=16, ge=1, le=1_000)
    streak_limit: int = Field(default=2, ge=2, le=3)
    # Of a clones bracket. 0 is the smallest with two copies each.
    slots: Literal[0, 4, 8, 16, 32, 64] = 0
    carry_over: bool = True
    round_limit: int = Field(default=40, ge=1, le=100)

    # The league's numbers for the classic formats.
    replays: int = Field(default=2, ge=0, le=10)
    disqualifying_no_shows: int = Field(default=2, ge=1, le=10)
    lobby_size: int = Field(default=8, ge=3, le=8)

    # The league's numbers for the survival formats.
    all_in_round: int = Field(default=13, ge=1, le=100)
    flip_factor: int = Field(default=4, ge=1, le=100)
    gsl_final_best_of: Literal[1, 3, 5, 7] = 5
    gsl_decider_best_of: Literal[1, 3, 5] = 3
    gsl_extra_games: int = Field(default=3, ge=0, le=10)
    tiebreak_unit: int = Field(default=1_000, ge=1, le=1_000_000)
    tiebreak_decline_weight: int = Field(default=2, ge=0, le=10)
    tiebreak_rounds: int = Field(default=3, ge=0, le=10)
