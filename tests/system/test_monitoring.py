"""`league up --monitoring` and `league parked`, on a league whose servers and tables these tests may upset."""

import asyncio
import json
import re
import subprocess
import time
import uuid

import pytest
from aiokafka import AIOKafkaProducer

from league_cli.monitoring.coverage import queries_without_data
from league_cli.services import BACKENDS, SERVICES
from tests.support.payouts import finished_with_pot, winner
from tests.support.player import FOOLS_MATE, play
from tests.support.tournaments import block_source, open_tournament
from tests.support.waiting import eventually

RESULTS = "gameplay.results"
# These time something that the tests here never do. A simulated season does it all.
NOT_EXERCISED = {"league_replay_seconds_bucket", "league_tournament_step_seconds_bucket"}


@pytest.fixture(scope="module")
def league(module_league):
    return module_league({"stack": {"scrape_interval_s": 3}}, monitoring=True)


def ask(league, query, label="service"):
    """The query's present values, by one of their labels."""
    answer = league.http.get(f"{league.prometheus_url}/api/v1/query", params={"query": query}).raise_for_status()
    return {each["metric"].get(label): float(each["value"][1]) for each in answer.json()["data"]["result"]}


def alerts(league, name, label="service"):
    """Those whose condition holds, whether or not it has held for long enough."""
    return set(ask(league, f'ALERTS{{alertname="{name}"}}', label))


def parked(league, *arguments):
    command = [*league.command, "parked", *arguments, f"--data={league.folder.path}"]
    return subprocess.run(command, env=league.environment, capture_output=True, text=True, timeout=120)


def play_a_little(league):
    players = league.sign_in(), league.sign_in()
    for player in players:
        player.post("/queue", game="chess", modes=["blitz"])
    (match,) = eventually(players[0].playing)
    play(match, sorted(players, key=lambda player: match["players"].index(player.id)), FOOLS_MATE)
    players[0].post("/invites", game="chess", mode="blitz")
    players[0].post("/practice", game="morris", side=1)
    # The invite expires, and so a timer fires.
    league.advance(600)


def test_prometheus_scrapes_every_service_and_answers_the_dashboards_and_alerts(league):
    assert f"Prometheus is at {league.prometheus_url}" in league.output()
    began_s = time.time()

    def only_the_unexercised_lack_data():
        play_a_little(league)
        silent = asyncio.run(queries_without_data(league.prometheus_url, began_s))
        assert {re.search(r"league[_:]\w+|$", query)[0] for query in silent.values()} == NOT_EXERCISED, silent
        return True

    eventually(only_the_unexercised_lack_data, seconds=300)
    eventually(lambda: ask(league, "league:copies_up") == dict.fromkeys(SERVICES, 1), "all are scraped")


async def test_a_parked_result_raises_an_alert_is_listed_and_is_applied_by_a_replay(league):
    match, (white, black) = league.start_game()
    league.sql("ALTER TABLE league_rating.standings ADD CONSTRAINT broken CHECK (false) NOT VALID")
    play(match, (white, black), FOOLS_MATE)
    eventually(lambda: alerts(league, "ParkedMessages") == {"rating"}, "the alert fires")
    status = league.cli("status")
    assert "ALERT ParkedMessages: Messages parked in rating: 1.\n" in status
    assert status.endswith("docs/runbook.md says what to do.\n")

    (item,) = json.loads(parked(league, "list", "--json").stdout)["items"]
    assert (item["service"], item["topic"], item["key"]) == ("rating", RESULTS, match["id"])
    assert 'violates check constraint "broken"' in item["error"]
    too_soon = parked(league, "replay")
    assert (too_soon.returncode, too_soon.stderr) == (1, "league: Still parked: 1. `league parked list` says why.\n")

    league.sql("ALTER TABLE league_rating.standings DROP CONSTRAINT broken")
    replayed = parked(league, "replay", "--service=rating", f"--key={match['id']}")
    assert (replayed.returncode, replayed.stdout.endswith("1 applied, 0 still parked\n")) == (0, True)
    assert (white.rating(), black.rating()) == ((980, 1), (1020, 1))
    assert league.sql("SELECT FROM league_rating.parked_events") == []


@pytest.mark.long
async def test_the_list_gives_the_statements_that_delete_a_stray_message_from_each_reader(league):
    async with AIOKafkaProducer(bootstrap_servers=league.kafka_address) as producer:
        await producer.send_and_wait(RESULTS, b"stray", b"key")
    league.settle()
    statements = re.findall(r"DELETE .*", parked(league, "list").stdout)
    assert [league.cli("sql", each) for each in statements] == ["DELETE 1\n"] * 2
    assert parked(league, "list").stdout == "Nothing is parked.\n"


