"""Each player's inbox, filled by the notices that any service raises."""

from collections.abc import AsyncIterator

from league_accounts.messenger import outgoing
from league_accounts.settings import Settings
from league_contracts import inbox_pb2 as pb
from league_contracts import rpc
from league_contracts.common_pb2 import Done
from league_contracts.json_form import to_json
from league_runtime.caller import Caller
from league_runtime.feature import Feature
from league_runtime.paging import HIGHEST_KEY, Page
from league_runtime.service import Service
from league_runtime.transaction import Transaction

FIELDS = ("subject_id", "kind", "game", "mode", "player_id", "due_ms", "outcome", "at_ms")
SELECT = f"SELECT number, read, {', '.join(FIELDS)} FROM notices WHERE recipient_id = $1"

feature = Feature[Settings]()


@feature.consume(pb.NoticeRaised)
async def deliver(tx: Transaction[Settings], event: pb.NoticeRaised) -> None:
    recipient, values = event.player_id, to_json(event.notice)
    # The lock keeps a notice from slipping in behind the account's deletion.
    if not await tx.fetchval("SELECT name IS NOT NULL FROM players WHERE id = $1 FOR SHARE", recipient):
        return
    await tx.execute("DELETE FROM notices WHERE (recipient_id, subject_id) = ($1, $2)", recipient, values["subject_id"])
    if event.notice.kind:
        await tx.execute(
            f"INSERT INTO notices (recipient_id, {', '.join(FIELDS)}) VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)",
            *(recipient, *(values[field] for field in FIELDS)),
        )
        await tx.execute(
            """DELETE FROM notices WHERE recipient_id = $1 AND number <=
               (SELECT number FROM notices WHERE recipient_id = $1 ORDER BY number DESC OFFSET $2 LIMIT 1)""",
            *(recipient, tx.settings.inbox_size),
        )
    await outgoing.forward(tx, recipient, event.notice, event.subject_name)
    tx.hint(f"me:{recipient}", "inbox")


@feature.handle(rpc.ListNotices)
async def list_notices(
    service: Service[Settings], caller: Caller, request: pb.ListNoticesRequest
) -> pb.ListNoticesResponse:
    page = Page.of(request, HIGHEST_KEY)
    select = f"{SELECT} AND number < $2 ORDER BY number DESC LIMIT $3"
    found = await service.db.fetch(select, caller.player_id, *page.after, page.limit)
    rows, token = page.cut(found, lambda row: [row["number"]])
    count = "SELECT count(*) FROM notices WHERE recipient_id = $1 AND NOT read"
    unread = await service.db.fetchval(count, caller.player_id)
    return pb.ListNoticesResponse(items=[pb.Notice(**row) for row in rows], next_page_token=token, unread=unread)


@feature.command(rpc.ReadNotices)
async def read_notices(tx: Transaction[Settings], caller: Caller, request: pb.ReadNoticesRequest) -> Done:
    if await tx.fetch(
        """UPDATE notices SET read = true WHERE recipient_id = $1 AND NOT read
           AND ($2::bigint = 0 OR number <= $2) AND $3 IN ('', subject_id) RETURNING true""",
        *(caller.player_id, request.up_to, request.subject_id),
    ):
        tx.hint(f"me:{caller.player_id}", "inbox")
    return Done()


@feature.export("inbox")
async def export_inbox(service: Service[Settings], player_id: str) -> AsyncIterator[object]:
    for row in await service.db.fetch(f"{SELECT} ORDER BY number", player_id):
        yield dict(row)
