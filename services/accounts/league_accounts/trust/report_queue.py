"""The admins' queue of player reports."""

from league_accounts.settings import Settings
from league_accounts.trust.reports import tell_admins
from league_accounts.trust.rules import REPORTS
from league_accounts.trust.standings import standings_of
from league_contracts import rpc
from league_contracts import trust_pb2 as pb
from league_contracts.common_pb2 import Done
from league_runtime.caller import Caller
from league_runtime.feature import Feature
from league_runtime.paging import HIGHEST_KEY, Page
from league_runtime.refusal import Refusal
from league_runtime.selection import Selection
from league_runtime.service import Service
from league_runtime.transaction import Transaction

OPEN = "open"
STATUSES = (OPEN, "handled", "dismissed")
FIELDS = (
    *("id", "reporter_id", "target_id", "category", "note", "match_id", "message_id", "quote", "season", "at_ms"),
    *("status", "decided_by", "decided_ms", "decision_reason"),
)

feature = Feature[Settings]()


@feature.handle(rpc.ListPlayerReports)
async def list_reports(
    service: Service[Settings], _: Caller, request: pb.ListPlayerReportsRequest
) -> pb.ListPlayerReportsResponse:
    reports, newest_first = Selection("player_reports"), request.status != OPEN
    reports.within("status", [_checked(request.status)] if request.status else STATUSES)
    if request.target_id:
        reports.among("target_id = {}", request.target_id)
    page = Page.of(request, HIGHEST_KEY if newest_first else 0)
    rows, token = await reports.page(service.db, page, "number", descending=newest_first)
    standings = await standings_of(service.db, {row["target_id"] for row in rows}, service.settings)
    items = [
        pb.PlayerReport(
            **{field: row[field] for field in FIELDS},
            affects_trust=row["number"] in standings[row["target_id"]].reports,
        )
        for row in rows
    ]
    waiting = await service.db.fetchval(f"SELECT count(*) FROM player_reports WHERE status = '{OPEN}'")
    return pb.ListPlayerReportsResponse(items=items, next_page_token=token, open=waiting)


@feature.command(rpc.DecidePlayerReport)
async def decide(tx: Transaction[Settings], caller: Caller, request: pb.DecidePlayerReportRequest) -> Done:
    reopened = _checked(request.status) == OPEN
    target_id = await tx.fetchval(
        """UPDATE player_reports SET status = $2, decided_by = $3, decided_ms = $4, decision_reason = $5
           WHERE id = $1 RETURNING target_id""",
        *(request.id, request.status),
        *((None, None, "") if reopened else (caller.player_id, tx.at.now_ms, request.reason.strip())),
    )
    if target_id is None:
        raise Refusal(404, "No report has this id.")
    tx.hint(f"me:{target_id}", "trust")
    await tell_admins(tx)
    return Done()


def _checked(status: str) -> str:
    if status not in STATUSES:
        raise REPORTS.refuse(f"`status` must be one of {', '.join(STATUSES)}.", status=400)
    return status
