"""`league backup`."""

from pathlib import Path
from typing import Annotated

import typer
from rich.filesize import decimal

from league_cli.backup.interrupting import run_tidily
from league_cli.backup.saving import save
from league_cli.commands.flags import DEFAULT_DATA, Config, Data
from league_cli.configuration import load_configuration
from league_cli.stack.data_folder import DataFolder


def backup(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="Where to write it. An earlier backup is replaced.")],
    data: Data = DEFAULT_DATA,
    config: Config = None,
) -> None:
    """Save a league, running or not, as one file. The wallet key is not in it."""
    folder = DataFolder(data)
    manifest = run_tidily("The backup", save(file, folder, load_configuration(config, folder.path)))
    rows = sum(table.rows for schema in manifest.schemas.values() for table in schema.tables.values())
    print(f"Saved {rows:,} rows in {file} ({decimal(file.stat().st_size)}). It holds private data.")
    print("The wallet key is not in it. Keep a copy of that in another place.")
