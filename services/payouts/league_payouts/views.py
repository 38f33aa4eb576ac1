"""Lists and payouts as the API shows them."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from league_contracts import payouts_pb2 as pb
from league_payouts import profiles
from league_payouts.lists import store as lists
from league_payouts.lists.store import PayoutList
from league_payouts.payments import actions
from league_payouts.payments import store as payouts
from league_payouts.payments.payout import Payout
from league_payouts.pots import store as wallets
from league_payouts.real_time import as_rule_ms, real_s
from league_payouts.restores import store as restores
from league_payouts.restores.evidence import FoundPayment
from league_payouts.settings import Settings
from league_runtime.caller import Caller
from league_runtime.database import Queries, Row
from league_runtime.service import Service

MAX_SUSPECTS = 20
COPIED = (
    *("id", "list_id", "player_id", "place", "sats", "status", "waits_for", "detail", "since_ms"),
    *("approved_address", "approved_by", "self_approved", "paid_ms", "doubled", "needs_admin"),
)


def winner(row: Row) -> pb.Winner:
    copied = {name: row[name] for name in ("player_id", "place", "sats", "paid_ms", "self_approved")}
    return pb.Winner(**copied, written_off=row["status"] == "written-off")


async def list_view(db: Queries, settings: Settings, listed: PayoutList) -> pb.PayoutList:
    rows = await db.fetch("SELECT * FROM payout_totals WHERE list_id = $1 AND status <> 'withheld'", listed.id)
    counts, sats = (Counter({row["status"]: row[column] for row in rows}) for column in ("payouts", "sats"))
    totals: dict[str, Any] = {
        "payouts": counts.total() - counts["written-off"],
        **{status: counts[status] for status in ("unapproved", "waiting", "paid")},
        "total_sats": sats.total(),
        "paid_sats": sats["paid"],
    }
    approved = totals["unapproved"] < totals["payouts"]
    if not listed.revision:
        status = "cancelled" if listed.cancelled else "open"
    else:
        status = "paid" if totals["paid"] == totals["payouts"] else "paying" if approved else "unapproved"
    return pb.PayoutList(
        **totals,
        id=listed.id,
        tournament_id=None if listed.season else listed.id,
        season=listed.season,
        name=listed.name,
        status=status,
        revision=listed.revision,
        remainder_sats=listed.pot_sats - totals["total_sats"] if listed.revision and not listed.season else 0,
        wallet=await wallets.view_of(db, listed.pot_id),
        funding=await wallets.funding_of(db, settings, listed.pot_id),
        may_withdraw=(approved or listed.places_lock in ("wanted", "held")) and not await lists.has_sent(db, listed.id),
        listed_ms=listed.listed_ms,
    )


async def payout_views(
    service: Service[Settings], db: Queries, rows: Sequence[Row], admin: Caller | None = None
) -> list[pb.Payout]:
    """Only for the winner and for admins: they hold addresses."""
    addresses = await profiles.views_of(db, [row["player_id"] for row in rows])
    listed = {list_id: await lists.get(db, list_id) for list_id in {row["list_id"] for row in rows}}
    held_pots = {row["pot_id"] for row in rows if admin and row["hold"]}
    evidence = {pot_id: await restores.evidence_of(db, service.settings, pot_id) for pot_id in held_pots}
    views = []
    for payout in await payouts.of_rows(db, rows):
        view = _payout_view(service, payout, listed[payout.list_id], addresses[payout.player_id])
        if admin:
            view.actions.extend(actions.offered(payout, admin, real_s(), service.settings))
            view.needs_other_admin = payout.status != "paid" and actions.needs_other_admin(payout, admin)
        if admin and payout.hold:
            view.hold, view.hold_detail = payout.hold, payout.hold_detail
            suspects = evidence[payout.pot_id].suspects(payout)
            view.suspects.extend(found_view(service, each) for each in suspects[:MAX_SUSPECTS])
        views.append(view)
    return views


def found_view(
    service: Service[Settings], found: FoundPayment, name: str = "", player_id: str | None = None
) -> pb.FoundPayment:
    return pb.FoundPayment(
        **{each: getattr(found, each) for each in ("id", "pot_id", "payment_hash", "msat", "state", "dismissed")},
        name=name,
        created_ms=as_rule_ms(found.created_at_s, service.clock),
        has_receipt=bool(found.preimage),
        player_id=player_id,
    )


def _payout_view(
    service: Service[Settings], payout: Payout, listed: PayoutList, profile: pb.ProfileAddress
) -> pb.Payout:
    shown = next(iter(payout.receipts or reversed(payout.attempts)), None)
    unpaid = payout.current if payout.is_owed else None
    return pb.Payout(
        **{name: getattr(payout, name) for name in COPIED},
        tournament_id=None if listed.season else listed.id,
        season=listed.season,
        name=listed.name,
        profile=profile,
        payment_hash=shown.payment_hash if shown else None,
        preimage=shown.preimage if shown else None,
        fee_msat=shown.fee_msat if shown else 0,
        invoice_expires_ms=as_rule_ms(unpaid.expires_at_s, service.clock) if unpaid else None,
    )
