"""`league restore`."""

import shlex
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated

import typer

from league_cli.backup import restoring
from league_cli.backup.archive import Backup, reading
from league_cli.backup.files import names_in
from league_cli.backup.interrupting import run_tidily
from league_cli.backup.new_folder import SPARE_SETTINGS
from league_cli.backup.wallets import Wallets
from league_cli.commands.flags import DEFAULT_DATA, Config
from league_cli.configuration import Configuration, load_configuration
from league_cli.errors import CommandError
from league_cli.stack.data_folder import DataFolder
from league_payouts.settings import MIN_KEY_LENGTH

MAX_KEY_LENGTH = 1_000


def restore(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="What `league backup` wrote.")],
    data: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="A new data folder. Optional if stack.database_url names an empty database."),
    ] = None,
    config: Config = None,
    wallet_key_file: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Your copy of the old folder's secrets/wallet-key.")
    ] = None,
) -> None:
    """Make a new league from a backup. It pays nothing until an admin has resumed its payouts."""
    folder = DataFolder(data) if data else None
    configuration = load_configuration(config, folder.path if folder else DEFAULT_DATA)
    if not (folder or configuration.stack.database_url):
        raise CommandError("Name a new folder with --data, or an empty database in the setting stack.database_url.")
    key = _wallet_key(wallet_key_file, configuration, folder)
    with reading(file) as backup:
        done = run_tidily("The restore", restoring.restore(backup, folder, configuration, key))
    taken = datetime.fromtimestamp(backup.manifest.taken_at_s, UTC)
    print(f"Restored the league as it was at {taken:%Y-%m-%d %H:%M:%S} UTC. Events to deliver: {done.events:,}.")
    print(*_about_wallets(done.wallets, key, folder), *_next_steps(backup, folder, config), sep="\n")


def _wallet_key(file: Path | None, configuration: Configuration, folder: DataFolder | None) -> str:
    configured: str = configuration.services["payouts"].model_dump()["wallet_key"].get_secret_value()
    if not file:
        return configured
    try:
        with file.open(encoding="utf-8", errors="replace") as opened:
            key = opened.read(MAX_KEY_LENGTH + 1).strip()
    except OSError as error:
        raise CommandError(f"The wallet key in {file} cannot be read: {error.strerror}.") from error
    if not (MIN_KEY_LENGTH <= len(key) <= MAX_KEY_LENGTH and key.isprintable()):
        raise CommandError(f"{file} holds no wallet key, which is one line of {MIN_KEY_LENGTH} or more characters.")
    if key != configured and (configured or not folder):
        raise CommandError(f"The league would use the setting payouts.wallet_key, which is not the key in {file}.")
    return key


def _about_wallets(wallets: Wallets, key: str, folder: DataFolder | None) -> Iterator[str]:
    count = f"{wallets.locked} of {wallets.connected}. No sats are lost."
    if wallets.locked and key:
        yield f"Wallets that this wallet key does not open: {count} Connect each of them again."
    elif wallets.locked and folder:
        advice = f"Put the key in {folder.secrets / 'wallet-key'}, or connect each wallet again."
        yield f"Wallets that stay locked without the wallet key: {count} {advice}"
    elif wallets.locked:
        yield "No wallet key was given to check. Unless payouts has the old one, each wallet must be connected again."
    elif wallets.connected:
        yield f"The wallet key opens every wallet ({wallets.connected})."
    yield (
        f"Nothing is paid until an admin resumes payouts at /admin/payouts. Open payouts: {wallets.held_payouts:,}. "
        "Stop the old league for good before that."
    )


def _next_steps(backup: Backup, folder: DataFolder | None, config: Path | None) -> Iterator[str]:
    if not folder:
        if names := names_in(backup):
            yield f"Without --data, the backup's files ({len(names)}, such as {names[0]}) were left out."
        yield "Run `league migrate`, and start the services on a Kafka that has none of the old league's topics."
        return
    if (folder.path / SPARE_SETTINGS).exists():
        yield f"The folder's own settings stay in force. The backup's are in {SPARE_SETTINGS}."
    flags = ["--data", str(folder.path), *(["--config", str(config)] if config else [])]
    yield f"Start it with: league up {'--sandbox ' if backup.manifest.sandbox else ''}{shlex.join(flags)}"
