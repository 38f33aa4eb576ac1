"""Payout lists as they are stored."""

from dataclasses import dataclass
from typing import Literal

from league_contracts.places_pb2 import Places, PrizeTable, TournamentChanged
from league_payouts.pots.funding import LEAGUE
from league_payouts.settings import Settings
from league_runtime.caller import Caller
from league_runtime.database import Queries
from league_runtime.refusal import Refusal
from league_runtime.transaction import Transaction

# `broken`: the places have changed although a payment had gone to the wallet.
PlacesLock = Literal["none", "wanted", "held", "releasing", "broken"]


@dataclass(frozen=True, slots=True)
class PayoutList:
    id: str
    season: int | None
    name: str
    organiser_id: str
    tournament_status: str
    tournament_version: int
    pot_sats: int
    shares_percent: list[int]
    fixed_sats: list[int]
    revision: int
    listed_ms: int
    places_lock: PlacesLock

    @property
    def pot_id(self) -> str:
        return LEAGUE if self.season else self.id

    @property
    def table(self) -> PrizeTable:
        return PrizeTable(pot_sats=self.pot_sats, shares_percent=self.shares_percent, fixed_sats=self.fixed_sats)

    @property
    def cancelled(self) -> bool:
        return self.tournament_status in ("cancelled", "called-off")

    @property
    def is_draft(self) -> bool:
        return self.tournament_status == "draft"

    @property
    def may_pay(self) -> bool:
        """A season's totals are final, and need no lock."""
        return bool(self.season) or self.places_lock == "held"

    def is_hidden_from(self, caller: Caller) -> bool:
        return self.is_draft and not self.is_managed_by(caller)

    def is_managed_by(self, caller: Caller) -> bool:
        return "admin" in caller.roles or ("organiser" in caller.roles and caller.player_id == self.organiser_id)


async def find(db: Queries, list_id: str) -> PayoutList | None:
    row = await db.fetchrow("SELECT * FROM lists WHERE id = $1", list_id)
    return PayoutList(**row) if row else None


async def get(db: Queries, list_id: str) -> PayoutList:
    if listed := await find(db, list_id):
        return listed
    raise Refusal(404, "There is no such tournament or closed season. If it is new, try again in a moment.")


async def note_tournament(tx: Transaction[Settings], told: TournamentChanged | Places) -> None:
    await tx.execute(
        """INSERT INTO lists (id, organiser_id, tournament_status, tournament_version, pot_sats, shares_percent,
                              fixed_sats, name) VALUES ($1, $2, $3, $4, $5, $6, $7, coalesce($8, ''))
           ON CONFLICT (id) DO UPDATE SET (organiser_id, tournament_status, tournament_version, pot_sats,
               shares_percent, fixed_sats, name) = ($2, $3, $4, $5, $6, $7, coalesce($8, lists.name))
           WHERE lists.tournament_version <= $4""",
        *(told.tournament_id, told.organiser_id, told.status, told.version, told.prizes.pot_sats),
        *(list(told.prizes.shares_percent), list(told.prizes.fixed_sats)),
        told.name or None,
    )


async def set_lock(db: Queries, list_id: str, lock: PlacesLock) -> None:
    await db.execute("UPDATE lists SET places_lock = $2 WHERE id = $1", list_id, lock)


async def has_sent(db: Queries, list_id: str) -> bool:
    """Whether any payment has gone to the wallet. Even one that failed may turn out to be paid."""
    attempted = "(SELECT true FROM attempts WHERE payout_id = id LIMIT 1)"
    select = f"SELECT true FROM payouts WHERE list_id = $1 AND {attempted} LIMIT 1"
    return bool(await db.fetchval(select, list_id))


def hint(tx: Transaction[Settings], pot_id: str) -> None:
    tx.hint("payouts", "payouts")
    if pot_id != LEAGUE:
        tx.hint(f"tournament:{pot_id}", "pot")
