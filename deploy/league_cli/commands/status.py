"""`league status`."""

import asyncio
import json
from typing import Annotated

import typer

from league_cli.commands.flags import DEFAULT_DATA, Data
from league_cli.monitoring.firing import firing_alerts
from league_cli.stack.data_folder import DataFolder
from league_cli.stack.state import running_state


def status(
    data: Data = DEFAULT_DATA,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
) -> None:
    """Show each process of a running league, whether it answers, and with monitoring the alerts."""
    folder = DataFolder(data)
    state = running_state(folder)
    health = asyncio.run(state.health())
    # Whatever has taken its port knows nothing of this league.
    alerts = firing_alerts(state.prometheus_url) if state.prometheus_url and health["prometheus"] else None
    if as_json:
        processes = [
            each.model_dump(include={"name", "pid", "restarts", "url"}) | {"healthy": health[each.name]}
            for each in state.processes
        ]
        print(json.dumps({"url": state.public_url, "processes": processes, "alerts": alerts}))
        return
    print(f"{'PROCESS':<18}{'PID':<9}{'HEALTHY':<9}{'RESTARTS':<10}URL")
    for each in state.processes:
        healthy = "yes" if health[each.name] else "NO"
        print(f"{each.name:<18}{each.pid or '-':<9}{healthy:<9}{each.restarts:<10}{each.url or ''}".rstrip())
    print()
    unhealthy = [name for name, answers in health.items() if not answers]
    for name in unhealthy:
        print(f"{name} does not answer. Its log is {folder.log_of(name)}")
    for alert in alerts or ():
        print(f"ALERT {alert['name']}: {alert['summary']}")
    if alerts is None:
        print("Alerts are unknown:", "Prometheus does not answer." if state.prometheus_url else "monitoring is off.")
    elif not alerts:
        print("No alert is firing.")
    if unhealthy or alerts:
        print("docs/runbook.md says what to do.")
