"""Settles whether a match is rated, as it starts."""

import asyncio
import time
from collections.abc import Sequence

from msgspec import ValidationError

from league_contracts import rpc
from league_contracts.ladder_table import TABLE_GAMES
from league_contracts.rating_pb2 import Admission, AdmitMatchRequest
from league_rating.fold.books import UnfitFact
from league_rating.record import translating
from league_rating.settings import Settings
from league_rating.storage import store, tables
from league_rating.storage.writer import Writer
from league_rating.vetting import vet
from league_runtime.caller import Caller
from league_runtime.feature import Feature
from league_runtime.refusal import Refusal, Unavailable
from league_runtime.service import Service

EARLIER_RESULTS_WAIT_S = 2.0
EARLIER_RESULTS_POLL_S = 0.02

feature = Feature[Settings]()


@feature.handle(rpc.AdmitMatch)
async def admit_match(service: Service[Settings], _: Caller, request: AdmitMatchRequest) -> Admission:
    if admitted := await tables.ADMISSIONS.get(service.db, request.match_id):
        return Admission(kind=admitted.kind)
    await _await_results(service, request.after)
    vetted = request.kind == "rated" and (await store.read_books(service.db)).running(service.clock.now_ms())
    players = [player for side in request.sides for player in side.player_ids]
    clans = await vet(service, players, "") if vetted else {}
    async with service.transaction() as tx:
        writer = await Writer.of(tx)
        if request.kind == "rated" and not vetted and writer.books.running(tx.at.now_ms):
            raise Unavailable("A season has just opened. Try again.")
        try:
            await writer.append_now(translating.admission(request, clans, _points_for(request, tx.settings)))
        except (ValidationError, UnfitFact) as fault:
            raise Refusal(400, f"The match cannot be admitted: {fault}.") from None
        if not (admitted := writer.books.admissions[request.match_id]):
            raise Refusal(409, "The match has been called off.")
        return Admission(kind=admitted.kind)


def _points_for(request: AdmitMatchRequest, settings: Settings) -> Sequence[int]:
    in_teams = any(side.team for side in request.sides)
    if request.kind != "rated" or request.game not in TABLE_GAMES or in_teams:
        return ()
    return getattr(settings, f"table_points_{len(request.sides)}", ())


async def _await_results(service: Service[Settings], match_ids: Sequence[str]) -> None:
    """Another copy may be the one that applies them, so only the table can tell."""
    awaited, give_up = list(set(match_ids)), time.monotonic() + EARLIER_RESULTS_WAIT_S
    count = "SELECT count(*) FROM results WHERE match_id = ANY($1)"
    while awaited and await service.db.fetchval(count, awaited) < len(awaited):
        if time.monotonic() > give_up:
            raise Unavailable("The players' last results have not been rated yet. Try again in a moment.")
        await asyncio.sleep(EARLIER_RESULTS_POLL_S)
