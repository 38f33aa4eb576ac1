"""Prometheus, for `league up --monitoring`."""

import json
from pathlib import Path

from league_cli import monitoring
from league_cli.install.conda import PROMETHEUS
from league_cli.stack.data_folder import DataFolder, write_file
from league_cli.stack.health import LOOPBACK
from league_cli.stack.settings import Stack
from league_cli.stack.state import ProcessState
from league_cli.stack.supervisor import Program

NAME = "prometheus"
ALERTS = Path(monitoring.__file__).with_name("alerts.yaml")
RETENTION = ("--storage.tsdb.retention.time=30d", "--storage.tsdb.retention.size=2GB")


class Prometheus:
    def __init__(self, folder: DataFolder, cache: Path, port: int, stack: Stack) -> None:
        self._folder, self._cache, self._port, self._stack = folder, cache, port, stack
        self._url = f"http://{LOOPBACK}:{port}"
        self._file = folder.run / "prometheus.yaml"

    def program(self) -> Program:
        command: list[str | Path] = [PROMETHEUS.folder(self._cache) / "bin/prometheus", f"--config.file={self._file}"]
        command += [f"--web.listen-address={LOOPBACK}:{self._port}", f"--web.external-url={self._url}"]
        command += [f"--storage.tsdb.path={self._folder.store / NAME}", *RETENTION]
        return Program(
            ProcessState(
                name=NAME, health_protocol="prometheus", health_port=self._port, url=self._url, essential=False
            ),
            command,
            {},
            cwd=self._folder.run,
            prepare=self._prepare,
        )

    async def _prepare(self) -> None:
        interval = f"{self._stack.scrape_interval_s}s"
        write_file(self._folder.run / ALERTS.name, ALERTS.read_text(encoding="utf-8"))
        job = {
            "job_name": "league",
            "authorization": {"credentials_file": "../secrets/service-token"},
            "static_configs": json.loads(self._folder.prometheus_targets.read_text()),
        }
        settings = {
            "global": {"scrape_interval": interval, "evaluation_interval": interval},
            "rule_files": [ALERTS.name],
            "alerting": {"alertmanagers": [{"static_configs": [{"targets": self._stack.alertmanagers}]}]},
            "scrape_configs": [job],
        }
        # JSON is YAML.
        write_file(self._file, json.dumps(settings, indent=1))
