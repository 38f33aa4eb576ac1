"""A player reports a heat's places, which then wait for the others' answers or for a director."""

from collections.abc import AsyncIterator

from league_contracts import heats_pb2 as pb
from league_contracts import rpc
from league_contracts.tournament_play_pb2 import EnterResultRequest
from league_runtime.caller import Caller
from league_runtime.database import Queries
from league_runtime.feature import Feature
from league_runtime.instant import Instant
from league_runtime.refusal import Refusal
from league_runtime.service import Service
from league_runtime.transaction import Transaction
from league_tournaments import roles
from league_tournaments.conduct import desk_items, entered, games, seams
from league_tournaments.conduct.game import StoredGame, needs_match
from league_tournaments.heats import deadlines, heat
from league_tournaments.heats.heat import OF_HEAT
from league_tournaments.heats.rules import DIRECTED_ID, REPORT
from league_tournaments.settings import Settings
from league_tournaments.tournament import Tournament

feature = Feature[Settings]()


@feature.command(rpc.ReportHeat)
async def report(tx: Transaction[Settings], caller: Caller, request: pb.ReportHeatRequest) -> pb.HeatReport:
    tournament, game = await load_to_report(tx, request.id, request.pairing_id, caller, tx.at, lock=True)
    as_entered = EnterResultRequest(seeds=request.seeds, places=request.places, absent=request.absent)
    if not (result := entered.result_of(as_entered, tournament, game)).places:
        raise REPORT.refuse("Give the places of those who came. If nobody did, call the director.", status=422)
    own = request.id, request.pairing_id, caller.player_id
    select = f"SELECT true FROM heat_screenshots WHERE {OF_HEAT} AND player_id = $3 AND id = $4"
    if not await tx.fetchval(select, *own, request.screenshot_id):
        raise REPORT.refuse("A report needs your screenshot of the end screen. Hand it in first.", status=422)
    before = await heat.reported(tx, request.id, game)
    await tx.execute(
        """INSERT INTO heat_reports VALUES ($1, $2, $3, $4, $5, $6, $7)
           ON CONFLICT (tournament_id, pairing_id, player_id)
           DO UPDATE SET places = $4, absent = $5, screenshot_id = $6, at_ms = $7""",
        *(*own, result.places, result.absent, request.screenshot_id, tx.at.now_ms),
    )
    await drop_spare_screenshots(tx, *own)
    await deadlines.stop_reminding(tx, tournament, game)
    reported = before | {caller.player_id: result}
    differ = len(set(reported.values())) > 1
    await desk_items.put(tx, request.id, game.id, "report", text="Its players' reports differ." if differ else "")
    if game.spot.stage == "heat" and not differ:
        if reported.keys() >= await heat.players(tx, request.id, game):
            await seams.record_result(tx, tournament, game.id, result)
        elif set(before.values()) != {result}:
            await deadlines.await_answers(tx, tournament, game)
    return next(each for each in await of_heat(tx, request.id, game) if each.by == caller.player_id)


async def load_to_report(
    db: Queries, tournament_id: str, pairing_id: str, caller: Caller, at: Instant, *, lock: bool = False
) -> tuple[Tournament, StoredGame]:
    """Refuses unless the caller can report this heat now."""
    tournament = await roles.load_visible(db, tournament_id, caller, lock=lock)
    game = await games.find(db, tournament_id, heat.game_id(pairing_id))
    if not game or not heat.heats_among([game]):
        raise Refusal(404, "This tournament has no such heat or lobby.")
    if caller.player_id not in await heat.players(db, tournament_id, game):
        raise REPORT.refuse(f"Only a player of {game.name} can report it.", status=403)
    if tournament.terms.directed:
        raise Refusal(409, "The directors enter the results of this tournament.", rule=DIRECTED_ID)
    if needs_match(tournament, game):
        raise REPORT.refuse("This heat is played in the league, which has its places without a report.")
    if not game.is_open:
        raise REPORT.refuse(f"{game.name} is over.")
    if (due_play_ms := await deadlines.due_of(db, tournament_id, game)) is None:
        raise REPORT.refuse(f"{game.name} has not started yet.")
    if deadlines.time_left_ms(tournament, due_play_ms, at) <= 0:
        raise REPORT.refuse("The time for a report has run out. A director can give more, or enter the places.")
    return tournament, game


async def of_heat(db: Queries, tournament_id: str, game: StoredGame) -> list[pb.HeatReport]:
    rows = await db.fetch(
        """SELECT r.*, s.content_type, octet_length(s.content) AS size_bytes, s.at_ms AS taken_ms
           FROM heat_reports r LEFT JOIN heat_screenshots s ON s.id = r.screenshot_id
           WHERE (r.tournament_id, r.pairing_id) = ($1, $2) ORDER BY r.at_ms, r.player_id""",
        *(tournament_id, game.id.pairing_id),
    )
    reports = []
    for row in rows:
        screenshot = row["screenshot_id"] and pb.HeatScreenshot(
            id=row["screenshot_id"],
            content_type=row["content_type"],
            size_bytes=row["size_bytes"],
            at_ms=row["taken_ms"],
        )
        told = {name: row[name] for name in ("places", "absent", "at_ms")}
        reports.append(pb.HeatReport(by=row["player_id"], screenshot=screenshot, **told))
    return reports


async def drop_spare_screenshots(
    tx: Transaction[Settings], tournament_id: str, pairing_id: str, player_id: str
) -> None:
    """So a player never holds more than two for a heat."""
    await tx.execute(
        f"""DELETE FROM heat_screenshots s WHERE {OF_HEAT} AND player_id = $3
            AND NOT EXISTS (SELECT FROM heat_reports WHERE screenshot_id = s.id)""",
        *(tournament_id, pairing_id, player_id),
    )


@feature.export("heat_reports")
async def export_reports(service: Service[Settings], player_id: str) -> AsyncIterator[object]:
    select = """SELECT tournament_id, pairing_id, places, absent, screenshot_id, at_ms FROM heat_reports
                WHERE player_id = $1 ORDER BY at_ms"""
    for row in await service.db.fetch(select, player_id):
        yield dict(row)
