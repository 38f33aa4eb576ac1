"""The games' tunable numbers. A game copies its own into its setup, and keeps them whatever is configured later."""

from collections.abc import Mapping
from typing import Any, Self

from pydantic import Field, ValidationError

from league_runtime.section import Section


class Numbers(Section):
    """One game's share of the settings."""

    @classmethod
    def copied_from(cls, settings: "GameSettings") -> dict[str, Any]:
        return {name: getattr(settings, name) for name in cls.model_fields}

    @classmethod
    def stored_in(cls, setup: Mapping[str, Any], *other_keys: str) -> Self:
        """A missing number has its default. Raises `ValueError` for a wrong one, or for an unknown key."""
        try:
            return cls.model_validate({key: setup[key] for key in setup if key not in other_keys}, strict=True)
        except ValidationError as error:
            first = error.errors()[0]
            problem = "this game has no such key" if first["type"] == "extra_forbidden" else first["msg"].lower()
            raise ValueError(f"`{first['loc'][0]}` in the setup: {problem}.") from None


class ChessNumbers(Numbers):
    chess_repetitions: int = Field(default=3, ge=2, le=100)
    chess_quiet_moves: int = Field(default=50, ge=1, le=500)


class MorrisNumbers(Numbers):
    # Twelve each would fill the board.
    morris_men: int = Field(default=9, ge=3, le=11)
    morris_flying_men: int = Field(default=3, ge=3, le=11)
    morris_repetitions: int = Field(default=3, ge=2, le=100)
    morris_quiet_moves: int = Field(default=50, ge=1, le=500)


class CheckersNumbers(Numbers):
    checkers_repetitions: int = Field(default=3, ge=2, le=100)
    checkers_quiet_moves: int = Field(default=25, ge=1, le=500)


class BlockliNumbers(Numbers):
    blockli_blocks: int = Field(default=10, ge=0, le=32)
    # From three, so that the warning comes with a position that has in fact been repeated.
    blockli_repetitions: int = Field(default=21, ge=3, le=100)
    blockli_quiet_moves: int = Field(default=100, ge=1, le=500)
    blockli_race_weight: float = Field(default=1.5, ge=0, le=10)


class BlockspaceNumbers(Numbers):
    blockspace_copies: int = Field(default=2, ge=1, le=10)
    # A move names its rung with one digit.
    blockspace_ladder: int = Field(default=5, ge=1, le=10)
    blockspace_top_rung: int = Field(default=4, ge=0, le=100)
    blockspace_fuse_turns: int = Field(default=2, ge=1, le=100)
    blockspace_passes: int = Field(default=14, ge=1, le=500)


class PongNumbers(Numbers):
    """Whatever is chosen within these ranges fits on the field."""

    pong_points: int = Field(default=21, ge=1, le=100)
    pong_lead: int = Field(default=2, ge=1, le=10)
    # Each is stored for ever, and two programs need never miss.
    pong_most_contacts: int = Field(default=5_000, ge=10, le=10_000)
    pong_width: int = Field(default=160_000, ge=100_000, le=300_000)
    pong_height: int = Field(default=90_000, ge=60_000, le=150_000)
    pong_half_length: int = Field(default=9_000, ge=1_000, le=25_000)
    pong_paddle_speed: int = Field(default=2_400, ge=100, le=20_000)
    pong_ball_radius: int = Field(default=1_200, ge=200, le=3_000)
    pong_ball_speed: int = Field(default=1_000, ge=300, le=10_000)
    pong_ball_speed_step: int = Field(default=60, ge=0, le=1_000)
    pong_ball_top_speed: int = Field(default=2_600, ge=300, le=10_000)
    pong_event_cycle: int = Field(default=21, ge=9, le=100)
    pong_halving_points: int = Field(default=2, ge=1, le=10)
    pong_brrr_percent: int = Field(default=150, ge=100, le=300)
    pong_difficulty_half_length: int = Field(default=6_000, ge=1_000, le=25_000)
    pong_tax_half_length: int = Field(default=9_000, ge=1_000, le=25_000)
    pong_gap_half_length: int = Field(default=18_000, ge=4_000, le=25_000)
    pong_obstacle_speed: int = Field(default=400, ge=0, le=5_000)
    pong_work_growth: int = Field(default=1_500, ge=0, le=10_000)
    pong_work_half_length: int = Field(default=18_000, ge=1_000, le=25_000)
    pong_job_centre_s: int = Field(default=1, ge=1, le=5)
    # A round trip of 300 ms, and a hiccup besides. It buys no reach.
    pong_grace_ms: int = Field(default=1_000, ge=300, le=10_000)
    pong_break_ms: int = Field(default=1_200, ge=0, le=10_000)
    pong_announcement_ms: int = Field(default=3_000, ge=0, le=10_000)
    pong_countdown_ms: int = Field(default=3_000, ge=0, le=10_000)
    pong_first_serve_s: int = Field(default=60, ge=1, le=3_600)
    pong_absence_s: int = Field(default=30, ge=10, le=3_600)


class GameSettings(PongNumbers, BlockspaceNumbers, BlockliNumbers, CheckersNumbers, MorrisNumbers, ChessNumbers):
    """The part of `[gameplay]` that belongs to the games."""
