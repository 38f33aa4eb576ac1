"""What a finished match did, apart from ratings."""

from league_contracts import rpc
from league_contracts import seasons_pb2 as pb
from league_rating import explanations
from league_rating.fold.state import Admitted, Held, RaceGame, TeamBonus
from league_rating.record.public import POINT
from league_rating.seasons.blocks import read_block
from league_rating.settings import Settings
from league_rating.storage import tables
from league_rating.storage.store import read_books
from league_runtime.caller import Caller
from league_runtime.database import Queries
from league_runtime.feature import Feature
from league_runtime.service import Service

feature = Feature[Settings]()


@feature.handle(rpc.GetMatchEffects)
async def get_effects(service: Service[Settings], _: Caller, request: pb.GetMatchEffectsRequest) -> pb.MatchEffects:
    async with service.db.snapshot() as db:
        return await _effects_of(db, request.id)


async def _effects_of(db: Queries, match_id: str) -> pb.MatchEffects:
    answer = pb.MatchEffects()
    held: Held | None = await tables.RESULTS.get(db, match_id)
    admitted: Admitted | None = await tables.ADMISSIONS.get(db, match_id)
    books = await read_books(db)
    if admitted:
        answer.season = admitted.season
        if admitted.why_casual:
            answer.casual.CopyFrom(explanations.casual(admitted.why_casual, books.terms))
    if not held:
        bonus: TeamBonus | None = await tables.TEAM_BONUSES.get(db, match_id)
        if bonus:
            answer.revision, answer.season = bonus.revision, bonus.season
            answer.hashrates.extend(pb.ClanGain(clan_id=clan, hashrate=gain) for clan, gain in bonus.hashrates.items())
        return answer
    answer.revision, outcome = held.revision, held.outcome
    if held.block:
        answer.block.CopyFrom(await read_block(db, answer.season, held.block.height))
    if outcome.why_no_block:
        answer.no_block.CopyFrom(explanations.no_block(outcome.why_no_block))
    answer.hashrates.extend(pb.ClanGain(clan_id=clan, hashrate=gain) for clan, gain in outcome.hashrates.items())
    answer.points.extend(pb.PlayerPoints(player_id=each, points=won) for each, won in (outcome.points or {}).items())
    if not books.race_on:
        return answer
    # It outlasts a revision that came after the race had closed.
    game: RaceGame | None = await tables.RACE_GAMES.get(db, match_id)
    if game and game.dropped_for:
        answer.no_race.CopyFrom(explanations.dropped())
    elif game:
        answer.race_doubled, answer.race_capped = game.doubled, game.capped
        for player, club, points in zip(game.player_ids, game.clubs, game.points, strict=True):
            if game.winner_id in (None, player):
                answer.race.add(id=club, points=points / POINT)
    elif outcome.why_no_race:
        answer.no_race.CopyFrom(explanations.no_race(outcome.why_no_race, books.terms.race))
    return answer
