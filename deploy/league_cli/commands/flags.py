"""Flags that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

DEFAULT_DATA = Path("league-data")

Data = Annotated[Path, typer.Option("--data", metavar="DIR", help="The league's data folder.")]
Config = Annotated[
    Path | None,
    typer.Option("--config", metavar="FILE", help="The settings file, in place of league.toml in the data folder."),
]
