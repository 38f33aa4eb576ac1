"""How a book's rows are read from a table and written to it."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Any

import msgspec

from league_rating.fold import state
from league_rating.storage.bulk import Write, arrays, columns, encode, insert, insertion, statement, unnest
from league_runtime.database import Queries, Row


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

    async def find(self, db: Queries, keys: Collection[Any]) -> dict[Any, Any]:
        """Each key's row, or None."""
        rows = dict.fromkeys(keys)
        if keys:
            wanted = arrays(zip(keys) if len(self._key) == 1 else keys)
            rows.update(map(self.read, await db.fetch(self._lookup, *wanted)))
        return rows

    async def get(self, db: Queries, key: object) -> Any:
        return (await self.find(db, [key]))[key]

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
                    values[index] = encode(values[index]).decode()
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
