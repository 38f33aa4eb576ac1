"""When a heat's report and its answers are due. Then the league decides a heat, and a director a lobby."""

from collections.abc import Sequence

from league_runtime.database import Queries
from league_runtime.feature import Feature
from league_runtime.instant import Instant
from league_runtime.refusal import Refusal
from league_runtime.step import Timer
from league_runtime.transaction import Transaction
from league_tournaments import store
from league_tournaments.catalogue import is_one_day
from league_tournaments.conduct import desk_items, games, hooks, notices, seams
from league_tournaments.conduct.game import StoredGame
from league_tournaments.formats.play import Result
from league_tournaments.heats import heat, rules
from league_tournaments.heats.heat import OF_HEAT, heats_among
from league_tournaments.settings import Settings
from league_tournaments.tournament import Tournament

REPORT_DUE = "heat-report-due"

feature = Feature[Settings]()


def time_left_ms(tournament: Tournament, due_play_ms: int, at: Instant) -> int:
    """It stands still in a pause."""
    paused_ms = 0 if tournament.paused_since_ms is None else at.now_ms - tournament.paused_since_ms
    return due_play_ms + paused_ms - at.play_ms


async def due_of(db: Queries, tournament_id: str, game: StoredGame) -> int | None:
    due_play_ms: int | None = await db.fetchval(
        f"SELECT due_play_ms FROM heats WHERE {OF_HEAT}", tournament_id, game.id.pairing_id
    )
    return due_play_ms


async def stop_reminding(tx: Transaction[Settings], tournament: Tournament, game: StoredGame) -> None:
    update = f"UPDATE heats SET reminded = false WHERE {OF_HEAT} AND reminded RETURNING true"
    if await tx.fetchval(update, tournament.id, game.id.pairing_id):
        parties = await games.parties(tx, tournament.id, [game])
        notices.tell(tx, tournament, parties, "", subject_id=_subject(tournament))


async def await_answers(tx: Transaction[Settings], tournament: Tournament, game: StoredGame) -> None:
    """Gives a heat's other players their time to report otherwise, from now."""
    wait_s = tx.settings.one_day_answer_s if is_one_day(tournament.terms) else tx.settings.series_answer_s
    due_play_ms = wait_s * 1000 - time_left_ms(tournament, 0, tx.at)
    await _set_due(tx, tournament, game, due_play_ms)
    await _remind(tx, tournament, game, due_play_ms)


@hooks.opened.add
async def begin(tx: Transaction[Settings], tournament: Tournament, opened: Sequence[StoredGame]) -> None:
    settings = tx.settings
    for game in () if tournament.terms.directed else heats_among(opened):
        in_lobby = game.spot.stage == "lobby"
        wait_s = settings.lobby_time_limit_s + settings.lobby_report_s if in_lobby else settings.heat_report_s
        await _set_due(tx, tournament, game, tx.at.play_ms + wait_s * 1000)


@hooks.extended.add
async def extend(tx: Transaction[Settings], tournament: Tournament, game: StoredGame, by_ms: int) -> None:
    """Counts from now if the time has run out."""
    if not heats_among([game]):
        return
    if (due_play_ms := await due_of(tx, tournament.id, game)) is None:
        raise Refusal(409, "Directors enter this result, so no deadline runs for it.", rule=rules.DIRECTED_ID)
    overdue_ms = max(0, -time_left_ms(tournament, due_play_ms, tx.at))
    await _set_due(tx, tournament, game, due_play_ms + overdue_ms + by_ms)
    await desk_items.take_off(tx, tournament.id, [game.id], "unreported")
    await stop_reminding(tx, tournament, game)


@hooks.resumed.add
async def resume(tx: Transaction[Settings], tournament: Tournament, paused_ms: int) -> None:
    for game in heats_among(await games.all_open(tx, tournament.id)):
        if (due_play_ms := await due_of(tx, tournament.id, game)) is not None:
            await _set_due(tx, tournament, game, due_play_ms + paused_ms)
            await stop_reminding(tx, tournament, game)


@hooks.closed.add
async def end(tx: Transaction[Settings], tournament: Tournament, closed: Sequence[StoredGame]) -> None:
    for game in heats_among(closed):
        tx.set_timer(Timer(REPORT_DUE, _key(tournament, game), None))
        await stop_reminding(tx, tournament, game)


@feature.timer(REPORT_DUE)
async def on_time(tx: Transaction[Settings], key: str) -> None:
    tournament_id, pairing_id = key.split()
    tournament = await store.find(tx, tournament_id, lock=True)
    game = await games.find(tx, tournament_id, heat.game_id(pairing_id))
    if not tournament or tournament.paused_since_ms is not None or not game or not game.is_open:
        return
    due_play_ms = await due_of(tx, tournament_id, game)
    results, in_lobby = set((await heat.reported(tx, tournament_id, game)).values()), game.spot.stage == "lobby"
    if due_play_ms is None or len(results) > 1 or (in_lobby and results):
        return
    if tx.at.play_ms < due_play_ms:
        if due_play_ms - tx.at.play_ms <= max(tx.settings.reminders_ms):
            await _remind(tx, tournament, game, due_play_ms)
        _set_timer(tx, tournament, game, due_play_ms)
    elif in_lobby:
        await desk_items.put(tx, tournament_id, game.id, "unreported")
        await stop_reminding(tx, tournament, game)
    else:
        await seams.record_result(tx, tournament, game.id, results.pop() if results else Result((), game.seeds))


async def _remind(tx: Transaction[Settings], tournament: Tournament, game: StoredGame, due_play_ms: int) -> None:
    await tx.execute(f"UPDATE heats SET reminded = true WHERE {OF_HEAT}", tournament.id, game.id.pairing_id)
    reported = await heat.reported(tx, tournament.id, game)
    silent = await heat.players(tx, tournament.id, game) - reported.keys()
    kind = "tournament-reported" if reported else "tournament-report-due"
    due_ms = tx.at.now_ms + time_left_ms(tournament, due_play_ms, tx.at)
    notices.tell(tx, tournament, silent, kind, subject_id=_subject(tournament), due_ms=due_ms)


async def _set_due(tx: Transaction[Settings], tournament: Tournament, game: StoredGame, due_play_ms: int) -> None:
    update = f"UPDATE heats SET due_play_ms = $3 WHERE {OF_HEAT}"
    await tx.execute(update, tournament.id, game.id.pairing_id, due_play_ms)
    _set_timer(tx, tournament, game, due_play_ms)


def _set_timer(tx: Transaction[Settings], tournament: Tournament, game: StoredGame, due_play_ms: int) -> None:
    reminders = (due_play_ms - ms for ms in tx.settings.reminders_ms)
    next_play_ms = next((each for each in reminders if each > tx.at.play_ms), due_play_ms)
    tx.set_timer(Timer(REPORT_DUE, _key(tournament, game), next_play_ms, pausable=True))


def _key(tournament: Tournament, game: StoredGame) -> str:
    return f"{tournament.id} {game.id.pairing_id}"


def _subject(tournament: Tournament) -> str:
    return f"{tournament.id}:report"
