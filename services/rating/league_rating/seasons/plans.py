"""Checks what the board asks for, and names the field that is impossible."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from league_contracts import seasons_pb2 as pb
from league_contracts.ladder_table import LADDERS, PERMANENT_GAMES
from league_rating import rules
from league_rating.fold.season import Season
from league_rating.record.facts import MAX_WEEKS
from league_rating.record.public import WEEK_MS
from league_rating.record.terms import WHOLE_SHARE, WHOLE_WEIGHT, Group, MiningTerms, Weight

GROUP_NAMES = {"chess": "Chess", "rocket-league": "Rocket League", "fc": "EA Sports FC", "board-games": "Board games"}
DEFAULT_SHARES = {"chess": 32.0, "rocket-league": 36.0, "fc": 22.0, "board-games": 10.0}
DEFAULT_WEIGHTS: dict[str, dict[str, float]] = {
    "chess": {"chess blitz": 1, "chess rapid": 1.5, "chess daily": 2},
    "rocket-league": {"rocket-league 1v1": 1, "rocket-league 2v2": 1, "rocket-league 3v3": 1},
    "fc": {"fc26 1v1": 1, "fc26 2v2": 1, "fc27 1v1": 1, "fc27 2v2": 1},
    "board-games": {
        "blockli blitz": 1,
        "blockli rapid": 1.5,
        "blockli correspondence": 2,
        "morris correspondence": 2,
        "checkers correspondence": 2,
    },
}
RANGES = {
    "supply_sats": (0, 10**12),
    "reward_sats": (1, 10**10),
    "era_days": (1, 7 * MAX_WEEKS),
    "min_moves": (0, 200),
    "daily_limit": (0, 1_000),
    "pair_limit": (0, 1_000),
}
FIXED_AT_BLOCK_ZERO = ("supply_sats", "reward_sats", "era_days")
MAX_WEIGHT = 100
MAX_ERAS = 60
MAX_NAME_LENGTH = 60
MAX_AHEAD_WEEKS = 260


@dataclass(frozen=True)
class Plan:
    name: str
    # As it opens, or from Block 0 on as the record has it.
    season: Season
    opened: bool = False

    def status_at(self, now_ms: int) -> str:
        if not self.opened:
            return "planned"
        return "review" if self.season.stage == "running" and now_ms >= self.season.ends_ms else self.season.stage


def first_terms(
    numbers: Mapping[str, int], shares: Mapping[str, float], weights: Mapping[str, Mapping[str, float]]
) -> MiningTerms:
    """The settings as a plan. A group that they leave out keeps its default."""
    wish = pb.MiningPlan()
    for name, value in numbers.items():
        setattr(wish, name, _in_range(name, value))
    for group_id in {**GROUP_NAMES, **shares, **weights}:
        group = wish.groups.add(id=group_id, share_percent=shares.get(group_id, DEFAULT_SHARES.get(group_id, 0)))
        for ladder, weight in weights.get(group_id, DEFAULT_WEIGHTS.get(group_id, {})).items():
            game, _, mode = ladder.partition(" ")
            group.weights.add(game=game, mode=mode, weight=weight)
    return changed_terms(MiningTerms(0, 1, 1, 0, 0, 0, ()), wish)


def changed_terms(old: MiningTerms, wish: pb.MiningPlan) -> MiningTerms:
    named = {field.name for field, _ in wish.ListFields()}
    numbers = {name: _in_range(name, getattr(wish, name)) for name in RANGES if name in named}
    if len({group.id for group in wish.groups}) < len(wish.groups):
        raise rules.PLAN.refuse("`groups` names a group twice.", status=422)
    groups = {group.id: group for group in old.groups}
    groups |= {group.id: _changed_group(groups.get(group.id, Group(group.id, 0, ())), group) for group in wish.groups}
    if (total := sum(group.share for group in groups.values())) > WHOLE_SHARE:
        detail = f"`share_percent`: the shares total {total / 100:g} %, and may total at most 100 %."
        raise rules.SHARE.refuse(detail, status=422)
    ladders = [(weight.game, weight.mode) for group in groups.values() for weight in group.weights]
    for game, mode in ladders:
        if ladders.count((game, mode)) > 1:
            raise rules.PLAN.refuse(
                f"`weights` has {game} {mode} twice. Give it a weight of 0 in one group.", status=422
            )
    return replace(old, groups=tuple(groups.values()), **numbers)


def checked_name(name: str) -> str:
    name = " ".join(name.split())
    if not 1 <= len(name) <= MAX_NAME_LENGTH or not name.replace("\u200d", "").isprintable():
        raise rules.BLOCK_ZERO.refuse(f"`name` must have 1 to {MAX_NAME_LENGTH} printable characters.", status=422)
    return name


def scheduled(
    number: int, starts_ms: int, weeks: int, mining: MiningTerms, plans: Sequence[Plan], now_ms: int
) -> Season:
    """The season, if it fits between the others."""
    if not 1 <= weeks <= MAX_WEEKS:
        raise rules.BLOCK_ZERO.refuse(f"`weeks` must be from 1 to {MAX_WEEKS}.", status=422)
    if not now_ms <= starts_ms <= now_ms + MAX_AHEAD_WEEKS * WEEK_MS:
        detail = f"`starts_ms`: Block 0 must lie ahead, by at most {MAX_AHEAD_WEEKS} weeks. Leave it out to open now."
        raise rules.BLOCK_ZERO.refuse(detail, status=422)
    season = Season.opening(number, starts_ms, weeks, mining)
    if season.eras > MAX_ERAS:
        raise rules.HALVING.refuse(f"`era_days` gives {season.eras} eras, and {MAX_ERAS} is the most.", status=422)
    for other in plans:
        if other.season.number < number and starts_ms < other.season.ends_ms:
            detail = f"`starts_ms`: Block 0 would come before the end of “{other.name}”. Seasons cannot overlap."
            raise rules.BLOCK_ZERO.refuse(detail, until_ms=other.season.ends_ms)
        if other.season.number > number and season.ends_ms > other.season.starts_ms:
            detail = f"`starts_ms` and `weeks`: it would end after Block 0 of “{other.name}”. Seasons cannot overlap."
            raise rules.BLOCK_ZERO.refuse(detail)
    return season


def changed_while_running(season: Season, wish: pb.MiningPlan, now_ms: int) -> MiningTerms:
    new = changed_terms(season.mining, wish)
    if new == season.mining:
        return new
    if not season.runs_at(now_ms):
        raise rules.CHANGES.refuse("The season has ended, so `mining` cannot change any more.")
    for name in FIXED_AT_BLOCK_ZERO:
        if getattr(new, name) != getattr(season.mining, name):
            raise rules.PLAN.refuse(f"Block 0 has fixed `{name}`. Weights, shares and limits can still change.")
    era = season.era_at(now_ms)
    for group in new.groups:
        if (mined := season.mined_in(era, group.id)) > new.cap_sats(group, era):
            raise rules.SHARE.refuse(
                f"`share_percent`: {GROUP_NAMES[group.id]} has mined {mined:,} sats in this era, which is more than "
                f"{group.share / 100:g} % of it. Set its weights to 0 to stop it mining."
            )
    return new


def _in_range(name: str, value: int) -> int:
    low, high = RANGES[name]
    if not low <= value <= high:
        raise rules.PLAN.refuse(f"`{name}` must be from {low:,} to {high:,}.", status=422)
    return value


def _changed_group(old: Group, group: pb.MiningGroup) -> Group:
    if group.id not in GROUP_NAMES:
        raise rules.PLAN.refuse(f"`groups`: a group's `id` is one of {', '.join(GROUP_NAMES)}.", status=422)
    share = old.share
    if group.HasField("share_percent"):
        share = _hundredths(group.share_percent, 100, f"`share_percent` of {GROUP_NAMES[group.id]}")
    weights = {(each.game, each.mode): each for each in old.weights}
    for each in group.weights:
        if not (ladder := LADDERS.get((each.game, each.mode))):
            raise rules.PLAN.refuse(f"`weights`: “{each.game:.40} {each.mode:.40}” is not a ladder.", status=422)
        if each.game in PERMANENT_GAMES:
            raise rules.PLAN.refuse(f"`weights`: {ladder.game_name} is outside all seasons.", status=422)
        field = f"`weight` of {ladder.game_name} {each.mode}"
        weights[each.game, each.mode] = Weight(each.game, each.mode, _hundredths(each.weight, MAX_WEIGHT, field))
    return Group(group.id, share, tuple(each for each in weights.values() if each.hundredths))


def _hundredths(value: float, most: int, field: str) -> int:
    if not 0 <= value <= most or abs(value * WHOLE_WEIGHT - round(value * WHOLE_WEIGHT)) > 1e-6:
        raise rules.PLAN.refuse(f"{field} must be from 0 to {most}, with at most two decimals.", status=422)
    return round(value * WHOLE_WEIGHT)
