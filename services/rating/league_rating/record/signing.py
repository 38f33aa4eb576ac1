"""Has accounts, which holds the league's Nostr key, sign the head once a day and each entry list."""

from league_contracts.record_pb2 import SignatureDue
from league_contracts.signed_notes import ENTRY_LIST, HEAD
from league_rating.record.tournament_facts import EntryList
from league_rating.settings import Settings
from league_rating.storage.writer import Writer
from league_runtime.feature import Feature
from league_runtime.service import Service
from league_runtime.units import DAY_MS

feature = Feature[Settings]()


def sign_entry_list(writer: Writer, just_appended: EntryList) -> None:
    due = _due(writer, ENTRY_LIST)
    due.tournament_id, due.secret_hash = just_appended.tournament_id, just_appended.secret_hash
    due.keys.extend(just_appended.keys)
    writer.tx.emit(due)


# It names no deadline, or a sandbox that leaps a season would have to stop at each midnight.
@feature.job("daily-head", sweep_s=60)
async def sign_head(service: Service[Settings]) -> None:
    day = service.clock.now_ms() // DAY_MS
    if await service.db.fetchval("SELECT day < $1 FROM head_signed", day):
        async with service.transaction() as tx:
            writer = await Writer.of(tx)
            if await tx.fetchval("UPDATE head_signed SET day = $1 WHERE day < $1 RETURNING true", day):
                tx.emit(_due(writer, HEAD))


def _due(writer: Writer, what: str) -> SignatureDue:
    return SignatureDue(
        what=what, entry_number=writer.head.number, entry_hash=writer.head.hash, at_ms=writer.tx.at.now_ms
    )