@pytest.mark.long
async def test_a_long_list_is_whole_and_prints_no_control_codes(league):
    key = "\x1b[2J"
    async with AIOKafkaProducer(bootstrap_servers=league.kafka_address) as producer:
        await producer.send_and_wait(RESULTS, b"stray", key.encode())
        league.settle()
        for _ in range(204):
            headers = [("type", b"league.v1.MatchResult"), ("event-id", str(uuid.uuid4()).encode())]
            await producer.send(RESULTS, b"", key.encode(), headers=headers)
    league.settle()
    try:
        listed = parked(league, "list", "--service=rating").stdout
        assert (listed.count(r"key \x1b[2J"), listed.count("Held back"), key in listed) == (205, 204, False)
        assert parked(league, "replay", "--key=another").stdout == "Nothing is parked under that key.\n"
        assert "'gateway' is not a service that reads events" in parked(league, "list", "--service=gateway").stderr
        league.pause("payouts")
        assert f"payouts does not answer. Its log is {league.folder.log_of('payouts')}\n" in league.cli("status")
        partial = parked(league, "list")
        assert (partial.returncode, "rating  " in partial.stdout) == (1, True)
        assert "The payouts service is not answering" in partial.stderr
    finally:
        league.resume("payouts")
        for service in league.peers:
            league.sql(f"DELETE FROM league_{service.replace('-', '_')}.parked_events")
    league.wait_ready()


@pytest.mark.long
@pytest.mark.parametrize("server", ["kafka", "postgres", "redis"])
def test_a_frozen_server_is_named_and_no_service_looks_dead(league, server):
    league.pause(server)
    try:
        missing_it = f'league_server_up{{server="{server}"}} == 0 and on (instance) up == 1'
        eventually(lambda: set(ask(league, missing_it)) == set(BACKENDS), "all answer, and miss it")
        eventually(lambda: server in alerts(league, "ServerUnreachable", "server"))
    finally:
        league.resume(server)
    eventually(lambda: not alerts(league, "ServerUnreachable", "server"), seconds=90)


@pytest.mark.long
def test_a_frozen_service_is_down_and_events_wait_in_the_outbox_of_one_without_kafka(league):
    league.pause("payouts")
    league.pause("kafka")
    try:
        league.sign_in()
        league.sql("UPDATE league_accounts.outbox SET created_at = now() - interval '5 minutes' WHERE NOT sent")
        eventually(lambda: alerts(league, "OutboxAge") == {"accounts"})
        eventually(lambda: alerts(league, "ServiceDown") == alerts(league, "ProcessDown") == {"payouts"})
    finally:
        league.resume("kafka")
        league.resume("payouts")
    eventually(lambda: not alerts(league, "OutboxAge") | alerts(league, "ServiceDown"), seconds=90)


@pytest.mark.long
def test_a_timer_that_cannot_fire_is_late(league):
    league.sql("INSERT INTO league_gameplay.timers VALUES ('unknown', 'key', $1, false)", league.settle()["now_ms"])
    eventually(lambda: alerts(league, "LateTimers") == {"gameplay"})
    league.sql("DELETE FROM league_gameplay.timers WHERE kind = 'unknown'")
    eventually(lambda: not alerts(league, "LateTimers"))


@pytest.mark.long
def test_a_draw_without_a_block_raises_an_alert_until_it_is_made(league):
    tournament = open_tournament(league)
    league.admin.post(f"{tournament['path']}/entries", player_ids=[league.sign_in().id for _ in range(4)])
    with block_source(league, "stall"):
        league.admin.post(f"{tournament['path']}/close")
        league.advance(3_660)
        eventually(lambda: alerts(league, "DrawWithoutBlock"))
    league.settle()
    eventually(lambda: not alerts(league, "DrawWithoutBlock"))


@pytest.mark.long
def test_an_approved_payout_that_cannot_be_paid_is_stuck_after_an_hour(league):
    winners = [winner(league, min_msat=9_000_000), winner(league)]
    pot = finished_with_pot(league, winners, fixed_sats=[500, 300])
    pot.approve()
    pot.wait_for(winners[0], "waiting")
    pot.wait_for(winners[1], "paid")
    assert not alerts(league, "StuckPayouts", "stage")
    league.advance(3_660)
    eventually(lambda: alerts(league, "StuckPayouts", "stage") == {"receiver"})
