"""A server's reports, and the finishes that they leave."""

import asyncio
import hashlib
from collections.abc import AsyncIterator, Sequence

from prometheus_client import Counter

from league_contracts import rpc
from league_contracts import tmnf_pb2 as pb
from league_contracts.attempts_pb2 import TimeVerified
from league_contracts.common_pb2 import Problem
from league_contracts.score_weeks import Week
from league_replay_verifier.settings import Settings
from league_replay_verifier.tmnf import links, schedule, servers
from league_replay_verifier.tmnf.forecast import tell_counted
from league_replay_verifier.tmnf.link import Link
from league_replay_verifier.tmnf.rules import GAME, SERVERS
from league_replay_verifier.tmnf.text import race_time
from league_replay_verifier.tmnf.verdict import Circumstances, judge
from league_runtime.accounts import hidden_games
from league_runtime.caller import Caller
from league_runtime.database import Row
from league_runtime.feature import Feature
from league_runtime.ids import new_id
from league_runtime.paging import HIGHEST_KEY, Page
from league_runtime.service import Service
from league_runtime.transaction import Transaction

FINISHES = Counter("league_tmnf_finishes", "TrackMania finishes, by the rule that excluded them", ["outcome"])
# Reported from the start, so that the first one shows as an increase.
FINISHES.labels("counted")

MIN_ID_LENGTH = 16
HOUSEKEEPING_S = 3_600

feature = Feature[Settings]()


@feature.handle(rpc.PostServerReport)
async def report(service: Service[Settings], _: Caller, request: pb.PostServerReportRequest) -> pb.Replies:
    await servers.authenticate(service.db, request.key)
    if any(len(finish.id) < MIN_ID_LENGTH for finish in request.finishes):
        raise SERVERS.refuse(f"Each finish needs an `id` of its own, of {MIN_ID_LENGTH} to 64 characters.", status=400)
    logins = [each.login.lower() for each in request.finishes] + [each.login.lower() for each in request.lines]
    concerned = await service.db.fetch(
        """SELECT player_id FROM tmnf_links WHERE login = ANY($1)
           UNION SELECT player_id FROM tmnf_codes WHERE login = ANY($1)""",
        logins,
    )
    saved = await links.saved_logins(service, [row["player_id"] for row in concerned])
    hidden = GAME in await hidden_games(service)
    async with service.transaction() as tx:
        await schedule.lock(tx)
        server = await servers.authenticate(tx, request.key)
        lines = [await links.hear(tx, line, saved) for line in request.lines]
        suspended = {each.player_id for each in saved.values() if each.suspended}
        known = await _circumstances(tx, logins, suspended, hidden)
        outcomes = [await _take(tx, server["id"], finish, known) for finish in request.finishes]
    finishes = await asyncio.gather(*(_reply(service, outcome) for outcome in outcomes))
    return pb.Replies(now_ms=service.clock.now_ms(), finishes=finishes, lines=lines)


async def _circumstances(
    tx: Transaction[Settings], logins: Sequence[str], suspended: set[str], hidden: bool
) -> Circumstances:
    since = Week.at(tx.at.now_ms - tx.settings.finish_backlog_s * 1000)
    weeks = await tx.fetch(f"SELECT * FROM {schedule.WEEKS_WITH_TRACKS} WHERE week >= $1", since.id)
    linked = await tx.fetch("SELECT * FROM tmnf_links WHERE login = ANY($1)", logins)
    tracks = {row["week"]: schedule.track_of(row) for row in weeks}
    return Circumstances(tx.at.now_ms, tracks, [Link(**row) for row in linked], suspended, hidden)


