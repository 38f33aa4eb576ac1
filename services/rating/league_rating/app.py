"""The rating service."""

from league_rating import careers, effects, intake, outlooks, rated_play, rule_values
from league_rating.ladders import history, standings
from league_rating.race import fair_play, programme, weekly_posts
from league_rating.race import reading as races
from league_rating.record import publishing, reports, signing
from league_rating.rules import RULES
from league_rating.scores import attempts, boards, entering, windows
from league_rating.seasons import blocks, board, points, review, timekeeping
from league_rating.seasons import reading as seasons
from league_rating.settings import Settings
from league_rating.storage import rebuilding
from league_runtime.process import run_service

FEATURES = (
    *(intake, publishing, rebuilding, standings, history, rated_play, outlooks, effects, careers, rule_values),
    *(seasons, blocks, board, review, timekeeping, races, programme, fair_play, weekly_posts),
    *(entering, boards, attempts, windows, reports, signing, points),
)


def main() -> None:
    run_service("rating", Settings, RULES, *(module.feature for module in FEATURES))
