"""Copies every service's tables out of one snapshot.

Only rows are kept: the migrations, which every later release still has, make the rest. Unlike `pg_dump`, that needs no
program of the server's version, and a restore runs no SQL that came from the file.
"""

from league_cli.backup.archive import Schema, Table, Writer
from league_cli.errors import CommandError
from league_cli.services import BACKENDS
from league_runtime.database import Connection
from league_runtime.migrations import MIGRATION_LOCK
from league_runtime.packages import package_of

COLUMNS = """SELECT relname, array_agg(attname::text ORDER BY attnum) AS columns
             FROM pg_class JOIN pg_attribute ON attrelid = pg_class.oid
             WHERE relnamespace = to_regnamespace($1) AND relkind = 'r' AND relname <> 'migrations'
                 AND attnum > 0 AND NOT attisdropped AND attgenerated = '' GROUP BY relname ORDER BY relname"""
SEQUENCES = "SELECT sequencename, last_value FROM pg_sequences WHERE schemaname = $1 AND last_value IS NOT NULL"


def member_of(service: str, table: str) -> str:
    return f"tables/{service}/{table}"


async def columns_of(connection: Connection, service: str) -> dict[str, list[str]]:
    """By table, without those that PostgreSQL computes."""
    return {row["relname"]: row["columns"] for row in await connection.fetch(COLUMNS, package_of(service))}


async def services_in(connection: Connection) -> list[str]:
    """An older release had fewer."""
    return [
        each for each in BACKENDS if await connection.fetchval("SELECT to_regnamespace($1)::text", package_of(each))
    ]


async def dump(connection: Connection, writer: Writer) -> dict[str, Schema]:
    # Before the snapshot, so that no migration changes a table under it. It ends with the connection.
    await connection.execute("SELECT pg_advisory_lock_shared($1)", MIGRATION_LOCK)
    async with connection.transaction(isolation="repeatable_read", readonly=True):
        if not (services := await services_in(connection)):
            raise CommandError("The database holds no league, so there is nothing to back up.")
        return {service: await _dump_schema(connection, service, writer) for service in services}


async def _dump_schema(connection: Connection, service: str, writer: Writer) -> Schema:
    schema = package_of(service)
    tables = {
        table: Table(columns=columns, rows=await _dump_table(connection, service, table, columns, writer))
        for table, columns in (await columns_of(connection, service)).items()
    }
    migrations = await connection.fetch(f"SELECT name, checksum FROM {schema}.migrations")
    # Sequences ignore the snapshot. Read after it, they are ahead of every row in it.
    sequences = await connection.fetch(SEQUENCES, schema)
    return Schema(
        migrations={row[0]: row[1] for row in migrations},
        tables=tables,
        sequences={row[0]: row[1] for row in sequences},
    )


async def _dump_table(connection: Connection, service: str, table: str, columns: list[str], writer: Writer) -> int:
    with writer.member(member_of(service, table)) as write:

        async def take(data: bytes) -> None:
            write(data)

        status = await connection.copy_from_table(table, schema_name=package_of(service), columns=columns, output=take)
    return int(status.removeprefix("COPY "))
