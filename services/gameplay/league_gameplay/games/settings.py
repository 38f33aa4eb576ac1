"""The games' tunable numbers. A game copies its own into its setup, and keeps them whatever is configured later."""

from collections.abc import Mapping
from typing import Annotated, Any, Self

from pydantic import Field, ValidationError

from league_runtime.section import Section
from league_runtime.units import DAY_S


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


Sats = Annotated[int, Field(ge=0, le=10**8)]
Price = Annotated[int, Field(ge=10**5, le=10**8)]
Few = Annotated[int, Field(ge=0, le=50)]
Some = Annotated[int, Field(ge=1, le=50)]
Bonus = Annotated[int, Field(ge=0, le=5)]
Percent = Annotated[int, Field(ge=0, le=100)]
# A pleb always costs something.
Discount = Annotated[int, Field(ge=0, le=75)]
Rounds = Annotated[int, Field(ge=1, le=200)]


class HyperNumbers(Numbers):
    hyper_mine_sats: Sats = 500_000
    hyper_dollar_sats: Sats = 2_000_000
    hyper_south_america_sats: Sats = 1_000_000
    hyper_pound_sats: Sats = 500_000
    hyper_euro_sats: Sats = 1_500_000
    hyper_swiss_sats: Sats = 500_000
    hyper_rouble_sats: Sats = 2_000_000
    hyper_yuan_sats: Sats = 3_000_000
    hyper_yen_sats: Sats = 500_000
    hyper_africa_sats: Sats = 3_000_000
    hyper_oceania_sats: Sats = 1_000_000
    hyper_bank_sats: Sats = 1_000_000
    hyper_interest_percent: Percent = 3

    hyper_dollar_percent: Percent = 25
    hyper_south_america_fiat: Few = 2
    hyper_pound_percent: Percent = 10
    hyper_euro_percent: Discount = 20
    hyper_space_defence: Bonus = 1
    hyper_yuan_plebs: Some = 3
    hyper_africa_plebs: Few = 2

    hyper_neutral_plebs: Some = 2
    hyper_start_plebs: Few = 14
    # By seat. `league simulate seats` measures what they do.
    hyper_extra_plebs_2: list[Few] = Field(default=[0, 10], min_length=2, max_length=2)
    hyper_extra_plebs_3: list[Few] = Field(default=[0, 6, 12], min_length=3, max_length=3)
    hyper_extra_plebs_4: list[Few] = Field(default=[0, 4, 6, 8], min_length=4, max_length=4)
    hyper_extra_plebs_5: list[Few] = Field(default=[0, 2, 3, 4, 6], min_length=5, max_length=5)
    hyper_extra_plebs_6: list[Few] = Field(default=[0, 1, 2, 3, 4, 4], min_length=6, max_length=6)

    hyper_territories_a_fiat: Some = 3
    hyper_least_fiat: Few = 3
    hyper_bank_fiat: Few = 2
    hyper_inflation_percent: Percent = 15
    hyper_pleb_fiat: Some = 1
    hyper_maxi_sats: Price = 2_000_000
    hyper_asic_sats: Price = 3_000_000
    hyper_maxi_defence: Bonus = 1
    hyper_asic_attack: Bonus = 1
    hyper_bank_defence: Bonus = 1

    hyper_hand_size: Some = 7
    hyper_card_copies: Some = 2
    hyper_printer_plebs: Few = 8
    hyper_printer_percent: Percent = 50
    hyper_seize_units: Some = 3
    hyper_lost_keys_percent: Percent = 30
    hyper_diamond_defence: Bonus = 1
    hyper_salvador_percent: Percent = 25
    hyper_scam_units: Some = 2
    hyper_pizza_plebs: Few = 3
    hyper_pizza_percent: Percent = 10
    hyper_crystal_fiat: Few = 3
    hyper_dip_percent: Discount = 50

    hyper_round_limit: Rounds = 21
    hyper_short_round_limit: Rounds = 12
    hyper_long_round_limit: Rounds = 30
    hyper_turn_s: int = Field(default=90, ge=1, le=3_600)
    hyper_correspondence_turn_s: int = Field(default=DAY_S, ge=60, le=30 * DAY_S)
    hyper_timeouts: Some = 3
    # Interest compounds, so without these an endless game would outgrow any store.
    hyper_most_rounds: Rounds = 200
    hyper_most_moves: int = Field(default=6_000, ge=1, le=10_000)
    hyper_most_fiat: int = Field(default=500, ge=0, le=1_000)
    hyper_most_sats: int = Field(default=10**9, ge=0, le=10**9)


class GameSettings(
    HyperNumbers, PongNumbers, BlockspaceNumbers, BlockliNumbers, CheckersNumbers, MorrisNumbers, ChessNumbers
):
    """The part of `[gameplay]` that belongs to the games."""
