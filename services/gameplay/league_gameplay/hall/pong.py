"""What the players of Proof of Pong send: reports of contacts, which are moves, and paddles, which are only shown."""

import orjson
from prometheus_client import Counter

from league_contracts.gameplay_pb2 import MoveCommand, Paddle
from league_gameplay.hall.hall import Hall
from league_gameplay.hall.table import Table
from league_gameplay.refereed import rallies
from league_gameplay.refereed.presence import Presence
from league_runtime.refusal import Refusal

REPORTS = Counter("league_pong_reports", "Reports of a contact in Proof of Pong", ["verdict"])
ACCEPTED, REFUSED = REPORTS.labels("accepted"), REPORTS.labels("refused")
PADDLES = Counter("league_pong_paddles", "Places of paddles that were passed on")


def take_report(hall: Hall, table: Table, presence: Presence, command: MoveCommand) -> str:
    """Gives the move that it is stored as."""
    side, at = table.seat_of(command.player_id), hall.catch_up(table)
    presence.hear(side, at.play_ms)
    try:
        change = rallies.report(table.contest, side, command.ply, command.move, presence, at)
    except Refusal:
        REFUSED.inc()
        raise
    ACCEPTED.inc(bool(change))
    hall.apply(table, change, at)
    return f"{side}:{command.move}"


def take_paddle(hall: Hall, paddle: Paddle) -> None:
    """One that is not a player's, in a running match of this process, is dropped: the next follows soon."""
    table = hall.at_hand(paddle.match_id)
    if not table or not (presence := table.presence) or (side := table.record.side_of(paddle.player_id)) is None:
        return
    if rallies.is_paused(table.contest.progress):
        at = hall.catch_up(table)
        presence.hear(side, at.play_ms)
        hall.apply(table, rallies.serve(table.contest, presence, at), at)
        if table.absent_now(at, hall.settings) != table.absences:
            hall.show(table, at)
    else:
        presence.hear(side, hall.now(table).play_ms)
    PADDLES.inc()
    shown = {"type": "paddle", "match_id": table.id, "side": side, "y": paddle.y, "figure": paddle.figure}
    frame = orjson.dumps(shown).decode()
    for link in table.links:
        link.pass_on(table.id, frame, paddle.player_id)
