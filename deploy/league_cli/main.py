"""The `league` command."""

import gc
import pkgutil
import sys

import typer

from league_cli.errors import CommandError
from league_runtime.settings import SettingsError

# Each is a function or a `typer.Typer`, imported only when needed: a crashed service must be back quickly.
COMMANDS = {
    "up": "league_cli.commands.up:up",
    "status": "league_cli.commands.status:status",
    "admin-link": "league_cli.commands.admin_link:admin_link",
    "settings": "league_cli.commands.settings:settings",
    "serve": "league_cli.commands.serve:serve",
    "migrate": "league_cli.commands.migrate:migrate",
    "backup": "league_cli.commands.backup:backup",
    "restore": "league_cli.commands.restore:restore",
    "audit": "league_cli.audit.command:audit",
    "rebuild": "league_cli.commands.rebuild:rebuild",
    "parked": "league_cli.commands.parked:parked",
    "resend": "league_cli.commands.resend:resend",
    "sql": "league_cli.commands.sql:sql",
    "referee": "league_cli.commands.referee:referee",
    "simulate": "league_cli.commands.simulate:simulate",
    "tmnf-bridge": "league_cli.commands.tmnf_bridge:tmnf_bridge",
    "demo": "league_cli.commands.demo:demo",
    "bench": "league_cli.commands.bench:bench",
}
# For every command, and so for every service. With Python's 700, the collector takes a tenth of a service's start, and
# walks a batch's objects many times over while they are still in use.
GC_THRESHOLD = 50_000


def build_app(asked: str | None) -> typer.Typer:
    # Rich's help shows a flag as if it took a value.
    app = typer.Typer(add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False, rich_markup_mode=None)
    app.callback(help="Block Zero, a self-hosted gaming league.")(lambda: None)
    for name in [asked] if asked in COMMANDS else COMMANDS:
        command = pkgutil.resolve_name(COMMANDS[name])
        if isinstance(command, typer.Typer):
            app.add_typer(command, name=name)
        else:
            app.command(name, short_help=command.__doc__.partition("\n")[0])(command)
    return app


def main() -> None:
    gc.set_threshold(GC_THRESHOLD)
    try:
        build_app(sys.argv[1] if len(sys.argv) > 1 else None)(prog_name="league")
    except (CommandError, SettingsError) as error:
        sys.exit(f"league: {error}")
