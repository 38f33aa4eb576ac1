"""`league sql`."""

import os
import shutil
from contextlib import suppress
from pathlib import Path
from typing import Annotated
from urllib.parse import unquote, urlsplit

import psutil
import typer

from league_cli.commands.flags import DEFAULT_DATA, Data
from league_cli.errors import CommandError
from league_cli.stack.data_folder import DataFolder
from league_cli.stack.state import State, running_state


def sql(
    statement: Annotated[
        str | None, typer.Argument(help="One SQL statement, in quotes. Without one, psql opens.", show_default=False)
    ] = None,
    data: Data = DEFAULT_DATA,
) -> None:
    """Open psql on a running league's database, as its owner."""
    state = running_state(DataFolder(data))
    url = urlsplit(state.connections.admin_database_url)
    # Anyone on the machine can read a command line.
    environment = os.environ | ({"PGPASSWORD": unquote(url.password)} if url.password else {})
    address = url._replace(netloc=url.netloc.replace(f":{url.password}@", "@", 1)).geturl()
    program = _psql(state)
    arguments = [program, f"--dbname={address}", *([] if statement is None else [f"--command={statement}"])]
    try:
        os.execve(program, arguments, environment)
    except OSError as error:
        raise CommandError(f"Cannot run {program}: {error.strerror}.") from error


def _psql(state: State) -> str:
    """The one beside the league's own server, whose cache folder this command may not have been told."""
    for server in (each for each in state.processes if each.name == "postgres"):
        with suppress(psutil.Error):
            if server.pid:
                return str(Path(psutil.Process(server.pid).exe()).with_name("psql"))
        raise CommandError("The league's PostgreSQL is not running. Its log is logs/postgres.log in the data folder.")
    if not (found := shutil.which("psql")):
        raise CommandError("This league uses an existing database, so psql must be on PATH. Install its client.")
    return found
