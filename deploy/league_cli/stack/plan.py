"""Which processes a league consists of, and how they find each other."""

import json
import os
from dataclasses import dataclass
from pathlib import Path

import tomli_w

from league_cli.database_roles import service_database_url
from league_cli.servers.discord import WEBHOOK_PATH
from league_cli.servers.kafka import Kafka
from league_cli.servers.postgres import Postgres
from league_cli.servers.prometheus import Prometheus
from league_cli.servers.redis import Redis
from league_cli.services import BACKENDS, GATEWAY, SERVICES, copy_names
from league_cli.stack.addresses import direct_origins, host_and_port, local_url
from league_cli.stack.data_folder import DataFolder, write_file
from league_cli.stack.health import LOOPBACK
from league_cli.stack.options import Options
from league_cli.stack.ports import Ports
from league_cli.stack.spawning import PYTHON_MODULE, plain_environment
from league_cli.stack.state import Connections, ProcessState
from league_cli.stack.supervisor import Program
from league_runtime.settings import CONFIG_VARIABLE, Site, as_environment, variable


@dataclass(frozen=True)
class Copy:
    service: str
    name: str
    host: str
    port: int
    metrics_port: int

    @property
    def address(self) -> str:
        return host_and_port(self.host, self.port)


class Plan:
    def __init__(self, options: Options, folder: DataFolder, cache: Path, ports: Ports) -> None:
        self._options, self._folder, self._cache, self._ports = options, folder, cache, ports
        self._stack = stack = options.configuration.stack
        self._copies = [
            self._place(service, name)
            for service in SERVICES
            for name in copy_names(service, stack.copies.get(service, 1))
        ]
        self.servers: list[Program] = []
        self.connections = Connections(
            service_token=folder.secret("service-token"),
            admin_database_url=stack.database_url.get_secret_value() or self._add_postgres(),
            kafka_servers=list(stack.kafka_servers) or [self._add_kafka()],
            kafka_settings=stack.kafka_settings(),
            redis_url=stack.redis_url.get_secret_value() or self._add_redis(),
            peers={name: [copy.address for copy in self._copies if copy.service == name] for name in BACKENDS},
        )
        self.database_passwords = {service: self._database_password(service) for service in BACKENDS}
        self.site = self._site([self._add_relay()] if options.sandbox else list(options.configuration.site.relays))
        self._webhook = self._add_discord() if options.sandbox else None
        self._stand_ins = self._add_stand_ins() if options.sandbox else None
        if stack.monitoring:
            self._add_prometheus()
        self.gateways = [self._program(copy) for copy in self._copies if copy.service == GATEWAY]
        self.backends = [self._program(copy) for copy in self._copies if copy.service != GATEWAY]

    def write_prometheus_targets(self) -> None:
        groups = [
            {"targets": [f"{LOOPBACK}:{copy.metrics_port}"], "labels": {"service": copy.service, "instance": copy.name}}
            for copy in self._copies
        ]
        write_file(self._folder.prometheus_targets, json.dumps(groups, indent=1), mode=0o644)

    def _place(self, service: str, name: str) -> Copy:
        host = self._options.host if service == GATEWAY else LOOPBACK
        port = self._options.port if name == GATEWAY else self._ports.take(name, host)
        return Copy(service, name, host, port, self._ports.take(f"{name}-metrics"))

    def _add_postgres(self) -> str:
        postgres = Postgres(self._folder, self._cache, self._ports.take("postgres"))
        self.servers.append(postgres.program(clients=len(self._copies)))
        return postgres.admin_url

    def _add_kafka(self) -> str:
        kafka = Kafka(self._folder, self._cache, self._ports.take("kafka"), self._ports.take("kafka-controller"))
        self.servers.append(kafka.program())
        return kafka.address

    def _add_redis(self) -> str:
        redis = Redis(self._folder, self._cache, self._ports.take("redis"))
        self.servers.append(redis.program())
        return redis.url

    def _add_prometheus(self) -> None:
        port = self._stack.prometheus_port or self._ports.take("prometheus")
        self.servers.append(Prometheus(self._folder, self._cache, port, self._stack).program())

    def _add_relay(self) -> str:
        port = self._ports.take("relay")
        state = ProcessState(name="relay", health_protocol="websocket", health_port=port)
        command = [*PYTHON_MODULE, "league_cli.servers.relay", str(port)]
        self.servers.append(Program(state, command, plain_environment(), cwd=self._folder.path))
        return f"ws://{LOOPBACK}:{port}"

    def _add_discord(self) -> str:
        port = self._ports.take("discord")
        state = ProcessState(name="discord", health_protocol="http", health_port=port)
        command = [*PYTHON_MODULE, "league_cli.servers.discord", str(port)]
        self.servers.append(Program(state, command, plain_environment(), cwd=self._folder.path))
        return f"http://{LOOPBACK}:{port}{WEBHOOK_PATH}"

    def _add_stand_ins(self) -> str:
        port = self._ports.take("stand-ins")
        state = ProcessState(name="stand-ins", health_protocol="http", health_port=port)
        folder, relay = self._folder.store / "stand-ins", self.site.relays[0]
        command = [*PYTHON_MODULE, "league_cli.stand_ins.server", str(port), str(folder), relay]
        self.servers.append(Program(state, command, plain_environment(), cwd=self._folder.path))
        return f"http://{LOOPBACK}:{port}"

    def _database_password(self, service: str) -> str:
        chosen = self._stack.database_passwords.get(service)
        return chosen.get_secret_value() if chosen else self._folder.secret(f"postgres-password-{service}")

    def _site(self, relays: list[str]) -> Site:
        options = self._options
        gateway_ports = [copy.port for copy in self._copies if copy.service == GATEWAY]
        if options.public_url:
            direct = [local_url(options.host, port) for port in gateway_ports[1:]]
        else:
            direct = direct_origins(options.host, gateway_ports)
        public_url = options.public_url or local_url(options.host, options.port)
        origins = [each for each in dict.fromkeys([*options.origins, *direct]) if each != public_url]
        decided = {"public_url": public_url, "origins": origins, "relays": relays, "sandbox": options.sandbox}
        return Site.model_validate(options.configuration.site.model_dump() | decided)

    def _program(self, copy: Copy) -> Program:
        url = local_url(copy.host, copy.port) if copy.service == GATEWAY else None
        environment = plain_environment() | self._own_settings(copy.service) | {"PYTHONUNBUFFERED": "1"}
        environment |= as_environment("site", self.site.model_dump()) | as_environment("wiring", self._wiring(copy))
        return Program(
            ProcessState(name=copy.name, health_protocol="http", health_port=copy.metrics_port, url=url),
            [*PYTHON_MODULE, "league_cli", "serve", copy.service],
            environment,
            cwd=self._folder.path,
        )

    def _own_settings(self, service: str) -> dict[str, str]:
        # A copy of its section alone: it sees no other's secrets, and a restart is not upset by a half-edited file.
        file = self._folder.run / f"{service}.toml"
        write_file(file, tomli_w.dumps({service: self._options.configuration.file.get(service, {})}))
        variables = {name: value for name, value in os.environ.items() if name.startswith(variable(service, ""))}
        if service == "accounts":
            variables |= as_environment(service, {"admins": self._options.admins})
        if service == "rating" and self._webhook:
            variables |= as_environment(service, {"discord_webhook": self._webhook})
        if service == "tournaments" and self._stand_ins:
            blocks = f"{self._stand_ins}/bitcoin"
            source = {"block_sources": [blocks], "block_explorer": f"{blocks}/block-height/{{height}}"}
            variables |= as_environment(service, source | {"block_zero_bits": 8, "block_poll_s": 0})
        if service == "payouts" and self._stand_ins:
            lightning = {"lightning_stand_in_url": f"{self._stand_ins}/lightning", "lightning_network": "regtest"}
            variables |= as_environment(service, lightning)
        if service == "payouts" and "wallet_key" not in self._options.configuration.file.get(service, {}):
            variables.setdefault(variable(service, "wallet_key"), self._folder.secret("wallet-key"))
        return variables | {CONFIG_VARIABLE: str(file)}

    def _wiring(self, copy: Copy) -> dict[str, object]:
        connections = self.connections
        wiring: dict[str, object] = {
            "service_token": connections.service_token,
            "redis_url": connections.redis_url,
            "peers": connections.peers,
            "listen": copy.address,
            "metrics_listen": f"{LOOPBACK}:{copy.metrics_port}",
            "log_level": self._options.configuration.wiring.log_level,
        }
        if copy.service != GATEWAY:
            password = self.database_passwords[copy.service]
            wiring["database_url"] = service_database_url(connections.admin_database_url, copy.service, password)
            wiring |= connections.kafka.kafka_settings()
        return wiring
