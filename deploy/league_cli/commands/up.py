"""`league up`."""

import asyncio
import sys
from contextlib import suppress
from typing import Annotated

import typer

from league_cli.commands.flags import DEFAULT_DATA, Config, Data
from league_cli.configuration import load_configuration
from league_cli.errors import CommandError
from league_cli.interrupts import interrupt, run_interruptibly
from league_cli.stack.data_folder import DataFolder
from league_cli.stack.launcher import run_league
from league_cli.stack.options import Options, combine
from league_runtime.open_files import raise_open_file_limit


def up(
    sandbox: Annotated[
        bool, typer.Option("--sandbox", help="For trying things out: play money, and a clock that anyone can move.")
    ] = False,
    data: Data = DEFAULT_DATA,
    config: Config = None,
    host: Annotated[str | None, typer.Option(metavar="ADDRESS", help="Where to listen, if not on 127.0.0.1.")] = None,
    port: Annotated[int | None, typer.Option(min=1, max=65535, metavar="N", help="The port, if not 8000.")] = None,
    public_url: Annotated[str | None, typer.Option(metavar="URL", help="The address that players open.")] = None,
    admin: Annotated[
        list[str] | None, typer.Option(metavar="PUBKEY", help="Makes this npub or hex key an admin. Repeatable.")
    ] = None,
    # For a program that starts a league, which should end however that program does.
    stop_with_stdin: Annotated[bool, typer.Option("--stop-with-stdin", hidden=True)] = False,
    monitoring: Annotated[bool, typer.Option("--monitoring", help="Also run Prometheus, with the alerts.")] = False,
) -> None:
    """Run the whole league, installing Kafka, PostgreSQL and Redis on first use."""
    folder = DataFolder(data)
    configuration = load_configuration(config, folder.path)
    options = combine(
        configuration,
        sandbox=sandbox,
        host=host,
        port=port,
        public_url=public_url,
        admins=admin or (),
        monitoring=monitoring,
    )
    raise_open_file_limit()
    try:
        with folder.locked(), suppress(KeyboardInterrupt):
            run_interruptibly(_run(options, folder, stop_with_stdin))
    except OSError as error:
        raise CommandError(f"The league in {folder.path} cannot run: {error}.") from error


async def _run(options: Options, folder: DataFolder, stop_with_stdin: bool) -> None:
    loop = asyncio.get_running_loop()

    def stop() -> None:
        loop.remove_reader(sys.stdin)
        interrupt()

    if stop_with_stdin:
        loop.add_reader(sys.stdin, stop)
    await run_league(options, folder)
