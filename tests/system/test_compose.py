"""The Compose file: as Compose reads it, and acted out with this machine's programs in place of the images."""

import asyncio
import os
import re
import shutil
import socket
import ssl
import stat
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path
from unittest import mock

import httpx
import pytest

from league_cli.install.cache import cache_folder
from league_cli.install.conda import POSTGRES, PROMETHEUS, REDIS
from league_cli.install.servers import install_servers
from league_cli.services import BACKENDS, SERVICES
from league_cli.stack.logs import tail
from league_cli.stack.settings import Stack
from league_runtime.ids import new_id
from league_runtime.settings import Wiring, load, read_file
from tests.support.compose import DEPLOY, compose_config, copy_of_deployment
from tests.support.containers import private_network
from tests.support.player import SCHOLARS_MATE, Player
from tests.support.programs import CADDY, certify, installed, kafka_command, run
from tests.support.waiting import eventually

SERVERS = {"kafka", "postgres", "redis", "prometheus", "grafana", "caddy"}
DOMAIN = "league.localhost"
PATIENCE_S = 240


def is_configured(services):
    guard = services["configured"]
    return subprocess.run([*guard["entrypoint"], *guard["command"]], capture_output=True).returncode == 0


def test_the_file_is_valid_wires_every_service_and_starts_nothing_without_secrets(tmp_path):
    folder = copy_of_deployment(tmp_path)
    assert not is_configured(compose_config(folder)["services"])
    run(folder / "setup.sh", "league.example")
    secrets = (folder / ".env").read_text()
    assert stat.S_IMODE((folder / ".env").stat().st_mode) == 0o600
    assert subprocess.run([folder / "setup.sh", "other.example"], capture_output=True).returncode == 1
    assert (folder / ".env").read_text() == secrets

    config = compose_config(folder, GAMEPLAY_COPIES="3")
    services = config["services"]
    assert is_configured(services)
    assert set(services) >= {*SERVICES, *SERVERS}
    assert (services["gameplay"]["scale"], services["rating"]["scale"]) == (3, 1)
    assert {name for name, each in services.items() for port in each.get("ports", []) if "host_ip" not in port} == {
        "caddy"
    }
    assert [name for name, each in services.items() if "WALLET_KEY" in str(each.get("environment"))] == ["payouts"]
    assert [path for each in services.values() for path in mounts_of(each).values() if not Path(path).exists()] == []
    for name in BACKENDS:
        wiring = wiring_of(services[name], folder)
        assert (set(wiring.peers), wiring.peers[name]) == (set(BACKENDS), (wiring.listen.replace("0.0.0.0", name),))
    wanted = re.findall(r'service: ([\w-]+)\}, expr: "(\d+)"', config["configs"]["copies-wanted"]["content"])
    assert {name: int(count) for name, count in wanted} == {name: services[name]["scale"] for name in SERVICES}
    assert config["networks"]["default"]["enable_ipv6"] is True
    assert not compose_config(folder, IPV6="false")["networks"]["default"].get("enable_ipv6")


def variables_of(service):
    return {name: value for name, value in service.get("environment", {}).items() if value is not None}


def mounts_of(service):
    return {each["target"]: each["source"] for each in service.get("volumes", []) if each["type"] == "bind"}


def wiring_of(service, folder):
    """As read in its container, where only its own mounts exist."""
    settings = read_file(folder / "league.toml")
    for inside, outside in mounts_of(service).items():
        for name, value in settings["wiring"].items():
            settings["wiring"][name] = value.replace(inside, outside) if isinstance(value, str) else value
    with mock.patch.dict(os.environ, variables_of(service)):
        return load("wiring", Wiring, settings)


def test_a_managed_kafka_is_set_up_as_the_manual_says_and_the_gateway_gets_none_of_its_secrets(tmp_path):
    folder = copy_of_deployment(tmp_path)
    run(folder / "setup.sh", "league.example")
    manual = (DEPLOY.parent / "docs/containers.md").read_text().partition("## A managed Kafka")[2]
    (folder / "league.toml").write_text(re.search("```toml(.*?)```", manual, re.DOTALL)[1])
    with (folder / ".env").open("a") as secrets:
        secrets.write(re.search("```ini(.*?)```", manual, re.DOTALL)[1].replace("…", "pa$s #word"))
    certify(folder / "certificates", "ca")
    certify(folder / "certificates", "client")

    services = compose_config(folder)["services"]
    assert services["kafka"]["scale"] == 0
    for name in BACKENDS:
        wiring = wiring_of(services[name], folder)
        # Compose prints a dollar sign twice.
        assert wiring.kafka_password.get_secret_value().replace("$$", "$") == "pa$s #word"
        assert wiring.kafka_key_file == str(folder / "certificates/client.key")
    assert not wiring_of(services["gateway"], folder).kafka_password
    assert "certificates" not in str(mounts_of(services["gateway"]).keys())


