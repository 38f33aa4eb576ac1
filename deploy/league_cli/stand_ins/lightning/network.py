"""How play money moves. As on Lightning, one invoice is never paid twice; two invoices for one debt are."""

import hashlib
import secrets
import time
from typing import Any

from league_cli.stand_ins.lightning import bolt11
from league_cli.stand_ins.lightning.behaviour import PayMode
from league_cli.stand_ins.lightning.books import Account, Books, Invoice, Payment, new_secret

DEFAULT_EXPIRY_S = 3_600


class Refused(Exception):
    """`code` is NIP-47's, or an HTTP status."""

    def __init__(self, code: str | int, reason: str) -> None:
        super().__init__(reason)
        self.code = code


class Unanswered(Exception):
    """Whoever asked is left waiting."""


def now_s() -> int:
    return int(time.time())


class Network(Books):
    def open_account(self, address: str, balance_msat: int = 0) -> Account:
        if address in self.accounts:
            raise Refused(409, "This address exists already.")
        account = self.accounts[address] = Account(address, balance_msat)
        self.save(account)
        return account

    def spendable_msat(self, account: Account) -> int:
        pending = (each for each in self.payments_of(account) if each.state == "pending")
        return account.balance_msat - sum(map(self._cost_msat, pending))

    def issue(self, account: Account, amount_msat: int, purpose: bolt11.Field, expiry_s: int) -> Invoice:
        told = account.behaviour
        if told.repeat_invoice and (earlier := self.invoices_of(account)):
            return earlier[-1]
        amount_msat = max(0, amount_msat + told.amount_error_msat)
        expiry_s = expiry_s if told.expiry_s is None else told.expiry_s
        life_s = expiry_s if expiry_s > 0 else DEFAULT_EXPIRY_S
        created_at_s, preimage = now_s() + expiry_s - life_s, new_secret()
        digest = hashlib.sha256(bytes.fromhex(preimage)).digest()
        fields: list[bolt11.Field] = [("s", secrets.token_bytes(32)), ("p", digest), purpose]
        fields += [("x", life_s), ("9", bolt11.FEATURES)]
        text = bolt11.encode(bytes.fromhex(account.node_secret), told.network, amount_msat, created_at_s, fields)
        text = text[:-10] if told.garble_invoice else text
        invoice = Invoice(digest.hex(), account.id, text, amount_msat, preimage, created_at_s, created_at_s + life_s)
        self.invoices[invoice.id] = invoice
        self.save(invoice)
        return invoice

    def invoice_written(self, text: str) -> Invoice:
        text = text.strip().lower().removeprefix("lightning:")
        if found := next((each for each in self.invoices.values() if each.text == text), None):
            return found
        raise Refused("PAYMENT_FAILED", "This invoice was not issued in this sandbox.")

    def payment_by(self, account: Account, payment_hash: str) -> Payment | None:
        return self.payments.get(f"{payment_hash} {account.id}")

    def pay(self, account: Account, invoice: Invoice, mode: PayMode, metadata: dict[str, Any] | None = None) -> Payment:
        """It checks neither amount nor network, so that a payer's carelessness shows."""
        if mode == "silent":
            raise Unanswered
        earlier = self.payment_by(account, invoice.id)
        if earlier and earlier.state == "pending":
            raise Refused("OTHER", "A payment of this invoice is under way.")
        self._require_payable(invoice)
        fee_msat = account.behaviour.fee_msat
        if self.spendable_msat(account) < invoice.amount_msat + fee_msat:
            raise Refused("INSUFFICIENT_BALANCE", "The balance does not cover the amount and the fee.")
        payment = Payment(f"{invoice.id} {account.id}", account.id, invoice.id, fee_msat, now_s(), "failed")
        payment.metadata = metadata or {}
        payment.under_way = mode in ("hang", "late", "fail_then_settle") or bool(earlier and earlier.under_way)
        self.payments[payment.id] = payment
        if mode in ("succeed", "pay_silently", "wrong_preimage"):
            self.finish(payment, settle=True)
        else:
            payment.state = "pending" if mode == "hang" else "unseen" if mode == "late" else "failed"
            self.save(payment)
        return payment

    def finish(self, payment: Payment, settle: bool) -> None:
        """An invoice's expiry does not stop a payment that is under way."""
        payer, invoice = self.accounts[payment.account], self.invoices[payment.payment_hash]
        receiver = self.accounts[invoice.account]
        payment.under_way, payment.state = False, "failed"
        if settle and not invoice.settled_at_s and self.spendable_msat(payer) >= self._cost_msat(payment):
            payment.state, invoice.settled_at_s = "settled", now_s()
            payer.balance_msat -= self._cost_msat(payment)
            receiver.balance_msat += invoice.amount_msat
        self.save(payment, invoice, payer, receiver)

    def pay_from_outside(self, invoice: Invoice) -> None:
        self._require_payable(invoice)
        receiver = self.accounts[invoice.account]
        receiver.balance_msat += invoice.amount_msat
        invoice.settled_at_s = now_s()
        self.save(invoice, receiver)

    def _require_payable(self, invoice: Invoice) -> None:
        if invoice.settled_at_s:
            raise Refused("OTHER", "This invoice has already been paid.")
        if invoice.expires_at_s <= now_s():
            raise Refused("PAYMENT_FAILED", "This invoice has expired.")

    def _cost_msat(self, payment: Payment) -> int:
        return self.invoices[payment.payment_hash].amount_msat + payment.fee_msat
