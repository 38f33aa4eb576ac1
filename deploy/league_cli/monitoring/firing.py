"""The alerts that a league's own Prometheus has raised."""

import httpx


def firing_alerts(prometheus_url: str) -> list[dict[str, str]] | None:
    """None if Prometheus does not answer."""
    try:
        answer = httpx.get(f"{prometheus_url}/api/v1/alerts", trust_env=False, timeout=5).raise_for_status()
    except httpx.HTTPError:
        return None
    firing = (each for each in answer.json()["data"]["alerts"] if each["state"] == "firing")
    found = sorted((each["labels"]["alertname"], each["annotations"]["summary"]) for each in firing)
    return [{"name": name, "summary": summary} for name, summary in found]
