"""The replay verifier's process."""

from league_replay_verifier import departures
from league_replay_verifier.blockfill import app as blockfill
from league_replay_verifier.blockfill import rules as blockfill_rules
from league_replay_verifier.settings import Settings
from league_replay_verifier.tmnf import app as tmnf
from league_replay_verifier.tmnf import rules as tmnf_rules
from league_runtime.process import run_service
from league_runtime.rules import Rulebook

FEATURES = (departures, blockfill, tmnf)
RULEBOOKS = (blockfill_rules, tmnf_rules)


def main() -> None:
    rulebook = Rulebook(rule for module in RULEBOOKS for rule in module.RULES)
    run_service("replay-verifier", Settings, rulebook, *(module.feature for module in FEATURES))
