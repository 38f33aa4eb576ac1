"""What a player is told of their payout."""

from league_contracts.inbox_pb2 import Notice, NoticeRaised
from league_payouts.payments.payout import Payout


def notice(player_id: str, kind: str, subject: str, now_ms: int, name: str = "") -> NoticeRaised:
    """Without a kind, it takes back what was told about the subject."""
    return NoticeRaised(
        player_id=player_id, notice=Notice(kind=kind, subject_id=subject, at_ms=now_ms), subject_name=name
    )


def notices_for(before: Payout, after: Payout, now_ms: int) -> list[NoticeRaised]:
    kind = _kind(after)
    return [] if kind == _kind(before) else [notice(after.player_id, kind, f"{after.id}:payout", now_ms)]


def _kind(payout: Payout) -> str:
    if payout.status == "paid":
        return "payout-paid"
    if payout.waits_for == "no-address":
        return "payout-no-address"
    return "payout-waiting" if payout.status == "waiting" else ""
