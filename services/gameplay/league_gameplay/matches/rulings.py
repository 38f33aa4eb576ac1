"""An admin voids or corrects a result. Each ruling is a new revision."""

from league_contracts import rpc
from league_contracts.gameplay_pb2 import CorrectMatchRequest, Match, VoidMatchRequest
from league_gameplay.games.protocol import RESULTS
from league_gameplay.matches import store
from league_gameplay.matches.messages import match_message
from league_gameplay.rules import PRACTICE
from league_gameplay.settings import Settings
from league_runtime.caller import Caller
from league_runtime.feature import Feature
from league_runtime.logs import request_id
from league_runtime.refusal import Refusal
from league_runtime.transaction import Transaction

PLACES = {result: places for places, result in RESULTS.items()}

feature = Feature[Settings]()


@feature.command(rpc.VoidMatch)
async def void_match(tx: Transaction[Settings], _: Caller, request: VoidMatchRequest) -> Match:
    return await _rule(tx, request.id, ())


@feature.command(rpc.CorrectMatch)
async def correct_match(tx: Transaction[Settings], _: Caller, request: CorrectMatchRequest) -> Match:
    if request.result not in PLACES:
        raise Refusal(422, f"`result` must be one of {', '.join(PLACES)}.")
    return await _rule(tx, request.id, PLACES[request.result])


async def _rule(tx: Transaction[Settings], match_id: str, places: tuple[int, ...]) -> Match:
    record, progress = await store.load(tx, match_id, lock=True)
    if record.is_practice:
        raise PRACTICE.refuse("A practice game counts for nothing, so there is nothing to rule on.")
    if record.status == "playing":
        raise Refusal(409, "The game is still running. Rule on it once it has ended.")
    if record.status == "aborted":
        raise Refusal(409, "The game was aborted, so it has no result to change.")
    if places != record.places:
        record = record.ruled(places)
        await store.store_results(tx, [(record, progress, request_id.get())])
        tx.hint(f"match:{match_id}", "result")
    return match_message(record, progress, tx.at)
