"""Reads the board's plans together with what the record has made of them."""

from collections.abc import Sequence

import msgspec

from league_rating.fold.books import Books
from league_rating.fold.season import Season
from league_rating.record.terms import MiningTerms
from league_rating.seasons.plans import Plan
from league_rating.storage.store import read_books
from league_runtime.database import Database, Queries, Row
from league_runtime.refusal import Refusal

CURRENT = "current"


async def read_plans(db: Queries) -> tuple[Books, list[Plan]]:
    books = await read_books(db)
    return books, await plans_beside(db, books)


async def plans_beside(db: Queries, books: Books) -> list[Plan]:
    """Every season, the first first."""
    plans = []
    for row in await db.fetch("SELECT number, name, starts_ms, weeks, mining FROM season_plans ORDER BY number"):
        if row["number"] <= len(books.seasons):
            plans.append(Plan(row["name"], books.season(row["number"]), opened=True))
        else:
            mining = msgspec.json.decode(row["mining"], type=MiningTerms)
            plans.append(Plan(row["name"], Season.opening(row["number"], row["starts_ms"], row["weeks"], mining)))
    return plans


def find_plan(plans: Sequence[Plan], asked: str) -> Plan | None:
    """None only for `current`, in a league that has planned no season."""
    if asked == CURRENT:
        return next((plan for plan in reversed(plans) if plan.opened), plans[0] if plans else None)
    for plan in plans:
        if str(plan.season.number) == asked:
            return plan
    raise Refusal(404, f"There is no season “{asked:.20}”. Give a season's number, or `current`.")


def plan_asked(plans: Sequence[Plan], asked: str) -> Plan:
    if not (plan := find_plan(plans, asked)):
        raise Refusal(404, "The board has not planned a season yet.", rule="season.block-zero")
    return plan


async def list_in_season(db: Database, asked: str, select: str, *arguments: object) -> tuple[Books, int, list[Row]]:
    """The books, the season's number, and the rows of a statement whose first argument is that, all at one moment.

    Before any season, `current` is 0, of which every list is empty.
    """
    async with db.snapshot() as snapshot:
        books, plans = await read_plans(snapshot)
        number = plan.season.number if (plan := find_plan(plans, asked)) else 0
        return books, number, await snapshot.fetch(select, number, *arguments)
