"""Accounts, invoices and payments, kept in memory and written through to a file."""

import secrets
import sqlite3
from pathlib import Path
from typing import Any, Literal, TypeVar

import msgspec
from msgspec import Struct, field

from league_cli.stand_ins.lightning.behaviour import Behaviour

# For each account. A league asks for balances without end.
MAX_QUESTIONS = 1_000


def new_secret() -> str:
    return secrets.token_hex(32)


class Account(Struct):
    """Money that can be reached through a Lightning address and, once connected, as a wallet."""

    # The address.
    id: str
    balance_msat: int = 0
    behaviour: Behaviour = field(default_factory=Behaviour)
    node_secret: str = field(default_factory=new_secret)


class Connection(Struct):
    # The wallet's public key, which is another for each connection, as in Alby Hub.
    id: str
    account: str
    secret: str
    client_pubkey: str
    announced_at_s: int = 0


class Invoice(Struct):
    # The payment hash.
    id: str
    account: str
    text: str
    amount_msat: int
    preimage: str
    created_at_s: int
    expires_at_s: int
    settled_at_s: int | None = None


class Payment(Struct):
    """An account's latest attempt to pay one invoice."""

    id: str
    account: str
    payment_hash: str
    fee_msat: int
    created_at_s: int
    # What a look-up says. One that is `under_way` can still settle, whatever that is.
    state: Literal["unseen", "pending", "failed", "settled"]
    under_way: bool = False
    metadata: dict[str, Any] = field(default_factory=dict)


Record = TypeVar("Record", Account, Connection, Invoice, Payment)


class Books:
    def __init__(self, file: Path) -> None:
        self._database = sqlite3.connect(file)
        self._database.executescript("""
            PRAGMA journal_mode = WAL;
            PRAGMA synchronous = NORMAL;
            CREATE TABLE IF NOT EXISTS records (kind, id, body, PRIMARY KEY (kind, id));
            CREATE TABLE IF NOT EXISTS questions (number INTEGER PRIMARY KEY, account, body);
            CREATE INDEX IF NOT EXISTS questions_by_account ON questions (account, number);
        """)
        self.accounts, self.connections = self._load(Account), self._load(Connection)
        self.invoices, self.payments = self._load(Invoice), self._load(Payment)

    def save(self, *records: Account | Connection | Invoice | Payment) -> None:
        """All or none."""
        with self._database:
            self._database.executemany(
                "INSERT INTO records VALUES (?, ?, ?) ON CONFLICT (kind, id) DO UPDATE SET body = excluded.body",
                [(type(each).__name__, each.id, msgspec.json.encode(each)) for each in records],
            )

    def note_question(self, account: Account, question: dict[str, object]) -> None:
        with self._database as database:
            database.execute("INSERT INTO questions VALUES (NULL, ?, ?)", (account.id, msgspec.json.encode(question)))
            database.execute(
                "DELETE FROM questions WHERE number IN "
                "(SELECT number FROM questions WHERE account = ? ORDER BY number DESC LIMIT -1 OFFSET ?)",
                (account.id, MAX_QUESTIONS),
            )

    def questions(self, account: Account) -> list[object]:
        rows = self._database.execute("SELECT body FROM questions WHERE account = ? ORDER BY number", (account.id,))
        return [msgspec.json.decode(body) for (body,) in rows]

    def invoices_of(self, account: Account) -> list[Invoice]:
        return [each for each in self.invoices.values() if each.account == account.id]

    def payments_of(self, account: Account) -> list[Payment]:
        return [each for each in self.payments.values() if each.account == account.id]

    def _load(self, kind: type[Record]) -> dict[str, Record]:
        rows = self._database.execute("SELECT id, body FROM records WHERE kind = ? ORDER BY rowid", (kind.__name__,))
        return {key: msgspec.json.decode(body, type=kind) for key, body in rows}
