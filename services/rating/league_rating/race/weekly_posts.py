"""Posts each race week to Discord, once."""

from prometheus_client import Counter

from league_contracts import race_pb2 as pb
from league_contracts import rpc
from league_contracts.accounts_pb2 import GetLeagueRequest, GetPlayerRequest
from league_contracts.common_pb2 import Done
from league_rating import rules
from league_rating.race import discord
from league_rating.race.weekly_text import BiggestUpset, weekly_text
from league_rating.record.facts import Boundary
from league_rating.seasons.plan_store import plan_asked, read_plans
from league_rating.settings import Settings
from league_rating.storage.writer import Writer
from league_runtime.caller import Caller
from league_runtime.clock import real_ms
from league_runtime.database import Row
from league_runtime.feature import Feature
from league_runtime.paging import page_of
from league_runtime.refusal import Refusal
from league_runtime.service import Service
from league_runtime.transaction import Transaction

ATTEMPTS = Counter("league_discord_posts", "Attempts to post to Discord", ["status"])
ATTEMPTS.labels("sent")

POSTS_JOB = "weekly-posts"
# Longer than any attempt. A post that is still being sent after this has lost its process.
SENDING_MS = 120_000
MAX_PAUSE_S = 900
# The oldest that is still to go, so that weeks appear in order.
CLAIM = """
    UPDATE weekly_posts SET status = 'sending', due_real_ms = $1::bigint + $2
    WHERE status = 'waiting' AND due_real_ms <= $1 AND (season, week) = (
            SELECT season, week FROM weekly_posts WHERE status IN ('waiting', 'sending') ORDER BY season, week LIMIT 1)
    RETURNING *"""
ABANDONED = """
    UPDATE weekly_posts SET status = 'unconfirmed', detail = 'The league stopped while it was being sent.'
    WHERE status = 'sending' AND due_real_ms <= $1"""
BIGGEST_UPSET = """
    SELECT winner_id, upset FROM race_games
    WHERE (season, week) = ($1, $2) AND upset > 0 AND json_array_length(dropped_for) = 0
    ORDER BY upset DESC, finished_ms LIMIT 1"""

feature = Feature[Settings]()


async def note_boundary(writer: Writer, boundary: Boundary) -> None:
    tx, books = writer.tx, writer.books
    if boundary.what in ("week", "season-end") and books.race_on and _webhook(tx.settings):
        week = boundary.number - 1 if boundary.what == "week" else books.season(boundary.season).weeks
        await tx.execute("INSERT INTO weekly_posts (season, week) VALUES ($1, $2)", boundary.season, week)
        tx.wake(POSTS_JOB)


@feature.job(POSTS_JOB)
async def send_posts(service: Service[Settings]) -> None:
    """The sending is no part of the job, so that a slow Discord holds up nothing, not even a sandbox's clock."""
    if _webhook(service.settings):
        await service.db.execute(ABANDONED, real_ms())
        if post := await service.db.fetchrow(CLAIM, real_ms(), SENDING_MS):
            service.spawn(_send(service, post))


@feature.handle(rpc.ListWeeklyPosts)
async def list_posts(
    service: Service[Settings], _: Caller, request: pb.ListWeeklyPostsRequest
) -> pb.ListWeeklyPostsResponse:
    rows = await service.db.fetch("SELECT season, week, status, detail FROM weekly_posts ORDER BY 1 DESC, 2 DESC")
    shown, token = page_of(request, rows)
    configured = bool(_webhook(service.settings))
    items = [pb.WeeklyPost(**row) for row in shown]
    return pb.ListWeeklyPostsResponse(items=items, next_page_token=token, configured=configured)


@feature.command(rpc.ResendWeeklyPost)
async def resend(tx: Transaction[Settings], _: Caller, request: pb.ResendWeeklyPostRequest) -> Done:
    if not await tx.fetch(
        """UPDATE weekly_posts SET status = 'waiting', due_real_ms = 0, failures = 0
           WHERE (season, week) = ($1, $2) AND status IN ('refused', 'unconfirmed') RETURNING true""",
        *(plan_asked((await read_plans(tx))[1], request.season).season.number, request.week),
    ):
        raise rules.WEEKLY.refuse("Only a post that Discord refused or did not confirm can be sent again.")
    tx.wake(POSTS_JOB)
    tx.hint("season", "posts")
    return Done()


def _webhook(settings: Settings) -> str:
    return settings.discord_webhook.get_secret_value()


async def _send(service: Service[Settings], post: Row) -> None:
    try:
        text = await _text_of(service, post["season"], post["week"])
    except Refusal as refusal:
        attempt = discord.Attempt("waiting", refusal.detail)
    else:
        attempt = await discord.post(_webhook(service.settings), text)
    ATTEMPTS.labels(attempt.status).inc()
    pause_s = max(attempt.retry_after_s, min(2 ** min(post["failures"], 10), MAX_PAUSE_S))
    await service.db.execute(
        """UPDATE weekly_posts SET status = $3, detail = $4, due_real_ms = $5, failures = failures + ($3 <> 'sent')::int
           WHERE (season, week) = ($1, $2)""",
        *(post["season"], post["week"], attempt.status, attempt.detail, real_ms() + 1000 * pause_s),
    )
    service.hint("season", "posts")
    service.jobs[POSTS_JOB].wake()


async def _text_of(service: Service[Settings], number: int, week: int) -> str:
    plan, upset = (await read_plans(service.db))[1][number - 1], None
    offer = (await service.peers.call(rpc.GetLeague, GetLeagueRequest())).offer
    if row := await service.db.fetchrow(BIGGEST_UPSET, number, week):
        winner = await service.peers.call(rpc.GetPlayer, GetPlayerRequest(id=row["winner_id"]))
        upset = BiggestUpset(winner.name, row["upset"])
    return weekly_text(plan.season, plan.name, week, {club.id: club.name for club in offer.clubs}, upset)
