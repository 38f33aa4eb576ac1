"""The polls that count in each game's channel."""

from collections.abc import AsyncIterator
from dataclasses import astuple

import orjson
from prometheus_client import Counter

from league_accounts.chat import channels, electorate
from league_accounts.chat.poll import read_poll
from league_accounts.chat.rules import POLLS
from league_accounts.settings import Settings
from league_contracts import chat_pb2 as pb
from league_contracts import rpc
from league_runtime.caller import Caller
from league_runtime.clock import real_ms
from league_runtime.database import Row
from league_runtime.feature import Feature
from league_runtime.nostr.event import genuine
from league_runtime.paging import HIGHEST_KEY, Page
from league_runtime.service import Service
from league_runtime.transaction import Transaction

ENTERED = Counter("league_chat_polls", "Polls that the league has accepted")

# Lets a vote from the poll's last second reach the relays.
COUNT_AFTER_MS = 1_000

feature = Feature[Settings]()


@feature.command(rpc.EnterChatPoll)
async def enter_poll(tx: Transaction[Settings], _: Caller, request: pb.EnterChatPollRequest) -> pb.ChatPoll:
    channel_id = await channels.id_of(tx, request.channel)
    if request.channel == channels.STREAM:
        raise POLLS.refuse("The stream chat has no polls. Ask in a game's channel.", status=400)
    event = genuine(orjson.loads(request.event or "null"))
    if event is None:
        raise POLLS.refuse("`event` must be a whole Nostr event, exactly as its author signed it.", status=400)
    # The lock settles races between an author's polls, and with the deletion of their account.
    await tx.execute("SELECT FROM players WHERE id = $1 FOR UPDATE", event.pubkey)
    if known := await tx.fetchrow("SELECT * FROM chat_polls WHERE id = $1", event.id):
        return _view(known)
    poll, most = read_poll(event, channel_id, real_ms(), tx.settings), tx.settings.chat_open_polls
    if not await electorate.may_ask(tx, poll.author_id, tx.at.now_ms):
        raise POLLS.refuse("Polls are for members and for players with a result. Finish a game first.", status=403)
    count = "SELECT count(*) FROM chat_polls WHERE author_id = $1 AND closes_ms > $2"
    if await tx.fetchval(count, poll.author_id, real_ms()) >= most:
        raise POLLS.refuse(f"A player can have {most} polls open at once. Wait until one has closed.")
    (row,) = await tx.fetch(
        """INSERT INTO chat_polls (id, author_id, question, option_ids, option_labels, multiple_choice, opened_ms,
               closes_ms, channel, count_ms) VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10) RETURNING *""",
        *(*astuple(poll), request.channel, poll.closes_ms + COUNT_AFTER_MS),
    )
    ENTERED.inc()
    tx.hint("chat", "polls")
    return _view(row)


@feature.handle(rpc.ListChatPolls)
async def list_polls(
    service: Service[Settings], _: Caller, request: pb.ListChatPollsRequest
) -> pb.ListChatPollsResponse:
    await channels.id_of(service.db, request.channel)
    page = Page.of(request, HIGHEST_KEY, "")
    found = await service.db.fetch(
        """SELECT * FROM chat_polls poll WHERE channel = $1 AND (closes_ms, id) < ($2, $3)
           AND NOT EXISTS (SELECT FROM chat_hidden WHERE message_id = poll.id)
           AND NOT EXISTS (SELECT FROM chat_hidden WHERE message_id IS NULL AND author_id = poll.author_id)
           ORDER BY closes_ms DESC, id DESC LIMIT $4""",
        *(request.channel, *page.after, page.limit),
    )
    rows, token = page.cut(found, lambda row: [row["closes_ms"], row["id"]])
    return pb.ListChatPollsResponse(items=[_view(row) for row in rows], next_page_token=token)


@feature.export("chat_polls")
async def export_polls(service: Service[Settings], player_id: str) -> AsyncIterator[object]:
    for row in await service.db.fetch("SELECT * FROM chat_polls WHERE author_id = $1 ORDER BY opened_ms", player_id):
        yield _view(row)


@feature.eraser()
async def erase_polls(tx: Transaction[Settings], player_id: str) -> None:
    if await tx.fetch("DELETE FROM chat_polls WHERE author_id = $1 RETURNING true", player_id):
        tx.hint("chat", "polls")


def _view(row: Row) -> pb.ChatPoll:
    votes = row["votes"] or [None] * len(row["option_ids"])
    options = zip(row["option_ids"], row["option_labels"], votes, strict=True)
    names = "id", "author_id", "question", "multiple_choice", "opened_ms", "closes_ms", "voters"
    return pb.ChatPoll(
        options=[pb.ChatPollOption(id=option_id, label=label, votes=count) for option_id, label, count in options],
        **{name: row[name] for name in names},
    )
