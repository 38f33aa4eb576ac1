"""Rating's writer on PostgreSQL: a backlog that is stored in parts gives what one fact after another would."""

import asyncio
import random

import asyncpg
import pytest

from league_rating.fold.books import Books
from league_rating.fold.state import Career
from league_rating.record.facts import NewAccount, RaceSwitch
from league_rating.record.score_facts import VerifiedTime
from league_rating.settings import Settings
from league_rating.storage import bulk, store, writer
from league_rating.storage.tables import TABLES
from league_rating.storage.writer import Writer
from league_runtime.clock import Clock
from league_runtime.migrations import migrations_of
from league_runtime.settings import Site
from league_runtime.transaction import Transaction
from tests.rating.chance import random_story
from tests.rating.records import ANN, BOB, WEEK, links_of, player


@pytest.fixture
async def tx(league):
    """In a schema that is never committed, so the league sees none of it."""
    connection = await asyncpg.connect(league.state.connections.admin_database_url)
    try:
        await connection.execute("BEGIN; CREATE SCHEMA backlog; SET LOCAL search_path = backlog")
        for migration in migrations_of("rating"):
            await connection.execute(migration.sql)
        yield Transaction(connection, Settings(), Site(), Clock().instant())
    finally:
        await connection.close()


def overtake_a_waiting_time(story):
    """A later part is the first to touch its board, and pushes it out of the places that need a review."""

    def drive(number, time_ms, author_ms, week=0):
        finished_ms = story.now + week * WEEK
        story.enter(VerifiedTime(f"t{number}", player(number), "tmnf", time_ms, finished_ms, author_time_ms=author_ms))

    story.enter(Settings(review_top=2, score_points=(5, 2)).score_settings())
    drive(1, 28_000, 31_000)
    story.enter(RaceSwitch(on=False))
    for number in range(2, 6):
        drive(number, 28_000, 28_000, week=1)
    assert sum(board.waiting for _, board in story.books.score_weeks.rows()) == 1
    for number in (6, 7):
        drive(number, 27_000, 27_000)
    assert sum(board.waiting for _, board in story.books.score_weeks.rows()) == 0


@pytest.mark.parametrize("part_size", [1, 4])
async def test_a_backlog_is_stored_as_if_its_facts_had_come_singly(tx, monkeypatch, part_size):
    monkeypatch.setattr(writer, "PART_SIZE", part_size)
    story = random_story(random.Random(part_size), steps=250)
    overtake_a_waiting_time(story)
    await (await Writer.of(tx)).append(story.told)

    outcomes = await tx.fetch("SELECT body::json ->> 'outcome' FROM record ORDER BY number")
    for (outcome,), link in zip(outcomes, links_of(story.told), strict=True):
        assert f'"outcome":{outcome}' in link.body
    for name, table in TABLES.items():
        assert dict(map(table.read, await tx.fetch(table.select))) == dict(getattr(story.books, name).rows())


async def test_a_row_that_is_made_during_its_lookup_is_kept_and_stored(tx):
    stored = await store.load(tx, books := Books(), [(NewAccount(ANN), 0)])
    loading = asyncio.create_task(stored.load_for(tx, [(NewAccount(BOB), 0)]))
    await asyncio.sleep(0)
    books.careers[BOB] = Career(joined_ms=21)
    await loading
    await bulk.write(tx, stored.catch_up([]))
    assert await TABLES["careers"].get(tx, BOB) == Career(joined_ms=21)
