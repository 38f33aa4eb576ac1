"""A service's connections to PostgreSQL."""

from collections.abc import AsyncIterator, Iterable, Sequence
from contextlib import asynccontextmanager
from typing import TYPE_CHECKING, Any, TypeAlias

import asyncpg

from league_runtime.refusal import Unavailable

Row: TypeAlias = asyncpg.Record
if TYPE_CHECKING:
    Connection: TypeAlias = asyncpg.Connection[Row] | asyncpg.pool.PoolConnectionProxy[Row]
else:
    Connection = asyncpg.Connection

POOL_SIZE = 5
ACQUIRE_TIMEOUT_S = 10
STATEMENT_TIMEOUT_S = 30
# A process that freezes inside a transaction must not keep its locks: PostgreSQL ends the session instead.
IDLE_IN_TRANSACTION_MS = 5_000

_PASSING = (
    OSError,
    Unavailable,
    asyncpg.PostgresConnectionError,
    asyncpg.InvalidAuthorizationSpecificationError,
    asyncpg.OperatorInterventionError,
    asyncpg.InsufficientResourcesError,
    asyncpg.TransactionRollbackError,
    asyncpg.IdleInTransactionSessionTimeoutError,
    asyncpg.ReadOnlySQLTransactionError,
    asyncpg.PostgresSystemError,
    asyncpg.InternalClientError,
)


def is_passing(error: BaseException) -> bool:
    """Whether the fault lies in an outage or a race rather than in the work, so that trying again can succeed."""
    lost_connection = isinstance(error, asyncpg.InterfaceError) and not isinstance(error, ValueError)
    return lost_connection or isinstance(error, _PASSING)


class Queries:
    """Statements on whichever connection `connection` lends."""

    @asynccontextmanager
    async def connection(self) -> AsyncIterator[Connection]:
        raise NotImplementedError
        yield

    async def execute(self, sql: str, *arguments: Any) -> None:
        async with self.connection() as connection:
            await connection.execute(sql, *arguments)

    async def execute_many(self, sql: str, rows: Iterable[Sequence[Any]]) -> None:
        """Once with each row of arguments, in one round trip."""
        async with self.connection() as connection:
            await connection.executemany(sql, rows)

    async def fetch(self, sql: str, *arguments: Any) -> list[Row]:
        async with self.connection() as connection:
            return await connection.fetch(sql, *arguments)

    async def fetchrow(self, sql: str, *arguments: Any) -> Row | None:
        async with self.connection() as connection:
            return await connection.fetchrow(sql, *arguments)

    async def fetchval(self, sql: str, *arguments: Any) -> Any:
        async with self.connection() as connection:
            return await connection.fetchval(sql, *arguments)

    async def lock(self, *names: str) -> None:
        """Holds names until the transaction ends, where there is no row to lock. All services share the names."""
        select = "SELECT pg_advisory_xact_lock(hashtextextended(name, 0)) FROM unnest($1::text[]) AS name"
        await self.execute(select, sorted(names))


class OnConnection(Queries):
    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    @asynccontextmanager
    async def connection(self) -> AsyncIterator[Connection]:
        yield self._connection


class Database(Queries):
    """Connects on first use, and again after PostgreSQL has restarted."""

    def __init__(self, url: str) -> None:
        self._pool = asyncpg.create_pool(
            url,
            min_size=0,
            max_size=POOL_SIZE,
            timeout=ACQUIRE_TIMEOUT_S,
            command_timeout=STATEMENT_TIMEOUT_S,
            reset=_keep_session,
            server_settings={"idle_in_transaction_session_timeout": str(IDLE_IN_TRANSACTION_MS), "jit": "off"},
        )

    async def open(self) -> None:
        await self._pool

    def close(self) -> None:
        self._pool.terminate()

    @asynccontextmanager
    async def connection(self) -> AsyncIterator[Connection]:
        async with self._pool.acquire(timeout=ACQUIRE_TIMEOUT_S) as connection:
            yield connection

    @asynccontextmanager
    async def snapshot(self) -> AsyncIterator[Queries]:
        """For several reads that must show one moment."""
        async with self.connection() as connection, connection.transaction(isolation="repeatable_read", readonly=True):
            yield OnConnection(connection)


async def _keep_session(connection: object) -> None:
    """Nothing here changes a session, so asyncpg's reset would only add a round trip to each use."""
