"""What a launcher tells other commands about its league, through a file that only its user can read."""

import asyncio
from typing import Any

from pydantic import BaseModel, ValidationError

from league_cli.errors import CommandError
from league_cli.stack.data_folder import DataFolder, write_file
from league_cli.stack.health import Protocol, answers
from league_runtime.kafka_access import KafkaAccess


class ProcessState(BaseModel):
    name: str
    # None while it is not running.
    pid: int | None = None
    restarts: int = 0
    health_protocol: Protocol
    # For a service, `/metrics` is here too.
    health_port: int
    # Only the gateways and Prometheus have one.
    url: str | None = None
    # Whether the league's start waits for it, and fails without it.
    essential: bool = True


class Connections(BaseModel):
    service_token: str
    admin_database_url: str
    kafka_servers: list[str]
    redis_url: str
    peers: dict[str, list[str]]
    # With the TLS and SASL settings of an existing cluster.
    kafka_settings: dict[str, Any] = {}

    @property
    def kafka(self) -> KafkaAccess:
        return KafkaAccess.model_validate(self.kafka_settings | {"kafka_servers": self.kafka_servers})


class State(BaseModel):
    launcher_pid: int
    # Whether the start has succeeded. It says nothing of health since.
    started: bool = False
    public_url: str
    connections: Connections
    ports: dict[str, int]
    processes: list[ProcessState]

    @property
    def prometheus_url(self) -> str | None:
        return next((each.url for each in self.processes if each.name == "prometheus"), None)

    def save(self, folder: DataFolder) -> None:
        write_file(folder.run / "state.json", self.model_dump_json(indent=1))

    async def health(self) -> dict[str, bool]:
        found = await asyncio.gather(*(answers(each.health_protocol, each.health_port) for each in self.processes))
        return {each.name: healthy and bool(each.pid) for each, healthy in zip(self.processes, found, strict=True)}


def last_state(folder: DataFolder) -> State | None:
    """That of the running launcher, or of the one before."""
    try:
        return State.model_validate_json((folder.run / "state.json").read_bytes())
    except (FileNotFoundError, ValidationError):
        return None


def running_state(folder: DataFolder) -> State:
    try:
        if not folder.is_in_use():
            raise CommandError(f"No league is running in {folder.path}. Start it, or name its folder with --data.")
        state = last_state(folder)
    except PermissionError as error:
        raise CommandError(f"The league in {folder.path} belongs to another user. Run this as them.") from error
    if state is None:
        raise CommandError(f"The league in {folder.path} is still installing. Try again in a moment.")
    return state
