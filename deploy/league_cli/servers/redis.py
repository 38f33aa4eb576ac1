"""Redis. It holds only what can be lost, so it saves nothing."""

from pathlib import Path

from league_cli.install.conda import REDIS
from league_cli.stack.data_folder import DataFolder, write_file
from league_cli.stack.health import LOOPBACK
from league_cli.stack.state import ProcessState
from league_cli.stack.supervisor import Program


class Redis:
    def __init__(self, folder: DataFolder, cache: Path, port: int) -> None:
        self._folder, self._cache, self._port = folder, cache, port
        self._password = folder.secret("redis-password")
        self.url = f"redis://:{self._password}@{LOOPBACK}:{port}"

    def program(self) -> Program:
        settings = {
            "bind": LOOPBACK,
            "port": self._port,
            "requirepass": self._password,
            "save": '""',
            "maxmemory": "256mb",
            "maxmemory-policy": "allkeys-lru",
        }
        # In a file, because every user can read a command line.
        file = self._folder.run / "redis.conf"
        write_file(file, "".join(f"{name} {value}\n" for name, value in settings.items()))
        return Program(
            ProcessState(name="redis", health_protocol="redis", health_port=self._port),
            [REDIS.folder(self._cache) / "bin/redis-server", file],
            {"LC_ALL": "C"},
            cwd=self._folder.run,
        )
