"""An admin voids or corrects a result. Each ruling that changes it is a new revision."""

from dataclasses import asdict, replace

import orjson

from league_contracts import rpc
from league_contracts.gameplay_pb2 import CorrectMatchRequest, Match, RulingMade, VoidMatchRequest
from league_gameplay.fair_play.links import require_unlinked, with_linked
from league_gameplay.games.protocol import RESULTS
from league_gameplay.matches import store
from league_gameplay.matches.record import TEAM_MATCH, MatchRecord, Ruling
from league_gameplay.rooms import store as rooms
from league_gameplay.rooms.machine.commands import Decide
from league_gameplay.rooms.machine.room import Room
from league_gameplay.rooms.rules import RULING
from league_gameplay.rules import CORRECTION, PRACTICE
from league_gameplay.self_dealing import rules_on_own
from league_gameplay.settings import Settings
from league_gameplay.teams import store as teams
from league_runtime.caller import Caller
from league_runtime.feature import Feature
from league_runtime.logs import request_id
from league_runtime.refusal import Refusal
from league_runtime.transaction import Transaction

PLACES = {result: places for places, result in RESULTS.items()}

feature = Feature[Settings]()


@feature.command(rpc.VoidMatch)
async def void_match(tx: Transaction[Settings], caller: Caller, request: VoidMatchRequest) -> Match:
    return await _rule(tx, caller, (), CorrectMatchRequest(id=request.id, decision=request.decision))


@feature.command(rpc.CorrectMatch)
async def correct_match(tx: Transaction[Settings], caller: Caller, request: CorrectMatchRequest) -> Match:
    if request.places:
        if request.result or request.forfeit:
            raise Refusal(422, "`places` goes without `result` and `forfeit`.")
        return await _rule(tx, caller, tuple(request.places), request)
    if request.result not in PLACES:
        raise Refusal(422, f"`result` must be one of {', '.join(PLACES)}.")
    if request.forfeit and 2 not in PLACES[request.result]:
        raise Refusal(422, "A forfeit has a loser, so it cannot be a draw.")
    return await _rule(tx, caller, PLACES[request.result], request)


async def void(tx: Transaction[Settings], record: MatchRecord, ruling: Ruling) -> bool:
    """Voids a match that has ended, or a room at any stage, read under its lock. Says whether its result changed."""
    if record.refereed:
        return await rule_on_game(tx, record.id, (), False, ruling)
    return (await rooms.run(tx, record.id, Decide(ruling, None))).revision > record.revision


async def lock(tx: Transaction[Settings], match_id: str) -> MatchRecord | None:
    """None for a match that was never stored. It reads no moves, which only a change of the result needs."""
    row = await tx.fetchrow("SELECT * FROM matches WHERE id = $1 FOR NO KEY UPDATE", match_id)
    return store.record_of(row) if row else None


def check_places(record: MatchRecord, places: tuple[int, ...]) -> None:
    count = len(record.sides)
    if not places or (count == 2 and places in RESULTS):
        return
    if len(places) != count or count == 2 or min(places) != 1 or max(places) > count:
        raise Refusal(
            422, f"`places` must give each of the {count} sides a place from 1 to {count}, and one the first."
        )
    # Whoever forfeited may stay in the last place.
    seats = zip(record.sides, places, strict=True)
    given = {(side.team, place) for side, place in seats if side.team and not (side.forfeit and place == count)}
    if len(given) > len({team for team, _ in given}):
        raise Refusal(422, f"Teammates must share a place. Only one who forfeited can stay in place {count} instead.")


async def parties_of(tx: Transaction[Settings], record: MatchRecord) -> frozenset[str]:
    """Those for whom a ruling on the match is their own."""
    parties = record.players if record.refereed else (await rooms.load(tx, record.id)).interested
    if record.origin_kind == TEAM_MATCH:
        parties = (await teams.load(tx, record.origin_id)).parties
    return frozenset(await with_linked(tx, parties))


async def _rule(tx: Transaction[Settings], admin: Caller, places: tuple[int, ...], asked: CorrectMatchRequest) -> Match:
    record = store.record_of(await store.row_of(tx, asked.id, lock=True))
    check_places(record, places)
    if places and record.in_tournament:
        desk = f"/tournaments/{record.origin_id}/desk"
        raise CORRECTION.refuse(f"A tournament's result is corrected by its director, at {desk}. You can void it here.")
    own = rules_on_own(admin, await parties_of(tx, record))
    if places:
        await require_unlinked(tx, record)
        if record.origin_kind == TEAM_MATCH and (await teams.load(tx, record.origin_id)).ruling:
            raise RULING.refuse("The whole team match has been voided, so none of its boards can have a result.")
    ruling = Ruling(admin.player_id, asked.decision.strip(), own, tx.at.now_ms)
    made = RulingMade(match_id=record.id, admin_id=admin.player_id, own=own, at_ms=tx.at.now_ms)
    if not record.refereed:
        room = await _rule_on_room(tx, places, asked, ruling)
        made.false_reporter_id = room.reports[room.false_report - 1].by.player_id if room.false_report else ""
    elif asked.score or asked.false_report:
        raise Refusal(422, "Only a match room has a `score` and reports. The league refereed this game.")
    else:
        await rule_on_game(tx, record.id, places, asked.forfeit, ruling)
    tx.emit(made)
    return store.message_of(await store.row_of(tx, record.id), tx.at)


async def _rule_on_room(
    tx: Transaction[Settings], places: tuple[int, ...], asked: CorrectMatchRequest, ruling: Ruling
) -> Room:
    if places and 2 not in places:
        raise RULING.refuse("A match in a room cannot be drawn. Name its winner, or void it.", status=422)
    winner = places.index(1) if places else None
    return await rooms.run(tx, asked.id, Decide(ruling, winner, asked.forfeit, tuple(asked.score), asked.false_report))


async def rule_on_game(
    tx: Transaction[Settings], match_id: str, places: tuple[int, ...], forfeit: bool, ruling: Ruling
) -> bool:
    record, progress = await store.load(tx, match_id)
    if record.is_practice:
        raise PRACTICE.refuse("A practice game counts for nothing, so there is nothing to rule on.")
    if record.status == "playing":
        raise Refusal(409, "The game is still running. Rule on it once it has ended.")
    if record.status == "aborted":
        raise Refusal(409, "The game was aborted, so it has no result to change.")
    await tx.execute("UPDATE matches SET ruling = $2 WHERE id = $1", match_id, orjson.dumps(asdict(ruling)).decode())
    tx.hint(f"match:{match_id}", "result")
    changes = (places, forfeit) != (record.places, record.forfeit)
    if changes:
        ruled = replace(record.ruled(places), forfeit=forfeit, ruling=ruling)
        await store.store_results(tx, [(ruled, progress, request_id.get())])
    return changes
