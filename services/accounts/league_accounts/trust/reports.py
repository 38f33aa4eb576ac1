"""Reporting a player."""

import re
from collections.abc import AsyncIterator

from prometheus_client import Counter

from league_accounts import store
from league_accounts.rules import DELETE
from league_accounts.settings import Settings
from league_accounts.trust.rules import REPORTS
from league_contracts import rpc
from league_contracts import trust_pb2 as pb
from league_contracts.seasons_pb2 import SeasonChanged
from league_runtime.caller import Caller
from league_runtime.feature import Feature
from league_runtime.ids import new_id
from league_runtime.service import Service
from league_runtime.transaction import Transaction
from league_runtime.units import DAY_MS

CATEGORIES = ("cheating", "abuse", "spam", "profile", "other")
SUBJECT_ID = re.compile(r"[\w-]*", re.ASCII)

FILED = Counter("league_player_reports", "Reports about players", ["category"])
for _category in CATEGORIES:
    FILED.labels(_category)

feature = Feature[Settings]()


@feature.consume(SeasonChanged)
async def note_season(tx: Transaction[Settings], event: SeasonChanged) -> None:
    await tx.execute("INSERT INTO report_seasons VALUES ($1) ON CONFLICT DO NOTHING", event.number)


@feature.command(rpc.ReportPlayer)
async def report(tx: Transaction[Settings], caller: Caller, request: pb.ReportPlayerRequest) -> pb.PlayerReportReceipt:
    _check_form(request, caller.player_id)
    reporter, target = await store.lock_pair(tx, caller, request.id)
    if target.deleted:
        raise DELETE.refuse("This player has deleted their account.", status=404)
    await _check_pace(tx, reporter.id)
    season = await tx.fetchval("SELECT coalesce(max(number), 0) FROM report_seasons")
    # A reporter costs a target only once, so a repeat spends none of their allowance.
    within_allowance = await tx.fetchval(
        """SELECT count(*) FILTER (WHERE season = $3) < $4
              AND count(*) FILTER (WHERE target_id = $2 AND status <> 'dismissed') = 0
           FROM player_reports WHERE reporter_id = $1 AND within_allowance""",
        *(reporter.id, target.id, season, tx.settings.trust_reports_per_season),
    )
    report_id = new_id()
    await tx.execute(
        """INSERT INTO player_reports (reporter_id, target_id, category, note, match_id, message_id, quote,
                                       season, within_allowance, at_ms, id)
           VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11)""",
        *(reporter.id, target.id, request.category, request.note.strip(), request.match_id, request.message_id),
        *(request.quote, season, within_allowance, tx.at.now_ms, report_id),
    )
    FILED.labels(request.category).inc()
    await tell_admins(tx)
    return pb.PlayerReportReceipt(id=report_id, within_allowance=within_allowance)


async def tell_admins(tx: Transaction[Settings]) -> None:
    """The target gets no hint, whose timing would point to the reporter."""
    for row in await tx.fetch("SELECT id FROM players WHERE roles <> '{}' AND 'admin' = ANY(roles)"):
        tx.hint(f"me:{row['id']}", "player-reports")


@feature.export("player_reports")
async def export_reports(service: Service[Settings], player_id: str) -> AsyncIterator[object]:
    """Only those by the player. The wording of one about them would give its author away."""
    for row in await service.db.fetch(
        """SELECT target_id, category, note, match_id, message_id, quote, season, at_ms, status
           FROM player_reports WHERE reporter_id = $1 ORDER BY number""",
        player_id,
    ):
        yield dict(row)


@feature.eraser()
async def erase_words(tx: Transaction[Settings], player_id: str) -> None:
    """The reports stay, or deleting an account would shed them and renew its allowance."""
    await tx.execute("UPDATE player_reports SET note = '' WHERE reporter_id = $1", player_id)
    await tx.execute("UPDATE player_reports SET quote = '' WHERE target_id = $1", player_id)


def _check_form(request: pb.ReportPlayerRequest, reporter_id: str) -> None:
    if request.id == reporter_id:
        raise REPORTS.refuse("You cannot report yourself.", status=400)
    if request.category not in CATEGORIES:
        raise REPORTS.refuse(f"`category` must be one of {', '.join(CATEGORIES)}.", status=400)
    if request.category == "other" and not request.note.strip():
        raise REPORTS.refuse("Say what happened, so that an admin can look into it.", status=400)
    for field in ("match_id", "message_id"):
        if not SUBJECT_ID.fullmatch(getattr(request, field)):
            raise REPORTS.refuse(f"`{field}` must be an id, not an address or other text.", status=400)


async def _check_pace(tx: Transaction[Settings], reporter_id: str) -> None:
    most = tx.settings.player_reports_per_day
    select = "SELECT at_ms FROM player_reports WHERE reporter_id = $1 ORDER BY number DESC OFFSET $2 LIMIT 1"
    oldest_ms = await tx.fetchval(select, reporter_id, most - 1)
    if oldest_ms is not None and tx.at.now_ms < oldest_ms + DAY_MS:
        detail = f"You have sent {most} reports within a day. The admins have them all; send this one later."
        raise REPORTS.refuse(detail, status=429, until_ms=oldest_ms + DAY_MS)
