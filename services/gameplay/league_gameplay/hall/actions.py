"""What a player can do in a game besides moving."""

from collections.abc import Callable

from league_contracts import gameplay_pb2 as api
from league_contracts import rpc
from league_gameplay.games.pong.rules import SCORE
from league_gameplay.hall.hall import Hall
from league_gameplay.hall.table import Table
from league_gameplay.matches.messages import room_match_message
from league_gameplay.matches.record import MatchRecord
from league_gameplay.matches.store import NotRefereed
from league_gameplay.refereed import contest as rules
from league_gameplay.refereed import rallies
from league_gameplay.refereed.contest import Change
from league_gameplay.rules import PRACTICE
from league_gameplay.settings import Settings
from league_runtime.caller import Caller
from league_runtime.feature import Feature
from league_runtime.instant import Instant
from league_runtime.refusal import Refusal
from league_runtime.service import Service

feature = Feature[Settings]()


@feature.handle(rpc.GetMatch)
async def get_match(service: Service[Settings], caller: Caller, request: api.GetMatchRequest) -> api.Match:
    hall = service.part(Hall)
    try:
        table = await hall.table(request.id)
    except NotRefereed as room:
        return room_match_message(room.record)
    at, side = hall.catch_up(table), table.record.side_of(caller.player_id)
    if side is not None:
        hall.see(table, side, at)
    return await hall.stored_message(table, side)


@feature.handle(rpc.Resign)
async def resign(service: Service[Settings], caller: Caller, request: api.ResignRequest) -> api.Match:
    def give_up(table: Table, side: int, at: Instant) -> Change:
        return (rallies.resign if table.record.in_real_time else rules.resign)(table.contest, side, at)

    return await act(service, caller, request.id, give_up, _has_resigned)


@feature.handle(rpc.TakeBack)
async def take_back(service: Service[Settings], caller: Caller, request: api.TakeBackRequest) -> api.Match:
    ply = request.ply if request.HasField("ply") else None

    def undo(table: Table, side: int, at: Instant) -> Change:
        if table.record.in_real_time:
            raise table.contest.terms.game.takeback_rule.refuse("Nothing can be taken back in a game in real time.")
        return rules.take_back(table.contest, side, ply, at)

    return await act(service, caller, request.id, undo)


@feature.handle(rpc.OfferDraw)
async def offer_draw(service: Service[Settings], caller: Caller, request: api.OfferDrawRequest) -> api.Match:
    def offer(table: Table, side: int, at: Instant) -> Change:
        if table.record.is_practice:
            raise PRACTICE.refuse("The bot takes no draws. Play on, or resign: the game counts for nothing.")
        if table.record.in_real_time:
            raise SCORE.refuse("This game has no draws by agreement. Play on, or resign.")
        return rules.offer_draw(table.contest, side, at)

    return await act(service, caller, request.id, offer, _has_agreed)


@feature.handle(rpc.DeclineDraw)
async def decline_draw(service: Service[Settings], caller: Caller, request: api.DeclineDrawRequest) -> api.Match:
    return await act(service, caller, request.id, lambda table, side, at: rules.decline_draw(table.contest, side, at))


@feature.handle(rpc.ClaimWin)
async def claim_win(service: Service[Settings], caller: Caller, request: api.ClaimWinRequest) -> api.Match:
    def claim(table: Table, side: int, at: Instant) -> Change:
        return rules.claim(table.contest, side, at, table.absent_now(at, service.settings).get(1 - side))

    return await act(service, caller, request.id, claim, _has_claimed)


async def act(
    service: Service[Settings],
    caller: Caller,
    match_id: str,
    decide: Callable[[Table, int, Instant], Change],
    has_ended_it: Callable[[MatchRecord, int], bool] | None = None,
) -> api.Match:
    """The answer under an `Idempotency-Key` is stored after the game's commit, so a crash can lose it.

    `has_ended_it` tells the repeat of an action that ended the game from one that comes too late.
    """
    hall = service.part(Hall)
    table = await hall.table(match_id)
    side, at = table.seat_of(caller.player_id), hall.catch_up(table)
    if caller.idempotency_key and has_ended_it and table.contest.outcome and has_ended_it(table.record, side):
        return await hall.stored_message(table, side)
    hall.see(table, side, at)
    try:
        hall.apply(table, decide(table, side, at), at)
    except Refusal:
        # A refusal such as "the game is over" tells of the state too.
        await hall.commits.stored(table)
        raise
    return await hall.stored_message(table, side)


def _has_resigned(record: MatchRecord, side: int) -> bool:
    """An aborted game has no places, and does not say who left it."""
    return record.sides[side].forfeit or (record.reason == "resignation" and not _is_first(record, side))


def _has_agreed(record: MatchRecord, side: int) -> bool:
    return record.reason == "agreement"


def _has_claimed(record: MatchRecord, side: int) -> bool:
    return record.reason == "disconnect" and _is_first(record, side)


def _is_first(record: MatchRecord, side: int) -> bool:
    return bool(record.places) and record.places[side] == 1
