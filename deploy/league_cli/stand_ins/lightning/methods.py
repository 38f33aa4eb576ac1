"""A wallet's answers to the methods of NIP-47."""

from typing import Annotated, Any

import msgspec
from coincurve import PrivateKey

from league_cli.stand_ins.lightning.behaviour import Method, Msat
from league_cli.stand_ins.lightning.books import Account, Invoice, Payment, new_secret
from league_cli.stand_ins.lightning.network import DEFAULT_EXPIRY_S, Network, Refused, Unanswered, now_s
from league_cli.stand_ins.lightning.steps import Steps

Result = dict[str, Any]
Count = Annotated[int, msgspec.Meta(ge=0, le=2**35)]
MAX_DESCRIPTION_BYTES = 639
MAX_PAGE = 50


class Params(msgspec.Struct):
    """Those of all methods."""

    amount: Msat = 0
    description: str = ""
    expiry: Count = DEFAULT_EXPIRY_S
    invoice: str = ""
    payment_hash: str = ""
    since: Count = msgspec.field(default=0, name="from")
    limit: Count = MAX_PAGE
    offset: Count = 0
    unpaid: bool = False
    metadata: Result = msgspec.field(default_factory=dict)


class Methods:
    def __init__(self, network: Network, steps: Steps) -> None:
        self._network, self._steps = network, steps

    async def answer(self, account: Account, method: Method, given: Result) -> Result:
        async with self._steps.taking(account, method, given):
            if method not in account.behaviour.methods:
                raise Refused("NOT_IMPLEMENTED", "This wallet lacks that method.")
            try:
                params = msgspec.convert(given, Params)
            except msgspec.ValidationError as error:
                raise Refused("OTHER", str(error)) from error
            match method:
                case "get_info":
                    node = PrivateKey.from_hex(account.node_secret).public_key.format().hex()
                    told = account.behaviour
                    return {"alias": "Sandbox wallet", "pubkey": node, "network": told.network, "methods": told.methods}
                case "get_balance":
                    return {"balance": self._network.spendable_msat(account)}
                case "make_invoice":
                    return self._make_invoice(account, params)
                case "pay_invoice":
                    return await self._pay(account, self._network.invoice_written(params.invoice), params.metadata)
                case "lookup_invoice":
                    return self._look_up(account, params)
                case "list_transactions":
                    return self._list(account, params)

    def outgoing(self, payment: Payment) -> Result:
        invoice = self._network.invoices[payment.payment_hash]
        fee_msat = payment.fee_msat if payment.state == "settled" else 0
        own = {"type": "outgoing", "created_at": payment.created_at_s, "fees_paid": fee_msat}
        return _transaction(invoice, payment.state) | own | ({"metadata": payment.metadata} if payment.metadata else {})

    def _make_invoice(self, account: Account, params: Params) -> Result:
        if len(description := params.description.encode()) > MAX_DESCRIPTION_BYTES:
            raise Refused("OTHER", "The description is too long.")
        return incoming(self._network.issue(account, params.amount, ("d", description), params.expiry))

    async def _pay(self, account: Account, invoice: Invoice, metadata: Result) -> Result:
        modes = account.behaviour.pay
        mode = modes.pop(0) if len(modes) > 1 else modes[0]
        self._network.save(account)
        payment = self._network.pay(account, invoice, mode, metadata if account.behaviour.keeps_metadata else {})
        if mode == "pay_silently":
            raise Unanswered
        if mode in ("hang", "late"):
            # A second attempt takes the place of this one in the books.
            await self._steps.until(lambda: not self._network.payments[payment.id].under_way)
            payment = self._network.payments[payment.id]
        if payment.state != "settled":
            raise Refused("PAYMENT_FAILED", "No route was found.")
        preimage = new_secret() if mode == "wrong_preimage" else invoice.preimage
        return {"preimage": preimage, "fees_paid": payment.fee_msat}

    def _look_up(self, account: Account, params: Params) -> Result:
        payment_hash = self._network.invoice_written(params.invoice).id if params.invoice else params.payment_hash
        if (payment := self._network.payment_by(account, payment_hash)) and payment.state != "unseen":
            return self.outgoing(payment)
        if (invoice := self._network.invoices.get(payment_hash)) and invoice.account == account.id:
            return incoming(invoice)
        raise Refused("NOT_FOUND", "There is no such transaction.")

    def _list(self, account: Account, params: Params) -> Result:
        if not account.behaviour.keeps_history:
            return {"transactions": []}
        every = [*map(incoming, self._network.invoices_of(account))]
        every += map(self.outgoing, self._network.payments_of(account))
        unpaid = ("pending", "failed", "expired") if params.unpaid and account.behaviour.lists_unpaid else ()
        listed = [
            each for each in every if each["state"] in ("settled", *unpaid) and each["created_at"] >= params.since
        ]
        newest_first = sorted(listed, key=lambda each: each["created_at"])[::-1]
        return {"transactions": newest_first[params.offset :][: min(params.limit, MAX_PAGE)]}


def incoming(invoice: Invoice) -> Result:
    state = "settled" if invoice.settled_at_s else "expired" if invoice.expires_at_s <= now_s() else "pending"
    return _transaction(invoice, state) | {"type": "incoming", "created_at": invoice.created_at_s, "fees_paid": 0}


def _transaction(invoice: Invoice, state: str) -> Result:
    receipt = {"preimage": invoice.preimage, "settled_at": invoice.settled_at_s} if state == "settled" else {}
    return {
        "state": state,
        "invoice": invoice.text,
        "payment_hash": invoice.id,
        "amount": invoice.amount_msat,
        "expires_at": invoice.expires_at_s,
        **receipt,
    }