async def _take(
    tx: Transaction[Settings], server_id: str, finish: pb.PostedFinish, known: Circumstances
) -> TimeVerified | pb.Reply:
    """The event of a finish that counts and is new; otherwise the reply."""
    if finish.time_ms == 0:
        return pb.Reply()
    posted_hash = hashlib.sha256(finish.id.encode()).digest()
    if before := await tx.fetchrow("SELECT time_ms, detail FROM tmnf_finishes WHERE posted_hash = $1", posted_hash):
        return _plain_reply(before["time_ms"], before["detail"])
    verdict, finish_id = judge(finish, known, tx.settings), new_id()
    await tx.execute(
        "INSERT INTO tmnf_finishes VALUES ($1, $2, $3, $4, $5, $6, $7, $8)",
        *(finish_id, posted_hash, server_id, verdict.player_id, max(finish.time_ms, 0), verdict.finished_ms),
        *(verdict.rule, verdict.detail),
    )
    FINISHES.labels(verdict.rule or "counted").inc()
    if verdict.player_id:
        tx.hint(f"me:{verdict.player_id}", "tmnf")
    if not (verdict.track and verdict.player_id):
        return _plain_reply(max(finish.time_ms, 0), verdict.detail)
    event = TimeVerified(
        attempt_id=finish_id,
        player_id=verdict.player_id,
        game=GAME,
        time_ms=finish.time_ms,
        finished_ms=verdict.finished_ms,
        track_uid=verdict.track.uid,
        author_time_ms=verdict.track.author_time_ms,
    )
    tx.emit(event)
    return event


def _plain_reply(time_ms: int, detail: str | None) -> pb.Reply:
    if detail:
        return pb.Reply(text=f"{race_time(time_ms)} does not count. {detail}")
    return pb.Reply(accepted=True, text=f"{race_time(time_ms)} has reached the league.")


async def _reply(service: Service[Settings], outcome: TimeVerified | pb.Reply) -> pb.Reply:
    if isinstance(outcome, pb.Reply):
        return outcome
    if text := await tell_counted(service, outcome):
        return pb.Reply(accepted=True, text=text)
    return _plain_reply(outcome.time_ms, None)


@feature.handle(rpc.ListMyFinishes)
async def list_own(
    service: Service[Settings], caller: Caller, request: pb.ListMyFinishesRequest
) -> pb.ListMyFinishesResponse:
    page = Page.of(request, HIGHEST_KEY, "")
    rows = await service.db.fetch(
        """SELECT * FROM tmnf_finishes WHERE player_id = $1 AND (finished_ms, id) < ($2, $3)
           ORDER BY finished_ms DESC, id DESC LIMIT $4""",
        *(caller.player_id, *page.after, page.limit),
    )
    shown, token = page.cut(rows, lambda row: [row["finished_ms"], row["id"]])
    return pb.ListMyFinishesResponse(items=[_finish(row) for row in shown], next_page_token=token)


@feature.export("tmnf_finishes")
async def export_finishes(service: Service[Settings], player_id: str) -> AsyncIterator[object]:
    select = "SELECT * FROM tmnf_finishes WHERE player_id = $1 ORDER BY finished_ms, id"
    for row in await service.db.fetch(select, player_id):
        yield _finish(row)


def _finish(row: Row) -> pb.Finish:
    problem = Problem(status=409, title="Conflict", detail=row["detail"], rule=row["rule"]) if row["rule"] else None
    return pb.Finish(id=row["id"], time_ms=row["time_ms"], finished_ms=row["finished_ms"], problem=problem)


@feature.job("tmnf-housekeeping", sweep_s=HOUSEKEEPING_S)
async def forget_old(service: Service[Settings]) -> None:
    """Keeps no login, and no finish that did not count, once nothing that is posted could need it."""
    at = service.clock.instant()
    before_ms = min(at.now_ms - service.settings.finish_backlog_s * 1000, Week.at(at.now_ms).starts_ms)
    await service.db.execute("DELETE FROM tmnf_codes WHERE expires_play_ms <= $1", at.play_ms)
    await service.db.execute("DELETE FROM tmnf_links WHERE until_ms < $1", before_ms)
    await service.db.execute("DELETE FROM tmnf_finishes WHERE (rule IS NULL) = false AND finished_ms < $1", before_ms)
