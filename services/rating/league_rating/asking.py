"""Reading which player, club or ladder a request asks about."""

from league_contracts.rating_pb2 import ListLadderRequest, ListRatingHistoryRequest
from league_rating import rules
from league_rating.record.entries import Ladder
from league_rating.record.public import CLUBS, Club
from league_runtime.database import Queries
from league_runtime.ids import PUBLIC_KEY
from league_runtime.refusal import Refusal

# Stands for the rated ladders before the first season, on which nobody has played.
NO_SEASON = -1


def player_asked(player_id: str) -> str:
    if not PUBLIC_KEY.fullmatch(player_id):
        raise Refusal(404, "No player has this id. A player's id is their public key, in 64 lower-case hex digits.")
    return player_id


def club_asked(club: str) -> Club:
    for each in CLUBS:
        if each == club:
            return each
    raise rules.CLUB.refuse(f"`club` must be {' or '.join(CLUBS)}.", status=422)


async def season_asked(db: Queries, season: int) -> int:
    if season < 0:
        raise Refusal(400, "`season` is a season's number, from 1. Leave it out for the latest.")
    return season or await db.fetchval("SELECT max(number) FROM seasons") or NO_SEASON


async def ladder_asked(db: Queries, request: ListLadderRequest | ListRatingHistoryRequest) -> Ladder:
    """A ladder that nobody has played on is simply empty."""
    if not (request.game and request.mode):
        raise Refusal(400, "Name the ladder with `game` and `mode`, such as chess and blitz.")
    if request.kind not in ("", "casual", "rated"):
        raise Refusal(400, "`kind` must be casual or rated.")
    return Ladder(request.game, request.mode, await season_asked(db, request.season) if request.kind == "rated" else 0)
