"""Whether a wallet holds enough, and whether it holds what the ledger says."""

from collections.abc import Sequence

from league_contracts.payouts_pb2 import Funding
from league_payouts.settings import Settings

# Stands for the league's wallet wherever a pot's id is expected.
LEAGUE = "league"


def fee_margin_sats(sats: int, settings: Settings) -> int:
    return max(-(-sats * settings.fee_margin_percent // 100), settings.fee_margin_min_sats)


def funding(due: Sequence[int], wallet_status: str | None, held_sats: int | None, settings: Settings) -> Funding:
    """`due` has the sats of each payment to come. `held_sats` is None until the wallet has first answered."""
    fee_sats = sum(fee_margin_sats(sats, settings) for sats in due if sats)
    unread = wallet_status == "checking" and held_sats is None
    missing_sats = 0 if unread else max(0, sum(due) + fee_sats - max(0, held_sats or 0))
    if not any(due):
        status = "covered"
    elif wallet_status is None:
        status = "no-wallet"
    elif wallet_status != "connected":
        status = "unknown"
    else:
        status = "short" if missing_sats else "covered"
    return Funding(status=status, due_sats=sum(due), fee_sats=fee_sats, missing_sats=missing_sats)


def unexplained_msat(balance_msat: int, ledger_msat: int, in_flight_sats: Sequence[int], settings: Settings) -> int:
    """What has come in (above 0) or gone out (below 0) that no payment with an open outcome accounts for."""
    difference = balance_msat - ledger_msat
    in_flight_msat = 1000 * sum(sats + fee_margin_sats(sats, settings) for sats in in_flight_sats)
    return difference if difference >= 0 else min(0, difference + in_flight_msat)
