"""From a Lightning address and an amount to an invoice that may be paid (LUD-06, LUD-16)."""

import asyncio
from dataclasses import dataclass, field
from typing import Any, Literal

from league_payouts.lightning.address import Address, BadAddress, parse_address
from league_payouts.lightning.answers import text_of
from league_payouts.lightning.fetching import Fetched, Unreachable, fetch_json
from league_payouts.lightning.guard import Forbidden, Guard
from league_payouts.lightning.invoice import BadInvoice, Invoice, check_invoice, in_sats
from league_payouts.lightning.settings import LightningSettings
from league_runtime.clock import real_ms

# "unreachable" is the one that is likely to pass by itself.
Cause = Literal[
    "bad_address", "forbidden", "unreachable", "unknown_name", "malformed", "limits", "refused", "bad_invoice"
]

SERVER = "The receiver’s Lightning service"


@dataclass(frozen=True, slots=True)
class NoInvoice:
    """`reason` is a sentence without any part of the address, which may be shown to anyone."""

    cause: Cause
    reason: str
    # The service's own words, which often quote the address: only for those who may see it.
    message: str = field(default="", repr=False)


async def request_invoice(
    address: Address | str, amount_msat: int, guard: Guard, settings: LightningSettings
) -> Invoice | NoInvoice:
    """The invoice has passed `check_invoice`, except that only the caller knows whether its payment hash is new."""
    parsed = parse_address(address) if isinstance(address, str) else address
    if isinstance(parsed, BadAddress):
        return NoInvoice("bad_address", parsed.reason)
    try:
        async with asyncio.timeout(settings.lnurl_timeout_s):
            offer = await _offer(parsed, guard)
            callback = offer if isinstance(offer, NoInvoice) else callback_for(offer, amount_msat)
            answer = callback if isinstance(callback, NoInvoice) else await _ask(callback, guard, "refused")
    except TimeoutError:
        return NoInvoice("unreachable", f"{SERVER} did not answer within {settings.lnurl_timeout_s:g} seconds.")
    if isinstance(answer, NoInvoice):
        return answer
    if not isinstance(answer.get("pr"), str):
        return NoInvoice("malformed", f"{SERVER} answered without an invoice.")
    invoice = check_invoice(
        answer["pr"],
        amount_msat=amount_msat,
        network=settings.lightning_network,
        now_s=real_ms() // 1000,
        min_life_s=settings.invoice_min_life_s,
    )
    return NoInvoice("bad_invoice", invoice.reason) if isinstance(invoice, BadInvoice) else invoice


def callback_for(offer: dict[str, Any], amount_msat: int) -> str | NoInvoice:
    """Where to ask for the invoice, if the offer is one to be paid and takes this amount."""
    callback, least, most = offer.get("callback"), _limit(offer.get("minSendable")), _limit(offer.get("maxSendable"))
    if offer.get("tag") != "payRequest" or not isinstance(callback, str) or least is None or most is None:
        return NoInvoice("malformed", f"{SERVER} answered, but not as one that takes payments.")
    if not least <= amount_msat <= most:
        limit = f"at least {in_sats(least)}" if amount_msat < least else f"at most {in_sats(most)}"
        return NoInvoice("limits", f"{SERVER} takes {limit}, and this payment is {in_sats(amount_msat)}.")
    # The callback's own query stays as it is written: it may be signed.
    url = callback.partition("#")[0]
    return f"{url}{'' if url.endswith(('?', '&')) else '&' if '?' in url else '?'}amount={amount_msat}"


async def _offer(address: Address, guard: Guard) -> dict[str, Any] | NoInvoice:
    for url in address.urls:
        offer = await _ask(url, guard, "unknown_name")
        # Only a clear "unknown" leads to the other spelling, which might be someone else's.
        if not (isinstance(offer, NoInvoice) and offer.cause == "unknown_name"):
            break
    return offer


async def _ask(url: str, guard: Guard, refusal: Literal["unknown_name", "refused"]) -> dict[str, Any] | NoInvoice:
    said = "does not know this address" if refusal == "unknown_name" else "refused to issue an invoice"
    match await fetch_json(url, guard):
        case Forbidden(problem):
            return NoInvoice("forbidden", f"{SERVER} {problem}.")
        case Unreachable(problem):
            return NoInvoice("unreachable", f"{SERVER} {problem}.")
        # LUD-01: the body counts, not the status.
        case Fetched(value=dict(body)) if ("callback" in body or "pr" in body) and body.get("status") != "ERROR":
            return body
        case Fetched(status) if status >= 500 or status in (408, 429):
            return NoInvoice("unreachable", f"{SERVER} is out of order or busy (HTTP {status}).")
        case Fetched(value={"status": "ERROR", **error}):
            return NoInvoice(refusal, f"{SERVER} {said}.", text_of(error.get("reason")))
        case Fetched(status=400 | 404 | 410):
            return NoInvoice(refusal, f"{SERVER} {said}.")
        case Fetched(status):
            return NoInvoice("malformed", f"{SERVER} sent an answer that cannot be read (HTTP {status}).")


def _limit(value: object) -> int | None:
    """Services also write their limits as 1000.0 and as "1000"."""
    if isinstance(value, str) and value.isascii() and value.isdigit() and len(value) <= 20:
        return int(value)
    return int(value) if isinstance(value, int | float) and 0 <= value < 10**20 else None
