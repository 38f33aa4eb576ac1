"""Freezes each poll's tally as it closes. A vote can be backdated, so a later count could not be trusted."""

import asyncio
from collections.abc import Sequence

from prometheus_client import Counter

from league_accounts.chat import electorate
from league_accounts.chat.poll import Poll, tally
from league_accounts.chat.votes import votes_at
from league_accounts.settings import Settings
from league_runtime.clock import real_ms
from league_runtime.database import Row
from league_runtime.feature import Feature
from league_runtime.service import Service

COUNTS = Counter("league_chat_poll_counts", "Attempts to count a poll that has closed", ["outcome"])
COUNTED, NO_RELAY = COUNTS.labels("counted"), COUNTS.labels("no-relay")

# Longer than a relay is waited for, so that two attempts at one poll do not overlap.
RETRY_MS = 30_000
AT_ONCE = 5

feature = Feature[Settings]()


@feature.job("poll counting")
async def start_counts(service: Service[Settings]) -> None:
    """A sweep and not a timer, because polls close in real time. Nothing waits for the counts that it starts."""
    for row in await service.db.fetch(
        """UPDATE chat_polls SET count_ms = $1::bigint + $2 WHERE id IN
           (SELECT id FROM chat_polls WHERE count_ms <= $1 ORDER BY count_ms LIMIT $3 FOR UPDATE SKIP LOCKED)
           RETURNING *""",
        *(real_ms(), RETRY_MS, AT_ONCE),
    ):
        service.spawn(_count(service, _poll_of(row), service.site.relays))


async def _count(service: Service[Settings], poll: Poll, relays: Sequence[str]) -> None:
    voters = await electorate.everyone(service.db)
    answers = await asyncio.gather(*(votes_at(relay, poll, voters) for relay in relays))
    if all(answer is None for answer in answers):
        NO_RELAY.inc()
        return
    result = tally(poll, (vote for answer in answers for vote in answer or ()), set(voters))
    await service.db.execute(
        "UPDATE chat_polls SET votes = $2, voters = $3, count_ms = NULL WHERE id = $1 AND votes IS NULL",
        *(poll.id, result.votes, result.voters),
    )
    COUNTED.inc()
    service.hint("chat", "polls")


def _poll_of(row: Row) -> Poll:
    return Poll(
        id=row["id"],
        author_id=row["author_id"],
        question=row["question"],
        option_ids=tuple(row["option_ids"]),
        option_labels=tuple(row["option_labels"]),
        multiple_choice=row["multiple_choice"],
        opened_ms=row["opened_ms"],
        closes_ms=row["closes_ms"],
    )
