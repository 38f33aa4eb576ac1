"""The runtime's guarantees, on a small service that runs in this process against real PostgreSQL, Kafka and Redis."""

import asyncio
from contextlib import asynccontextmanager
from pathlib import Path
from urllib.parse import urlsplit

import asyncpg
import grpc
import pytest
from aiokafka import AIOKafkaProducer
from grpc_health.v1 import health_pb2, health_pb2_grpc
from grpc_reflection.v1alpha import reflection_pb2, reflection_pb2_grpc
from prometheus_client import REGISTRY

from league_cli.stack.ports import Ports
from league_contracts import operations_pb2 as ops
from league_contracts import rpc
from league_contracts.accounts_pb2 import Account, AuthenticateRequest, GetLeagueRequest, Identity, UpdateMeRequest
from league_runtime import bus, migrations
from league_runtime.caller import Caller
from league_runtime.feature import Feature
from league_runtime.gauges import Gauges
from league_runtime.ids import new_id
from league_runtime.logs import request_id
from league_runtime.peers import Peers
from league_runtime.process import running
from league_runtime.refusal import Moved, Refusal, Unavailable
from league_runtime.rules import Rulebook
from league_runtime.section import Section
from league_runtime.service import Service
from league_runtime.settings import Site, Wiring
from league_runtime.step import Timer

TOPIC = "league.role-uses"
feature = Feature()
# How the handlers fail for a note, and how many more times.
faults = {}


async def take_note(tx, key, note):
    await tx.execute("INSERT INTO notes (key, note) VALUES ($1, $2)", key, note)
    error, times = faults.get(note, (None, 0))
    if times:
        faults[note] = error, times - 1
        raise error


@feature.consume(ops.RoleUsed)
async def on_event(tx, event):
    await take_note(tx, event.player_id, event.reason)


@feature.timer("note")
async def on_timer(tx, key):
    await take_note(tx, *key.split())


@feature.command(rpc.UpdateMe)
async def on_command(tx, caller, request):
    await take_note(tx, caller.player_id, request.name)
    return Account(player={"name": new_id()})


def gate(service):
    return asyncio.Event()


@feature.handle(rpc.Authenticate)
async def on_bundled(service, caller, request):
    if request.token == "slow":
        await service.part(gate).wait()
    if error := faults.pop(request.token, None):
        raise error
    return Identity(player_id=caller.player_id, roles=[request.token, request_id.get()])


@pytest.fixture(scope="module")
def league(module_league):
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(Path(__file__).parent / "probe")
        yield module_league()


@asynccontextmanager
async def probe(league):
    await migrations.migrate(league.database_url, "probe", "secret")
    admin, ports = urlsplit(league.database_url), Ports()
    address = f"127.0.0.1:{ports.take('probe')}"
    wiring = Wiring(
        service_token=league.service_token,
        redis_url=league.redis_url,
        peers={"probe": (address,)},
        listen=address,
        database_url=admin._replace(netloc=f"league_probe:secret@{admin.hostname}:{admin.port}").geturl(),
        kafka_servers=(league.kafka_address,),
    )
    service = Service("probe", Section(), Site(sandbox=True), wiring)
    async with running(service, Rulebook(), feature):
        yield service
    ports.release()


def ask(service, method, request=None, **options):
    return service.peers.call(method, request or method.request(), service="probe", **options)


async def settled(service, key):
    """The key's notes, once the service has nothing left to do."""
    async with asyncio.timeout(90):
        idle = 0
        while idle < 2:
            await ask(service, rpc.Pulse)
            idle = 0 if (await ask(service, rpc.ReportActivity)).busy else idle + 1
            await asyncio.sleep(0.02)
    return [row[0] for row in await service.db.fetch("SELECT note FROM notes WHERE key = $1 ORDER BY position", key)]


async def emit(service, key, *notes):
    async with service.transaction() as tx:
        for note in notes:
            tx.emit(ops.RoleUsed(player_id=key, reason=note))


async def test_events_arrive_in_order_and_once_however_often_they_are_sent(league):
    key, notes = new_id(), [str(number) for number in range(700)]
    async with probe(league) as service, probe(league) as copy:
        await emit(service, key, *notes[:600])
        await emit(copy, key, *notes[600:])
        await settled(copy, key)
        assert await settled(service, key) == notes
        await service.db.execute("UPDATE outbox SET sent = false")
        await ask(service, rpc.SetClockOffset)
        assert await settled(service, key) == notes
        assert await service.db.fetchval("SELECT bool_and(sent) FROM outbox")


