"""Each week's number of blocks."""

from league_contracts import blockfill_pb2 as pb
from league_contracts import rpc
from league_contracts.score_weeks import Week
from league_replay_verifier.blockfill import rules
from league_replay_verifier.blockfill.engine import TICKS_PER_S
from league_replay_verifier.settings import Settings
from league_runtime.caller import Caller
from league_runtime.database import Queries
from league_runtime.feature import Feature
from league_runtime.refusal import Refusal
from league_runtime.service import Service
from league_runtime.transaction import Transaction

WEEKS_AHEAD = 13
HAS_RUN = "SELECT EXISTS (SELECT FROM runs WHERE week = $1 AND status <> 'rejected')"

feature = Feature[Settings]()


async def blocks_of(db: Queries, week: Week, settings: Settings) -> int:
    blocks: int | None = await db.fetchval("SELECT blocks FROM blockfill_weeks WHERE week = $1", week.id)
    return blocks or settings.blocks


async def hold(tx: Transaction[Settings], week: Week) -> int:
    """The week's blocks, which neither an admin nor a changed setting can alter under a run that is being stored."""
    await tx.execute("INSERT INTO blockfill_weeks VALUES ($1, $2) ON CONFLICT DO NOTHING", week.id, tx.settings.blocks)
    blocks: int = await tx.fetchval("SELECT blocks FROM blockfill_weeks WHERE week = $1 FOR SHARE", week.id)
    return blocks


@feature.handle(rpc.ListBlockfillWeeks)
async def list_weeks(
    service: Service[Settings], _: Caller, request: pb.ListBlockfillWeeksRequest
) -> pb.ListBlockfillWeeksResponse:
    settings, now = service.settings, Week.at(service.clock.now_ms())
    planned = dict(
        map(tuple, await service.db.fetch("SELECT week, blocks FROM blockfill_weeks WHERE week >= $1", now.id))
    )
    weeks = [_message(week, planned.get(week.id, settings.blocks)) for week in map(now.after, range(WEEKS_AHEAD + 1))]
    weeks[0].fixed = await service.db.fetchval(HAS_RUN, now.id)
    return pb.ListBlockfillWeeksResponse(
        items=weeks,
        min_blocks=settings.min_blocks,
        max_blocks=settings.max_blocks,
        max_ticks=settings.max_run_s * TICKS_PER_S,
        max_inputs=settings.max_inputs,
    )


@feature.command(rpc.SetBlockfillWeek)
async def set_week(tx: Transaction[Settings], _: Caller, request: pb.SetBlockfillWeekRequest) -> pb.BlockfillWeek:
    settings, now = tx.settings, Week.at(tx.at.now_ms)
    try:
        week = Week.named(request.id)
    except ValueError:
        raise Refusal(422, f"A week is named by the date of its Monday, such as {now.id}.") from None
    if not now <= week <= now.after(WEEKS_AHEAD):
        raise rules.GOAL.refuse(f"Only this week and the next {WEEKS_AHEAD} can be set.")
    if not settings.min_blocks <= request.blocks <= settings.max_blocks:
        raise rules.GOAL.refuse(f"`blocks` must be from {settings.min_blocks} to {settings.max_blocks}.", status=422)
    changed = await tx.fetchval(
        """INSERT INTO blockfill_weeks VALUES ($1, $2) ON CONFLICT (week) DO UPDATE SET blocks = $2
           WHERE blockfill_weeks.blocks <> $2 RETURNING true""",
        *(week.id, request.blocks),
    )
    fixed = await tx.fetchval(HAS_RUN, week.id)
    if changed and fixed:
        raise rules.GOAL.refuse("This week has a run already, so its number of blocks stays. Set the next week's.")
    tx.hint("ladder:blockfill:week", "terms")
    return _message(week, request.blocks, fixed)


def _message(week: Week, blocks: int, fixed: bool = False) -> pb.BlockfillWeek:
    return pb.BlockfillWeek(id=week.id, starts_ms=week.starts_ms, ends_ms=week.ends_ms, blocks=blocks, fixed=fixed)
