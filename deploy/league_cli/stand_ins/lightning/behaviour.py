"""What a wallet or an address can be told to do."""

from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct, field

MAX_MSAT = 21_000_000 * 10**11
Msat = Annotated[int, Meta(ge=0, le=MAX_MSAT)]

Method = Literal["get_info", "get_balance", "make_invoice", "pay_invoice", "lookup_invoice", "list_transactions"]
# An address is asked twice: for its offer, and then for an invoice.
Step = Method | Literal["offer", "invoice"]
PayMode = Literal["succeed", "fail", "silent", "pay_silently", "wrong_preimage", "hang", "late", "fail_then_settle"]


class Behaviour(Struct, forbid_unknown_fields=True):
    # Each payment takes the first of these, and the last one stays.
    pay: Annotated[list[PayMode], Meta(min_length=1)] = field(default_factory=lambda: ["succeed"])
    fee_msat: Msat = 1_000
    methods: tuple[Method, ...] = get_args(Method)
    # Whether it keeps a payment's `metadata`, and lists what is not paid when asked to.
    keeps_metadata: bool = True
    lists_unpaid: bool = True
    # Without it, its history is empty.
    keeps_history: bool = True
    encryption: Literal["nip44_v2", "nip04"] = "nip44_v2"

    # Steps that are neither done nor answered.
    silent: tuple[Step, ...] = ()
    # For a wallet, NIP-47's code. For an address, a reason, or an HTTP status.
    errors: dict[Step, str | Annotated[int, Meta(ge=400, le=599)]] = field(default_factory=dict)
    # Steps that wait to be released: before they are done, or once done and before they are answered.
    hold_before: tuple[Step, ...] = ()
    hold_after: tuple[Step, ...] = ()
    # Before every answer.
    delay_s: Annotated[float, Meta(ge=0, le=3_600)] = 0

    min_msat: Msat = 1_000
    max_msat: Msat = 10**11
    # In place of the address's own.
    callback: str = ""

    # The rest is about the invoices that it issues.
    network: Literal["mainnet", "testnet", "signet", "regtest"] = "regtest"
    amount_error_msat: Annotated[int, Meta(ge=-MAX_MSAT, le=MAX_MSAT)] = 0
    # In place of what was asked for. If negative, they expired so long ago.
    expiry_s: Annotated[int, Meta(ge=-(10**8), le=10**8)] | None = None
    repeat_invoice: bool = False
    garble_invoice: bool = False
