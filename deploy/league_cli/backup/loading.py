"""Builds each schema as it was at the backup, fills it, and migrates it from there."""

from collections.abc import AsyncIterator

from league_cli.backup.archive import Backup, Manifest, Schema
from league_cli.backup.dumping import columns_of, member_of, services_in
from league_cli.errors import CommandError
from league_cli.services import BACKENDS
from league_runtime.database import Connection
from league_runtime.migrations import MIGRATION_LOCK, apply_missing, enter_schema, migrations_of
from league_runtime.packages import package_of

FOREIGN_KEYS = """SELECT format('ALTER TABLE %s DROP CONSTRAINT %I', conrelid::regclass, conname) AS dropping,
                         format('ALTER TABLE %s ADD CONSTRAINT %I %s', conrelid::regclass, conname,
                                pg_get_constraintdef(oid)) AS adding
                  FROM pg_constraint WHERE connamespace = to_regnamespace($1) AND contype = 'f'"""


def require_known(manifest: Manifest) -> None:
    for service, schema in manifest.schemas.items():
        known = {each.name: each.checksum for each in migrations_of(service)} if service in BACKENDS else {}
        for name, checksum in schema.migrations.items():
            if name not in known:
                raise CommandError(f"The backup was made by a later release (it has {name}). Upgrade first.")
            if known[name] != checksum:
                raise CommandError(f"The backup was made by a program whose {name} differs from this release's.")


async def load(connection: Connection, backup: Backup) -> None:
    """Inside the caller's transaction."""
    await connection.execute("SELECT pg_advisory_xact_lock($1)", MIGRATION_LOCK)
    if present := await services_in(connection):
        raise CommandError(
            f"The database already holds a league (the schema {package_of(present[0])}), which is left as it is. "
            "Restore into an empty one, before `league migrate` or `league up` has run on it."
        )
    for service in BACKENDS:
        await enter_schema(connection, package_of(service))
        migrations = migrations_of(service)
        if saved := backup.manifest.schemas.get(service):
            await apply_missing(connection, [each for each in migrations if each.name in saved.migrations])
            await _fill(connection, service, saved, backup)
        await apply_missing(connection, migrations)
        await connection.execute("RESET ROLE")


async def _fill(connection: Connection, service: str, saved: Schema, backup: Backup) -> None:
    tables = await columns_of(connection, service)
    if odd := tables.keys() ^ saved.tables.keys():
        raise CommandError(f"The backup's tables are not those that its migrations make: see {min(odd)} of {service}.")
    # Dropped so that tables can be filled in any order. Adding them again checks every row.
    foreign_keys = await connection.fetch(FOREIGN_KEYS, package_of(service))
    for key in foreign_keys:
        await connection.execute(key["dropping"])
    for table in tables:
        # A migration may have put rows there, and a trigger may guard them.
        await connection.execute(f'ALTER TABLE "{table}" DISABLE TRIGGER USER; TRUNCATE "{table}"')
        source = _rows(backup, member_of(service, table))
        await connection.copy_to_table(table, source=source, columns=saved.tables[table].columns)
        await connection.execute(f'SET CONSTRAINTS ALL IMMEDIATE; ALTER TABLE "{table}" ENABLE TRIGGER USER')
        await connection.execute(f'ANALYZE "{table}"')
    for key in foreign_keys:
        await connection.execute(key["adding"])
    for name, value in saved.sequences.items():
        await connection.execute("SELECT setval(quote_ident($1)::regclass, $2)", name, value)


async def _rows(backup: Backup, member: str) -> AsyncIterator[bytes]:
    for chunk in backup.chunks(member):
        yield chunk
