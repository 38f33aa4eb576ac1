"""`[rating]` in the settings file. A change enters the record when the service starts, and moves no past result."""

from itertools import pairwise
from typing import Annotated, Self

from pydantic import Field, SecretStr, field_validator, model_validator

from league_rating.record.facts import MAX_WEEKS
from league_rating.record.public import POINT
from league_rating.record.score_facts import MAX_TOP, ScoreSettings
from league_rating.record.terms import EloSettings, HashrateTerms, MiningTerms, RaceTerms, SeasonSettings
from league_rating.seasons.plans import DEFAULT_SHARES, DEFAULT_WEIGHTS, first_terms
from league_runtime.refusal import Refusal
from league_runtime.section import Section
from league_runtime.units import DAY_S

Points = Annotated[int, Field(ge=0, le=10_000)]

SCORE_POINTS = (25, 18, 15, 12, 10, 8, 6, 4, 2, 1)
RANKS = {
    "Bronze": (0, 900, 925),
    "Silver": (950, 975, 1000),
    "Gold": (1025, 1050, 1075),
    "Platinum": (1100, 1125, 1150),
    "Diamond": (1175, 1200, 1225),
    "Champion": (1250, 1275, 1300),
    "Grand Champion": (1325, 1375, 1425),
}


class Settings(Section):
    start: int = Field(default=1000, ge=0, le=10_000)
    k: int = Field(default=32, ge=1, le=400)
    provisional_k: int = Field(default=40, ge=1, le=400)
    provisional_results: int = Field(default=5, ge=0, le=1_000)
    # The lead at which a side is expected to score ten times as much as its opponent.
    scale: int = Field(default=400, ge=50, le=4_000)

    rated_pair_limit: int = Field(default=3, ge=1, le=1_000)
    rank_results: int = Field(default=5, ge=1, le=1_000)
    ranks: dict[str, tuple[int, int, int]] = Field(default=RANKS, min_length=1, max_length=20)
    hashrate_win: int = Field(default=3, ge=0, le=1_000)
    hashrate_draw: int = Field(default=2, ge=0, le=1_000)
    hashrate_loss: int = Field(default=1, ge=0, le=1_000)
    hashrate_team: int = Field(default=5, ge=0, le=1_000)
    hashrate_series: int = Field(default=5, ge=0, le=1_000)

    # What a new plan begins with. The board's values replace them.
    season_weeks: int = Field(default=13, ge=1, le=MAX_WEEKS)
    supply_sats: int = 2_100_000
    reward_sats: int = 2_100
    era_days: int = 28
    min_moves: int = 20
    daily_limit: int = 5
    pair_limit: int = 1
    shares: dict[str, float] = DEFAULT_SHARES
    # By group, and then by "GAME MODE".
    weights: dict[str, dict[str, float]] = DEFAULT_WEIGHTS

    race_min_moves: int = Field(default=8, ge=0, le=200)
    race_halfway_week: int = Field(default=5, ge=2, le=MAX_WEEKS)
    race_double_week: int = Field(default=9, ge=1, le=MAX_WEEKS)
    race_account_age_s: int = Field(default=7 * DAY_S, ge=0, le=365 * DAY_S)
    race_history_games: int = Field(default=10, ge=0, le=1_000)
    race_pair_limit: int = Field(default=3, ge=1, le=1_000)
    race_pair_window_s: int = Field(default=DAY_S, ge=1, le=30 * DAY_S)
    race_upset_cap: float = Field(default=2, ge=0, le=1_000)
    race_upset_window_s: int = Field(default=7 * DAY_S, ge=1, le=30 * DAY_S)
    race_flag_losses: int = Field(default=5, ge=1, le=100)
    race_flag_window_s: int = Field(default=7 * DAY_S, ge=1, le=30 * DAY_S)
    race_flag_expected_percent: int = Field(default=75, ge=51, le=100)
    race_reward_games: int = Field(default=10, ge=1, le=1_000)
    race_winner_xp: int = Field(default=1_000, ge=0, le=10**6)
    race_other_xp: int = Field(default=500, ge=0, le=10**6)
    discord_webhook: SecretStr = SecretStr("")

    # The season points of each place in a rated free-for-all of so many. A match keeps those of its start.
    table_points_3: tuple[Points, ...] = Field(default=(6, 3, 1), min_length=3, max_length=3)
    table_points_4: tuple[Points, ...] = Field(default=(8, 5, 3, 1), min_length=4, max_length=4)
    table_points_5: tuple[Points, ...] = Field(default=(10, 7, 5, 3, 1), min_length=5, max_length=5)
    table_points_6: tuple[Points, ...] = Field(default=(12, 9, 7, 5, 3, 1), min_length=6, max_length=6)

    # What each place of a weekly board earns, from the first.
    score_points: tuple[Annotated[int, Field(ge=1, le=10_000)], ...] = Field(default=SCORE_POINTS, min_length=1)
    review_margin_s: float = Field(default=1.5, ge=0, le=3_600)
    review_top: int = Field(default=10, ge=1, le=MAX_TOP)

    @field_validator("ranks")
    @classmethod
    def _ascending(cls, ranks: dict[str, tuple[int, int, int]]) -> dict[str, tuple[int, int, int]]:
        if any(low >= high for low, high in pairwise(rating for tiers in ranks.values() for rating in tiers)):
            raise ValueError("each tier must begin above the one before it")
        return ranks

    @field_validator("discord_webhook")
    @classmethod
    def _web_address(cls, url: SecretStr) -> SecretStr:
        if url.get_secret_value() and not url.get_secret_value().startswith(("https://", "http://")):
            raise ValueError("it is the webhook's URL, which begins with https://")
        return url

    @model_validator(mode="after")
    def _possible_plan(self) -> Self:
        try:
            self.mining_terms()
        except Refusal as refusal:
            raise ValueError(refusal.detail) from None
        return self

    @model_validator(mode="after")
    def _points_within_the_top(self) -> Self:
        if len(self.score_points) > self.review_top:
            raise ValueError("`score_points` has more places than `review_top`, so unreviewed times would earn points")
        return self

    def score_settings(self) -> ScoreSettings:
        return ScoreSettings(self.score_points, round(1000 * self.review_margin_s), self.review_top)

    def mining_terms(self) -> MiningTerms:
        numbers = ("supply_sats", "reward_sats", "era_days", "min_moves", "daily_limit", "pair_limit")
        return first_terms({name: getattr(self, name) for name in numbers}, self.shares, self.weights)

    def elo_settings(self) -> EloSettings:
        return EloSettings(self.start, self.k, self.provisional_k, self.provisional_results, self.scale)

    def season_settings(self) -> SeasonSettings:
        race = RaceTerms(
            min_moves=self.race_min_moves,
            double_week=self.race_double_week,
            account_age_ms=1000 * self.race_account_age_s,
            history_games=self.race_history_games,
            pair_limit=self.race_pair_limit,
            pair_window_ms=1000 * self.race_pair_window_s,
            upset_cap=round(POINT * self.race_upset_cap),
            upset_window_ms=1000 * self.race_upset_window_s,
            flag_losses=self.race_flag_losses,
            flag_window_ms=1000 * self.race_flag_window_s,
            flag_expected_percent=self.race_flag_expected_percent,
            reward_games=self.race_reward_games,
            winner_xp=self.race_winner_xp,
            other_xp=self.race_other_xp,
        )
        hashrate = HashrateTerms(
            self.hashrate_win, self.hashrate_draw, self.hashrate_loss, self.hashrate_series, self.hashrate_team
        )
        return SeasonSettings(self.rated_pair_limit, hashrate, race)
