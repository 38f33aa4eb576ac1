"""Keeps the copy of the ratings by which the queue pairs."""

from collections.abc import Sequence

from league_contracts import rpc
from league_contracts.rating_pb2 import ListPlayerRatingsRequest, RatingsChanged
from league_matchmaking.queue.searches import PAIRING_JOB
from league_matchmaking.settings import Settings
from league_runtime.feature import Feature
from league_runtime.service import Service
from league_runtime.transaction import Transaction

feature = Feature[Settings]()

STARTING_RATING = "the starting rating"
# It is a setting of the rating service, so it changes only when that restarts.
REFRESH_S = 60
# No key, so the answer holds the starting rating and nothing else.
NO_PLAYER = "0" * 64


@feature.consume_batch(RatingsChanged)
async def copy_ratings(tx: Transaction[Settings], events: Sequence[RatingsChanged]) -> None:
    latest = {
        (each.player_id, event.game, event.mode, event.season): (each.rating, event.entry_number)
        for event in sorted(events, key=lambda event: event.entry_number)
        for each in event.ratings
    }
    if not latest:
        return
    await tx.execute(
        """INSERT INTO ratings (player_id, game, mode, season, rating, entry_number)
           SELECT * FROM unnest($1::text[], $2::text[], $3::text[], $4::integer[], $5::integer[], $6::bigint[])
           ON CONFLICT (player_id, game, mode, season) DO UPDATE
           SET rating = excluded.rating, entry_number = excluded.entry_number
           WHERE ratings.entry_number < excluded.entry_number""",
        *zip(*((*ladder, *value) for ladder, value in sorted(latest.items())), strict=True),
    )
    searching = "SELECT player_id FROM searches WHERE player_id = ANY($1)"
    for row in await tx.fetch(searching, [player_id for player_id, *_ in latest]):
        tx.hint(f"me:{row['player_id']}", "search")
        tx.wake(PAIRING_JOB)


@feature.on_start
async def await_starting_rating(service: Service[Settings]) -> None:
    """Only a league's very first start waits for the rating service."""
    if not await service.db.fetchval("SELECT true FROM starting_rating"):
        service.waiting_for.add(STARTING_RATING)


@feature.job("starting-rating", sweep_s=REFRESH_S)
async def copy_starting_rating(service: Service[Settings]) -> None:
    answer = await service.peers.call(rpc.ListPlayerRatings, ListPlayerRatingsRequest(id=NO_PLAYER))
    if answer.starting_rating != await service.db.fetchval("SELECT rating FROM starting_rating"):
        await service.db.execute(
            "INSERT INTO starting_rating (rating) VALUES ($1) ON CONFLICT (only_row) DO UPDATE SET rating = $1",
            answer.starting_rating,
        )
    service.waiting_for.discard(STARTING_RATING)
