"""The payouts service's process."""

from league_payouts import chores, decisions, desk, ledger_export, metrics, profiles, public, rules, winnings
from league_payouts.lists import alerts, following, seasons, vetting
from league_payouts.payments import paying
from league_payouts.pots import checking, connecting, sandbox, top_ups
from league_payouts.restores import decisions as restore_decisions
from league_payouts.restores import desk as restore_desk
from league_payouts.restores import reconciling
from league_payouts.settings import Settings
from league_runtime.process import run_service

FEATURES = (
    connecting,
    top_ups,
    sandbox,
    following,
    seasons,
    profiles,
    vetting,
    public,
    winnings,
    desk,
    decisions,
    reconciling,
    restore_desk,
    restore_decisions,
    ledger_export,
    metrics,
)
CHORES = {
    chores.FIND_SEASONS: seasons.find_seasons,
    chores.FOLLOW_LIST: following.follow,
    chores.ALERT: alerts.alert,
    chores.ASK_FOR_ADDRESS: profiles.ask_for_address,
    chores.ASK_EARNERS: profiles.ask_earners,
    chores.ASK_WINNERS: profiles.ask_winners,
    chores.CHECK_WALLET: checking.check,
    chores.RECONCILE: reconciling.reconcile,
    chores.PAY: paying.advance,
}


def main() -> None:
    run_service("payouts", Settings, rules.RULES, chores.doing(CHORES), *(module.feature for module in FEATURES))
