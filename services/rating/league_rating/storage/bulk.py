"""Statements that write any number of rows at once."""

from collections.abc import Awaitable, Callable, Collection, Iterable, Iterator, Mapping, Sequence

import msgspec

from league_runtime.database import Queries

# A statement with its rows, ready to be run.
Write = Callable[[Queries], Awaitable[None]]

COPY_FROM_ROWS = 50

# Deterministic, so that a rebuilt row has the very same text.
encode = msgspec.json.Encoder(order="deterministic").encode


def as_json(value: object) -> str:
    """For a jsonb column, which orders the keys itself."""
    return msgspec.json.encode(value).decode()


def columns(text: str) -> dict[str, str]:
    """`"season:integer name"` gives each column's type, which is text unless named."""
    return {name: kind or "text" for name, _, kind in (each.partition(":") for each in text.split())}


def unnest(types: Iterable[str]) -> str:
    """Rows from one array parameter for each column."""
    return f"unnest({', '.join(f'${number}::text::{kind}[]' for number, kind in enumerate(types, 1))})"


def arrays(rows: Iterable[Sequence[object]]) -> list[str]:
    """Each column as an array's text, which is JSON's but for the brackets and control characters, and no row has any.

    asyncpg would ask of every single value whether it is a further array.
    """
    return [f"{{{encode(column).decode()[1:-1]}}}" for column in zip(*rows, strict=True)]


def insertion(table: str, of: Mapping[str, str]) -> str:
    return f"INSERT INTO {table} ({', '.join(of)}) SELECT * FROM {unnest(of.values())}"


def statement(sql: str, rows: Collection[Sequence[object]]) -> Iterator[Write]:
    if rows:
        # Encoded now, so that PostgreSQL does not wait for it between two statements.
        encoded = arrays(rows)
        yield lambda db: db.execute(sql, *encoded)


def insert(table: str, of: Mapping[str, str], rows: Collection[Sequence[object]]) -> Iterator[Write]:
    """COPY is cheaper for each row, and dearer to begin."""

    async def copy(db: Queries) -> None:
        async with db.connection() as connection:
            await connection.copy_records_to_table(table, columns=list(of), records=rows)

    if len(rows) >= COPY_FROM_ROWS:
        yield copy
    elif rows:
        yield from statement(insertion(table, of), rows)


async def write(db: Queries, writes: Iterable[Write]) -> None:
    for each in writes:
        await each(db)
