"""SQL for storing a whole row. Each statement takes the values in the order of its columns."""

from collections.abc import Collection, Sequence


def insert(table: str, columns: Collection[str]) -> str:
    return f"INSERT INTO {table} ({', '.join(columns)}) VALUES ({_placeholders(columns)})"


def update(table: str, columns: Sequence[str]) -> str:
    """The first column is the key."""
    return f"UPDATE {table} SET ({', '.join(columns)}) = ({_placeholders(columns)}) WHERE {columns[0]} = $1"


def upsert(table: str, columns: Collection[str]) -> str:
    """Inserts a row, or replaces the one with its `id`."""
    changes = ", ".join(f"{column} = excluded.{column}" for column in columns if column != "id")
    return f"{insert(table, columns)} ON CONFLICT (id) DO UPDATE SET {changes}"


def _placeholders(columns: Collection[str]) -> str:
    return ", ".join(f"${number}" for number in range(1, len(columns) + 1))
