"""Reading what a request asks about, and showing weeks and attempts."""

from collections.abc import Sequence

from league_contracts import scores_pb2 as pb
from league_contracts.score_weeks import SCORE_GAMES, Week
from league_rating.fold.score_state import Attempt, Board, BoardKey, Mark
from league_rating.fold.scores import NO_TIMES, status_of
from league_rating.scores import rules
from league_rating.storage import tables
from league_runtime.database import Queries
from league_runtime.refusal import Refusal

ON_BOARD = "(game, week) = ($1, $2) AND time_ms IS NOT NULL"
OF_ENTRANT = "(game, week, player_id) = ($1, $2, $3)"
PODIUM = 3


def game_asked(game: str) -> str:
    if game not in SCORE_GAMES:
        raise Refusal(404, f"Only {' and '.join(SCORE_GAMES)} have weekly boards.")
    return game


def board_asked(game: str, week: str, now_ms: int) -> BoardKey:
    try:
        return game_asked(game), (Week.at(now_ms) if week == "current" else Week.named(week)).id
    except ValueError:
        detail = f"A week is `current`, or the date of its Monday, such as {Week.at(now_ms).id}."
        raise rules.WEEK.refuse(detail, status=404) from None


async def attempt_asked(db: Queries, attempt_id: str) -> Attempt:
    if not (row := await db.fetchrow(f"{tables.ATTEMPTS.select} WHERE id = $1", attempt_id)):
        raise Refusal(404, "No board has this attempt. A new one appears a moment after it has been checked.")
    attempt: Attempt = tables.ATTEMPTS.read(row)[1]
    return attempt


async def place_of(db: Queries, key: BoardKey, mark: Mark) -> int:
    ahead = f"SELECT count(*) FROM entrants WHERE {ON_BOARD} AND (time_ms, finished_ms, attempt_id) < ($3, $4, $5)"
    return 1 + int(await db.fetchval(ahead, *key, *mark))


def place_message(board: Board, place: int, player_id: str, mark: Mark) -> pb.BoardPlace:
    return pb.BoardPlace(place=place, player_id=player_id, points=board.points_at(place), **mark._asdict())


def week_message(key: BoardKey, board: Board) -> pb.ScoreWeek:
    week = Week.named(key[1])
    return pb.ScoreWeek(
        game=key[0],
        id=week.id,
        starts_ms=week.starts_ms,
        ends_ms=week.ends_ms,
        points=board.terms.points,
        podium=[place_message(board, place, who, mark) for place, (mark, who) in enumerate(board.top[:PODIUM], 1)],
        **{name: getattr(board, name) for name in ("closed", "players", "waiting", "attempts", "blocks", "track_uid")},
    )


async def read_attempt(db: Queries, attempt_id: str) -> pb.Attempt:
    return (await attempt_messages(db, [(attempt_id, await attempt_asked(db, attempt_id))]))[0]


async def attempt_messages(db: Queries, attempts: Sequence[tuple[str, Attempt]]) -> list[pb.Attempt]:
    boards = await tables.SCORE_WEEKS.find(db, {attempt.board for _, attempt in attempts})
    entrants = await tables.ENTRANTS.find(db, {attempt.entrant for _, attempt in attempts})
    struck = [attempt_id for attempt_id, attempt in attempts if attempt.struck]
    rows = await db.fetch("SELECT id, reason FROM strike_reasons WHERE id = ANY($1)", struck) if struck else []
    reasons, messages = {row["id"]: row["reason"] for row in rows}, []
    for attempt_id, attempt in attempts:
        board, mark = boards[attempt.board], attempt.mark(attempt_id)
        assert board
        fields = {name: getattr(attempt, name) for name in attempt.__struct_fields__ if name != "struck"}
        message = pb.Attempt(id=attempt_id, reason=reasons.get(attempt_id), **fields)
        message.status = status_of(attempt_id, attempt, entrants[attempt.entrant] or NO_TIMES, board)
        if message.status == "waiting":
            message.place = 1 + sum(ahead < mark for ahead, _ in board.top)
        elif message.status == "best":
            message.place = await place_of(db, attempt.board, mark)
            message.points = board.points_at(message.place)
        messages.append(message)
    return messages
