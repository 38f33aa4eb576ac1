"""A data folder with an empty PostgreSQL cluster and empty Kafka topics. Copying it is cheaper than making them."""

import asyncio
import atexit
import shutil
import subprocess
import sys
import tempfile
from functools import cache
from pathlib import Path

from league_cli.install.cache import cache_folder
from league_cli.install.servers import install_servers
from league_cli.servers.kafka import Kafka
from league_cli.servers.postgres import Postgres
from league_cli.stack.data_folder import DataFolder
from league_cli.stack.logs import Log
from league_cli.stack.ports import Ports
from league_cli.stack.settings import Stack
from league_cli.stack.supervisor import Supervisor
from league_contracts.reflection import topics
from league_runtime.bus import Bus


def copy_blank_store(folder):
    subprocess.run(["cp", "--archive", _made_once(), folder.path], check=True)


@cache
def _made_once():
    scratch = Path(tempfile.mkdtemp(prefix="league-"))
    atexit.register(shutil.rmtree, scratch, ignore_errors=True)
    # In a child, because gRPC's threads do not mix with a process that forks.
    subprocess.run([sys.executable, "-P", __file__, scratch / "blank"], check=True, timeout=1800)
    return scratch / "blank"


async def _make(folder):
    await install_servers(Stack(), cache_folder())
    folder.path.mkdir()
    folder.set_up(sandbox=True)
    ports = Ports()
    postgres = Postgres(folder, cache_folder(), ports.take("postgres"))
    kafka = Kafka(folder, cache_folder(), ports.take("kafka"), ports.take("kafka-controller"))
    programs = (postgres.program(clients=1), kafka.program())
    servers = [Supervisor(each, Log(folder.log_of(each.state.name)), lambda: None) for each in programs]
    try:
        async with asyncio.TaskGroup() as tasks:
            running = [tasks.create_task(server.run()) for server in servers]
            for server in servers:
                await server.until_healthy()
            await _create_topics(kafka.address)
            for task in running:
                task.cancel()
    finally:
        await asyncio.gather(*(server.stop() for server in servers))
    for log in folder.logs.iterdir():
        log.unlink()
    ports.release()


async def _create_topics(address):
    """As a service does. A consumer, so that Kafka also makes the topic of offsets."""
    bus = Bus([address], "blank", topics()[:1], None)
    running = asyncio.create_task(bus.run())
    await bus.connected.wait()
    running.cancel()
    await asyncio.wait([running])


if __name__ == "__main__":
    asyncio.run(_make(DataFolder(Path(sys.argv[1]))))
