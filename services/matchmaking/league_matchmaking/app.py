"""The matchmaking service."""

from league_matchmaking import ratings, withdrawals
from league_matchmaking.challenges import app as challenges
from league_matchmaking.duels import feature as duels
from league_matchmaking.invites import absence, answering, looking, offering
from league_matchmaking.invites import reading as invite_reading
from league_matchmaking.queue import joining, lapsing, matcher
from league_matchmaking.queue import reading as queue_reading
from league_matchmaking.rated import bars, news
from league_matchmaking.rules import RULES
from league_matchmaking.settings import Settings
from league_matchmaking.starts import starter
from league_matchmaking.tables import feature as tables
from league_matchmaking.tables import rules as table_rules
from league_runtime.process import run_service
from league_runtime.rules import Rulebook

FEATURES = (
    *(joining, matcher, lapsing, queue_reading, offering, answering, absence, invite_reading, looking),
    *(duels, starter, withdrawals, ratings, news, bars, challenges, tables),
)


def main() -> None:
    run_service(
        "matchmaking", Settings, Rulebook([*RULES, *table_rules.RULES]), *(module.feature for module in FEATURES)
    )