async def test_an_event_of_a_failed_transaction_is_never_sent(league):
    key = new_id()
    async with probe(league) as service:
        with pytest.raises(asyncpg.DivisionByZeroError):  # noqa: PT012
            async with service.transaction() as tx:
                tx.emit(ops.RoleUsed(player_id=key, reason="lost"))
                await tx.flush()
                await tx.execute("SELECT 1 / 0")
        await emit(service, key, "kept")
        assert await settled(service, key) == ["kept"]


async def test_a_hopeless_event_is_parked_holds_back_its_key_and_can_be_replayed(league):
    key, other = new_id(), new_id()
    faults["poison"] = ValueError("no such thing"), 1_000
    async with probe(league) as service:
        await emit(service, key, "before", "poison", "after")
        await emit(service, other, "unaffected")
        assert (await settled(service, key), await settled(service, other)) == (["before"], ["unaffected"])
        parked = [each.error for each in (await ask(service, rpc.ListParked)).items if each.key == key]
        assert parked == ["ValueError('no such thing')", ""]

        replay = ops.ReplayParkedRequest(topic=TOPIC, key=key)
        assert await ask(service, rpc.ReplayParked, replay) == ops.ReplayParkedResponse(still_parked=2)
        del faults["poison"]
        assert await ask(service, rpc.ReplayParked, replay) == ops.ReplayParkedResponse(applied=2)
        await emit(service, key, "later")
        assert await settled(service, key) == ["before", "poison", "after", "later"]


async def until_lag(service, condition):
    """Reads the gauge as a scrape does."""
    async with asyncio.timeout(90):
        while True:
            await Gauges(service, feature).refresh()
            if condition(REGISTRY.get_sample_value("league_consumer_lag_messages")):
                return
            await asyncio.sleep(0.05)


async def test_a_passing_outage_parks_nothing_and_shows_as_lag(league):
    key = new_id()
    faults["patient"] = Unavailable("down for now"), 1_000
    async with probe(league) as service:
        assert await settled(service, key) == []
        await emit(service, key, "patient", "next")
        await until_lag(service, lambda lag: lag >= 2 and faults["patient"][1] <= 1_000 - 6)
        del faults["patient"]
        assert await settled(service, key) == ["patient", "next"]
        await until_lag(service, lambda lag: lag == 0)


@pytest.mark.parametrize(
    "task_of",
    [
        lambda broker: broker.subscribers[0].consumer._fetcher._fetch_task,
        lambda broker: broker.config.producer._producer.producer._sender._sender_task,
    ],
    ids=["consumer", "producer"],
)
async def test_a_client_of_kafka_that_stops_without_an_error_is_replaced(league, monkeypatch, task_of):
    monkeypatch.setattr(bus, "STALL_S", 2)
    key = new_id()
    async with probe(league) as service:
        await emit(service, key, "before")
        assert await settled(service, key) == ["before"]
        (task := task_of(service.bus._broker)).cancel()
        await asyncio.wait([task])
        await emit(service, key, "after")
        assert await settled(service, key) == ["before", "after"]


async def test_a_stray_record_is_parked_and_stops_nothing(league):
    producer = AIOKafkaProducer(bootstrap_servers=league.kafka_address)
    async with producer, probe(league) as service:
        for key, headers in ((b"untyped", []), (b"garbled", [("type", b"league.v1.RoleUsed")])):
            await producer.send_and_wait(TOPIC, b"\xff\xff", key, headers=headers)
        await emit(service, key := new_id(), "fine")
        assert await settled(service, key) == ["fine"]
        assert {"untyped", "garbled"} <= {each.key for each in (await ask(service, rpc.ListParked)).items}


async def test_timers_outlast_a_restart_and_fire_once_in_order(league):
    key = new_id()
    faults["flaky"] = ValueError("not yet"), 2
    async with probe(league) as service, service.transaction() as tx:
        for note, hours in (("second", 2), ("first", 1), ("cancelled", 1), ("flaky", 3), ("distant", 9)):
            tx.set_timer(Timer("note", f"{key} {note}", tx.at.now_ms + hours * 3_600_000))
    async with probe(league) as service, probe(league) as copy:
        async with service.transaction() as tx:
            tx.set_timer(Timer("note", f"{key} cancelled", None))
        assert await settled(service, key) == []
        later = ops.SetClockOffsetRequest(offset_ms=service.clock.offset_ms + 4 * 3_600_000)
        await asyncio.gather(*(ask(each, rpc.SetClockOffset, later) for each in (service, copy)))
        await settled(copy, key)
        assert await settled(service, key) == ["first", "second", "flaky"]


