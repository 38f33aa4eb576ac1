"""A Kafka like a managed one: TLS from a private authority, with a password or a client's certificate."""

import asyncio
import uuid
from types import SimpleNamespace

import pytest

from league_cli.bench.made_up_results import backstage
from league_cli.services import SERVICES
from league_cli.stack.health import answers
from league_cli.stack.ports import Ports
from league_runtime.bus import Bus, Envelope
from league_runtime.ids import new_id
from league_runtime.kafka_access import KafkaAccess
from tests.support.launching import play_a_rated_result
from tests.support.programs import certify, kafka_command, running
from tests.support.waiting import eventually

pytestmark = pytest.mark.long
PASSWORD = "correct-horse"
LOGIN_MODULES = "org.apache.kafka.common.security"


@pytest.fixture(scope="module")
def kafka(tmp_path_factory):
    folder, ports = tmp_path_factory.mktemp("kafka"), Ports()
    certify(folder, "ca", "-addext", "basicConstraints=critical,CA:TRUE", "-addext", "keyUsage=keyCertSign")
    for name in ("broker", "client"):
        certify(folder, name, "-CA", "ca.crt", "-CAkey", "ca.key", "-addext", "subjectAltName=IP:127.0.0.1")
    (folder / "broker.pem").write_text((folder / "broker.key").read_text() + (folder / "broker.crt").read_text())
    at = {name: f"127.0.0.1:{ports.take(name)}" for name in ("SASL_SSL", "SSL", "PLAINTEXT", "CONTROLLER")}
    sasl, scram = "listener.name.sasl_ssl", f"{LOGIN_MODULES}.scram.ScramLoginModule required;"
    settings = {
        "process.roles": "broker,controller",
        "node.id": 1,
        # The league is never told of the plain listener, which is the broker's own.
        "listeners": ",".join(f"{name}://{address}" for name, address in at.items()),
        "controller.listener.names": "CONTROLLER",
        "controller.quorum.voters": f"1@{at['CONTROLLER']}",
        "listener.security.protocol.map": "SASL_SSL:SASL_SSL,SSL:SSL,PLAINTEXT:PLAINTEXT,CONTROLLER:PLAINTEXT",
        "offsets.topic.replication.factor": 1,
        "offsets.topic.num.partitions": 1,
        "group.initial.rebalance.delay.ms": 0,
        "ssl.keystore.type": "PEM",
        "ssl.keystore.location": folder / "broker.pem",
        "ssl.truststore.type": "PEM",
        "ssl.truststore.location": folder / "ca.crt",
        "listener.name.ssl.ssl.client.auth": "required",
        "sasl.enabled.mechanisms": "PLAIN,SCRAM-SHA-256,SCRAM-SHA-512",
        f"{sasl}.plain.sasl.jaas.config": f'{LOGIN_MODULES}.plain.PlainLoginModule required user_league="{PASSWORD}";',
        f"{sasl}.scram-sha-256.sasl.jaas.config": scram,
        f"{sasl}.scram-sha-512.sasl.jaas.config": scram,
    }
    users = [f"--add-scram=SCRAM-SHA-{bits}=[name=league,password={PASSWORD}]" for bits in (256, 512)]
    tls = {"kafka_tls": True, "kafka_ca_file": str(folder / "ca.crt")}
    login = {"kafka_sasl_mechanism": "SCRAM-SHA-512", "kafka_username": "league", "kafka_password": PASSWORD}
    own = {"kafka_certificate_file": str(folder / "client.crt"), "kafka_key_file": str(folder / "client.key")}
    with running(kafka_command(folder, settings, *users), folder / "kafka.log"):
        eventually(lambda: asyncio.run(answers("kafka", ports.taken["PLAINTEXT"])), "Kafka answers", seconds=240)
        yield SimpleNamespace(
            by_password=tls | login | {"kafka_servers": [at["SASL_SSL"]]},
            by_certificate=tls | own | {"kafka_servers": [at["SSL"]]},
        )
    ports.release()


async def round_trip(settings):
    """Sends an event through a bus, and waits until that has received it and has no lag."""
    sent = Envelope(uuid.uuid4(), "league.role-uses", "key", "test.Unread", b"payload", "request")
    arrived = asyncio.Event()

    async def receive(envelopes):
        if sent in envelopes:
            arrived.set()

    bus = Bus(KafkaAccess(**settings), new_id(), [sent.topic], receive)
    connection = asyncio.create_task(bus.run())
    try:
        async with asyncio.timeout(120):
            await bus.publish([sent])
            await arrived.wait()
            await bus.catch_up()
        return await bus.lag()
    finally:
        connection.cancel()
        await asyncio.wait([connection])


def test_a_league_runs_on_it_and_shows_the_password_to_nobody(kafka, fresh_league):
    league = fresh_league({"stack": kafka.by_password})
    assert "kafka" not in league.names
    play_a_rated_result(league)
    assert 'league_server_up{server="kafka"} 1.0' in league.metrics("rating")

    async def connect_as_a_benchmark_does():
        async with backstage(league.state.connections) as stage:
            return await stage.record_length()

    assert asyncio.run(connect_as_a_benchmark_does())
    shown = [league.cli("settings", league.arguments[-1]), *map(league.log, SERVICES), league.output()]
    assert PASSWORD not in "".join(shown)


@pytest.mark.parametrize("mechanism", ["PLAIN", "SCRAM-SHA-256"])
async def test_the_other_mechanisms_carry_events(kafka, mechanism):
    assert await round_trip(kafka.by_password | {"kafka_sasl_mechanism": mechanism}) == 0


async def test_a_clients_certificate_serves_in_place_of_a_password(kafka):
    assert await round_trip(kafka.by_certificate) == 0


@pytest.mark.parametrize(
    ("mistake", "cause"),
    [
        (lambda _: {"kafka_password": "wrong"}, "Authentication failed"),
        (lambda _: {"kafka_ca_file": ""}, "certificate verify failed"),
        (lambda server: {"kafka_servers": [server.replace("127.0.0.1", "localhost")]}, "Hostname mismatch"),
    ],
)
async def test_a_wrong_password_or_a_doubtful_certificate_is_refused_and_named(kafka, monkeypatch, mistake, cause):
    causes = asyncio.Queue()

    def note(what, error, failures):
        causes.put_nowait(repr(error))
        return 60

    monkeypatch.setattr("league_runtime.bus.pause_after", note)
    bus = Bus(KafkaAccess(**kafka.by_password | mistake(*kafka.by_password["kafka_servers"])), new_id(), [], None)
    connection = asyncio.create_task(bus.run())
    try:
        assert cause in await asyncio.wait_for(causes.get(), 60)
        assert not bus.connected.is_set()
    finally:
        connection.cancel()
        await asyncio.wait([connection])
