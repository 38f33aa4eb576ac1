"""The records of matches that are about to start: their colours, clocks and setups."""

import secrets
from collections.abc import Mapping, Sequence

from league_contracts.gameplay_pb2 import StartMatchRequest
from league_gameplay.games import REFEREED
from league_gameplay.games.table_game import TableGame
from league_gameplay.matches import tables
from league_gameplay.matches.colours import first_mover
from league_gameplay.matches.record import MatchRecord, Side
from league_gameplay.refereed.modes import time_control
from league_gameplay.settings import Settings
from league_runtime.transaction import Transaction

NEED_ADMISSION = ("rated", "tournament")

# By player and game.
FirstMoves = Mapping[tuple[str, str], int]


async def new_records(tx: Transaction[Settings], requests: Sequence[StartMatchRequest]) -> list[MatchRecord]:
    first_moves = await _first_moves_lately(tx, [each for each in requests if not each.keep_order])
    return [_record(tx, request, first_moves) for request in requests]


def _record(tx: Transaction[Settings], request: StartMatchRequest, first_moves: FirstMoves) -> MatchRecord:
    sides = [Side(tuple(side.player_ids)) if side.player_ids else Side(bot=side.bot) for side in request.sides]
    if not request.keep_order:
        lately = [first_moves[side.player_ids[0], request.game] for side in sides]
        sides.insert(0, sides.pop(first_mover(lately, secrets.randbits(32))))
    game = REFEREED[request.game]
    record = MatchRecord(
        id=request.id,
        game=request.game,
        mode=request.mode,
        kind=request.kind,
        status="starting" if request.kind in NEED_ADMISSION else "playing",
        sides=tuple(sides),
        origin_kind=request.origin.kind,
        origin_id=request.origin.id,
        control=time_control(request.mode, tx.settings, game),
        setup=game.setup(request.mode, secrets.token_bytes(32), tx.settings),
        started_ms=tx.at.now_ms,
    )
    return tables.seated(game, record, request) if isinstance(game, TableGame) else record


async def _first_moves_lately(tx: Transaction[Settings], requests: Sequence[StartMatchRequest]) -> FirstMoves:
    if not (asked := [(side.player_ids[0], request.game) for request in requests for side in request.sides]):
        return {}
    rows = await tx.fetch(
        """SELECT player, played, (SELECT count(*) FILTER (WHERE side = 0) FROM (
                       SELECT side FROM participants WHERE player_id = player AND game = played
                       ORDER BY match_number DESC LIMIT $3) lately)
           FROM unnest($1::text[], $2::text[]) AS given (player, played)""",
        *zip(*asked, strict=True),
        tx.settings.colour_history,
    )
    return {(player, game): count for player, game, count in rows}
