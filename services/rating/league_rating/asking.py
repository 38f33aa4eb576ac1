"""Reading which player or ladder a request asks about."""

import re

from league_contracts.rating_pb2 import ListLadderRequest, ListRatingHistoryRequest
from league_rating.entries import Ladder
from league_runtime.refusal import Refusal


def player_asked(player_id: str) -> str:
    if not re.fullmatch("[0-9a-f]{64}", player_id):
        raise Refusal(404, "No player has this id. A player's id is their public key, in 64 lower-case hex digits.")
    return player_id


def ladder_asked(request: ListLadderRequest | ListRatingHistoryRequest) -> Ladder:
    """A ladder that nobody has played on is simply empty, as every rated one is before the first season."""
    if not (request.game and request.mode):
        raise Refusal(400, "Name the ladder with `game` and `mode`, such as chess and blitz.")
    if request.kind not in ("", "casual", "rated"):
        raise Refusal(400, "`kind` must be casual or rated.")
    return Ladder(game=request.game, mode=request.mode, kind="rated" if request.kind == "rated" else "casual")
