"""Conducts a leaderboard: follows its players' times, ends it, and tells the directors of what changes later."""

from collections.abc import Sequence
from dataclasses import replace

from league_contracts import rpc
from league_contracts.blockfill_pb2 import CountPendingRunsRequest
from league_contracts.common_pb2 import Done
from league_contracts.heats_pb2 import SettleBoardRequest
from league_contracts.score_weeks import Week
from league_contracts.scores_pb2 import GetWindowBoardRequest, TimesChanged
from league_runtime.accounts import admins
from league_runtime.caller import Caller
from league_runtime.feature import Feature
from league_runtime.service import Service
from league_runtime.step import Timer
from league_runtime.transaction import Transaction
from league_tournaments import store
from league_tournaments.conduct import desk_items, directors, entering, games, hooks, notices, seams
from league_tournaments.conduct.game import Decision, StoredGame
from league_tournaments.formats.classic.rules import LEADERBOARD
from league_tournaments.heats import board_times
from league_tournaments.heats.board_times import BOARD
from league_tournaments.heats.window import fault_of, window_of
from league_tournaments.settings import Settings
from league_tournaments.tournament import Tournament

# Two, so that waiting for the end never puts off a refresh.
REFRESH, END = "board-refresh", "board-end"
# No event comes when a run is rejected, or when the driver of a held time leaves.
PENDING_RETRY_MS, HELD_RETRY_MS = 5_000, 300_000
HELD = "The window is over, but a time waits for an admin's review. The result follows once it is cleared or struck."
CHANGED = "A time was struck, cleared or verified after the end. The old result stands unless you correct it."

feature = Feature[Settings]()


@hooks.opened.add
async def open_board(tx: Transaction[Settings], tournament: Tournament, opened: Sequence[StoredGame]) -> None:
    if tournament.terms.format == "leaderboard":
        await tx.execute("INSERT INTO boards VALUES ($1) ON CONFLICT DO NOTHING", tournament.id)
        _refresh_soon(tx, tournament.id)


@hooks.extended.add
async def extend(tx: Transaction[Settings], tournament: Tournament, game: StoredGame, by_ms: int) -> None:
    if game.id != BOARD:
        return
    window = window_of(tournament)
    if tx.at.now_ms >= window.ends_ms:
        raise LEADERBOARD.refuse("The window is over, and cannot be opened again.")
    if fault := fault_of(window._replace(ends_ms=window.ends_ms + by_ms), tournament.time_zone):
        raise LEADERBOARD.refuse(fault)
    await store.save(tx, tournament, replace(tournament, ends_ms=window.ends_ms + by_ms))
    _refresh_soon(tx, tournament.id)


@hooks.resumed.add
async def resume(tx: Transaction[Settings], tournament: Tournament, _: int) -> None:
    """Nothing stops anyone playing, so a pause leaves the window alone and holds back only the result."""
    if tournament.terms.format == "leaderboard":
        _refresh_soon(tx, tournament.id)


@feature.consume_batch(TimesChanged)
async def follow_times(tx: Transaction[Settings], events: Sequence[TimesChanged]) -> None:
    for game, week in {(event.game, Week.named(event.week)) for event in events}:
        for row in await tx.fetch(
            """SELECT id FROM tournaments t JOIN boards ON tournament_id = id
               WHERE game = $1 AND ends_ms > $2 AND ends_ms <= $3
               AND EXISTS (SELECT FROM entries WHERE tournament_id = t.id AND captain_id = ANY($4))""",
            *(game, week.starts_ms, week.ends_ms, [event.player_id for event in events if event.game == game]),
        ):
            _refresh_soon(tx, row["id"])


@feature.timer(END)
async def at_end(tx: Transaction[Settings], tournament_id: str) -> None:
    _refresh_soon(tx, tournament_id)


