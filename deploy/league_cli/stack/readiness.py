"""Whether a league is ready for players."""

import asyncio
from collections.abc import Collection

import httpx

from league_cli.services import GATEWAY
from league_cli.stack.health import answers
from league_cli.stack.state import State


async def still_silent(state: State, names: Collection[str]) -> list[str]:
    """Those of the named processes that do not answer."""
    named = [each for each in state.processes if each.name in names]
    found = await asyncio.gather(*(answers(each.health_protocol, each.health_port) for each in named))
    return [each.name for each, healthy in zip(named, found, strict=True) if not healthy]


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
