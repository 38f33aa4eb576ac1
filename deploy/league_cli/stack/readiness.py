"""Whether a league is ready for players."""

import httpx

from league_cli.services import GATEWAY
from league_cli.stack.state import State


async def waiting_for(state: State, *, essential_only: bool = False) -> list[str]:
    """What is not ready; empty once everything is."""
    health = await state.health()
    awaited = [each.name for each in state.processes if each.essential or not essential_only]
    if unhealthy := [name for name in awaited if not health[name]]:
        return unhealthy
    # Plain HTTP to this machine: no proxy applies, and loading certificates would only cost time.
    async with httpx.AsyncClient(trust_env=False, verify=False, timeout=5) as http:
        for gateway in (each for each in state.processes if each.name.startswith(GATEWAY)):
            try:
                answer = await http.get(f"{gateway.url}/readyz")
                if answer.status_code != httpx.codes.OK:
                    return [f"{gateway.name} ({answer.json()['detail']})"]
            except (httpx.HTTPError, ValueError, KeyError):
                return [gateway.name]
    return []
