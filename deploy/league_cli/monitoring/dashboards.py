"""The dashboards, as `dashboards.toml` declares them. `make generate` writes Grafana's files from these."""

import tomllib
from pathlib import Path
from typing import Literal

from league_runtime.section import Section


class Panel(Section):
    title: str
    kind: Literal["timeseries", "stat"] = "timeseries"
    # One of Grafana's unit ids.
    unit: str = "none"
    # Each query, by its legend.
    queries: dict[str, str]


class Dashboard(Section):
    title: str
    span: str
    rows: dict[str, list[Panel]]


def dashboards() -> dict[str, Dashboard]:
    declared = tomllib.loads(Path(__file__).with_name("dashboards.toml").read_text(encoding="utf-8"))
    return {name: Dashboard.model_validate(each) for name, each in declared.items()}
