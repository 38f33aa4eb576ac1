"""Signs each note once, and serves them."""

from league_accounts.messenger.identity import league_keys, league_secret
from league_accounts.notary import publisher, wording
from league_accounts.settings import Settings
from league_contracts import record_pb2 as pb
from league_contracts import rpc
from league_contracts.signed_notes import ENTRY_LIST, HEAD, KIND
from league_runtime.caller import Caller
from league_runtime.clock import real_ms
from league_runtime.feature import Feature
from league_runtime.nostr.event import signed
from league_runtime.paging import HIGHEST_KEY, Page
from league_runtime.refusal import Refusal
from league_runtime.selection import Selection
from league_runtime.service import Service
from league_runtime.transaction import Transaction

RELAYS = "ARRAY(SELECT relay FROM note_deliveries WHERE note = number AND taken ORDER BY relay) AS relays"
SHOWN = ("what", "entry_number", "entry_hash", "tournament_id", "at_ms", "event", "relays")

feature = Feature[Settings](publisher.feature)


@feature.consume(pb.SignatureDue)
async def sign(tx: Transaction[Settings], due: pb.SignatureDue) -> None:
    secret = await league_secret(tx)
    event = signed(secret, real_ms() // 1000, KIND, wording.tags_of(due), wording.text_of(due, tx.site.public_url))
    number = await tx.fetchval(
        """INSERT INTO signed_notes (what, entry_number, entry_hash, tournament_id, at_ms, event)
           VALUES ($1, $2, $3, $4, $5, $6) RETURNING number""",
        *(due.what, due.entry_number, due.entry_hash, due.tournament_id or None, tx.at.now_ms, event.as_json()),
    )
    await publisher.offer_from(tx, number)
    publisher.hint(tx, due.tournament_id)


@feature.handle(rpc.ListSignedNotes)
async def list_notes(
    service: Service[Settings], _: Caller, request: pb.ListSignedNotesRequest
) -> pb.ListSignedNotesResponse:
    if request.what not in ("", HEAD, ENTRY_LIST):
        raise Refusal(400, f"`what` is `{HEAD}` or `{ENTRY_LIST}`. Leave it out for both.")
    found = Selection("signed_notes", f"*, {RELAYS}")
    found.within("what", [request.what] if request.what else [HEAD, ENTRY_LIST])
    if request.tournament_id:
        found.among("tournament_id = {}", request.tournament_id)
    rows, token = await found.page(service.db, Page.of(request, HIGHEST_KEY), "number", descending=True)
    notes = [
        pb.SignedNote(
            **{column: row[column] for column in SHOWN},
            waiting_relays=[relay for relay in service.site.relays if relay not in row["relays"]],
        )
        for row in rows
    ]
    key = (await league_keys(service.db)).public_key()
    return pb.ListSignedNotesResponse(items=notes, next_page_token=token, public_key=key.to_hex(), npub=key.to_bech32())
