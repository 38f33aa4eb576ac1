"""Refills Kafka from the outboxes. It must be empty first, or its newer events would arrive before the lost ones."""

from league_cli.backup.connecting import database_of
from league_cli.backup.events import send_unconsumed_again
from league_cli.backup.topics import topics_in_existing_kafka
from league_cli.configuration import Configuration
from league_cli.errors import CommandError
from league_cli.servers.kafka import discard_store
from league_cli.services import BACKENDS
from league_cli.stack.data_folder import DataFolder
from league_runtime.packages import package_of

CONNECTED = "SELECT min(usename::text) FROM pg_stat_activity WHERE datname = current_database() AND usename = ANY($1)"


async def resend_events(folder: DataFolder, configuration: Configuration) -> int:
    """Gives the number of events that are to be sent. It can be repeated at any point."""
    if folder.is_in_use():
        raise CommandError(f"The league in {folder.path} is running. Stop it first.")
    async with database_of(folder, configuration.stack) as connection:
        if role := await connection.fetchval(CONNECTED, [package_of(each) for each in BACKENDS]):
            raise CommandError(f"A service is still connected to the database, as {role}. Stop them all first.")
        if present := await topics_in_existing_kafka(configuration):
            raise CommandError(
                f"Kafka still has the league's topics, whose events would overtake the lost ones: {', '.join(present)}"
                ". Delete them first; the outboxes have all their events."
            )
        async with connection.transaction():
            count = await send_unconsumed_again(connection)
        if folder.identity():
            discard_store(folder)
    return count
