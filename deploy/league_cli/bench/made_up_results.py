"""Stands in for gameplay, which would need hours to play the games that `league bench results` rates in seconds."""

import asyncio
import random
import uuid
from collections import Counter
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager

import asyncpg
from aiokafka import AIOKafkaProducer

from league_cli.stack.state import Connections
from league_contracts import common_pb2
from league_contracts.gameplay_pb2 import MatchResult
from league_contracts.reflection import event_route
from league_rating.record.facts import Admission, ClubChoice, Fact, NewAccount
from league_rating.record.public import CLUBS, Side
from league_rating.settings import Settings
from league_rating.storage import bulk, tables
from league_rating.storage.writer import Writer
from league_runtime.bus import PRODUCER_BATCH_BYTES
from league_runtime.clock import Clock, real_ms
from league_runtime.database import Connection, OnConnection
from league_runtime.ids import new_id
from league_runtime.settings import Site
from league_runtime.transaction import Transaction

PLAYERS, CLANS = 10_000, 200
# Rating does not referee, so only their number matters: that of an ordinary game.
MOVES = ["g1f3", "g8f6", "f3g1", "f6g8"] * 18
PLACES = [(1, 2), (2, 1)] * 9 + [(1, 1)] * 2


class Backstage:
    def __init__(self, connection: Connection, producer: AIOKafkaProducer) -> None:
        self._connection, self._producer = connection, producer
        self._chance = random.Random(1)
        self._clubs = [[self._chance.randbytes(32).hex() for _ in range(PLAYERS // 2)] for _ in CLUBS]
        self._clans = {player: f"clan-{self._chance.randrange(CLANS)}" for club in self._clubs for player in club}

    async def add_players(self) -> None:
        await self._append([NewAccount(player) for player in self._clans])
        await self._append(
            [ClubChoice(each, club) for club, own in zip(CLUBS, self._clubs, strict=True) for each in own]
        )

    async def admit(self, count: int) -> list[MatchResult]:
        """Records the starts of rated games between the clubs, and gives their results."""
        pairs = {new_id(): [self._chance.choice(club) for club in self._clubs] for _ in range(count)}
        await self._append([self._admission(match_id, players) for match_id, players in pairs.items()])
        return [self._result(match_id, players) for match_id, players in pairs.items()]

    async def publish(self, results: Sequence[MatchResult]) -> None:
        topic, kind = event_route(MatchResult.DESCRIPTOR).topic, MatchResult.DESCRIPTOR.full_name.encode()
        receipts = []
        for each in results:
            headers = [("event-id", str(uuid.uuid4()).encode()), ("type", kind), ("request-id", each.match_id.encode())]
            payload = each.SerializeToString()
            receipts.append(await self._producer.send(topic, payload, each.match_id.encode(), headers=headers))
        await asyncio.gather(*receipts)

    async def record_length(self) -> int:
        length: int = await self._connection.fetchval("SELECT number FROM head")
        return length

    async def fill_ladder(self, game: str, mode: str, count: int) -> list[str]:
        """Writes the rows of a ladder of season 1 directly, with ratings spread as on a large site."""
        ratings = {self._chance.randbytes(32).hex(): round(self._chance.gauss(1500, 350)) for _ in range(count)}
        await self._connection.copy_records_to_table(
            "standings",
            columns=["holder_id", "game", "mode", "season", "rating", "wins", "draws", "losses"],
            records=[(player, game, mode, 1, rating, 5, 0, 5) for player, rating in ratings.items()],
        )
        counts = {(game, mode, 1, rating): (holders,) for rating, holders in Counter(ratings.values()).items()}
        await bulk.write(OnConnection(self._connection), tables.RATING_COUNTS.writes(counts))
        return list(ratings)

    def _admission(self, match_id: str, players: Sequence[str]) -> Admission:
        sides = tuple(Side((player,)) for player in players)
        return Admission(match_id, "chess", "blitz", "rated", sides, {each: self._clans[each] for each in players})

    def _result(self, match_id: str, players: Sequence[str]) -> MatchResult:
        places, now_ms = self._chance.choice(PLACES), real_ms()
        return MatchResult(
            match_id=match_id,
            revision=1,
            game="chess",
            mode="blitz",
            kind="rated",
            status="finished",
            sides=[
                common_pb2.Side(player_ids=[each], place=place) for each, place in zip(players, places, strict=True)
            ],
            reason="agreement" if places == (1, 1) else "resignation",
            started_ms=now_ms,
            finished_ms=now_ms,
            at_ms=now_ms,
            moves=MOVES,
            first_mover_moves=len(MOVES) // 2,
            setup="{}",
        )

    async def _append(self, facts: Sequence[Fact]) -> None:
        async with self._connection.transaction():
            tx = Transaction(self._connection, Settings(), Site(), Clock().instant())
            await (await Writer.of(tx)).append([(fact, tx.at.now_ms) for fact in facts])


@asynccontextmanager
async def backstage(league: Connections) -> AsyncIterator[Backstage]:
    connection = await asyncpg.connect(league.admin_database_url, server_settings={"search_path": "league_rating"})
    try:
        as_a_service_does = {"enable_idempotence": True, "max_batch_size": PRODUCER_BATCH_BYTES}
        async with AIOKafkaProducer(**league.kafka.kafka_client_options(), **as_a_service_does) as producer:
            yield Backstage(connection, producer)
    finally:
        await connection.close()
