"""The `[stack]` section of the settings."""

import re
from typing import Annotated, Self
from urllib.parse import urlsplit

from pydantic import Field, SecretStr, field_validator, model_validator

from league_cli.services import BACKENDS, SERVICES
from league_runtime.kafka_access import KafkaAccess


class Stack(KafkaAccess):
    """What `league up` runs. It starts no server for which an existing one is named."""

    host: str = Field("127.0.0.1", min_length=1)
    port: int = Field(8000, ge=1, le=65535)
    copies: dict[str, Annotated[int, Field(ge=1, le=16)]] = Field(default_factory=dict)
    # For a role that may create roles and schemas. No service sees it.
    database_url: SecretStr = SecretStr("")
    # Of each service's own role. `league up` makes up those that are missing.
    database_passwords: dict[str, SecretStr] = Field(default_factory=dict)
    redis_url: SecretStr = SecretStr("")
    # A channel's name, or the URL of a mirror.
    conda_channel: str = Field("conda-forge", min_length=1)
    # Whether to run Prometheus too. It listens on loopback, on any free port if this one is 0.
    monitoring: bool = False
    prometheus_port: int = Field(0, ge=0, le=65535)
    # A scrape may take no longer than this, and a service spends 2 s on a server that is frozen.
    scrape_interval_s: int = Field(15, ge=3, le=60)
    # Where it sends its alerts.
    alertmanagers: tuple[str, ...] = ()

    @field_validator("copies")
    @classmethod
    def _copies_of_services(cls, copies: dict[str, int]) -> dict[str, int]:
        _require_among(set(copies), SERVICES)
        return copies

    @field_validator("database_passwords")
    @classmethod
    def _passwords_of_backends(cls, passwords: dict[str, SecretStr]) -> dict[str, SecretStr]:
        _require_among(set(passwords), BACKENDS)
        return passwords

    @field_validator("database_url")
    @classmethod
    def _postgres_url(cls, url: SecretStr) -> SecretStr:
        return _require_url(url, ("postgresql", "postgres"), "postgresql://USER:PASSWORD@HOST:PORT/DATABASE")

    @field_validator("redis_url")
    @classmethod
    def _redis_url(cls, url: SecretStr) -> SecretStr:
        return _require_url(url, ("redis", "rediss"), "redis://:PASSWORD@HOST:PORT")

    @field_validator("kafka_servers", "alertmanagers")
    @classmethod
    def _hosts_with_ports(cls, servers: tuple[str, ...]) -> tuple[str, ...]:
        for server in servers:
            if not re.fullmatch(r"[^\s/,]+:\d{1,5}", server):
                raise ValueError(f"{server!r} is not HOST:PORT")
        return servers

    @model_validator(mode="after")
    def _secures_an_existing_kafka(self) -> Self:
        if (self.kafka_tls or self.kafka_sasl_mechanism) and not self.kafka_servers:
            raise ValueError("TLS and SASL are for an existing Kafka cluster, which kafka_servers must name")
        return self


def _require_among(names: set[str], known: tuple[str, ...]) -> None:
    if unknown := sorted(names - set(known)):
        raise ValueError(f"{unknown[0]!r} is not one of {', '.join(known)}")


def _require_url(url: SecretStr, schemes: tuple[str, ...], form: str) -> SecretStr:
    try:
        parts = urlsplit(url.get_secret_value())
        sound = parts.scheme in schemes and bool(parts.hostname) and parts.port != 0
    except ValueError:
        sound = False
    if url.get_secret_value() and not sound:
        raise ValueError(f"write it as {form}, with special characters in the password percent-encoded")
    return url
