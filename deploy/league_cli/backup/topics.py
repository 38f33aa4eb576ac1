"""A restored league must not meet the old one's topics, which hold events from after the backup."""

import asyncio

from aiokafka.admin import AIOKafkaAdminClient
from aiokafka.errors import KafkaError

from league_cli.backup.connecting import CONNECT_PATIENCE_S
from league_cli.configuration import Configuration
from league_cli.errors import CommandError
from league_contracts.reflection import topics


async def require_no_topics(configuration: Configuration) -> None:
    if present := await topics_in_existing_kafka(configuration):
        raise CommandError(
            f"Kafka still has a league's topics, whose events may be from after the backup: {', '.join(present)}. "
            "Delete them, or name another cluster."
        )


async def topics_in_existing_kafka(configuration: Configuration) -> list[str]:
    """None for a league's own Kafka, which comes and goes with its folder."""
    access = configuration.stack if configuration.stack.kafka_servers else configuration.wiring
    if not access.kafka_servers:
        return []
    admin = AIOKafkaAdminClient(**access.kafka_client_options())
    try:
        async with asyncio.timeout(CONNECT_PATIENCE_S):
            await admin.start()
            return sorted(set(topics()) & set(await admin.list_topics()))
    except (KafkaError, OSError) as error:
        raise CommandError(f"Kafka cannot be asked whether it still has the old league's topics: {error!r}") from error
    finally:
        await admin.close()
