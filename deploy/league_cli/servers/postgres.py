"""PostgreSQL."""

import os
import pwd
import shutil
import signal
import stat
import sys
import tempfile
from pathlib import Path
from urllib.parse import quote

import psutil

from league_cli.errors import CommandError
from league_cli.install.cache import CACHE_VARIABLE
from league_cli.install.conda import POSTGRES
from league_cli.stack.data_folder import DataFolder
from league_cli.stack.health import LOOPBACK
from league_cli.stack.leftovers import kill_leftovers
from league_cli.stack.spawning import run_to_end
from league_cli.stack.state import ProcessState
from league_cli.stack.supervisor import Program

ADMIN = "league"
ENVIRONMENT = {"LC_ALL": "C", "TZ": "UTC", "PATH": os.defpath}


class Postgres:
    def __init__(self, folder: DataFolder, cache: Path, port: int) -> None:
        self._programs = POSTGRES.folder(cache) / "bin"
        self._cluster = folder.store / "postgres"
        self._password, self._port = folder.secret("postgres-password"), port
        self._user = unprivileged_user(cache)
        self.admin_url = f"postgresql://{ADMIN}:{quote(self._password, safe='')}@{LOOPBACK}:{port}/postgres"

    def program(self, clients: int) -> Program:
        settings = {
            "listen_addresses": LOOPBACK,
            "port": self._port,
            # A socket's path may be no longer than 107 bytes.
            "unix_socket_directories": "",
            "max_connections": max(100, 10 * clients),
            "log_checkpoints": "off",
        }
        options = [f"--{name}={value}" for name, value in settings.items()]
        return Program(
            ProcessState(name="postgres", health_protocol="postgres", health_port=self._port),
            [self._programs / "postgres", "-D", self._seen_from_inside(self._cluster), *options],
            ENVIRONMENT,
            cwd=self._cluster,
            user=self._user,
            # SIGTERM would wait for every client to leave.
            stop_signal=signal.SIGINT,
            prepare=self._prepare,
            clean_up=self._kill_backends,
        )

    def _seen_from_inside(self, cluster: Path) -> Path:
        # The child enters its folder while still root. By this name it then needs no right to the folders above,
        # one of which may be root's home.
        return Path("/proc/self/cwd") if self._user else cluster

    async def _prepare(self) -> None:
        if not self._cluster.exists():
            await self._create_cluster()
        await self._kill_backends()
        # The data folder's lock is ours, so this one is stale, even if its process id is in use again.
        (self._cluster / "postmaster.pid").unlink(missing_ok=True)
        self._hand_over(self._cluster)

    async def _create_cluster(self) -> None:
        draft = self._cluster.with_suffix(".new")
        shutil.rmtree(draft, ignore_errors=True)
        draft.mkdir()
        self._hand_over(draft)
        with tempfile.TemporaryFile("w+") as password:
            password.write(self._password)
            password.seek(0)
            if self._user:
                os.fchown(password.fileno(), self._user.pw_uid, self._user.pw_gid)
            command: list[str | Path] = [self._programs / "initdb", "-D", self._seen_from_inside(draft)]
            command += [f"--username={ADMIN}", f"--pwfile=/dev/fd/{password.fileno()}", "--auth=scram-sha-256"]
            command += ["--encoding=UTF8", "--locale=C", "--locale-provider=builtin", "--builtin-locale=C.UTF-8"]
            await run_to_end(
                "initdb", command, cwd=draft, environment=ENVIRONMENT, user=self._user, pass_fds=[password.fileno()]
            )
        draft.rename(self._cluster)

    def _hand_over(self, cluster: Path) -> None:
        """Also mends a cluster that was copied back from a backup."""
        cluster.chmod(0o700)
        if self._user and cluster.stat().st_uid != self._user.pw_uid:
            for path in (*cluster.rglob("*"), cluster):
                os.chown(path, self._user.pw_uid, self._user.pw_gid, follow_symlinks=False)

    async def _kill_backends(self) -> None:
        """Each has a process group of its own, and one that outlives the postmaster blocks the next."""
        named = [each.pid for each in psutil.process_iter(["name"]) if (each.info["name"] or "").startswith("postgres")]
        await kill_leftovers(named, self._cluster)


def unprivileged_user(cache: Path) -> pwd.struct_passwd | None:
    """Who runs PostgreSQL, which refuses to run as root. None means this user."""
    if os.geteuid() != 0:
        return None
    if sys.platform != "linux":
        raise CommandError("PostgreSQL does not run as root. Start the league as an ordinary user.")
    for folder in (*reversed(cache.parents), cache):
        if folder.exists() and not folder.stat().st_mode & stat.S_IXOTH:
            raise CommandError(
                f"PostgreSQL runs as the user nobody, who cannot enter {folder} to reach its programs. "
                f"Run `chmod o+x {folder}`, or name a folder outside it in {CACHE_VARIABLE}."
            )
    try:
        return pwd.getpwnam("nobody")
    except KeyError as error:
        raise CommandError("As root, the league runs PostgreSQL as the user nobody, who does not exist.") from error