class Rehearsal:
    """Starts the file's services with their own commands, variables and files."""

    def __init__(self, folder):
        self.network, self.folder = None, folder
        deployment = copy_of_deployment(folder)
        run(deployment / "setup.sh", DOMAIN)
        with (deployment / "league.toml").open("a") as settings:
            settings.write("[site]\nrelays = []\n")
        config = compose_config(deployment, GAMEPLAY_COPIES="3")
        self.services = config["services"]
        (folder / "copies.yaml").write_text(config["configs"]["copies-wanted"]["content"])
        (folder / "token").write_text(self.services["gateway"]["environment"]["LEAGUE_WIRING_SERVICE_TOKEN"])
        self._paths = {"/run/secrets/service-token": folder / "token", "/etc/league.toml": deployment / "league.toml"}
        self._paths[self.services["prometheus"]["configs"][0]["target"]] = folder / "copies.yaml"
        for name in ("prometheus", "caddy", "kafka"):
            self._paths |= mounts_of(self.services[name])
        scraping = deployment / "prometheus.yaml"
        scraping.write_text(self._here(scraping.read_text()).replace("15s", "2s"))

    def start(self, name, *program, command=None):
        environment = {key: self._here(value) for key, value in variables_of(self.services[name]).items()}
        command = [self._here(each) for each in command or self.services[name].get("command") or []]
        return self.network.start(name, [*(program or (sys.executable, "-m", "league_cli")), *command], environment)

    def start_servers(self):
        given = self.services["kafka"]["environment"].items()
        kafka = {key.removeprefix("KAFKA_").lower().replace("_", "."): value for key, value in given}
        java, *rest = kafka_command(self.folder, kafka)
        self.start("kafka", java, self._here(kafka["log4j.opts"]), kafka["gc.log.opts"], *rest)
        self.start("redis", "env", f"PATH={installed(REDIS)}")
        self.start("caddy", "env", f"PATH={installed(CADDY)}", f"XDG_DATA_HOME={self.folder}")
        flags = [each.replace("path=/prometheus", "path=data") for each in self.services["prometheus"]["command"]]
        self.start("prometheus", installed(PROMETHEUS) / "prometheus", command=flags)
        postgres = self._start_postgres()
        ready = [installed(POSTGRES) / "pg_isready", "-q", f"--host={postgres.address}"]
        eventually(lambda: subprocess.run(ready).returncode == 0, "PostgreSQL is ready", PATIENCE_S)

    def _start_postgres(self):
        (home := self.folder / "database").mkdir()
        shutil.chown(home, "nobody")
        as_the_image_does = """echo "$POSTGRES_PASSWORD" > password
            initdb -U "$POSTGRES_USER" -E UTF8 --pwfile=password -A scram-sha-256 --no-sync
            echo "CREATE DATABASE $POSTGRES_USER" | postgres --single postgres
            echo "host all all all scram-sha-256" >> data/pg_hba.conf
            exec "$@" -c listen_addresses=* -c unix_socket_directories="""
        user = ["setpriv", "--reuid=nobody", "--regid=nogroup", "--clear-groups"]
        place = ["env", f"--chdir={home}", "PGDATA=data", f"PATH={installed(POSTGRES)}:{os.defpath}"]
        return self.start("postgres", *user, *place, "sh", "-ec", as_the_image_does, "sh")

    def _here(self, text):
        for inside, outside in self._paths.items():
            text = text.replace(inside, str(outside))
        return text


@pytest.fixture
def rehearsal():
    if os.geteuid() != 0 or not shutil.which("ip"):
        pytest.skip("network namespaces need root and iproute2")
    # Nothing can be fetched from the private network.
    asyncio.run(install_servers(Stack(monitoring=True), cache_folder()))
    installed(CADDY)
    # Not pytest's folder, which PostgreSQL's user cannot enter.
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as name:
        (folder := Path(name)).chmod(0o755)
        deployment = Rehearsal(folder)
        with private_network(folder) as deployment.network:
            yield deployment
            for log in sorted(folder.glob("*/log")):
                print(f"--- {log.parent.name}\n{tail(log, 8)}")


def ask(rehearsal, query, label):
    (address,) = rehearsal.network.addresses("prometheus")
    try:
        answer = httpx.get(f"http://{address}:9090/api/v1/query", params={"query": query}, trust_env=False)
        result = answer.raise_for_status().json()["data"]["result"]
    except httpx.HTTPError:
        return {}
    return {each["metric"].get(label): float(each["value"][1]) for each in result}


