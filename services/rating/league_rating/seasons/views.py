"""A season as the API shows it."""

from league_contracts import seasons_pb2 as pb
from league_contracts.ladder_table import LADDERS
from league_rating.fold.mining import room_sats
from league_rating.fold.season import Season
from league_rating.record.terms import Group, MiningTerms
from league_rating.seasons.plans import GROUP_NAMES, RANGES, Plan


def season_message(plan: Plan, now_ms: int) -> pb.Season:
    season, status = plan.season, plan.status_at(now_ms)
    eras = [_era(season, number) for number in range(1, season.eras + 1)]
    return pb.Season(
        number=season.number,
        name=plan.name,
        status=status,
        starts_ms=season.starts_ms,
        ends_ms=season.ends_ms,
        weeks=season.weeks,
        week=season.week_at(now_ms) if status == "running" else 0,
        era=season.era_at(now_ms) if status == "running" else 0,
        mining=mining_message(season.mining),
        eras=eras,
        max_cost_sats=sum(_most_mined(era, is_over=plan.opened and era.ends_ms <= now_ms) for era in eras),
        mined_sats=sum(share.mined_sats for era in eras for share in era.shares),
        height=season.height,
    )


def mining_message(terms: MiningTerms) -> pb.MiningPlan:
    groups = [
        pb.MiningGroup(
            id=group.id,
            name=GROUP_NAMES[group.id],
            share_percent=group.share / 100,
            weights=[pb.MiningWeight(game=w.game, mode=w.mode, weight=w.hundredths / 100) for w in group.weights],
        )
        for group in terms.groups
    ]
    return pb.MiningPlan(groups=groups, **{name: getattr(terms, name) for name in RANGES})


def _most_mined(era: pb.Era, is_over: bool) -> int:
    return sum(share.cap_sats if share.rewards and not is_over else share.mined_sats for share in era.shares)


def _era(season: Season, number: int) -> pb.Era:
    return pb.Era(
        number=number,
        starts_ms=season.era_starts_ms(number),
        ends_ms=season.era_starts_ms(number + 1),
        budget_sats=season.mining.budget_sats(number),
        shares=[_share(season, group, number) for group in season.mining.groups],
    )


def _share(season: Season, group: Group, era: int) -> pb.EraShare:
    cap_sats = season.mining.cap_sats(group, era)
    share = pb.EraShare(group=group.id, cap_sats=cap_sats, mined_sats=season.mined_in(era, group.id))
    costs = []
    for weight in group.weights:
        if reward_sats := season.mining.block_sats(weight, era):
            costs.append(reward_sats * LADDERS[weight.game, weight.mode].players_a_side)
            share.rewards.add(game=weight.game, mode=weight.mode, reward_sats=reward_sats, wins=cap_sats // costs[-1])
    share.used_up = bool(costs and cap_sats) and room_sats(season, group.id, cap_sats, era) < min(costs)
    return share
