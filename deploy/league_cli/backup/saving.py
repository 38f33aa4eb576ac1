"""Takes a backup of a running league, a stopped one, or one on an existing database."""

from contextlib import AsyncExitStack
from pathlib import Path

import asyncpg

from league_cli.backup.archive import Manifest, writing
from league_cli.backup.connecting import database_of
from league_cli.backup.dumping import dump
from league_cli.backup.files import save_files
from league_cli.configuration import Configuration
from league_cli.output import say
from league_cli.stack.data_folder import DataFolder
from league_runtime.clock import real_ms
from league_runtime.database import Connection


async def save(path: Path, folder: DataFolder, configuration: Configuration) -> Manifest:
    identity = folder.identity()
    async with AsyncExitStack() as until_noted:
        with writing(path) as writer:
            connection = await until_noted.enter_async_context(database_of(folder, configuration.stack))
            taken_at_s = real_ms() // 1000
            schemas = await dump(connection, writer)
            # After the snapshot, so that the stand-ins know of every block and payment that the league does.
            save_files(writer, folder, configuration)
            sandbox = identity.sandbox if identity else configuration.site.sandbox
            manifest = Manifest(taken_at_s=taken_at_s, sandbox=sandbox, schemas=schemas)
            writer.finish(manifest)
        await _note_backup(connection)
    return manifest


async def _note_backup(connection: Connection) -> None:
    """For the alert BackupOverdue. The file is good whether or not this succeeds, as it cannot on a replica."""
    try:
        # The database may be of an older release.
        if await connection.fetchval("SELECT to_regclass('league_accounts.last_backup')::text"):
            await connection.execute("UPDATE league_accounts.last_backup SET taken_at = now()")
    except (OSError, asyncpg.PostgresError, asyncpg.InterfaceError) as error:
        say(f"The league could not be told of this backup, so its alert BackupOverdue may fire: {error}")
