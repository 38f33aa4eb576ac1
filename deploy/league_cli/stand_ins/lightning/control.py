"""How the payouts service and tests make wallets and addresses, tell them what to do, and see what they did."""

import secrets
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from league_cli.stand_ins.lightning.addresses import DOMAIN
from league_cli.stand_ins.lightning.behaviour import Behaviour, Msat
from league_cli.stand_ins.lightning.books import Account
from league_cli.stand_ins.lightning.methods import Methods, Result, incoming
from league_cli.stand_ins.lightning.network import DEFAULT_EXPIRY_S, Network, Refused
from league_cli.stand_ins.lightning.steps import Steps
from league_cli.stand_ins.lightning.wallets import Wallets


class Opening(Struct, forbid_unknown_fields=True):
    address: Annotated[str, Meta(pattern=r"^[\w.+-]+@[a-z0-9.-]+\.(sandbox|example)$", max_length=400)] | None = None
    balance_msat: Msat = 0


class Paying(Struct, forbid_unknown_fields=True):
    invoice: str


class Amount(Struct, forbid_unknown_fields=True):
    amount_msat: Msat


class Finishing(Struct, forbid_unknown_fields=True):
    settle: bool = True


class Control:
    def __init__(self, network: Network, steps: Steps, methods: Methods, wallets: Wallets) -> None:
        self._network, self._steps, self._methods, self._wallets = network, steps, methods, wallets

    async def new_address(self, body: Any) -> Result:
        return {"address": self._open(msgspec.convert(body, Opening)).id}

    async def new_wallet(self, body: Any) -> Result:
        account = self._open(msgspec.convert(body, Opening))
        return {"address": account.id, "uri": await self._wallets.connect(account)}

    async def pay_from_outside(self, body: Any) -> Result:
        self._network.pay_from_outside(self._network.invoice_written(msgspec.convert(body, Paying).invoice))
        return {}

    async def report(self, _: Any, address: str) -> Result:
        network, account = self._network, self._account(address)
        return {
            "balance_msat": network.spendable_msat(account),
            "behaviour": msgspec.to_builtins(account.behaviour),
            "asked": network.questions(account),
            "held": self._steps.held(account),
            "invoices": [incoming(each) for each in network.invoices_of(account)],
            "payments": [
                self._methods.outgoing(each)
                | {"to": network.invoices[each.payment_hash].account, "under_way": each.under_way}
                for each in network.payments_of(account)
            ],
        }

    async def tell(self, body: Any, address: str) -> Result:
        """Changes what is named, and leaves the rest."""
        account = self._account(address)
        before = account.behaviour
        after = msgspec.convert(msgspec.to_builtins(before) | msgspec.convert(body, dict), Behaviour)
        account.behaviour = after
        self._network.save(account)
        self._steps.changed()
        if (before.methods, before.encryption) != (after.methods, after.encryption):
            await self._wallets.announce(account)
        return {}

    async def connect(self, _: Any, address: str) -> Result:
        return {"uri": await self._wallets.connect(self._account(address))}

    async def finish(self, body: Any, address: str) -> Result:
        """Ends the payments that are under way."""
        settle = msgspec.convert(body, Finishing).settle
        under_way = [each for each in self._network.payments_of(self._account(address)) if each.under_way]
        for payment in under_way:
            self._network.finish(payment, settle)
        self._steps.changed()
        return {"finished": len(under_way)}

    async def deposit(self, body: Any, address: str) -> Result:
        amount_msat = msgspec.convert(body, Amount).amount_msat
        invoice = self._network.issue(self._account(address), amount_msat, ("d", b"Deposit"), DEFAULT_EXPIRY_S)
        self._network.pay_from_outside(invoice)
        return {}

    async def withdraw(self, body: Any, address: str) -> Result:
        """The owner spends without the league."""
        account, amount_msat = self._account(address), msgspec.convert(body, Amount).amount_msat
        invoice = self._network.issue(self._open(Opening()), amount_msat, ("d", b"Withdrawal"), DEFAULT_EXPIRY_S)
        self._network.pay(account, invoice, "succeed")
        return {}

    def _open(self, opening: Opening) -> Account:
        return self._network.open_account(
            opening.address or f"sats-{secrets.token_hex(5)}@{DOMAIN}", opening.balance_msat
        )

    def _account(self, address: str) -> Account:
        if account := self._network.accounts.get(address):
            return account
        raise Refused(404, "This sandbox has no such address.")
