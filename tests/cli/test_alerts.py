import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from league_cli.monitoring.dashboards import dashboards
from league_cli.servers.prometheus import ALERTS
from league_cli.services import SERVICES

ROOT = Path(__file__).parents[2]
CASES = Path(__file__).with_name("alert_cases.yaml")
NAMES = re.findall(r"- alert: (\w+)", ALERTS.read_text())


def test_each_alert_fires_and_stays_quiet_when_it_should():
    promtool = shutil.which("promtool") or shutil.which("promtool", path=Path(sys.executable).parent)
    if not promtool:
        pytest.skip("`make promtool` fetches it, as `make test` does")
    done = subprocess.run([promtool, "test", "rules", CASES], capture_output=True, text=True, timeout=60)
    assert done.returncode == 0, done.stdout + done.stderr


def test_each_alert_has_a_case_of_both_kinds_and_a_section_in_the_runbook():
    cases = CASES.read_text()
    assert set(re.findall(r"- alertname: (\w+)\n", cases)) == set(NAMES)
    assert set(re.findall(r"alertname: (\w+), .*exp_alerts: \[\]", cases)) == set(NAMES)
    assert re.findall(r"^## (\w+)$", (ROOT / "docs/runbook.md").read_text(), re.MULTILINE) == NAMES


def test_the_copies_of_every_service_are_counted():
    counted = re.findall(r"""labels: \{service: ([\w-]+)\}, expr: 'sum\(up\{service="\1"\}""", ALERTS.read_text())
    assert tuple(counted) == SERVICES


def test_grafana_is_given_the_declared_dashboards_and_no_other():
    assert {file.stem for file in (ROOT / "deploy/grafana/dashboards").iterdir()} == set(dashboards())
