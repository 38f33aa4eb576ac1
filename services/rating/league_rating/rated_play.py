"""Whether a match is rated: foreseen before it, and settled as it starts."""

import asyncio
import time
from collections.abc import Sequence

from msgspec import ValidationError

from league_contracts import rpc
from league_contracts import seasons_pb2 as pb
from league_contracts.accounts_pb2 import VetForRatedPlayRequest
from league_contracts.common_pb2 import Problem
from league_contracts.ladder_table import BOARD_GAMES, LADDERS, PERMANENT_GAMES, TABLE_GAMES
from league_contracts.rating_pb2 import Admission, AdmitMatchRequest
from league_rating import explanations
from league_rating.fold import mining
from league_rating.fold.admitting import rated_matches, why_casual
from league_rating.fold.books import Books, UnfitFact
from league_rating.fold.season import Season
from league_rating.fold.wanted import Wanted
from league_rating.record import translating
from league_rating.record.entries import Mined
from league_rating.seasons.plan_store import plans_beside
from league_rating.settings import Settings
from league_rating.storage import store, tables
from league_rating.storage.writer import Writer
from league_runtime.caller import Caller
from league_runtime.feature import Feature
from league_runtime.refusal import Refusal, Unavailable, answer_or_refusal, refusal_of
from league_runtime.service import Service
from league_runtime.units import next_day_ms

EARLIER_RESULTS_WAIT_S = 2.0
EARLIER_RESULTS_POLL_S = 0.02

feature = Feature[Settings]()


@feature.handle(rpc.AdmitMatch)
async def admit_match(service: Service[Settings], _: Caller, request: AdmitMatchRequest) -> Admission:
    if admitted := await tables.ADMISSIONS.get(service.db, request.match_id):
        return Admission(kind=admitted.kind)
    await _await_results(service, request.after)
    vetted = request.kind == "rated" and (await store.read_books(service.db)).running(service.clock.now_ms())
    players = [player for side in request.sides for player in side.player_ids]
    clans = await _vet(service, players, "") if vetted else {}
    async with service.transaction() as tx:
        writer = await Writer.of(tx)
        if request.kind == "rated" and not vetted and writer.books.running(tx.at.now_ms):
            raise Unavailable("A season has just opened. Try again.")
        try:
            await writer.append_now(translating.admission(request, clans, _points_for(request, tx.settings)))
        except (ValidationError, UnfitFact) as fault:
            raise Refusal(400, f"The match cannot be admitted: {fault}.") from None
        if not (admitted := writer.books.admissions[request.match_id]):
            raise Refusal(409, "The match has been called off.")
        return Admission(kind=admitted.kind)


@feature.handle(rpc.GetMyOutlook)
async def get_my_outlook(service: Service[Settings], caller: Caller, request: pb.GetMyOutlookRequest) -> pb.Outlook:
    asked = pb.ForeseeMatchRequest(game=request.game, mode=request.mode, opponent_id=request.opponent_id)
    asked.asker_id = caller.player_id
    return await foresee_match(service, caller, asked)


@feature.handle(rpc.ForeseeMatch)
async def foresee_match(service: Service[Settings], _: Caller, request: pb.ForeseeMatchRequest) -> pb.Outlook:
    if not (ladder := LADDERS.get((request.game, request.mode))) or ladder.players_a_side > 1:
        raise Refusal(400, "Name a ladder of single players with `game` and `mode`, such as chess and blitz.")
    if ladder.game in PERMANENT_GAMES:
        detail = f"{ladder.game_name} has one permanent ladder, outside all seasons, and mines nothing."
        return pb.Outlook(casual=Refusal(409, detail, rule="pong.ladder").problem())
    books, now_ms = await store.read_books(service.db), service.clock.now_ms()
    if not (season := books.running(now_ms)):
        return pb.Outlook(casual=await _no_season(service, books))
    opponents = [request.opponent_id] if request.opponent_id else []
    clans = await answer_or_refusal(_vet(service, [request.asker_id, *opponents], request.asker_id))
    if isinstance(clans, Refusal):
        return pb.Outlook(season=season.number, refusal=clans.problem())
    win = mining.Win(request.game, request.mode, [request.asker_id], opponents, clans, season.mining.min_moves, now_ms)
    await store.load_rows(service.db, books, _tallies_for(season, win))
    return _outlook(books, season, win)


