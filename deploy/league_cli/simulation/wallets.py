"""The sandbox's stand-in for Lightning, asked directly: it knows where money went, whatever the league believes."""

from urllib.parse import parse_qs, urlsplit

import httpx

from league_cli.client import Json
from league_cli.stack.health import LOOPBACK
from league_cli.stack.state import State


class Wallets:
    def __init__(self, state: State, http: httpx.AsyncClient) -> None:
        (port,) = (each.health_port for each in state.processes if each.name == "stand-ins")
        self._accounts, self._http = f"http://{LOOPBACK}:{port}/lightning/accounts", http

    async def tell(self, uri: str, **behaviour: object) -> None:
        (await self._http.patch(f"{self._accounts}/{_address_in(uri)}", json=behaviour)).raise_for_status()

    async def payments_held(self, uri: str) -> int:
        return int((await self._report(_address_in(uri)))["held"].count("pay_invoice"))

    async def received_msat(self, address: str) -> list[int]:
        """Each payment that has arrived there."""
        return [each["amount"] for each in (await self._report(address))["invoices"] if each["state"] == "settled"]

    async def _report(self, address: str) -> Json:
        answer = await self._http.get(f"{self._accounts}/{address}")
        # An address has no account until somebody asks it for an invoice.
        is_unused = answer.status_code == httpx.codes.NOT_FOUND
        return {"held": [], "invoices": []} if is_unused else dict(answer.raise_for_status().json())


def _address_in(uri: str) -> str:
    return parse_qs(urlsplit(uri).query)["lud16"][0]
