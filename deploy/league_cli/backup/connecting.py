"""Reaching a league's database, whether or not a launcher runs it."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import asyncpg

from league_cli.errors import CommandError
from league_cli.install.cache import cache_folder, exclusive_access, is_installed
from league_cli.install.conda import POSTGRES, install_program
from league_cli.servers.postgres import Postgres, unprivileged_user
from league_cli.stack.data_folder import DataFolder
from league_cli.stack.logs import Log
from league_cli.stack.ports import Ports
from league_cli.stack.settings import Stack
from league_cli.stack.state import running_state
from league_cli.stack.supervisor import Supervisor
from league_runtime.database import Connection

CONNECT_PATIENCE_S = 30
SESSION = {
    # A server's own limits would cut a long copy short.
    "statement_timeout": "0",
    "idle_in_transaction_session_timeout": "0",
    # Values must read back exactly, on any server.
    "DateStyle": "ISO",
    "IntervalStyle": "postgres",
    "extra_float_digits": "3",
}


@asynccontextmanager
async def connected(admin_url: str) -> AsyncIterator[Connection]:
    try:
        connection = await asyncpg.connect(admin_url, timeout=CONNECT_PATIENCE_S, server_settings=SESSION)
    except (OSError, asyncpg.PostgresError, asyncpg.InterfaceError) as error:
        raise CommandError(f"PostgreSQL cannot be reached: {error or 'it does not answer'}.") from error
    try:
        yield connection
    except (asyncpg.PostgresError, asyncpg.InterfaceError) as error:
        raise CommandError(f"PostgreSQL failed, and nothing was changed: {error}") from error
    finally:
        connection.terminate()


@asynccontextmanager
async def own_postgres(folder: DataFolder, stack: Stack) -> AsyncIterator[Connection]:
    """Runs the folder's PostgreSQL alone, creating it if there is none. The caller holds the folder's lock."""
    cache, ports = cache_folder(), Ports()
    unprivileged_user(cache)
    if not is_installed(POSTGRES.folder(cache)):
        async with exclusive_access(cache) as downloads:
            if not is_installed(POSTGRES.folder(cache)):
                await install_program(POSTGRES, cache, downloads, stack.conda_channel)
    postgres = Postgres(folder, cache, ports.take("postgres"))
    supervisor = Supervisor(postgres.program(clients=1), Log(folder.log_of("postgres")), lambda: None)
    running, healthy = asyncio.create_task(supervisor.run()), asyncio.create_task(supervisor.until_healthy())
    try:
        done, _ = await asyncio.wait([running, healthy], return_when=asyncio.FIRST_COMPLETED)
        for task in done:
            task.result()
        async with connected(postgres.admin_url) as connection:
            yield connection
    finally:
        running.cancel()
        healthy.cancel()
        await asyncio.wait([running, healthy])
        await supervisor.stop()
        ports.release()


@asynccontextmanager
async def database_of(folder: DataFolder, stack: Stack) -> AsyncIterator[Connection]:
    running_url = running_state(folder).connections.admin_database_url if folder.is_in_use() else ""
    if url := running_url or stack.database_url.get_secret_value():
        async with connected(url) as connection:
            yield connection
    elif (identity := folder.identity()) and (folder.store / "postgres").exists():
        folder.require_suitable(identity.sandbox)
        with folder.locked():
            async with own_postgres(folder, stack) as connection:
                yield connection
    else:
        raise CommandError(
            f"{folder.path} holds no league's database. Name the league's folder with --data, or its server in the "
            "setting stack.database_url."
        )
