"""The numbers by which the fold decides. They enter the record too, so that an outsider has them."""

from typing import Annotated

from msgspec import Meta

from league_rating.record.public import Amount, Positive, Public, Word

# Shares are kept in hundredths of a percent, and weights in hundredths.
WHOLE_SHARE = 10_000
WHOLE_WEIGHT = 100


class EloSettings(Public, frozen=True, tag="elo-settings"):
    start: Annotated[int, Meta(ge=0, le=10**6)]
    k: Annotated[int, Meta(ge=1, le=10**6)]
    provisional_k: Annotated[int, Meta(ge=1, le=10**6)]
    provisional_results: Amount
    scale: Positive


class HashrateTerms(Public, frozen=True):
    win: Amount
    draw: Amount
    loss: Amount
    series: Amount
    team: Amount = 0


class RaceTerms(Public, frozen=True):
    min_moves: Amount
    double_week: Positive
    account_age_ms: Amount
    history_games: Amount
    pair_limit: Amount
    pair_window_ms: Positive
    # In millionths.
    upset_cap: Amount
    upset_window_ms: Positive
    flag_losses: Positive
    flag_window_ms: Positive
    flag_expected_percent: Positive
    reward_games: Positive
    winner_xp: Amount
    other_xp: Amount


class SeasonSettings(Public, frozen=True, tag="season-settings"):
    rated_pair_limit: Amount
    hashrate: HashrateTerms
    race: RaceTerms


class Weight(Public, frozen=True):
    game: Word
    mode: Word
    hundredths: Amount


class Group(Public, frozen=True):
    id: Word
    share: Annotated[int, Meta(ge=0, le=WHOLE_SHARE)]
    weights: tuple[Weight, ...]


class MiningTerms(Public, frozen=True):
    supply_sats: Amount
    reward_sats: Amount
    era_days: Positive
    min_moves: Amount
    daily_limit: Amount
    pair_limit: Amount
    groups: tuple[Group, ...]

    def weight_of(self, game: str, mode: str) -> tuple[Group, Weight] | None:
        for group in self.groups:
            for weight in group.weights:
                if weight.game == game and weight.mode == mode and weight.hundredths:
                    return group, weight
        return None

    def budget_sats(self, era: int) -> int:
        return self.supply_sats >> era

    def cap_sats(self, group: Group, era: int) -> int:
        return self.supply_sats * group.share // (WHOLE_SHARE << era)

    def block_sats(self, weight: Weight, era: int) -> int:
        return self.reward_sats * weight.hundredths // (WHOLE_WEIGHT << (era - 1))