async def test_a_command_with_an_idempotency_key_runs_once_and_a_failed_one_can_be_retried(league):
    caller, request = Caller(new_id(), (), "key"), UpdateMeRequest(name="fails once")
    faults["fails once"] = ValueError("a secret detail"), 1
    async with probe(league) as service:
        with pytest.raises(Refusal) as refused:
            await ask(service, rpc.UpdateMe, request, caller=caller)
        assert (refused.value.status, "secret" in refused.value.detail) == (500, False)
        answers = await asyncio.gather(*(ask(service, rpc.UpdateMe, request, caller=caller) for _ in range(4)))
        assert len({answer.player.name for answer in answers}) == 1
        assert await settled(service, caller.player_id) == ["fails once"]


async def test_each_call_of_a_bundle_has_its_own_caller_and_outcome_and_waits_for_no_other(league):
    def bundles():
        return REGISTRY.get_sample_value("league_rpc_calls_total", {"method": "CallMany", "status": "200"}) or 0

    async def call(token):
        request_id.set(f"request of {token}")
        try:
            answer = await ask(service, rpc.Authenticate, AuthenticateRequest(token=token), caller=Caller(token[::-1]))
        except Refusal as refusal:
            return refusal.status, refusal.rule, "secret" in refusal.detail
        assert (answer.player_id, answer.roles) == (token[::-1], [token, f"request of {token}"])
        return "answered"

    async with asyncio.timeout(60), probe(league) as service:
        faults.update(
            refused=Refusal(409, "No.", rule="a.rule"), broken=ValueError("secret"), moved=Moved(service.wiring.listen)
        )
        before, tokens = bundles(), ("slow", "slow", "plain", "refused", "broken", "moved")
        slow, given_up, *others = (asyncio.create_task(call(token)) for token in tokens)
        assert await asyncio.gather(*others) == ["answered", (409, "a.rule", False), (500, None, False), "answered"]
        given_up.cancel()
        assert (await call("later"), slow.done()) == ("answered", False)
        service.part(gate).set()
        assert await slow == "answered"
        await settled(service, "")
        assert bundles() == before + 1


async def test_a_service_cannot_read_anothers_tables(league):
    async with probe(league) as service:
        with pytest.raises(asyncpg.InsufficientPrivilegeError):
            await service.db.fetch("SELECT * FROM league_accounts.players")


async def test_migrations_refuse_a_changed_or_unknown_file_and_a_failure_changes_nothing(league, monkeypatch):
    await migrations.migrate(league.database_url, "probe", "secret")
    *earlier, last = migrations.migrations_of("probe")
    added = migrations.Migration("league_probe/0002_more.sql", "CREATE TABLE more ()")
    for files, complaint in (
        (earlier, "later release"),
        ([*earlier, migrations.Migration(last.name, "SELECT 1")], "was changed after it was applied"),
        ([*earlier, last, added, migrations.Migration("league_probe/0003_bad.sql", "SELEC")], "changed nothing"),
    ):
        monkeypatch.setattr(migrations, "migrations_of", lambda service, files=files: files)
        with pytest.raises(migrations.MigrationError, match=complaint):
            await migrations.migrate(league.database_url, "probe", "secret")
    assert league.sql("SELECT to_regclass('league_probe.more')")[0][0] is None


async def test_internal_ports_need_the_service_token_except_for_health(league):
    stranger = Peers("wrong", league.peers)
    with pytest.raises(Unavailable, match="does not accept this service token"):
        await stranger.call(rpc.GetLeague, GetLeagueRequest())
    bundle = [stranger.call(rpc.Authenticate, AuthenticateRequest()) for _ in range(2)]
    for error in await asyncio.gather(*bundle, return_exceptions=True):
        assert "does not accept this service token" in error.detail
    await stranger.close()
    assert league.http.get(league.metrics_url("rating")).status_code == 401
    assert "league_consumer_lag_messages" in league.metrics("rating")

    async with grpc.aio.insecure_channel(league.peers["gameplay"][0]) as channel:
        health = await health_pb2_grpc.HealthStub(channel).Check(health_pb2.HealthCheckRequest())
        assert health.status == health.SERVING
        reflect = reflection_pb2_grpc.ServerReflectionStub(channel).ServerReflectionInfo
        question = [reflection_pb2.ServerReflectionRequest(list_services="")]
        with pytest.raises(grpc.aio.AioRpcError, match="UNAUTHENTICATED"):
            # With no question: gRPC reports a refusal that overtakes a write as an internal error.
            await reflect(timeout=60).read()
        answer = await reflect(iter(question), metadata=[("authorization", f"Bearer {league.service_token}")]).read()
        assert "league.v1.MatchService" in [each.name for each in answer.list_services_response.service]
