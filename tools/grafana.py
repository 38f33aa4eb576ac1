"""Writes the declared dashboards in Grafana's format."""

import itertools
import json
import string
from collections.abc import Iterator

from league_cli.monitoring.dashboards import Dashboard, Panel

COLUMNS = 24
# The most panels side by side, and their height.
SHAPES = {"stat": (6, 4), "timeseries": (3, 8)}
SOURCE = {"type": "prometheus", "uid": "prometheus"}
TAG = "league"


def dashboard_file(name: str, dashboard: Dashboard) -> str:
    """With one panel a line, so that a change is easy to review."""
    head = {
        "uid": f"league-{name}",
        "title": dashboard.title,
        "description": "Generated from dashboards.toml by `make generate`. Do not edit.",
        "tags": [TAG],
        "links": [{"type": "dashboards", "tags": [TAG], "title": "League"}],
        "schemaVersion": 39,
        "refresh": "30s",
        "time": {"from": f"now-{dashboard.span}", "to": "now"},
    }
    fields = "".join(f"  {json.dumps(key)}: {json.dumps(value)},\n" for key, value in head.items())
    panels = ",\n".join(f"    {json.dumps({'id': n} | each)}" for n, each in enumerate(_laid_out(dashboard), 1))
    return f'{{\n{fields}  "panels": [\n{panels}\n  ]\n}}\n'


def _laid_out(dashboard: Dashboard) -> Iterator[dict[str, object]]:
    top = 0
    for title, row in dashboard.rows.items():
        yield {"type": "row", "title": title, "gridPos": {"x": 0, "y": top, "w": COLUMNS, "h": 1}}
        top += 1
        for kind, group in itertools.groupby(row, lambda panel: panel.kind):
            (most, height), panels = SHAPES[kind], list(group)
            for line in (panels[start : start + most] for start in range(0, len(panels), most)):
                width = COLUMNS // len(line)
                for place, panel in enumerate(line):
                    yield _panel(panel, {"x": place * width, "y": top, "w": width, "h": height})
                top += height


def _panel(panel: Panel, position: dict[str, int]) -> dict[str, object]:
    # Left alone, a stat turns red above 80, whatever it counts.
    colour = {"mode": "fixed", "fixedColor": "text"} if panel.kind == "stat" else {"mode": "palette-classic"}
    # A stat over a range would go on showing the last value of a process that has gone.
    instant = {"instant": True} if panel.kind == "stat" else {}
    return {
        "type": panel.kind,
        "title": panel.title,
        "gridPos": position,
        "datasource": SOURCE,
        "fieldConfig": {"defaults": {"unit": panel.unit, "color": colour}, "overrides": []},
        "targets": [
            {"refId": letter, "expr": query, "legendFormat": legend} | instant
            for letter, (legend, query) in zip(string.ascii_uppercase, panel.queries.items(), strict=False)
        ],
    }
