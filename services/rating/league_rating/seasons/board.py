"""The board plans, opens and changes seasons."""

from collections.abc import Sequence
from dataclasses import replace

import msgspec

from league_contracts import rpc
from league_contracts import seasons_pb2 as pb
from league_contracts.common_pb2 import Done
from league_rating import rules
from league_rating.record.facts import MiningChange
from league_rating.seasons import plans as checks
from league_rating.seasons.plan_store import plan_asked, plans_beside, read_plans
from league_rating.seasons.plans import Plan
from league_rating.seasons.timekeeping import CALENDAR_JOB, open_if_due
from league_rating.seasons.views import season_message
from league_rating.settings import Settings
from league_rating.storage.announcing import hint_season
from league_rating.storage.bulk import as_json
from league_rating.storage.writer import Writer
from league_runtime.caller import Caller
from league_runtime.feature import Feature
from league_runtime.service import Service
from league_runtime.transaction import Transaction

Wish = pb.PlanSeasonRequest | pb.ChangeSeasonRequest | pb.PreviewSeasonRequest

feature = Feature[Settings]()


@feature.command(rpc.PlanSeason)
async def plan_season(tx: Transaction[Settings], _: Caller, request: pb.PlanSeasonRequest) -> pb.Season:
    name, (writer, plans) = checks.checked_name(request.name), await _sit(tx)
    return await _store(writer, replace(_new(plans, request, tx.settings, tx.at.now_ms), name=name))


@feature.command(rpc.ChangeSeason)
async def change_season(tx: Transaction[Settings], _: Caller, request: pb.ChangeSeasonRequest) -> pb.Season:
    writer, plans = await _sit(tx)
    plan = _changed(plan_asked(plans, request.season), plans, request, tx.at.now_ms)
    if request.HasField("name"):
        plan = replace(plan, name=checks.checked_name(request.name))
    if plan.opened:
        await writer.append_now(MiningChange(plan.season.number, plan.season.mining))
    return await _store(writer, plan)


@feature.handle(rpc.PreviewSeason)
async def preview_season(service: Service[Settings], _: Caller, request: pb.PreviewSeasonRequest) -> pb.Season:
    (_books, plans), now_ms = await read_plans(service.db), service.clock.now_ms()
    if request.season:
        return season_message(_changed(plan_asked(plans, request.season), plans, request, now_ms), now_ms)
    return season_message(_new(plans, request, service.settings, now_ms), now_ms)


@feature.command(rpc.OpenSeason)
async def open_season(tx: Transaction[Settings], _: Caller, request: pb.OpenSeasonRequest) -> pb.Season:
    writer, plans = await _sit(tx)
    if (plan := plan_asked(plans, request.season)).opened:
        return season_message(plan, tx.at.now_ms)
    return await _store(writer, _changed(plan, plans, pb.ChangeSeasonRequest(starts_ms=tx.at.now_ms), tx.at.now_ms))


@feature.command(rpc.DropSeasonPlan)
async def drop_plan(tx: Transaction[Settings], _: Caller, request: pb.DropSeasonPlanRequest) -> Done:
    _writer, plans = await _sit(tx)
    if (plan := plan_asked(plans, request.season)).opened:
        raise rules.BLOCK_ZERO.refuse(f"“{plan.name}” has opened, and stays on the record.")
    if plan is not plans[-1]:
        raise rules.BLOCK_ZERO.refuse(f"Seasons are numbered in order. Drop the plan for “{plans[-1].name}” first.")
    await tx.execute("DELETE FROM season_plans WHERE number = $1", plan.season.number)
    hint_season(tx)
    return Done()


async def _sit(tx: Transaction[Settings]) -> tuple[Writer, list[Plan]]:
    """A Block 0 that is due comes first, so that no plan is changed after it."""
    writer = await Writer.of(tx)
    await open_if_due(writer)
    return writer, await plans_beside(tx, writer.books)


def _new(plans: Sequence[Plan], wish: Wish, settings: Settings, now_ms: int) -> Plan:
    starts_ms = wish.starts_ms if wish.HasField("starts_ms") else now_ms
    weeks = wish.weeks if wish.HasField("weeks") else settings.season_weeks
    mining = checks.changed_terms(settings.mining_terms(), wish.mining)
    return Plan("", checks.scheduled(len(plans) + 1, starts_ms, weeks, mining, plans, now_ms))


def _changed(plan: Plan, plans: Sequence[Plan], wish: Wish, now_ms: int) -> Plan:
    season = plan.season
    starts_ms = wish.starts_ms if wish.HasField("starts_ms") else season.starts_ms
    weeks = wish.weeks if wish.HasField("weeks") else season.weeks
    if not plan.opened:
        mining = checks.changed_terms(season.mining, wish.mining)
        return replace(plan, season=checks.scheduled(season.number, starts_ms, weeks, mining, plans, now_ms))
    if (starts_ms, weeks) != (season.starts_ms, season.weeks):
        raise rules.PLAN.refuse("Block 0 has fixed `starts_ms` and `weeks`.")
    mining = checks.changed_while_running(season, wish.mining, now_ms)
    return replace(plan, season=msgspec.structs.replace(season, mining=mining))


async def _store(writer: Writer, plan: Plan) -> pb.Season:
    tx, season = writer.tx, plan.season
    await tx.execute(
        """INSERT INTO season_plans (number, name, starts_ms, weeks, mining) VALUES ($1, $2, $3, $4, $5)
           ON CONFLICT (number) DO UPDATE SET (name, starts_ms, weeks, mining) = ($2, $3, $4, $5)""",
        *(season.number, plan.name, season.starts_ms, season.weeks, as_json(season.mining)),
    )
    await open_if_due(writer)
    tx.wake(CALENDAR_JOB)
    hint_season(tx)
    return season_message((await plans_beside(tx, writer.books))[season.number - 1], tx.at.now_ms)