@feature.handle(rpc.ForeseeFixture)
async def foresee_fixture(
    service: Service[Settings], _: Caller, request: pb.ForeseeFixtureRequest
) -> pb.FixtureOutlook:
    books, now_ms = await store.read_books(service.db), service.clock.now_ms()
    if not (season := books.running(now_ms)):
        return pb.FixtureOutlook(casual=await _no_season(service, books))
    outlook = pb.FixtureOutlook(season=season.number)
    if len(request.holder_ids) == 2:
        holders, at_ms = (request.holder_ids[0], request.holder_ids[1]), max(now_ms, request.start_ms)
        counted = rated_matches(request.game, request.mode, holders, at_ms)
        await store.load_rows(service.db, books, Wanted(set, tallies={counted}))
        if why := why_casual(books, request.game, request.mode, holders, at_ms):
            until_ms = next_day_ms(at_ms) if why == "pair-limit" else None
            outlook.casual.CopyFrom(explanations.casual(why, books.terms, until_ms))
    for player_id in request.player_ids:
        if refusal := await refusal_of(_vet(service, [player_id], request.asker_id)):
            outlook.obstacles.add(player_id=player_id, problem=refusal.problem())
    return outlook


def _points_for(request: AdmitMatchRequest, settings: Settings) -> Sequence[int]:
    in_teams = any(side.team for side in request.sides)
    if request.kind != "rated" or request.game not in TABLE_GAMES or in_teams:
        return ()
    return getattr(settings, f"table_points_{len(request.sides)}", ())


async def _no_season(service: Service[Settings], books: Books) -> Problem:
    planned = (plan.season.starts_ms for plan in await plans_beside(service.db, books) if not plan.opened)
    return explanations.casual("no-season", books.terms, next(planned, None))


def _tallies_for(season: Season, win: mining.Win) -> Wanted:
    counted = {rated_matches(win.game, win.mode, (win.winner_ids[0], other), win.at_ms) for other in win.loser_ids}
    counted.update(mining.pair_blocks(win.winner_ids, win.loser_ids, win.at_ms))
    for group in season.mining.groups:
        counted.update(mining.daily_blocks(win.winner_ids, group.id, win.at_ms))
    return Wanted(set, tallies=counted)


def _outlook(books: Books, season: Season, win: mining.Win) -> pb.Outlook:
    holders = (win.winner_ids[0], win.loser_ids[0]) if win.loser_ids else None
    if why := why_casual(books, win.game, win.mode, holders, win.at_ms):
        casual = explanations.casual(why, books.terms, next_day_ms(win.at_ms))
        return pb.Outlook(season=season.number, casual=casual)
    if isinstance(verdict := mining.judge(books, season, win), Mined):
        min_moves = season.mining.min_moves if win.game in BOARD_GAMES else 0
        return pb.Outlook(season=season.number, reward_sats=verdict.reward_sats, min_moves=min_moves)
    no_block = explanations.no_block(verdict, explanations.reopens_ms(verdict, season, win.at_ms))
    return pb.Outlook(season=season.number, no_block=no_block)


async def _vet(service: Service[Settings], player_ids: Sequence[str], asker_id: str) -> dict[str, str]:
    """Refuses players who may not play rated. Gives the clans of those who are in one."""
    request = VetForRatedPlayRequest(player_ids=player_ids, asker_id=asker_id)
    vetting = await service.peers.call(rpc.VetForRatedPlay, request)
    return {player: clan for player, clan in zip(player_ids, vetting.clan_ids, strict=True) if clan}


async def _await_results(service: Service[Settings], match_ids: Sequence[str]) -> None:
    """Another copy may be the one that applies them, so only the table can tell."""
    awaited, give_up = list(set(match_ids)), time.monotonic() + EARLIER_RESULTS_WAIT_S
    count = "SELECT count(*) FROM results WHERE match_id = ANY($1)"
    while awaited and await service.db.fetchval(count, awaited) < len(awaited):
        if time.monotonic() > give_up:
            raise Unavailable("The players' last results have not been rated yet. Try again in a moment.")
        await asyncio.sleep(EARLIER_RESULTS_POLL_S)
