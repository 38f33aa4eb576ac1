"""Maps each book to its table. However many rows there are, a few statements read or write them."""

from collections.abc import Awaitable, Callable, Collection, Iterable, Iterator, Mapping, Sequence
from typing import Any

import msgspec

from league_rating.fold import score_state, state
from league_rating.fold.books import Book
from league_runtime.database import Queries, Row

# A statement with its rows, ready to be run.
Write = Callable[[Queries], Awaitable[None]]

COPY_FROM_ROWS = 50

# Deterministic, so that a rebuilt row has the very same text.
_encode = msgspec.json.Encoder(order="deterministic").encode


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
    return [f"{{{_encode(column).decode()[1:-1]}}}" for column in zip(*rows, strict=True)]


def insertion(table: str, of: Mapping[str, str]) -> str:
    return f"INSERT INTO {table} ({', '.join(of)}) SELECT * FROM {unnest(of.values())}"


def statement(sql: str, rows: Collection[Sequence[object]]) -> Iterator[Write]:
    if rows:
        yield lambda db: db.execute(sql, *arrays(rows))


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


class Table:
    """A book's table. Its other columns are named as the row's fields."""

    def __init__(self, name: str, key: str, row: type[state.State], types: str) -> None:
        self.name, self._row, self._key = name, row, columns(key)
        fields = msgspec.structs.fields(row)
        values = dict(zip((field.name for field in fields), types.split(), strict=True))
        self._json = [
            (index, msgspec.json.Decoder(field.type).decode)
            for index, field in enumerate(fields)
            if values[field.name].startswith("json")
        ]
        keys, given = ", ".join(self._key), unnest(self._key.values())
        self.select = f"SELECT {keys}, {', '.join(values)} FROM {name}"
        # LIMIT keeps each key an index lookup, whatever the planner believed of the table when it was small.
        self._lookup = f"""SELECT found.* FROM {given} AS wanted ({keys}), LATERAL (
            {self.select} WHERE ({keys}) = ({", ".join(f"wanted.{each}" for each in self._key)}) LIMIT 1) AS found"""
        self._columns = self._key | values
        self._upsert = f"""{insertion(name, self._columns)} ON CONFLICT ({keys})
            DO UPDATE SET {", ".join(f"{each} = excluded.{each}" for each in values)}"""
        self._delete = f"DELETE FROM {name} WHERE ({keys}) IN (SELECT * FROM {given})"

    async def load(self, db: Queries, book: Book[Any, Any], keys: Collection[Any]) -> None:
        if keys:
            wanted = arrays(zip(keys) if len(self._key) == 1 else keys)
            book.update(dict.fromkeys(keys))
            book.update(map(self.read, await db.fetch(self._lookup, *wanted)))

    async def get(self, db: Queries, key: object) -> Any:
        await self.load(db, book := Book[Any, Any](), [key])
        return book[key]

    def read(self, row: Row | tuple[Any, ...]) -> tuple[Any, Any]:
        width = len(self._key)
        values = list(row[width:])
        for index, decode in self._json:
            values[index] = decode(values[index])
        return row[0] if width == 1 else row[:width], self._row(*values)

    def writes(self, before: Mapping[Any, Any], after: Mapping[Any, Any]) -> Iterator[Write]:
        new: list[Sequence[object]] = []
        changed: list[Sequence[object]] = []
        gone = []
        for key, row in after.items():
            if row is not (old := before.get(key)):
                key_values = (key,) if len(self._key) == 1 else key
                if row is None:
                    gone.append(key_values)
                    continue
                values = list(msgspec.structs.astuple(row))
                for index, _ in self._json:
                    values[index] = _encode(values[index]).decode()
                (new if old is None else changed).append((*key_values, *values))
        yield from statement(self._upsert, changed)
        yield from insert(self.name, self._columns, new)
        yield from statement(self._delete, gone)


class SumTable:
    def __init__(self, name: str, key: str, sums: str) -> None:
        self.name = name
        added = ", ".join(f"{each} = {name}.{each} + excluded.{each}" for each in columns(sums))
        conflict = f"ON CONFLICT ({', '.join(columns(key))}) DO UPDATE SET {added}"
        self._add = f"{insertion(name, columns(key) | columns(sums))} {conflict}"

    def writes(self, sums: Mapping[Any, tuple[int, ...]]) -> Iterator[Write]:
        return statement(self._add, [(*key, *amounts) for key, amounts in sums.items()])


ADMISSIONS = Table("admissions", "match_id", state.Admitted, "text integer text bigint json json json")
RESULTS = Table("results", "match_id", state.Held, "integer bigint json json boolean boolean boolean json json")
STANDINGS = Table("standings", "holder_id game mode season:integer", state.Standing, "integer " * 4)
CAREERS = Table("careers", "player_id", state.Career, "bigint integer integer json boolean")
BLOCKS = Table(
    "blocks",
    "season:integer height:integer",
    state.Block,
    "text text text text integer jsonb jsonb bigint bigint bigint text",
)
RACE_GAMES = Table(
    "race_games", "match_id", state.RaceGame, "integer integer bigint json json json boolean boolean text integer json"
)
LOSSES = Table("losses", "player_id", state.Losses, "json bigint json")
TEAM_BONUSES = Table("team_bonuses", "match_id", state.TeamBonus, "integer integer json")
ATTEMPTS = Table("attempts", "id", score_state.Attempt, "text text text integer bigint integer text integer bool bool")
ENTRANTS = Table("entrants", "game week player_id", score_state.Entrant, "jsonb jsonb integer bigint text text")
SCORE_WEEKS = Table(
    "score_weeks", "game week", score_state.Board, "jsonb jsonb boolean integer integer integer integer text"
)
# Each has the name of its book.
TABLES = {
    table.name: table
    for table in (
        *(STANDINGS, ADMISSIONS, RESULTS, CAREERS, BLOCKS, RACE_GAMES, LOSSES, TEAM_BONUSES),
        *(ATTEMPTS, ENTRANTS, SCORE_WEEKS),
        Table("tallies", "day:integer subject", state.Tally, "integer"),
        Table("rivalries", "low_id high_id", state.Rivalry, "json"),
        Table("rewards", "player_id season:integer", state.Reward, "text integer integer boolean"),
    )
}
SUM_TABLES = (
    SumTable("hashrates", "season:integer clan_id", "hashrate:integer"),
    SumTable("racers", "season:integer player_id club", "games:integer points:bigint"),
    SumTable("score_points", "game player_id", "points:integer weeks:integer wins:integer"),
    SumTable("season_points", "season:integer game player_id", "points:integer matches:integer wins:integer"),
    SumTable("loot", "player_id game", "loot_sats:bigint matches:integer"),
)
# These two are no books: they sum up what is stored of the blocks, and of the standings.
MINERS = SumTable("miners", "season:integer player_id", "blocks:integer sats:bigint")
RATING_COUNTS = SumTable("rating_counts", "game mode season:integer rating:integer", "holders:integer")
