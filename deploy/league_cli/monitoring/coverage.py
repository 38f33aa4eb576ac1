"""Finds the dashboard and alert queries to which a league's Prometheus has no answer."""

import math
import re
import time

import httpx

from league_cli.errors import CommandError
from league_cli.monitoring.dashboards import dashboards

# Grafana's own value where samples are 15 s apart.
RATE_INTERVAL = "1m"
MOST_POINTS = 500
# A healthy league meets no alert's threshold, so it is the quantity before it that must have data.
THRESHOLD = re.compile(r" (?:[<>]=?|==) [\d.e+]+$")


async def queries_without_data(prometheus_url: str, since_s: float) -> dict[str, str]:
    """Each query, by its panel or alert, that has given no number from that real Unix time until now.

    A rate needs two scrapes, and a percentile needs something to have been timed between two.
    """
    async with httpx.AsyncClient(base_url=f"{prometheus_url}/api/v1", trust_env=False, timeout=30) as http:
        queries = dashboard_queries() | await _alert_queries(http)
        return {name: query for name, query in queries.items() if not await _has_data(http, query, since_s)}


def dashboard_queries() -> dict[str, str]:
    return {
        f"{dashboard.title}: {panel.title} ({legend})": query.replace("$__rate_interval", RATE_INTERVAL)
        for dashboard in dashboards().values()
        for row in dashboard.rows.values()
        for panel in row
        for legend, query in panel.queries.items()
    }


async def _alert_queries(http: httpx.AsyncClient) -> dict[str, str]:
    groups = (await http.get("/rules", params={"type": "alert"})).raise_for_status().json()["data"]["groups"]
    if not (rules := [rule for group in groups for rule in group["rules"]]):
        raise CommandError("Prometheus has loaded no alerts.")
    return {f"Alert: {rule['name']}": THRESHOLD.sub("", rule["query"]) for rule in rules}


async def _has_data(http: httpx.AsyncClient, query: str, since_s: float) -> bool:
    now_s = time.time()
    span = {"start": since_s, "end": now_s, "step": max(1, math.ceil((now_s - since_s) / MOST_POINTS))}
    answer = await http.get("/query_range", params={"query": query, **span})
    if answer.is_error:
        raise CommandError(f"Prometheus refuses the query {query}: {answer.text}")
    return any(value != "NaN" for series in answer.json()["data"]["result"] for _, value in series["values"])
