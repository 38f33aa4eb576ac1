"""Foresees whether a match would be rated, and what a win would mine."""

from league_contracts import rpc
from league_contracts import seasons_pb2 as pb
from league_contracts.common_pb2 import Problem
from league_contracts.ladder_table import BOARD_GAMES, LADDERS, PERMANENT_GAMES
from league_rating import explanations
from league_rating.fold import mining
from league_rating.fold.admitting import rated_matches, why_casual
from league_rating.fold.books import Books
from league_rating.fold.season import Season
from league_rating.fold.wanted import Wanted
from league_rating.record.entries import Mined
from league_rating.seasons.plan_store import plans_beside
from league_rating.settings import Settings
from league_rating.storage import store
from league_rating.vetting import vet
from league_runtime.caller import Caller
from league_runtime.feature import Feature
from league_runtime.refusal import Refusal, answer_or_refusal, refusal_of
from league_runtime.service import Service
from league_runtime.units import next_day_ms

feature = Feature[Settings]()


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
    clans = await answer_or_refusal(vet(service, [request.asker_id, *opponents], request.asker_id))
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
        if refusal := await refusal_of(vet(service, [player_id], request.asker_id)):
            outlook.obstacles.add(player_id=player_id, problem=refusal.problem())
    return outlook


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
