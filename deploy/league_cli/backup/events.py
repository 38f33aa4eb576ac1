"""A restored league's topics are empty, so whatever was on its way through Kafka must leave its outbox again."""

import pkgutil

from league_cli.services import BACKENDS
from league_runtime.database import Connection
from league_runtime.packages import package_of

# An event that was overtaken long ago by a later one of its key is not on its way: the service did not read its type
# yet. Applying it now would undo the later one.
UNSEND = """UPDATE {producer}.outbox SET sent = false WHERE sent AND position IN (
                SELECT position FROM (
                    SELECT position, created_at, consumed.event_id IS NULL AS missed,
                           max(created_at) FILTER (WHERE consumed.event_id IS NOT NULL)
                               OVER (PARTITION BY topic, key) AS latest_consumed_at
                    FROM {producer}.outbox LEFT JOIN {consumer}.consumed_events AS consumed USING (event_id)
                    WHERE type = ANY($1)) AS events
                WHERE missed AND (latest_consumed_at IS NULL OR latest_consumed_at < created_at + interval '1 hour'))"""


def types_consumed_by(service: str) -> list[str]:
    modules = pkgutil.resolve_name(f"{package_of(service)}.app:FEATURES")
    return sorted({each.event.DESCRIPTOR.full_name for module in modules for each in module.feature.subscriptions})


async def send_unconsumed_again(connection: Connection) -> int:
    """Gives the number of events that are to be sent. Whoever has one already knows it by its id."""
    for consumer in BACKENDS:
        types = types_consumed_by(consumer)
        for producer in BACKENDS:
            await connection.execute(UNSEND.format(producer=package_of(producer), consumer=package_of(consumer)), types)
    counts = " + ".join(f"(SELECT count(*) FROM {package_of(each)}.outbox WHERE NOT sent)" for each in BACKENDS)
    return int(await connection.fetchval(f"SELECT {counts}"))
