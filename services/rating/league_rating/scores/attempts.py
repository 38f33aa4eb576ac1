"""Reading attempts: a player's, the admins' lists, and one that is on its way."""

from collections.abc import AsyncIterator, Sequence

from msgspec import ValidationError

from league_contracts import rpc
from league_contracts import scores_pb2 as pb
from league_contracts.attempts_pb2 import TimeVerified
from league_rating.asking import player_asked
from league_rating.fold.scores import NO_TIMES, attempt_of, board_of, enter_time, status_of
from league_rating.record import translating
from league_rating.scores.views import OF_ENTRANT, attempt_messages, board_asked, place_of, read_attempt
from league_rating.settings import Settings
from league_rating.storage import store
from league_rating.storage.tables import ATTEMPTS
from league_runtime.caller import Caller
from league_runtime.database import Queries, Row
from league_runtime.feature import Feature
from league_runtime.paging import HIGHEST_KEY, Page
from league_runtime.refusal import Refusal
from league_runtime.service import Service

OWN = f"""{ATTEMPTS.select} WHERE {OF_ENTRANT} AND (time_ms, finished_ms, id) > ($4::bigint, $5, $6)
    ORDER BY time_ms, finished_ms, id LIMIT $7"""
WAITING = f"""{ATTEMPTS.select} WHERE id IN (SELECT waiting_id FROM entrants WHERE waiting_id IS NOT NULL)
    AND (week, time_ms, finished_ms, id) > ($1, $2::bigint, $3, $4) ORDER BY week, time_ms, finished_ms, id LIMIT $5"""
STRUCK = f"""SELECT struck.*, struck_ms FROM ({ATTEMPTS.select}) AS struck JOIN strike_reasons USING (id)
    WHERE (struck_ms, id) < ($1, $2) ORDER BY struck_ms DESC, id DESC LIMIT $3"""

feature = Feature[Settings]()


@feature.handle(rpc.GetAttempt)
async def get_attempt(service: Service[Settings], _: Caller, request: pb.GetAttemptRequest) -> pb.Attempt:
    async with service.db.snapshot() as db:
        return await read_attempt(db, request.id)


@feature.handle(rpc.ListWeekAttempts)
async def list_week_attempts(
    service: Service[Settings], _: Caller, request: pb.ListWeekAttemptsRequest
) -> pb.ListAttemptsResponse:
    key = (*board_asked(request.game, request.week, service.clock.now_ms()), player_asked(request.player_id))
    page = Page.of(request, 0, 0, "")
    async with service.db.snapshot() as db:
        rows = await db.fetch(OWN, *key, *page.after, page.limit)
        total = await db.fetchval(f"SELECT count(*) FROM attempts WHERE {OF_ENTRANT}", *key)
        return await _listed(db, page, rows, total, "time_ms", "finished_ms", "id")


@feature.handle(rpc.ListWaitingTimes)
async def list_waiting(
    service: Service[Settings], _: Caller, request: pb.ListWaitingTimesRequest
) -> pb.ListAttemptsResponse:
    page = Page.of(request, "", 0, 0, "")
    async with service.db.snapshot() as db:
        rows = await db.fetch(WAITING, *page.after, page.limit)
        total = await db.fetchval("SELECT count(*) FROM entrants WHERE waiting_id IS NOT NULL")
        return await _listed(db, page, rows, total, "week", "time_ms", "finished_ms", "id")


@feature.handle(rpc.ListStruckTimes)
async def list_struck(
    service: Service[Settings], _: Caller, request: pb.ListStruckTimesRequest
) -> pb.ListAttemptsResponse:
    page = Page.of(request, HIGHEST_KEY, "")
    async with service.db.snapshot() as db:
        rows, token = page.cut(await db.fetch(STRUCK, *page.after, page.limit), lambda row: (row[-1], row["id"]))
        items = await attempt_messages(db, [ATTEMPTS.read(row[:-1]) for row in rows])
        total = await db.fetchval("SELECT count(*) FROM strike_reasons")
        return pb.ListAttemptsResponse(items=items, next_page_token=token, total=total)


@feature.handle(rpc.ForeseeTime)
async def foresee_time(service: Service[Settings], _: Caller, request: TimeVerified) -> pb.BoardOutlook:
    """Enters the time in books that are then thrown away."""
    try:
        time = translating.verified_time(request)
    except ValidationError as error:
        raise Refusal(400, f"This is no time that a board takes: {error}.") from None
    attempt = attempt_of(time)
    async with service.db.snapshot() as db:
        books = await store.read_books(db)
        await store.load(db, books, [(time, time.finished_ms)])
        enter_time(books, time)
        entrant = books.entrants[attempt.entrant] or NO_TIMES
        status = status_of(time.attempt_id, attempt, entrant, board_of(books, attempt.board))
        mark = attempt.mark(time.attempt_id) if status == "waiting" else entrant.best
        place = await place_of(db, attempt.board, mark) if mark else 0
    return pb.BoardOutlook(place=place, personal_best=status != "beaten", needs_review=status == "waiting")


@feature.export("attempts")
async def export_attempts(service: Service[Settings], player_id: str) -> AsyncIterator[object]:
    for key in await service.db.fetch("SELECT game, week FROM entrants WHERE player_id = $1 ORDER BY 2, 1", player_id):
        async with service.db.snapshot() as db:
            rows = await db.fetch(f"{ATTEMPTS.select} WHERE {OF_ENTRANT} ORDER BY finished_ms, id", *key, player_id)
            attempts = await attempt_messages(db, [ATTEMPTS.read(row) for row in rows])
        for attempt in attempts:
            yield attempt


async def _listed(db: Queries, page: Page, rows: Sequence[Row], total: int, *order: str) -> pb.ListAttemptsResponse:
    shown, token = page.cut(rows, lambda row: [row[name] for name in order])
    items = await attempt_messages(db, [ATTEMPTS.read(row) for row in shown])
    return pb.ListAttemptsResponse(items=items, next_page_token=token, total=total)
