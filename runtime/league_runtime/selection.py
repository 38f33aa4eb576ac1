"""A filtered list's statement, written so that the rows it reads do not depend on the planner's guesses.

Left to itself, PostgreSQL often walks an index that has the list's order and checks each row against the filter. That
is quick for a common value, and reads the whole table for a rare one.
"""

from collections.abc import Sequence

from league_runtime.database import Queries, Row
from league_runtime.paging import Page


class Selection:
    """Holds only the filters that were asked for. In a condition, `{}` stands for each value in turn."""

    def __init__(self, table: str, columns: str = "*") -> None:
        self._table, self._columns = table, columns
        self._arguments: list[object] = []
        self._checked: list[str] = []
        self._narrowing: list[str] = []
        self._leading: dict[str, str] = {}

    def where(self, condition: str, *values: object) -> None:
        """For what most rows fulfil, or what a partial index in the list's order holds."""
        self._checked.append(self._written(condition, *values))

    def among(self, condition: str, *values: object) -> None:
        """For what few rows fulfil, such as being one player's. An index finds all of them, and they are sorted."""
        self._narrowing.append(self._written(condition, *values))

    def within(self, column: str, values: Sequence[str] | Sequence[bool]) -> None:
        """For each column that an index has before the list's order. A page is read for each value, and merged."""
        kind = "boolean" if values and isinstance(values[0], bool) else "text"
        self._leading[column] = self._written(f"{{}}::{kind}[]", list(values))

    async def page(self, db: Queries, page: Page, *order: str, descending: bool = False) -> tuple[Sequence[Row], str]:
        """The page's rows and the next page's token."""
        rows = await self.rows(db, page, *order, descending=descending)
        return page.cut(rows, lambda row: row[-len(order) :])

    async def rows(self, db: Queries, page: Page, *order: str, descending: bool = False) -> list[Row]:
        """Up to the page's limit. The last columns of each are its sort key."""
        first, (sign, direction) = len(self._arguments) + 1, ("<", "DESC") if descending else (">", "ASC")
        after = [f"${n}::{'text' if isinstance(each, str) else 'bigint'}" for n, each in enumerate(page.after, first)]
        beyond = f"({', '.join(order)}) {sign} ({', '.join(after)})"
        keys = {f"sort_key_{index}": each for index, each in enumerate(order)}
        select = f"SELECT {self._columns}, {', '.join(f'{each} AS {key}' for key, each in keys.items())}"
        in_order = ", ".join(f"{key} {direction}" for key in keys)
        # A limit that the planner cannot see makes it prefer the plan that gives its first rows soonest.
        limit = f"LIMIT (SELECT ${first + len(after)}::integer)"
        if self._narrowing or not self._leading:
            statement = f"{select} {self._all(beyond)} ORDER BY {in_order} {limit}"
        else:
            given = [f"unnest({array}) AS wanted_{index}" for index, array in enumerate(self._leading.values())]
            lead, *others = self._leading
            # Unlike `=`, this keeps the column in the order, which no other index can then provide.
            equal = [
                f"({lead}) = ANY(ARRAY[wanted_0])",
                *(f"({each}) = wanted_{n}" for n, each in enumerate(others, 1)),
            ]
            statement = f"""
                SELECT found.* FROM {", ".join(given)}, LATERAL (
                    {select} FROM {self._table} WHERE {" AND ".join([*equal, *self._checked, beyond])}
                    ORDER BY {lead} {direction}, {in_order} {limit}
                ) AS found ORDER BY {in_order} {limit}"""
        return await db.fetch(statement, *self._arguments, *page.after, page.limit)

    async def count(self, db: Queries) -> int:
        """It reads every row that it counts."""
        return int(await db.fetchval(f"SELECT count(*) {self._all('true')}", *self._arguments))

    def _all(self, condition: str) -> str:
        source = self._table
        if self._narrowing:
            # OFFSET has it planned by itself, without the order.
            source = f"(SELECT * FROM {source} WHERE {' AND '.join(self._narrowing)} OFFSET 0) AS {source}"
        equal = [f"({column}) = ANY({array})" for column, array in self._leading.items()]
        return f"FROM {source} WHERE {' AND '.join([*equal, *self._checked, condition])}"

    def _written(self, condition: str, *values: object) -> str:
        first = len(self._arguments) + 1
        self._arguments += values
        return f"({condition.format(*(f'${number}' for number in range(first, first + len(values))))})"
