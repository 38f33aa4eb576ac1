"""The rating service."""

from league_rating import history, intake, ladders, record
from league_rating.rules import RULES
from league_rating.settings import Settings
from league_runtime.process import run_service


def main() -> None:
    run_service("rating", Settings, RULES, intake.feature, ladders.feature, history.feature, record.feature)
