"""`league migrate`."""

import asyncio

from league_cli.commands.flags import DEFAULT_DATA, Config, Data
from league_cli.configuration import load_configuration
from league_cli.database_roles import migrate_all
from league_cli.errors import CommandError
from league_cli.services import BACKENDS


def migrate(data: Data = DEFAULT_DATA, config: Config = None) -> None:
    """Create or update each service's role and schema on an existing PostgreSQL server."""
    stack = load_configuration(config, data).stack
    if not stack.database_url:
        raise CommandError("Name the server in the setting stack.database_url. `league up` migrates its own by itself.")
    if missing := [service for service in BACKENDS if not stack.database_passwords.get(service)]:
        raise CommandError(f"The setting stack.database_passwords lacks a password for {', '.join(missing)}.")
    passwords = {service: stack.database_passwords[service].get_secret_value() for service in BACKENDS}
    asyncio.run(migrate_all(stack.database_url.get_secret_value(), passwords))
    print(f"The schemas of {', '.join(BACKENDS)} are up to date.")
