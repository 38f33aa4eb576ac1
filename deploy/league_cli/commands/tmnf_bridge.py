"""`league tmnf-bridge`."""

import os
import re
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import httpx
import typer

from league_cli.errors import CommandError
from league_cli.interrupts import run_interruptibly
from league_cli.output import say
from league_replay_verifier.bridge.bridge import Options, run_bridge
from league_replay_verifier.bridge.errors import Misconfigured
from league_replay_verifier.bridge.game import Access

KEY, PASSWORD = "TMNF_KEY", "TMNF_PASSWORD"
USERS = ("SuperAdmin", "Admin")


def tmnf_bridge(
    league: Annotated[str, typer.Option(metavar="URL", help="The address that players open.")],
    server: Annotated[str, typer.Option(metavar="HOST:PORT", help="The server's XML-RPC port.")] = "127.0.0.1:5000",
    user: Annotated[str, typer.Option(help="SuperAdmin or Admin.")] = "SuperAdmin",
    key_file: Annotated[Path | None, typer.Option(help=f"Holds the league's key. Or set {KEY}.")] = None,
    password_file: Annotated[Path | None, typer.Option(help=f"Holds the user's password. Or set {PASSWORD}.")] = None,
    spool: Annotated[Path, typer.Option(help="Keeps finishes until the league has them.")] = Path("tmnf-spool.db"),
    heartbeat_s: Annotated[float, typer.Option(min=0.1, max=20, help="Seconds between signs of life.")] = 10,
) -> None:
    """Connect a TrackMania Nations Forever dedicated server to a league."""
    if user not in USERS:
        raise CommandError("--user is SuperAdmin or Admin. The level User may not load tracks.")
    url, (host, port) = _checked_url(league), _host_and_port(server)
    key = _secret("the key from the league's /admin/tmnf", KEY, "--key-file", key_file)
    if not re.fullmatch(r"[!-~]{1,200}", key):
        raise CommandError("The key is one word that begins with tmnf_. Copy it again, or issue a new one.")
    password = _secret(f"the game server's password for {user}", PASSWORD, "--password-file", password_file)
    options = Options(url, key, Access(host, port, user, password), spool, heartbeat_s)
    try:
        with suppress(KeyboardInterrupt):
            run_interruptibly(run_bridge(options, say))
    except Misconfigured as error:
        raise CommandError(str(error)) from None


def _secret(what: str, variable: str, flag: str, file: Path | None) -> str:
    """Never a flag's value, which anyone on the machine could read in the list of processes."""
    try:
        value = (file.read_text("utf-8-sig") if file else os.environ.get(variable, "")).strip()
    except (OSError, UnicodeError) as error:
        raise CommandError(f"{flag} {file} cannot be read: {error}") from None
    if not value:
        raise CommandError(f"The bridge needs {what}. Set {variable}, or name a file that holds it with {flag}.")
    return value


def _checked_url(text: str) -> str:
    with suppress(httpx.InvalidURL):
        url = httpx.URL(text)
        if url.scheme in ("http", "https") and url.host and url.raw_path == b"/" and 0 < (url.port or 1) < 2**16:
            return text.rstrip("/")
    raise CommandError("--league takes the address that players open, without a path, such as https://league.example.")


def _host_and_port(text: str) -> tuple[str, int]:
    found = re.fullmatch(r"(?:\[([\da-fA-F:.]+)\]|([\w-]{1,63}(?:\.[\w-]{1,63})*)):(\d{1,5})", text, re.ASCII)
    if not found or not 0 < int(found[3]) < 2**16:
        raise CommandError("--server takes a host and the server's `xmlrpc_port`, such as 127.0.0.1:5000.")
    return found[1] or found[2], int(found[3])
