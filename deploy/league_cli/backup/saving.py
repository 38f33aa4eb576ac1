"""Takes a backup of a running league, a stopped one, or one on an existing database."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from league_cli.backup.archive import Manifest, writing
from league_cli.backup.connecting import connected, own_postgres
from league_cli.backup.dumping import dump
from league_cli.backup.files import save_files
from league_cli.configuration import Configuration
from league_cli.errors import CommandError
from league_cli.stack.data_folder import DataFolder
from league_cli.stack.settings import Stack
from league_cli.stack.state import running_state
from league_runtime.clock import real_ms
from league_runtime.database import Connection


async def save(path: Path, folder: DataFolder, configuration: Configuration) -> Manifest:
    identity = folder.identity()
    with writing(path) as writer:
        async with _database_of(folder, configuration.stack) as connection:
            taken_at_s = real_ms() // 1000
            schemas = await dump(connection, writer)
            # After the snapshot, so that the stand-ins know of every block and payment that the league does.
            save_files(writer, folder, configuration)
        sandbox = identity.sandbox if identity else configuration.site.sandbox
        manifest = Manifest(taken_at_s=taken_at_s, sandbox=sandbox, schemas=schemas)
        writer.finish(manifest)
    return manifest


@asynccontextmanager
async def _database_of(folder: DataFolder, stack: Stack) -> AsyncIterator[Connection]:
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
