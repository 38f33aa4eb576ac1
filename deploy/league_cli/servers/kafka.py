"""Kafka: one node that is both broker and controller."""

import base64
import shutil
import uuid
from pathlib import Path

from league_cli.install.kafka import jars_folder, java_home
from league_cli.stack.data_folder import DataFolder, write_file
from league_cli.stack.health import LOOPBACK
from league_cli.stack.spawning import run_to_end
from league_cli.stack.state import ProcessState
from league_cli.stack.supervisor import Program

MIB = 1024 * 1024
JVM_OPTIONS = (
    *("-Xms64m", "-Xmx256m", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1"),
    *("-XX:+ExitOnOutOfMemoryError", "-XX:-UsePerfData", "--sun-misc-unsafe-memory-access=allow"),
)
ENVIRONMENT = {"LC_ALL": "C.UTF-8"}
SETTINGS = {
    "process.roles": "broker,controller",
    "node.id": 1,
    "controller.listener.names": "CONTROLLER",
    "auto.create.topics.enable": "false",
    # There is no replica, so a message is safe only once it is on disk.
    "log.flush.interval.messages": 1,
    "offsets.topic.replication.factor": 1,
    "offsets.topic.num.partitions": 1,
    "offsets.topic.segment.bytes": 16 * MIB,
    # A restarted consumer gets its partitions back at once.
    "group.initial.rebalance.delay.ms": 0,
    "group.min.session.timeout.ms": 1000,
    # After a crash, the broker may register again only once its former session has run out: 9 s by default.
    "broker.session.timeout.ms": 2000,
    "broker.heartbeat.interval.ms": 500,
    # Otherwise an idle controller writes an empty record to disk twice a second.
    "metadata.max.idle.interval.ms": 0,
    # Nothing reads JMX.
    "metric.reporters": "",
    # There is no other broker to hand partitions to.
    "controlled.shutdown.enable": "false",
    # The outboxes keep every event, so Kafka need not.
    "log.retention.hours": 7 * 24,
    "log.retention.bytes": 256 * MIB,
    "log.segment.bytes": 32 * MIB,
    "log.index.size.max.bytes": MIB,
    # The default would take half the heap.
    "log.cleaner.dedupe.buffer.size": 8 * MIB,
    "num.network.threads": 2,
    "num.io.threads": 4,
}


class Kafka:
    def __init__(self, folder: DataFolder, cache: Path, port: int, controller_port: int) -> None:
        self._folder, self._port = folder, port
        self._controller = f"{LOOPBACK}:{controller_port}"
        self._properties = folder.run / "kafka.properties"
        logging = Path(__file__).with_name("kafka-log4j2.properties").as_uri()
        self._java: list[str | Path] = [java_home(cache) / "bin/java", *JVM_OPTIONS]
        self._java += [f"-Dlog4j2.configurationFile={logging}", "-cp", jars_folder(cache) / "*"]
        # The broker leaves its loaded classes here when it first stops. That spares later starts a third of the work.
        classes = cache / f"{jars_folder(cache).name}.jsa"
        self._java += [f"-XX:SharedArchiveFile={classes}", "-XX:+VerifySharedSpaces", "-Xlog:cds*=off,aot*=off"]
        self.address = f"{LOOPBACK}:{port}"

    def program(self) -> Program:
        return Program(
            ProcessState(name="kafka", health_protocol="kafka", health_port=self._port),
            [*self._java, "-XX:+AutoCreateSharedArchive", "kafka.Kafka", self._properties],
            ENVIRONMENT,
            cwd=self._folder.store,
            prepare=self._prepare,
        )

    async def _prepare(self) -> None:
        store = self._folder.store
        if not (store / "kafka").exists():
            shutil.rmtree(store / "kafka.new", ignore_errors=True)
            self._write_properties("kafka.new")
            cluster_id = base64.urlsafe_b64encode(uuid.uuid4().bytes).decode().rstrip("=")
            command = [*self._java, "kafka.tools.StorageTool", "format", f"--cluster-id={cluster_id}"]
            command += ["--config", self._properties]
            await run_to_end("Formatting Kafka's folder", command, cwd=store, environment=ENVIRONMENT)
            (store / "kafka.new").rename(store / "kafka")
        self._write_properties("kafka")

    def _write_properties(self, log_folder: str) -> None:
        settings = SETTINGS | {
            # Relative, because the file's format would mangle a path with commas or accents.
            "log.dirs": log_folder,
            "listeners": f"PLAINTEXT://{self.address},CONTROLLER://{self._controller}",
            "controller.quorum.voters": f"1@{self._controller}",
        }
        write_file(self._properties, "".join(f"{name}={value}\n" for name, value in settings.items()))


def discard_store(folder: DataFolder) -> None:
    """Of a Kafka that is stopped. Its next start makes a new one, and never finds half of the old."""
    store, draft = folder.store / "kafka", folder.store / "kafka.new"
    if store.exists():
        shutil.rmtree(draft, ignore_errors=True)
        shutil.rmtree(store.rename(draft))
