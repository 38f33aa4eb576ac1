"""What a person in a sandbox needs from its stand-in: a wallet, an address, and someone who pays an invoice."""

from dataclasses import dataclass, field
from typing import Any

import httpx

from league_payouts.lightning.settings import LightningSettings

TIMEOUT_S = 10


class StandInError(Exception):
    """The stand-in refused, or is not there. The message is a sentence for the person who asked."""


@dataclass(frozen=True, slots=True)
class SandboxWallet:
    uri: str = field(repr=False)
    # Whatever is paid to it arrives in this wallet.
    address: str = field(repr=False)


async def new_sandbox_wallet(settings: LightningSettings, balance_msat: int = 0) -> SandboxWallet:
    made = await _post(settings, "/wallets", {"balance_msat": balance_msat})
    return SandboxWallet(made["uri"], made["address"])


async def pay_from_outside(settings: LightningSettings, invoice: str) -> None:
    """Pays one of the stand-in's invoices, such as a pot's top-up, as a stranger's wallet would."""
    await _post(settings, "/payments", {"invoice": invoice})


async def _post(settings: LightningSettings, path: str, body: dict[str, object]) -> Any:
    if not settings.lightning_stand_in_url:
        raise StandInError("Only a sandbox has stand-in wallets.")
    try:
        async with httpx.AsyncClient(timeout=TIMEOUT_S, trust_env=False) as client:
            response = await client.post(settings.lightning_stand_in_url + path, json=body)
    except httpx.HTTPError as error:
        raise StandInError("The sandbox's stand-in for Lightning does not answer.") from error
    if response.is_error:
        raise StandInError(response.json()["reason"])
    return response.json()
