"""A board of some players over a part of a week, as a tournament has it. The week's review applies to its own top."""

from league_contracts import rpc
from league_contracts import scores_pb2 as pb
from league_contracts.score_weeks import Week
from league_rating.fold.score_state import Board, Mark
from league_rating.scores.views import game_asked
from league_rating.settings import Settings
from league_rating.storage import tables
from league_rating.storage.store import read_books
from league_runtime.caller import Caller
from league_runtime.feature import Feature
from league_runtime.refusal import Refusal
from league_runtime.service import Service

IN_WINDOW = """time_ms, finished_ms, id, player_id FROM attempts
    WHERE (game, week) = ($1, $2) AND player_id = ANY($3) AND finished_ms >= $4 AND finished_ms < $5 AND NOT struck"""
IS_DOUBTFUL = "(NOT cleared AND coalesce(author_time_ms - time_ms > $6, false))"
IN_ORDER = "ORDER BY player_id, time_ms, finished_ms, id"
SURE = f"SELECT DISTINCT ON (player_id) {IN_WINDOW} AND NOT {IS_DOUBTFUL} {IN_ORDER}"
DOUBTFUL = f"SELECT {IN_WINDOW} AND {IS_DOUBTFUL} {IN_ORDER}"

feature = Feature[Settings]()


@feature.handle(rpc.GetWindowBoard)
async def get_window_board(service: Service[Settings], _: Caller, request: pb.GetWindowBoardRequest) -> pb.WindowBoard:
    week = Week.at(request.starts_ms)
    if request.ends_ms > week.ends_ms:
        raise Refusal(422, "A window lies within one week, because each week has its own course.")
    if request.catch_up:
        await service.catch_up_with("replay-verifier")
    key = game_asked(request.game), week.id
    async with service.db.snapshot() as db:
        books = await read_books(db)
        terms = (await tables.SCORE_WEEKS.get(db, key) or Board(books.score_terms)).terms
        asked = (*key, list(request.player_ids), request.starts_ms, request.ends_ms, terms.review_margin_ms)
        bests = {row["player_id"]: Mark(*row[:3]) for row in await db.fetch(SURE, *asked)}
        doubtful = [(row["player_id"], Mark(*row[:3])) for row in await db.fetch(DOUBTFUL, *asked)]
    board = Board(terms, top=tuple(sorted((mark, player_id) for player_id, mark in bests.items())[: terms.review_top]))
    held: dict[str, Mark] = {}
    for player_id, mark in doubtful:
        if player_id not in bests or mark < bests[player_id]:
            if board.holds_back(mark):
                held.setdefault(player_id, mark)
            else:
                bests[player_id] = mark
    return pb.WindowBoard(bests=_in_order(bests), held=_in_order(held), record_length=books.length)


def _in_order(marks: dict[str, Mark]) -> list[pb.BoardPlace]:
    ordered = sorted((mark, player_id) for player_id, mark in marks.items())
    return [pb.BoardPlace(player_id=player_id, **mark._asdict()) for mark, player_id in ordered]
