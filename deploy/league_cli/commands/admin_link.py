"""`league admin-link`."""

import asyncio
import os
from collections.abc import Mapping, Sequence
from typing import Annotated

import typer

from league_cli.commands.flags import DEFAULT_DATA, Data
from league_cli.errors import CommandError
from league_cli.stack.data_folder import DataFolder
from league_cli.stack.state import running_state
from league_contracts import rpc
from league_contracts.accounts_pb2 import CreateAdminLinkRequest
from league_runtime.peers import Peers
from league_runtime.refusal import Refusal
from league_runtime.settings import Site, Wiring, load, read_file, variable


def admin_link(
    data: Data = DEFAULT_DATA,
    if_no_admin: Annotated[bool, typer.Option("--if-no-admin", help="Print nothing if there is an admin.")] = False,
) -> None:
    """Print a link that makes whoever opens it an admin. It works once."""
    token, addresses, public_url = _find_league(DataFolder(data))
    if secret := asyncio.run(_create_secret(token, addresses, if_no_admin)):
        print(f"To become an admin, open this link. It works once:\n{public_url}/claim-admin#{secret}")


def _find_league(folder: DataFolder) -> tuple[str, Mapping[str, Sequence[str]], str]:
    if not folder.path.exists() and (variable("wiring", "peers") in os.environ or "wiring" in read_file()):
        # Inside a service's container, where there is no launcher to ask.
        wiring = load("wiring", Wiring)
        return wiring.service_token.get_secret_value(), wiring.peers, load("site", Site).public_url.rstrip("/")
    state = running_state(folder)
    return state.connections.service_token, state.connections.peers, state.public_url


async def _create_secret(token: str, addresses: Mapping[str, Sequence[str]], only_if_no_admin: bool) -> str:
    peers = Peers(token, addresses)
    try:
        link = await peers.call(rpc.CreateAdminLink, CreateAdminLinkRequest(only_if_no_admin=only_if_no_admin))
    except Refusal as refusal:
        raise CommandError(f"No admin link was made: {refusal.detail}") from refusal
    finally:
        await peers.close()
    return link.secret
