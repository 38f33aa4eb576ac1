"""Gives a service its role and schema, and brings the schema up to date. Migrations only go forward."""

import hashlib
from dataclasses import dataclass
from importlib.resources import files

import asyncpg

from league_runtime.database import Connection
from league_runtime.packages import package_of

MIGRATION_LOCK = 2100


class MigrationError(Exception):
    """The schema could not be brought up to date. The message says why."""


@dataclass(frozen=True)
class Migration:
    name: str
    sql: str

    @property
    def checksum(self) -> str:
        return hashlib.sha256(self.sql.encode()).hexdigest()


def migrations_of(service: str) -> list[Migration]:
    return [
        Migration(f"{package}/{file.name}", file.read_text(encoding="utf-8"))
        for package in ("league_runtime", package_of(service))
        for file in sorted(files(package).joinpath("migrations").iterdir(), key=lambda file: file.name)
        if file.name.endswith(".sql")
    ]


async def migrate(admin_url: str, service: str, password: str) -> None:
    """Applies all that is missing in one transaction, so a failure leaves the schema as it was."""
    try:
        connection = await asyncpg.connect(admin_url)
    except (OSError, asyncpg.PostgresError, asyncpg.InterfaceError) as error:
        raise MigrationError(f"PostgreSQL cannot be reached to migrate {service}: {error}") from error
    try:
        async with connection.transaction():
            await connection.execute("SELECT pg_advisory_xact_lock($1)", MIGRATION_LOCK)
            await enter_schema(connection, package_of(service), password)
            await apply_missing(connection, migrations_of(service))
    except asyncpg.PostgresError as error:
        raise MigrationError(f"Migrating {service} failed, and changed nothing: {error}") from error
    finally:
        await connection.close()


async def enter_schema(connection: Connection, name: str, password: str | None = None) -> None:
    """Acts as a service for the rest of the transaction. Without a password, its login stays as it is."""
    if not await connection.fetchval("SELECT true FROM pg_roles WHERE rolname = $1", name):
        await connection.execute(f'CREATE ROLE "{name}"')
        # An admin of a managed cluster is no superuser, and may act as a role only as its member.
        await connection.execute(f'GRANT "{name}" TO CURRENT_USER')
    if password is not None:
        quoted = await connection.fetchval("SELECT quote_literal($1::text)", password)
        await connection.execute(f'ALTER ROLE "{name}" LOGIN PASSWORD {quoted}')
    await connection.execute(f"""
        ALTER ROLE "{name}" SET search_path = "{name}";
        CREATE SCHEMA IF NOT EXISTS "{name}" AUTHORIZATION "{name}";
        SET LOCAL ROLE "{name}";
        SET LOCAL search_path = "{name}";
        CREATE TABLE IF NOT EXISTS migrations (
            name text PRIMARY KEY, checksum text NOT NULL, applied_at timestamptz NOT NULL DEFAULT now()
        )
    """)


async def apply_missing(connection: Connection, migrations: list[Migration]) -> None:
    applied = {row["name"]: row["checksum"] for row in await connection.fetch("SELECT * FROM migrations")}
    if unknown := applied.keys() - {migration.name for migration in migrations}:
        raise MigrationError(f"The database was written by a later release (it has {min(unknown)}). Upgrade first.")
    for migration in migrations:
        if migration.name not in applied:
            await connection.execute(migration.sql)
            await connection.execute("INSERT INTO migrations VALUES ($1, $2)", migration.name, migration.checksum)
        elif applied[migration.name] != migration.checksum:
            raise MigrationError(f"{migration.name} was changed after it was applied. Add a new migration instead.")
