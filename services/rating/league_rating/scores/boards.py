"""Reading boards and points ladders. Each answer shows one moment of the record."""

from league_contracts import rpc
from league_contracts import scores_pb2 as pb
from league_contracts.score_weeks import SCORE_GAMES
from league_rating.asking import player_asked
from league_rating.fold.score_state import Board, BoardKey, Entrant, Mark
from league_rating.fold.scores import NO_TIMES
from league_rating.scores import views
from league_rating.scores.views import ON_BOARD, board_asked, game_asked, place_message, place_of, week_message
from league_rating.settings import Settings
from league_rating.storage import tables
from league_rating.storage.store import read_books
from league_runtime.caller import Caller
from league_runtime.database import Queries
from league_runtime.feature import Feature
from league_runtime.paging import HIGHEST_KEY, Page, page_of
from league_runtime.service import Service

MARK = "time_ms, finished_ms, attempt_id"
BOARD_PAGE = f"""
    SELECT {MARK}, player_id FROM entrants WHERE {ON_BOARD} AND ({MARK}) > ($3::bigint, $4, $5)
    ORDER BY {MARK} LIMIT $6"""
ABOVE = f"""
    SELECT {MARK} FROM entrants WHERE {ON_BOARD} AND ({MARK}) < ($3, $4, $5)
    ORDER BY time_ms DESC, finished_ms DESC, attempt_id DESC OFFSET $6 LIMIT 1"""
# A week adds at most as many players as it has scoring places, so the ladder stays small.
LADDER = """
    SELECT * FROM (
        SELECT rank() OVER (ORDER BY points DESC) AS place, player_id, points, weeks, wins FROM score_points
        WHERE game = $1 AND points > 0
    ) AS ladder"""
LATEST_BESTS = f"""{tables.ATTEMPTS.select} WHERE id IN (
    SELECT attempt_id FROM entrants WHERE (player_id, game) = ($1, $2) AND attempt_id IS NOT NULL
    ORDER BY week DESC LIMIT 5) ORDER BY week DESC"""
START = (0, 0, "")
ROWS_ABOVE = 5

feature = Feature[Settings]()


@feature.handle(rpc.ListWeekBoard)
async def list_board(
    service: Service[Settings], caller: Caller, request: pb.ListWeekBoardRequest
) -> pb.ListWeekBoardResponse:
    key, page = board_asked(request.game, request.week, service.clock.now_ms()), Page.of(request, *START)
    async with service.db.snapshot() as db:
        board = await tables.SCORE_WEEKS.get(db, key) or Board((await read_books(db)).score_terms)
        if request.around and not request.page_token:
            page = Page(page.size, await _start_above(db, key, player_asked(request.around), page.size))
        rows, token = page.cut(await db.fetch(BOARD_PAGE, *key, *page.after, page.limit), lambda row: row[:3])
        first = await place_of(db, key, Mark(*rows[0][:3])) if rows and page.after != START else 1
        answer = pb.ListWeekBoardResponse(
            items=[place_message(board, place, row[3], Mark(*row[:3])) for place, row in enumerate(rows, first)],
            next_page_token=token,
            week=week_message(key, board),
            record_length=await _record_length(db),
        )
        own = await _entrant(db, key, caller.player_id) if caller.player_id else NO_TIMES
        if shown := next((each for each in answer.items if each.player_id == caller.player_id), None):
            answer.own.CopyFrom(shown)
        elif best := own.best:
            answer.own.CopyFrom(place_message(board, await place_of(db, key, best), caller.player_id, best))
        if own.waiting_id:
            answer.own_waiting.CopyFrom(await views.read_attempt(db, own.waiting_id))
        return answer


@feature.handle(rpc.ListPastWeeks)
async def list_past_weeks(
    service: Service[Settings], _: Caller, request: pb.ListPastWeeksRequest
) -> pb.ListPastWeeksResponse:
    game, page = game_asked(request.game), Page.of(request, "9")
    select = f"{tables.SCORE_WEEKS.select} WHERE game = $1 AND closed AND week < $2 ORDER BY week DESC LIMIT $3"
    async with service.db.snapshot() as db:
        rows, token = page.cut(await db.fetch(select, game, *page.after, page.limit), lambda row: [row["week"]])
        items = [week_message(*tables.SCORE_WEEKS.read(row)) for row in rows]
        return pb.ListPastWeeksResponse(items=items, next_page_token=token, record_length=await _record_length(db))


@feature.handle(rpc.ListScorePoints)
async def list_points(
    service: Service[Settings], caller: Caller, request: pb.ListScorePointsRequest
) -> pb.ListScorePointsResponse:
    game, page = game_asked(request.game), Page.of(request, -HIGHEST_KEY, "")
    select = f"{LADDER} WHERE (-points, player_id) > ($2::bigint, $3) ORDER BY -points, player_id LIMIT $4"
    async with service.db.snapshot() as db:
        rows = await db.fetch(select, game, *page.after, page.limit)
        shown, token = page.cut(rows, lambda row: (-row["points"], row["player_id"]))
        return pb.ListScorePointsResponse(
            items=[pb.PointsPlace(**row) for row in shown],
            next_page_token=token,
            own=await _on_ladder(db, game, caller.player_id) if caller.player_id else None,
            record_length=await _record_length(db),
        )


@feature.handle(rpc.ListPlayerScores)
async def list_player_scores(
    service: Service[Settings], _: Caller, request: pb.ListPlayerScoresRequest
) -> pb.ListPlayerScoresResponse:
    player_id, scores = player_asked(request.id), []
    async with service.db.snapshot() as db:
        for game in SCORE_GAMES:
            if rows := await db.fetch(LATEST_BESTS, player_id, game):
                bests = await views.attempt_messages(db, [tables.ATTEMPTS.read(row) for row in rows])
                scores.append(pb.PlayerScores(game=game, ladder=await _on_ladder(db, game, player_id), bests=bests))
    items, token = page_of(request, scores)
    return pb.ListPlayerScoresResponse(items=items, next_page_token=token)


async def _entrant(db: Queries, key: BoardKey, player_id: str) -> Entrant:
    return await tables.ENTRANTS.get(db, (*key, player_id)) or NO_TIMES


async def _start_above(db: Queries, key: BoardKey, player_id: str, size: int) -> tuple[object, ...]:
    best = (await _entrant(db, key, player_id)).best
    return tuple((best and await db.fetchrow(ABOVE, *key, *best, min(ROWS_ABOVE, size // 2))) or START)


async def _on_ladder(db: Queries, game: str, player_id: str) -> pb.PointsPlace | None:
    row = await db.fetchrow(f"{LADDER} WHERE player_id = $2", game, player_id)
    return pb.PointsPlace(**row) if row else None


async def _record_length(db: Queries) -> int:
    return int(await db.fetchval("SELECT number FROM head"))
