"""How times, admins' verdicts and the ends of weeks enter the record."""

from collections.abc import Mapping, Sequence

from msgspec import convert

from league_contracts import rpc
from league_contracts import scores_pb2 as pb
from league_contracts.attempts_pb2 import TimeVerified
from league_contracts.inbox_pb2 import Notice, NoticeRaised
from league_contracts.score_weeks import Week
from league_rating.fold.score_state import Attempt, Board
from league_rating.record import translating
from league_rating.record.score_facts import TimeVerdict, Verdict, WeekEnd
from league_rating.scores import rules
from league_rating.scores.announcing import WEEK_TIMER
from league_rating.scores.views import OF_ENTRANT, attempt_asked, read_attempt
from league_rating.settings import Settings
from league_rating.storage import tables
from league_rating.storage.writer import Writer
from league_runtime.caller import Caller
from league_runtime.feature import Feature
from league_runtime.service import Service
from league_runtime.transaction import Transaction

feature = Feature[Settings]()


@feature.rule_values()
async def points_in_words(service: Service[Settings]) -> Mapping[str, object]:
    *most, last = points = service.settings.score_points
    words = f"{', '.join(map(str, most))} and {last}" if most else str(last)
    return {"scoring_places": len(points), "points_by_place": words}


@feature.consume_batch(TimeVerified)
async def record_times(tx: Transaction[Settings], events: Sequence[TimeVerified]) -> None:
    await (await Writer.of(tx)).append([(translating.verified_time(event), event.finished_ms) for event in events])
    for game, week, player_id in sorted({(e.game, Week.at(e.finished_ms).id, e.player_id) for e in events}):
        tx.emit(pb.TimesChanged(game=game, week=week, player_id=player_id))


@feature.timer(WEEK_TIMER)
async def end_week(tx: Transaction[Settings], key: str) -> None:
    game, week = key.split()
    await (await Writer.of(tx)).append([(convert({"game": game, "week": week}, WeekEnd), Week.named(week).ends_ms)])


@feature.command(rpc.ClearTime)
async def clear_time(tx: Transaction[Settings], caller: Caller, request: pb.ClearTimeRequest) -> pb.Attempt:
    writer = await Writer.of(tx)
    attempt = await attempt_asked(tx, request.id)
    board: Board = await tables.SCORE_WEEKS.get(tx, attempt.board)
    if not attempt.beats_author(board.terms):
        raise rules.REVIEW.refuse("This time needs no review.")
    if attempt.struck:
        raise rules.REVIEW.refuse("This time has been struck. Undo the strike first.")
    await _decide(writer, caller, request.id, attempt, "cleared")
    return await read_attempt(tx, request.id)


@feature.command(rpc.StrikeTime)
async def strike_time(tx: Transaction[Settings], caller: Caller, request: pb.StrikeTimeRequest) -> pb.Attempt:
    if not (reason := request.reason.strip()):
        raise rules.POINTS.refuse("`reason` is missing. Everyone will see it beside the time.", status=422)
    writer = await Writer.of(tx)
    attempt = await attempt_asked(tx, request.id)
    await _decide(writer, caller, request.id, attempt, "struck", request.whole_week)
    await tx.execute(
        f"""INSERT INTO strike_reasons SELECT id, $4, $5 FROM attempts WHERE {OF_ENTRANT} AND struck
            ON CONFLICT (id) DO UPDATE SET reason = $4 WHERE excluded.id = $6""",
        *(*attempt.entrant, reason, tx.at.now_ms, request.id),
    )
    tx.hint(f"ladder:{attempt.game}:week", "board")
    return await read_attempt(tx, request.id)


@feature.command(rpc.RestoreTime)
async def restore_time(tx: Transaction[Settings], caller: Caller, request: pb.RestoreTimeRequest) -> pb.Attempt:
    writer = await Writer.of(tx)
    attempt = await attempt_asked(tx, request.id)
    await _decide(writer, caller, request.id, attempt, "restored", request.whole_week)
    standing = f"SELECT id FROM attempts WHERE {OF_ENTRANT} AND NOT struck"
    await tx.execute(f"DELETE FROM strike_reasons WHERE id IN ({standing})", *attempt.entrant)
    return await read_attempt(tx, request.id)


async def _decide(
    writer: Writer, admin: Caller, attempt_id: str, attempt: Attempt, verdict: Verdict, whole_week: bool = False
) -> None:
    own = attempt.player_id in admin.own_ids
    if verdict != "struck" and not admin.may_rule({attempt.player_id}):
        rule = rules.REVIEW if verdict == "cleared" else rules.POINTS
        raise rule.refuse("This time is your own. Leave it to another admin.", status=403)
    length = writer.books.length
    await writer.append_now(TimeVerdict(attempt_id, verdict, own, whole_week))
    writer.tx.emit(pb.TimesChanged(game=attempt.game, week=attempt.week, player_id=attempt.player_id))
    if writer.books.length > length and not own:
        notice = Notice(kind=f"score-{verdict}", subject_id=attempt_id, game=attempt.game, at_ms=writer.tx.at.now_ms)
        writer.tx.emit(NoticeRaised(player_id=attempt.player_id, notice=notice))