@feature.errand(REFRESH)
async def refresh(service: Service[Settings], tournament_id: str) -> None:
    tournament = await store.find(service.db, tournament_id)
    if not tournament or tournament.status == "cancelled":
        return
    window, game_name = window_of(tournament), tournament.terms.game
    entrants = await store.entrants(service.db, tournament_id)
    players = games.people(each for each in entrants if each.status == "entered")
    last_ms = window.ends_ms + service.settings.board_grace_s * 1000
    due = tournament.status == "running" and service.clock.now_ms() >= last_ms
    # In this order, no time can slip through between the verifier and rating.
    asked = {"player_ids": sorted(players), **window._asdict()}
    complete = due and not (
        game_name == "blockfill"
        and (await service.peers.call(rpc.CountPendingRuns, CountPendingRunsRequest(**asked))).count
    )
    board = await service.peers.call(
        rpc.GetWindowBoard, GetWindowBoardRequest(game=game_name, catch_up=complete, **asked)
    )
    admin_ids = await admins(service) if complete and board.held else set()
    async with service.transaction() as tx:
        tournament = await store.load(tx, tournament_id, lock=True)
        game = await games.load(tx, tournament_id, BOARD)
        before = await board_times.counting(tx, tournament_id), await board_times.held(tx, tournament_id)
        if game.status in ("waiting", "called-off"):
            return
        if window_of(tournament) != window or not await board_times.save(tx, tournament_id, board):
            _refresh_soon(tx, tournament_id)
            return
        times, held = await board_times.counting(tx, tournament_id), await board_times.held(tx, tournament_id)
        if (times, held) != before:
            tx.hint(f"tournament:{tournament_id}", "board")
        result = board_times.result_of(game, times)
        if not game.is_open:
            if result == game.result:
                await desk_items.take_off(tx, tournament_id, [BOARD], "times")
            elif times != before[0]:
                await desk_items.put(tx, tournament_id, BOARD, "times", text=CHANGED)
        elif not complete:
            tx.set_timer(Timer(END, tournament_id, tx.at.now_ms + PENDING_RETRY_MS if due else last_ms))
        elif held:
            await _await_review(tx, tournament, admin_ids)
        elif tournament.paused_since_ms is None:
            await seams.record_result(tx, tournament, BOARD, result)


@feature.handle(rpc.SettleBoard)
async def settle(service: Service[Settings], caller: Caller, request: SettleBoardRequest) -> Done:
    async with service.db.snapshot() as db:
        tournament = await directors.load(db, request.id, caller)
        board_times.require_leaderboard(tournament)
        game = await games.load(db, request.id, BOARD)
        result = board_times.result_of(game, await board_times.counting(db, request.id))
        parties = await games.parties(db, request.id, [game])
    if game.status == "waiting" or service.clock.now_ms() < window_of(tournament).ends_ms:
        raise LEADERBOARD.refuse("The window is not over yet.")
    own = directors.rules_on_own(caller, parties, await directors.colleagues(service, tournament, caller))
    decision = Decision(caller.player_id, directors.required(request.reason), own)
    await entering.decide(service, caller, request.id, game, result, decision)
    return Done()


async def _await_review(tx: Transaction[Settings], tournament: Tournament, admin_ids: set[str]) -> None:
    """Only an admin can clear or strike a time, so they are told as well as the directors."""
    if not await tx.fetchval("SELECT true FROM desk_items WHERE tournament_id = $1 AND kind = 'times'", tournament.id):
        await desk_items.put(tx, tournament.id, BOARD, "times", text=HELD)
        notices.tell(tx, tournament, admin_ids, "tournament-desk", subject_id=f"{tournament.id}:desk")
    tx.set_timer(Timer(END, tournament.id, tx.at.now_ms + HELD_RETRY_MS))


def _refresh_soon(tx: Transaction[Settings], tournament_id: str) -> None:
    tx.set_timer(Timer(REFRESH, tournament_id, tx.at.now_ms))
