"""`league serve`."""

import os
import pkgutil
from pathlib import Path
from typing import Annotated

import typer

from league_cli.errors import CommandError
from league_cli.quick_import import importing_quickly
from league_cli.services import GATEWAY, SERVICES
from league_runtime.open_files import raise_open_file_limit
from league_runtime.packages import package_of
from league_runtime.settings import CONFIG_VARIABLE

# structlog, FastStream, httpx and redis load these if they are installed, for features that no service uses.
UNUSED_BY_GATEWAY = ("rich",)
UNUSED_BY_BACKENDS = ("click", "opentelemetry", "rich", "uvicorn")


def serve(
    service: Annotated[str, typer.Argument(help=f"One of {', '.join(SERVICES)}.")],
    config: Annotated[Path | None, typer.Option(metavar="FILE", help="The settings file.")] = None,
) -> None:
    """Run one service, as in a container. The wiring settings say how it reaches the rest."""
    if service not in SERVICES:
        raise CommandError(f"There is no service {service!r}. The services are {', '.join(SERVICES)}.")
    if config:
        os.environ[CONFIG_VARIABLE] = str(config)
    raise_open_file_limit()
    with importing_quickly(without=UNUSED_BY_GATEWAY if service == GATEWAY else UNUSED_BY_BACKENDS):
        main = pkgutil.resolve_name(f"{package_of(service)}.app:main")
    main()
