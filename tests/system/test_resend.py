"""`league resend`, after Kafka has lost events that a service had yet to read."""

import asyncio
import shutil

import pytest
from aiokafka import TopicPartition
from aiokafka.admin import AIOKafkaAdminClient, RecordsToDelete

from league_runtime.bus import PARTITIONS
from tests.support.launching import descendants, survivors
from tests.support.player import SCHOLARS_MATE, play
from tests.support.waiting import eventually

pytestmark = pytest.mark.long


@pytest.fixture(scope="module")
def league(module_league):
    return module_league()


def until_sent(league, service):
    eventually(lambda: not league.sql(f"SELECT FROM league_{service}.outbox WHERE NOT sent"), "Kafka has the events")


def cut_the_power(league):
    """An orderly stop would let a paused service read on."""
    family = descendants(league)
    league.process.kill()
    eventually(lambda: not survivors(family), "all have died")
    league.stop()


async def expire(league, topic):
    admin = AIOKafkaAdminClient(bootstrap_servers=league.kafka_address)
    await admin.start()
    try:
        await admin.delete_records({TopicPartition(topic, n): RecordsToDelete(-1) for n in range(PARTITIONS)})
    finally:
        await admin.close()


def test_expired_events_arrive_before_the_newer_ones_that_kafka_still_had(league):
    main, freed, kept = (league.sign_in() for _ in range(3))
    league.pause("gameplay")
    league.admin.post(f"/admin/players/{main.id}/links", player_ids=[freed.id, kept.id])
    until_sent(league, "accounts")
    asyncio.run(expire(league, "accounts.links"))
    league.admin.delete(f"/admin/players/{freed.id}/link")
    until_sent(league, "accounts")
    cut_the_power(league)

    league.cli("resend")
    assert not (league.folder.store / "kafka").exists()
    league.start()
    league.settle()
    assert {row[0] for row in league.sql("SELECT player_id FROM league_gameplay.account_links")} == {main.id, kept.id}


def test_a_result_that_was_in_a_lost_kafka_folder_is_rated_once(league):
    match, players = league.start_game()
    league.pause("rating")
    play(match, players, SCHOLARS_MATE)
    until_sent(league, "gameplay")
    cut_the_power(league)
    shutil.rmtree(league.folder.store / "kafka")

    league.cli("resend")
    league.start()
    league.settle()
    assert [each.rating() for each in players] == [(1020, 1), (980, 1)]
