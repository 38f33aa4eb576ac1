"""Rating's writer on PostgreSQL: a backlog that is stored in parts gives what one fact after another would."""

import random

import asyncpg
import pytest

from league_rating.record.score_facts import TimeVerdict, VerifiedTime
from league_rating.storage import writer
from league_rating.storage.tables import TABLES
from league_rating.storage.writer import Writer
from league_runtime.clock import Clock
from league_runtime.migrations import migrations_of
from league_runtime.settings import Site
from league_runtime.transaction import Transaction
from tests.rating.chance import random_story
from tests.rating.records import WEEK, links_of, player


def enter_times(story, chance):
    """On three boards, so that a later part is the first to touch one on which a time waits for its review."""
    story.enter(story.settings.score_settings())
    for number in range(120):
        who, time_ms = player(chance.randrange(30)), chance.randrange(28_000, 29_000)
        finished_ms = story.now + chance.randrange(3) * WEEK
        story.enter(VerifiedTime(f"t{number}", who, "tmnf", time_ms, finished_ms, author_time_ms=30_000), finished_ms)
        if number % 20 == 19:
            story.enter(TimeVerdict(f"t{chance.randrange(number)}", "struck"))


@pytest.mark.parametrize("part_size", [1, 4])
async def test_a_backlog_is_stored_as_if_its_facts_had_come_singly(league, monkeypatch, part_size):
    monkeypatch.setattr(writer, "PART_SIZE", part_size)
    monkeypatch.setattr(writer, "FACTS_A_TURN", 1)
    story = random_story(chance := random.Random(part_size), steps=250)
    enter_times(story, chance)
    connection = await asyncpg.connect(league.state.connections.admin_database_url)
    try:
        # Never committed, so the league sees none of it.
        await connection.execute("BEGIN; CREATE SCHEMA backlog; SET LOCAL search_path = backlog")
        for migration in migrations_of("rating"):
            await connection.execute(migration.sql)
        tx = Transaction(connection, story.settings, Site(), Clock().instant())
        await (await Writer.of(tx)).append(story.told)
        outcomes = await tx.fetch("SELECT body::json ->> 'outcome' FROM record ORDER BY number")
        stored = {name: dict(map(table.read, await tx.fetch(table.select))) for name, table in TABLES.items()}
    finally:
        await connection.close()
    links = links_of(story.told)
    assert all(f'"outcome":{outcome}' in link.body for (outcome,), link in zip(outcomes, links, strict=True))
    assert stored == {name: dict(getattr(story.books, name).rows()) for name in TABLES}
