"""The numbers on the Rules page that the board decides, or that follow from others."""

from collections.abc import Mapping

from league_contracts.ladder_table import LADDERS
from league_rating.fold.elo import unexpected
from league_rating.record.public import POINT
from league_rating.record.terms import MiningTerms
from league_rating.seasons.plan_store import read_plans
from league_rating.seasons.plans import GROUP_NAMES, RANGES
from league_rating.settings import Settings
from league_runtime.feature import Feature
from league_runtime.rules import counted
from league_runtime.service import Service

WINS = ((1300, 1300), (1200, 1450), (1450, 1200), (1350, 1450), (1800, 1200))
DRAW = (1200, 1450)

feature = Feature[Settings]()


@feature.rule_values()
async def in_force(service: Service[Settings]) -> Mapping[str, object]:
    settings, (_, plans), now_ms = service.settings, await read_plans(service.db), service.clock.now_ms()
    plan = next((each for each in plans if each.status_at(now_ms) in ("running", "planned")), None)
    if plan is None:
        whose = "No season is running or planned, so the values here are those with which a plan begins."
    elif plan.opened:
        whose = f"The values here are in force in “{plan.name}”."
    else:
        whose = f"The values here are the board's plan for “{plan.name}”."
    draw = unexpected(DRAW[1] - DRAW[0], settings.scale) / POINT
    return _of_mining(plan.season.mining if plan else settings.mining_terms()) | {
        "whose_values": whose,
        "last_week": plan.season.weeks if plan else settings.season_weeks,
        "ranks": "; ".join(f"{name} {', '.join(map(str, tiers))}" for name, tiers in settings.ranks.items()),
        "win_examples": "; ".join(
            f"{own} over {other} gives {unexpected(other - own, settings.scale, 2 * POINT) / POINT:.3f}"
            for own, other in WINS
        ),
        "draw_example": f"{DRAW[0]} against {DRAW[1]} gives {draw:.3f} and {1 - draw:.3f}",
    }


def _of_mining(terms: MiningTerms) -> dict[str, object]:
    by_game: dict[str, list[str]] = {}
    for weight in (weight for group in terms.groups for weight in group.weights):
        name = LADDERS[weight.game, weight.mode].game_name
        by_game.setdefault(name, []).append(f"{weight.mode} {weight.hundredths / 100:g}")
    return {name: getattr(terms, name) for name in RANGES} | {
        "daily_blocks": counted(terms.daily_limit, "block"),
        "pair_blocks": counted(terms.pair_limit, "block"),
        "weights": "; ".join(f"{name} {', '.join(modes)}" for name, modes in by_game.items()) or "none",
        "shares": ", ".join(f"{GROUP_NAMES[group.id]} {group.share / 100:g} %" for group in terms.groups),
    }
