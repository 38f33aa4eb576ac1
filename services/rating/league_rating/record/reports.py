"""Takes what tournaments and payouts report into the record, each prize after the places that it comes from."""

from collections.abc import Sequence
from typing import Any

import msgspec
from google.protobuf.message import Message

from league_contracts import record_pb2 as pb
from league_rating.record import signing, translating
from league_rating.record import tournament_facts as facts
from league_rating.record.chain import canonical
from league_rating.record.payout_facts import PayoutFact
from league_rating.settings import Settings
from league_rating.storage.writer import Writer
from league_runtime.feature import Feature
from league_runtime.transaction import Transaction

PLAIN: dict[type[Message], type[facts.TournamentFact]] = {
    pb.DrawMade: facts.Draw,
    pb.LotsRevealed: facts.Lots,
    pb.RostersReported: facts.Rosters,
    pb.PairingsReported: facts.Pairings,
    pb.TournamentCancelled: facts.Cancellation,
}

feature = Feature[Settings]()


async def record_plainly(tx: Transaction[Settings], event: Any) -> None:
    await (await Writer.of(tx)).append([(translating.reported(event, PLAIN[type(event)]), event.at_ms)])


for event_type in PLAIN:
    feature.consume(event_type)(record_plainly)


@feature.consume(pb.EntryListClosed)
async def record_entry_list(tx: Transaction[Settings], event: pb.EntryListClosed) -> None:
    writer, entry_list = await Writer.of(tx), translating.reported(event, facts.EntryList)
    await writer.append([(entry_list, event.at_ms)])
    signing.sign_entry_list(writer, entry_list)


@feature.consume(pb.PlacesSettled)
async def record_places(tx: Transaction[Settings], event: pb.PlacesSettled) -> None:
    writer = await Writer.of(tx)
    await writer.append([(translating.reported(event, facts.FinalPlaces), event.at_ms)])
    await tx.execute(
        "INSERT INTO recorded_places VALUES ($1, $2) ON CONFLICT (tournament_id) DO UPDATE SET revision = $2",
        *(event.tournament_id, event.revision),
    )
    held = await tx.fetch(
        """WITH due AS (DELETE FROM early_prizes WHERE tournament_id = $1 AND revision <= $2 RETURNING *)
           SELECT * FROM due ORDER BY position""",
        *(event.tournament_id, event.revision),
    )
    await writer.append([(msgspec.json.decode(row["fact"], type=PayoutFact), row["at_ms"]) for row in held])


@feature.consume_batch(pb.PrizeReported)
async def record_prizes(tx: Transaction[Settings], events: Sequence[pb.PrizeReported]) -> None:
    """Topics keep no order between them, so a prize that has overtaken its places waits for them."""
    writer = await Writer.of(tx)
    select = "SELECT tournament_id, revision FROM recorded_places WHERE tournament_id = ANY($1)"
    rows = await tx.fetch(select, [event.prize.tournament_id for event in events])
    recorded, due = {row["tournament_id"]: row["revision"] for row in rows}, []
    for event in events:
        fact, prize = translating.payout(event), event.prize
        if prize.revision <= recorded.get(prize.tournament_id, 0):
            due.append((fact, event.at_ms))
        else:
            await tx.execute(
                "INSERT INTO early_prizes (tournament_id, revision, fact, at_ms) VALUES ($1, $2, $3, $4)",
                *(prize.tournament_id, prize.revision, canonical(fact), event.at_ms),
            )
    await writer.append(due)
