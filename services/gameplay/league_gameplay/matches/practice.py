"""Starting games against a bot, and clearing old ones away."""

import secrets

from league_contracts import rpc
from league_contracts.common_pb2 import Origin, Side
from league_contracts.gameplay_pb2 import Match, ResignRequest, StartMatchRequest, StartPracticeRequest
from league_gameplay.games import GAMES
from league_gameplay.games.pong.game import PONG
from league_gameplay.games.pong.rules import PLAY
from league_gameplay.refereed.modes import PRACTICE
from league_gameplay.settings import Settings
from league_runtime.accounts import require_offered
from league_runtime.caller import Caller
from league_runtime.feature import Feature
from league_runtime.ids import new_id
from league_runtime.refusal import Refusal
from league_runtime.service import Service

# Also in a game that seats more.
SIDES = 2
SWEEP_S = 3_600
SWEEP_SIZE = 1_000

feature = Feature[Settings]()


@feature.handle(rpc.StartPractice)
async def start_practice(service: Service[Settings], caller: Caller, request: StartPracticeRequest) -> Match:
    """It takes no seat and publishes no start, so a search goes on and can begin its match at any time."""
    if request.game == PONG.id:
        raise PLAY.refuse(f"The bot of {PONG.name} plays in the browser alone, at /pong.", status=422)
    if not (game := GAMES.get(request.game)):
        raise Refusal(422, f"`game` must be one of: {', '.join(GAMES)}.")
    await require_offered(service, game.id)
    own = request.side if request.HasField("side") else secrets.randbelow(SIDES)
    if not 0 <= own < SIDES:
        raise Refusal(422, f"`side` must be from 0 to {SIDES - 1}.")
    start = StartMatchRequest(
        id=caller.creation_id or new_id(),
        game=game.id,
        mode=PRACTICE,
        kind=PRACTICE,
        sides=[Side(player_ids=[caller.player_id]) if side == own else Side(bot=PRACTICE) for side in range(SIDES)],
        origin=Origin(kind=PRACTICE),
        keep_order=True,
    )
    match = await service.peers.call(rpc.StartMatch, start)
    await _end_earlier(service, caller.player_id, match)
    return match


@feature.job("clearing old practice games", SWEEP_S)
async def clear_old(service: Service[Settings]) -> None:
    while await service.db.fetch(
        """WITH old AS (SELECT id FROM matches WHERE kind = 'practice' AND finished_ms < $1 LIMIT $2),
                events AS (DELETE FROM match_events WHERE match_id IN (SELECT id FROM old))
           DELETE FROM matches WHERE id IN (SELECT id FROM old) RETURNING true""",
        service.clock.now_ms() - service.settings.practice_kept_s * 1000,
        SWEEP_SIZE,
    ):
        pass


async def _end_earlier(service: Service[Settings], player_id: str, match: Match) -> None:
    for row in await service.db.fetch(
        """SELECT id FROM participants JOIN matches m ON number = match_number
           WHERE player_id = $1 AND participants.game IS NULL AND m.game = $2 AND status = 'playing'
               AND number < (SELECT number FROM matches WHERE id = $3)""",
        *(player_id, match.game, match.id),
    ):
        try:
            await service.peers.call(rpc.Resign, ResignRequest(id=row["id"]), Caller(player_id))
        except Refusal as refusal:
            if refusal.status != 409:
                raise
