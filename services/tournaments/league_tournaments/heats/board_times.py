"""A leaderboard's copy of its players' times, and reading it."""

from typing import Any

from league_contracts import heats_pb2 as pb
from league_contracts import rpc
from league_contracts.scores_pb2 import WindowBoard
from league_runtime.caller import Caller
from league_runtime.database import Queries
from league_runtime.feature import Feature
from league_runtime.paging import page_of
from league_runtime.refusal import Refusal
from league_runtime.service import Service
from league_runtime.transaction import Transaction
from league_tournaments import roles
from league_tournaments.conduct import games
from league_tournaments.conduct.game import StoredGame
from league_tournaments.formats.engine import GameId
from league_tournaments.formats.play import Result
from league_tournaments.heats import window
from league_tournaments.settings import Settings
from league_tournaments.tournament import Tournament

BOARD = GameId("board", 1)
TIMES = """
    SELECT seed, captain_id AS player_id, attempt_id, time_ms, finished_ms
    FROM board_times JOIN entries USING (tournament_id, seed)
    WHERE tournament_id = $1 AND held = $2 AND status = 'entered' ORDER BY time_ms, finished_ms, attempt_id COLLATE "C"
"""

feature = Feature[Settings]()


async def counting(db: Queries, tournament_id: str) -> list[pb.BoardTime]:
    rows = await db.fetch(TIMES, tournament_id, False)
    return [pb.BoardTime(place=place, **row) for place, row in enumerate(rows, 1)]


async def held(db: Queries, tournament_id: str) -> list[pb.BoardTime]:
    return [pb.BoardTime(**row) for row in await db.fetch(TIMES, tournament_id, True)]


def result_of(game: StoredGame, times: list[pb.BoardTime]) -> Result:
    return window.result_of(game.seeds, [(each.seed, each.time_ms) for each in times])


async def save(tx: Transaction[Any], tournament_id: str, board: WindowBoard) -> bool:
    """False if a later answer of rating is stored already."""
    update = "UPDATE boards SET record_length = $2 WHERE tournament_id = $1 AND record_length <= $2 RETURNING true"
    if not await tx.fetchval(update, tournament_id, board.record_length):
        return False
    await tx.execute("DELETE FROM board_times WHERE tournament_id = $1", tournament_id)
    for is_held, times in ((False, board.bests), (True, board.held)):
        columns = ("player_id", "attempt_id", "time_ms", "finished_ms")
        await tx.execute(
            """INSERT INTO board_times SELECT $1, seed, $2, attempt_id, time_ms, finished_ms
               FROM unnest($3::text[], $4::text[], $5::int[], $6::bigint[])
                   new (player, attempt_id, time_ms, finished_ms)
               JOIN entries ON tournament_id = $1 AND captain_id = player AND seed IS NOT NULL""",
            *(tournament_id, is_held, *([getattr(each, column) for each in times] for column in columns)),
        )
    return True


def require_leaderboard(tournament: Tournament) -> None:
    if tournament.terms.format != "leaderboard":
        raise Refusal(404, "This tournament is not a leaderboard.")


@feature.handle(rpc.ListBoardTimes)
async def list_times(
    service: Service[Settings], caller: Caller, request: pb.ListBoardTimesRequest
) -> pb.ListBoardTimesResponse:
    async with service.db.snapshot() as db:
        tournament = await roles.load_visible(db, request.id, caller)
        require_leaderboard(tournament)
        game, times = await games.find(db, request.id, BOARD), await counting(db, request.id)
        items, token = page_of(request, times)
        return pb.ListBoardTimesResponse(
            items=items,
            next_page_token=token,
            status=_status(tournament, game, service.clock.now_ms()),
            own=next((each for each in times if each.player_id == caller.player_id), None),
            held=await held(db, request.id),
            differs=bool(game and game.result and game.result != result_of(game, times)),
            **window.window_of(tournament)._asdict(),
        )


def _status(tournament: Tournament, game: StoredGame | None, now_ms: int) -> str:
    if tournament.status in ("called-off", "cancelled"):
        return "called-off"
    if not game or game.status == "waiting":
        return "ahead"
    if not game.is_open:
        return "final"
    return "open" if now_ms < window.window_of(tournament).ends_ms else "checking"
