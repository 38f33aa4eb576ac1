"""A wallet, reached through Nostr Wallet Connect (NIP-47).

Each call connects afresh, is bounded by a time-out and never retries, so a `Wallet` holds nothing that needs closing.
A call that is cancelled must be taken as `Unknown`.
"""

from dataclasses import replace

from league_payouts.lightning.answers import UNREADABLE, Result, msat_of, receipt_of, state_of, text_of
from league_payouts.lightning.exchange import Exchange, Relay
from league_payouts.lightning.guard import Guard
from league_payouts.lightning.history import LABEL_KEY, Movement, latest_of, movements_of
from league_payouts.lightning.invoice import BadInvoice, Invoice, check_invoice
from league_payouts.lightning.outcomes import (
    Balance,
    Failed,
    LookupOutcome,
    NotFound,
    NotSent,
    PayOutcome,
    Trouble,
    Unknown,
    WalletInfo,
)
from league_payouts.lightning.settings import LightningSettings
from league_payouts.lightning.wallet_uri import WalletUri, refusal_of
from league_runtime.clock import real_ms
from league_runtime.nostr.addresses import relays_to_use

# What a pot cannot do without. Compare with `WalletInfo.methods`.
NEEDED_METHODS = frozenset({"get_balance", "make_invoice", "pay_invoice", "lookup_invoice"})
# BOLT11 has room for 639 bytes.
MAX_DESCRIPTION_BYTES = 600
# With their invoices, so many fit into one encrypted answer of 64 KiB.
HISTORY_PAGE = 20
MAX_HISTORY = 10_000


class Wallet:
    def __init__(self, uri: WalletUri, guard: Guard, settings: LightningSettings) -> None:
        self._uri, self._guard, self._settings = uri, guard, settings

    async def info(self) -> WalletInfo | Trouble:
        """What the wallet announces, and what it adds when asked. Only `balance` proves that the secret works."""
        exchange = Exchange(self._uri, "get_info", {}, self._settings.wallet_timeout_s)
        result, announced = await self._run(exchange), exchange.info
        if isinstance(result, Failed) and announced and result.code != "UNAUTHORIZED":
            return announced
        if not isinstance(result, dict):
            return result
        assert announced
        allowed = result.get("methods")
        return replace(
            announced,
            methods=frozenset(map(text_of, allowed)) if isinstance(allowed, list) else announced.methods,
            network=text_of(result.get("network")),
            alias=text_of(result.get("alias")),
            node_pubkey=text_of(result.get("pubkey")),
        )

    async def balance(self) -> Balance | Trouble:
        result = await self._ask("get_balance", {})
        if not isinstance(result, dict):
            return result
        return UNREADABLE if (amount := msat_of(result.get("balance"))) is None else Balance(amount)

    async def make_invoice(self, amount_msat: int, description: str, expiry_s: int = 3_600) -> Invoice | Trouble:
        """An invoice that pays into the wallet, checked for amount, network and expiry (else the code BAD_INVOICE)."""
        description = description.encode()[:MAX_DESCRIPTION_BYTES].decode(errors="ignore")
        result = await self._ask(
            "make_invoice", {"amount": amount_msat, "description": description, "expiry": expiry_s}
        )
        if not isinstance(result, dict):
            return result
        invoice = self._checked(str(result.get("invoice")), amount_msat)
        return Failed("BAD_INVOICE", invoice.reason) if isinstance(invoice, BadInvoice) else invoice

    async def pay_invoice(self, invoice: Invoice, label: str = "") -> PayOutcome:
        """Store the invoice first. One that has expired, has no amount or is for another network is `NotSent`."""
        if isinstance(fault := self._checked(invoice.text, invoice.amount_msat or 0), BadInvoice):
            return NotSent(fault.reason)
        params: Result = {"invoice": invoice.text} | ({"metadata": {LABEL_KEY: label}} if label else {})
        result = await self._run(Exchange(self._uri, "pay_invoice", params, self._settings.wallet_pay_timeout_s))
        return receipt_of(result, invoice.payment_hash) if isinstance(result, dict) else result

    async def lookup_invoice(self, payment_hash: str) -> LookupOutcome:
        """What became of a payment, or of an invoice from `make_invoice`."""
        match result := await self._ask("lookup_invoice", {"payment_hash": payment_hash}):
            case dict():
                return state_of(result, payment_hash)
            case Failed(code="NOT_FOUND"):
                return NotFound()
            case Failed():
                return Unknown(result.reason)
            case _:
                return result

    async def history(self, since_s: int) -> list[Movement] | Trouble:
        """Every payment and invoice that was begun since then, paid or not. Never only a part of them."""
        listed: list[Movement] = []
        while len(listed) <= MAX_HISTORY:
            params = {"from": since_s, "unpaid": True, "limit": HISTORY_PAGE, "offset": len(listed)}
            if not isinstance(result := await self._ask("list_transactions", params), dict):
                return result
            if (page := movements_of(result)) is None:
                return UNREADABLE
            # Only an empty page ends it: a wallet may give fewer than were asked for.
            if not page:
                return latest_of(each for each in listed if each.created_at_s >= since_s)
            if page == listed[: len(page)]:
                return Unknown("The wallet does not give its history page by page.")
            listed += page
        return Unknown(f"It has more than {MAX_HISTORY:,} entries.")

    def _checked(self, text: str, amount_msat: int) -> Invoice | BadInvoice:
        network = self._settings.lightning_network
        return check_invoice(text, amount_msat=amount_msat, network=network, now_s=real_ms() // 1000)

    async def _ask(self, method: str, params: Result) -> Result | Trouble:
        return await self._run(Exchange(self._uri, method, params, self._settings.wallet_timeout_s))

    async def _run(self, exchange: Exchange) -> Result | Trouble:
        if self._guard.sandbox:
            # Its relay may have moved to another port since the wallet was connected.
            own = relays_to_use(self._uri.relays, self._guard.relays, sandbox=True)
            return await exchange.over([Relay(url, trusted=True) for url in own])
        if refusal := refusal_of(self._uri, self._guard):
            return NotSent(refusal.reason)
        return await exchange.over([Relay(url, trusted=False) for url in self._uri.relays])
