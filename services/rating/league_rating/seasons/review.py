"""The season review."""

from league_contracts import rpc
from league_contracts import seasons_pb2 as pb
from league_rating import rules
from league_rating.fold.season import Season
from league_rating.record.facts import BlockVoided, ReviewClosed
from league_rating.seasons import pairs
from league_rating.seasons.blocks import read_block
from league_rating.seasons.plan_store import plan_asked, plans_beside
from league_rating.seasons.views import season_message
from league_rating.settings import Settings
from league_rating.storage import tables
from league_rating.storage.writer import Writer
from league_runtime.caller import Caller
from league_runtime.feature import Feature
from league_runtime.refusal import Refusal, Unavailable
from league_runtime.transaction import Transaction

feature = Feature[Settings](pairs.feature)


@feature.command(rpc.VoidBlock)
async def void_block(tx: Transaction[Settings], _: Caller, request: pb.VoidBlockRequest) -> pb.Block:
    if not (reason := request.reason.strip()):
        raise rules.REVIEW.refuse("`reason` is missing. Everyone will see it beside the block.", status=422)
    writer = await Writer.of(tx)
    if not ((held := await tables.RESULTS.get(tx, request.id)) and held.block):
        raise Refusal(404, "This match has no block.")
    season = writer.books.season((await tables.ADMISSIONS.get(tx, request.id)).season)
    if season.stage == "closed":
        raise rules.REVIEW.refuse("The review is closed, and each player's total is fixed.")
    _require_ended(season, tx.at.now_ms)
    await writer.append_now(BlockVoided(season.number, held.block.height))
    await tx.execute(
        "INSERT INTO void_reasons VALUES ($1, $2, $3) ON CONFLICT (season, height) DO UPDATE SET reason = $3",
        *(season.number, held.block.height, reason),
    )
    return await read_block(tx, season.number, held.block.height)


@feature.command(rpc.CloseReview)
async def close_review(tx: Transaction[Settings], _: Caller, request: pb.CloseReviewRequest) -> pb.Season:
    writer = await Writer.of(tx)
    plan = plan_asked(await plans_beside(tx, writer.books), request.season)
    _require_ended(plan.season, tx.at.now_ms)
    await writer.append_now(ReviewClosed(plan.season.number))
    return season_message(plan, tx.at.now_ms)


def _require_ended(season: Season, now_ms: int) -> None:
    if now_ms < season.ends_ms:
        raise rules.REVIEW.refuse("The review begins when the season has ended.", until_ms=season.ends_ms)
    if season.stage == "running":
        raise Unavailable("The season's last results are still being counted. Try again in a moment.")
