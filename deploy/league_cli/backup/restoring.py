"""Turns a backup into a new data folder, or fills an empty database with it."""

from contextlib import nullcontext
from dataclasses import dataclass

from league_cli.backup.archive import Backup
from league_cli.backup.connecting import connected, own_postgres
from league_cli.backup.events import send_unconsumed_again
from league_cli.backup.files import restore_files
from league_cli.backup.loading import load, require_known
from league_cli.backup.new_folder import drafting
from league_cli.backup.topics import require_no_topics
from league_cli.backup.wallets import Wallets, secure_wallets
from league_cli.configuration import Configuration
from league_cli.errors import CommandError
from league_cli.stack.data_folder import DataFolder, write_file


@dataclass(frozen=True)
class Restored:
    events: int
    wallets: Wallets


async def restore(backup: Backup, folder: DataFolder | None, configuration: Configuration, wallet_key: str) -> Restored:
    """All or nothing. Only a league on an existing database can do without a folder."""
    manifest, stack = backup.manifest, configuration.stack
    require_known(manifest)
    if configuration.site.sandbox != manifest.sandbox and (configuration.site.sandbox or not folder):
        kind = "a sandbox" if manifest.sandbox else "a real league"
        raise CommandError(f"The backup is of {kind}, which it stays for life. The setting site.sandbox must agree.")
    await require_no_topics(configuration)
    with drafting(folder, manifest.sandbox) if folder else nullcontext() as draft:
        if draft:
            restore_files(backup, draft)
            if wallet_key:
                write_file(draft.secrets / "wallet-key", wallet_key)
        url = stack.database_url.get_secret_value()
        database = own_postgres(draft, stack) if draft and not url else connected(url)
        async with database as connection, connection.transaction():
            await load(connection, backup)
            events = await send_unconsumed_again(connection)
            return Restored(events, await secure_wallets(connection, wallet_key, manifest.taken_at_s))
