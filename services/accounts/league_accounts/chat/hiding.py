"""What admins hide on the league's pages. It stays on the relays, and a hiding outlives the author's account."""

from collections.abc import AsyncIterator

from prometheus_client import Counter

from league_accounts.chat import channels
from league_accounts.chat.rules import CONDUCT
from league_accounts.settings import Settings
from league_contracts import chat_pb2 as pb
from league_contracts import rpc
from league_contracts.common_pb2 import Done
from league_runtime.caller import Caller
from league_runtime.feature import Feature
from league_runtime.ids import PUBLIC_KEY
from league_runtime.paging import HIGHEST_KEY, Page
from league_runtime.service import Service
from league_runtime.transaction import Transaction

HIDDEN = Counter("league_chat_hidden", "Public messages and authors that admins have hidden", ["what"])
MESSAGES_HIDDEN, AUTHORS_HIDDEN = HIDDEN.labels("message"), HIDDEN.labels("author")

# Every reader of a channel fetches both lists. A page shows only a channel's last 200 messages.
MESSAGES_LISTED = 1_000
MAX_AUTHORS = 5_000
FIELDS = ("author_id", "message_id", "channel", "admin_id", "reason", "at_ms")
INSERT = f"INSERT INTO chat_hidden ({', '.join(FIELDS)}) VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT DO NOTHING"

feature = Feature[Settings]()


@feature.handle(rpc.GetChatHiding)
async def get_hiding(service: Service[Settings], _: Caller, request: pb.GetChatHidingRequest) -> pb.ChatHiding:
    await channels.id_of(service.db, request.channel)
    (row,) = await service.db.fetch(
        """SELECT
           ARRAY(SELECT message_id FROM chat_hidden WHERE channel = $1 ORDER BY number DESC LIMIT $2) AS message_ids,
           ARRAY(SELECT author_id FROM chat_hidden WHERE message_id IS NULL) AS author_ids""",
        *(request.channel, MESSAGES_LISTED),
    )
    return pb.ChatHiding(**row)


@feature.command(rpc.SetChatMessageHidden)
async def hide_message(tx: Transaction[Settings], caller: Caller, request: pb.SetChatMessageHiddenRequest) -> Done:
    _check_hex("message_id", request.message_id)
    if _wants_hidden(request):
        _check_hex("author_id", request.author_id)
        await channels.id_of(tx, request.channel)
        what = request.author_id, request.message_id, request.channel
        await tx.execute(INSERT, *what, caller.player_id, request.reason, tx.at.now_ms)
        MESSAGES_HIDDEN.inc()
    else:
        await tx.execute("DELETE FROM chat_hidden WHERE message_id = $1", request.message_id)
    tx.hint("chat", "hidden")
    return Done()


@feature.command(rpc.SetChatAuthorHidden)
async def hide_author(tx: Transaction[Settings], caller: Caller, request: pb.SetChatAuthorHiddenRequest) -> Done:
    _check_hex("id", request.id)
    if _wants_hidden(request):
        await tx.execute("LOCK TABLE chat_hidden IN SHARE ROW EXCLUSIVE MODE")
        await tx.execute(INSERT, request.id, None, None, caller.player_id, request.reason, tx.at.now_ms)
        if await tx.fetchval("SELECT count(*) FROM chat_hidden WHERE message_id IS NULL") > MAX_AUTHORS:
            raise CONDUCT.refuse(f"{MAX_AUTHORS} authors are hidden, which is the most. Show an old one again first.")
        AUTHORS_HIDDEN.inc()
    else:
        await tx.execute("DELETE FROM chat_hidden WHERE author_id = $1 AND message_id IS NULL", request.id)
    tx.hint("chat", "hidden")
    return Done()


@feature.handle(rpc.ListHiddenChat)
async def list_hidden(
    service: Service[Settings], _: Caller, request: pb.ListHiddenChatRequest
) -> pb.ListHiddenChatResponse:
    page = Page.of(request, HIGHEST_KEY)
    select = "SELECT * FROM chat_hidden WHERE number < $1 ORDER BY number DESC LIMIT $2"
    rows, token = page.cut(await service.db.fetch(select, *page.after, page.limit), lambda row: [row["number"]])
    items = [pb.HiddenChat(**{field: row[field] for field in FIELDS}) for row in rows]
    return pb.ListHiddenChatResponse(items=items, next_page_token=token)


@feature.export("hidden_chat")
async def export_hidden(service: Service[Settings], player_id: str) -> AsyncIterator[object]:
    select = "SELECT message_id, channel, reason, at_ms FROM chat_hidden WHERE author_id = $1 ORDER BY number"
    for row in await service.db.fetch(select, player_id):
        yield dict(row)


def _wants_hidden(request: pb.SetChatMessageHiddenRequest | pb.SetChatAuthorHiddenRequest) -> bool:
    if not request.HasField("hidden"):
        raise CONDUCT.refuse("`hidden` is missing. Send true or false.", status=400)
    return request.hidden


def _check_hex(name: str, value: str) -> None:
    if not PUBLIC_KEY.fullmatch(value):
        raise CONDUCT.refuse(f"`{name}` must be 64 lower-case hex digits.", status=400)
