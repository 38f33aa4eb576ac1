"""The Compose file: as Compose reads it, and acted out with this machine's programs in place of the images."""

import asyncio
import os
import shutil
import socket
import ssl
import stat
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

import httpx
import pytest

from league_cli.install.cache import cache_folder
from league_cli.install.conda import POSTGRES, PROMETHEUS, REDIS
from league_cli.install.servers import install_servers
from league_cli.services import BACKENDS, SERVICES
from league_cli.stack.logs import tail
from league_cli.stack.settings import Stack
from league_runtime.ids import new_id
from league_runtime.settings import Wiring, load
from tests.support.compose import compose_config, copy_of_deployment
from tests.support.containers import private_network
from tests.support.player import SCHOLARS_MATE, Player
from tests.support.programs import CADDY, installed, kafka_command, run
from tests.support.waiting import eventually

SERVERS = {"kafka", "postgres", "redis", "prometheus", "grafana", "caddy"}
DOMAIN = "league.localhost"
PATIENCE_S = 240


def is_configured(services):
    guard = services["configured"]
    return subprocess.run([*guard["entrypoint"], *guard["command"]], capture_output=True).returncode == 0


def test_the_file_is_valid_wires_every_service_and_starts_nothing_without_secrets(tmp_path, monkeypatch):
    folder = copy_of_deployment(tmp_path)
    assert not is_configured(compose_config(folder)["services"])
    run(folder / "setup.sh", "league.example")
    secrets = (folder / ".env").read_text()
    assert stat.S_IMODE((folder / ".env").stat().st_mode) == 0o600
    assert subprocess.run([folder / "setup.sh", "other.example"], capture_output=True).returncode == 1
    assert (folder / ".env").read_text() == secrets

    services = compose_config(folder, GAMEPLAY_COPIES="3")["services"]
    assert is_configured(services)
    assert set(services) >= {*SERVICES, *SERVERS}
    assert (services["gameplay"]["scale"], services["rating"]["scale"]) == (3, 1)
    assert {name for name, each in services.items() for port in each.get("ports", []) if "host_ip" not in port} == {
        "caddy"
    }
    assert [name for name, each in services.items() if "WALLET_KEY" in str(each.get("environment"))] == ["payouts"]
    mounts = [mount for each in services.values() for mount in each.get("volumes", []) if mount["type"] == "bind"]
    assert [mount["source"] for mount in mounts if not Path(mount["source"]).exists()] == []
    for name in BACKENDS:
        for variable, value in services[name]["environment"].items():
            monkeypatch.setenv(variable, value)
        wiring = load("wiring", Wiring, {})
        assert (set(wiring.peers), wiring.peers[name]) == (set(BACKENDS), (wiring.listen.replace("0.0.0.0", name),))


class Rehearsal:
    """Starts the file's services with their own commands, variables and files."""

    def __init__(self, folder):
        self.network, self.folder = None, folder
        deployment = copy_of_deployment(folder)
        run(deployment / "setup.sh", DOMAIN)
        with (deployment / "league.toml").open("a") as settings:
            settings.write("[site]\nrelays = []\n")
        self.services = compose_config(deployment)["services"]
        (folder / "token").write_text(self.services["gateway"]["environment"]["LEAGUE_WIRING_SERVICE_TOKEN"])
        self._paths = {"/run/secrets/service-token": folder / "token", "/etc/league.toml": deployment / "league.toml"}
        for name in ("prometheus", "caddy"):
            self._paths |= {
                each["target"]: each["source"] for each in self.services[name]["volumes"] if each["type"] == "bind"
            }
        scraping = deployment / "prometheus.yaml"
        scraping.write_text(self._here(scraping.read_text()).replace("15s", "2s"))

    def start(self, name, *program, command=None):
        environment = {key: self._here(value) for key, value in self.services[name].get("environment", {}).items()}
        command = [self._here(each) for each in command or self.services[name].get("command") or []]
        return self.network.start(name, [*(program or (sys.executable, "-m", "league_cli")), *command], environment)

    def start_servers(self):
        given = self.services["kafka"]["environment"].items()
        kafka = {key.removeprefix("KAFKA_").lower().replace("_", "."): value for key, value in given}
        self.start("kafka", *kafka_command(self.folder, kafka))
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
