"""The replay verifier's process."""

from league_replay_verifier import departures
from league_replay_verifier.settings import Settings
from league_runtime.process import run_service
from league_runtime.rules import Rulebook

FEATURES = (departures,)


def main() -> None:
    run_service("replay-verifier", Settings, Rulebook(), *(module.feature for module in FEATURES))