def shards_go_to(rehearsal, shares):
    expected = {f"{copy.address}:9000": share for copy, share in shares}
    eventually(
        lambda: ask(rehearsal, "league_shards_owned", "instance") == expected, "the shards are shared", PATIENCE_S
    )


class Insistent(httpx.Client):
    """As the web client does, it repeats a request that a dying or overloaded copy left unanswered."""

    def request(self, method, url, *, headers=None, **options):
        headers = {"Idempotency-Key": new_id()} | (headers or {})

        def answered():
            answer = super(Insistent, self).request(method, url, headers=headers, **options)
            assert answer.status_code not in (502, 503), answer.text
            return answer

        return eventually(answered, seconds=PATIENCE_S)


def start_over_sockets(guest, tls):
    """A game whose first move has gone from one socket to another, each at whichever gateway Caddy chose."""
    match, (white, black) = guest.sign_in().start_game(guest.sign_in(), mode="rapid")
    with white.socket(ssl=tls) as here, black.socket(ssl=tls) as there:
        here.follow(match)
        there.follow(match)
        eventually(lambda: here.move(match, 0, SCHOLARS_MATE[0])["type"] == "accepted", seconds=PATIENCE_S)
        assert there.expect("move")["move"] == SCHOLARS_MATE[0]
    black.move(match, 1, SCHOLARS_MATE[1])
    return match, (white, black)


@pytest.mark.long
def test_copies_behind_one_name_are_found_share_the_games_and_are_scraped(rehearsal, monkeypatch):
    network = rehearsal.network
    rehearsal.start_servers()
    assert rehearsal.start("migrate").process.wait(PATIENCE_S) == 0
    copies = {name: [rehearsal.start(name), rehearsal.start(name)] for name in SERVICES}
    eventually(
        lambda: ask(rehearsal, "league:copies_up", "service") == dict.fromkeys(SERVICES, 2), "two of each", PATIENCE_S
    )
    first, second = copies["gameplay"]
    shards_go_to(rehearsal, [(first, 32), (second, 32)])

    # Visitors find the domain at Caddy, and trust the authority with which it signs for a local name.
    (caddy,), look_up = network.addresses("caddy"), socket.getaddrinfo
    monkeypatch.setattr(socket, "getaddrinfo", lambda host, *rest: look_up(caddy if host == DOMAIN else host, *rest))
    tls = ssl.create_default_context(cafile=rehearsal.folder / "caddy/pki/authorities/local/root.crt")
    with Insistent(verify=tls, trust_env=False, timeout=60) as http:
        guest = Player(f"https://{DOMAIN}", http)
        assert all(http.get(f"{guest.url}/readyz").is_success for _ in range(10))
        assert http.get(f"http://{DOMAIN}/").headers["location"] == f"{guest.url}/"
        games = [start_over_sockets(guest, tls) for _ in range(6)]

        def everyone_plays(ply):
            for match, players in games:
                players[ply % 2].move(match, ply, SCHOLARS_MATE[ply])

        third = rehearsal.start("gameplay")
        eventually(
            lambda: ask(rehearsal, "league_shards_owned", "instance").get(f"{third.address}:9000", 0) >= 20,
            "a new copy gets its share",
            PATIENCE_S,
        )
        everyone_plays(2)

        for name in SERVICES:
            network.kill(copies[name][0])
        everyone_plays(3)
        shards_go_to(rehearsal, [(second, 32), (third, 32)])
        eventually(
            lambda: (
                set(ask(rehearsal, 'ALERTS{alertname="CopyMissing"} unless on (service) up == 0', "service"))
                == {"gameplay"}
            ),
            "a copy that has left DNS is missed",
            PATIENCE_S,
        )

        for ply in (4, 5, 6):
            everyone_plays(ply)
        eventually(
            lambda: (
                {(white.rating(mode="rapid"), black.rating(mode="rapid")) for _, (white, black) in games}
                == {((1020, 1), (980, 1))}
            ),
            "each is rated once",
            PATIENCE_S,
        )

    (kafka_log,) = rehearsal.folder.glob("kafka-*/log")
    assert "INFO KafkaRaftServer: " in kafka_log.read_text()
    assert rehearsal.start("gateway", command=["parked", "list"]).process.wait(PATIENCE_S) == 0
    backup = rehearsal.folder / "league.backup"
    assert rehearsal.start("migrate", command=["backup", str(backup)]).process.wait(PATIENCE_S) == 0
    assert zipfile.is_zipfile(backup)
    network.kill(copies["payouts"][1])
    eventually(
        lambda: set(ask(rehearsal, 'ALERTS{alertname="ServiceDown"}', "service")) == {"payouts"},
        "it is missed",
        PATIENCE_S,
    )
