"""Who can sit at a table, and on what terms."""

from dataclasses import replace
from typing import Any

from league_contracts.gameplay_pb2 import StartMatchRequest
from league_gameplay.games.table_game import TableGame
from league_gameplay.matches.record import MatchRecord
from league_gameplay.refereed.modes import PRACTICE
from league_runtime.refusal import Refusal

KINDS_WITH_BOTS = ("casual", "friendly", PRACTICE)


def check_seats(game: TableGame[Any], request: StartMatchRequest) -> None:
    sides, most = request.sides, len(game.side_names)
    players, has_bots = [player for side in sides for player in side.player_ids], any(side.bot for side in sides)
    one_a_seat = all(len(side.player_ids) + bool(side.bot) == 1 for side in sides)
    if not (2 <= len(sides) <= most and one_a_seat and 0 < len(players) == len(set(players))):
        raise Refusal(422, f"{game.name} has 2 to {most} sides, each a different player or a bot, and not only bots.")
    if has_bots and request.kind not in KINDS_WITH_BOTS:
        raise Refusal(422, f"The kind of a match with a bot is one of {', '.join(KINDS_WITH_BOTS)}.")
    if (has_bots or request.HasField("table")) and not request.keep_order:
        raise Refusal(422, "A match with bots or `table` needs `keep_order`.")
    if request.HasField("table") and len(request.table.factions) != len(sides):
        raise Refusal(422, "`table` needs a faction for each side.")


def seated(game: TableGame[Any], record: MatchRecord, request: StartMatchRequest) -> MatchRecord:
    """Takes the record with the setup of a duel."""
    table, bots = request.table, [index for index, side in enumerate(record.sides) if side.bot]
    if request.HasField("table"):
        setup = game.at_table(record.setup, table.factions, table.teams, table.round_limit, bots)
    else:
        setup = game.at_table(record.setup, game.factions[: len(record.sides)], False, None, bots)
    try:
        takings = game.takings(game.start(setup))
    except ValueError as error:
        raise Refusal(422, str(error)) from None
    return replace(record, setup=setup).with_takings([each._replace(loot_sats=0) for each in takings])
