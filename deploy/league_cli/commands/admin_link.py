"""`league admin-link`."""

import asyncio
from typing import Annotated

import typer

from league_cli.commands.flags import DEFAULT_DATA, Data
from league_cli.errors import CommandError
from league_cli.stack.data_folder import DataFolder
from league_cli.stack.finding import Contact, find_league
from league_contracts import rpc
from league_contracts.accounts_pb2 import CreateAdminLinkRequest
from league_runtime.refusal import Refusal


def admin_link(
    data: Data = DEFAULT_DATA,
    if_no_admin: Annotated[bool, typer.Option("--if-no-admin", help="Print nothing if there is an admin.")] = False,
) -> None:
    """Print a link that makes whoever opens it an admin. It works once."""
    league = find_league(DataFolder(data))
    if secret := asyncio.run(_create_secret(league, if_no_admin)):
        print(f"To become an admin, open this link. It works once:\n{league.public_url}/claim-admin#{secret}")


async def _create_secret(league: Contact, only_if_no_admin: bool) -> str:
    try:
        async with league.connect() as peers:
            link = await peers.call(rpc.CreateAdminLink, CreateAdminLinkRequest(only_if_no_admin=only_if_no_admin))
    except Refusal as refusal:
        raise CommandError(f"No admin link was made: {refusal.detail}") from refusal
    return link.secret
