"""Everything that enters the record."""

from collections.abc import Sequence

from pydantic import ValidationError

from league_contracts import rating_pb2 as pb
from league_contracts import rpc
from league_contracts.accounts_pb2 import PlayerChanged
from league_contracts.gameplay_pb2 import MatchResult
from league_rating import facts
from league_rating.entries import NewAccount
from league_rating.settings import Settings
from league_rating.writer import append
from league_runtime.caller import Caller
from league_runtime.feature import Feature
from league_runtime.refusal import Refusal
from league_runtime.service import Service
from league_runtime.transaction import Transaction

feature = Feature[Settings]()


@feature.on_start
async def record_settings(service: Service[Settings]) -> None:
    async with service.transaction() as tx:
        await append(tx, [(facts.elo_settings(tx.settings), tx.at.now_ms)])


@feature.consume_batch(MatchResult)
async def record_results(tx: Transaction[Settings], events: Sequence[MatchResult]) -> None:
    # Partitions arrive one after another, so a backlog is put back in the order in which its games ended.
    in_order = sorted(events, key=lambda event: event.at_ms)
    await append(tx, [(facts.result(event), event.at_ms) for event in in_order])


@feature.consume_batch(PlayerChanged)
async def record_accounts(tx: Transaction[Settings], events: Sequence[PlayerChanged]) -> None:
    if new := [(NewAccount(player_id=event.player_id), event.joined_ms) for event in events if event.version == 1]:
        await append(tx, new)


@feature.command(rpc.AdmitMatch)
async def admit_match(tx: Transaction[Settings], _: Caller, request: pb.AdmitMatchRequest) -> pb.Admission:
    try:
        admission = facts.admission(request)
    except ValidationError as error:
        fault = error.errors()[0]
        raise Refusal(400, f"The match cannot be admitted. `{fault['loc'][0]}`: {fault['msg']}.") from None
    books = await append(tx, [(admission, tx.at.now_ms)])
    return pb.Admission(kind=books.admissions[admission.match_id])
