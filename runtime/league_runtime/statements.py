"""SQL for storing a whole row."""

from collections.abc import Collection


def placeholders(count: int) -> str:
    return ", ".join(f"${number}" for number in range(1, count + 1))


def upsert(table: str, columns: Collection[str]) -> str:
    """Inserts a row, or replaces the one with its `id`. It takes the values in the order of the columns."""
    changes = ", ".join(f"{column} = excluded.{column}" for column in columns if column != "id")
    insert = f"INSERT INTO {table} ({', '.join(columns)}) VALUES ({placeholders(len(columns))})"
    return f"{insert} ON CONFLICT (id) DO UPDATE SET {changes}"
