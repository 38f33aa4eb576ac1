"""Relays stored events to Kafka."""

from league_runtime.bus import BATCH_SIZE, Bus, Envelope
from league_runtime.database import Database


async def relay(db: Database, bus: Bus) -> None:
    """Sends every unsent row, oldest first.

    Copies need no lock between them. Each sends all that is unsent in order, so an event's first arrival never
    precedes that of an earlier one of its key, and consumers drop the repeats.
    """
    while rows := await db.fetch("SELECT * FROM outbox WHERE NOT sent ORDER BY position LIMIT $1", BATCH_SIZE):
        await bus.publish([Envelope(*(row[column] for column in Envelope.__slots__)) for row in rows])
        await db.execute(
            """UPDATE outbox SET sent = true WHERE position IN
               (SELECT position FROM outbox WHERE position = ANY($1) AND NOT sent ORDER BY position FOR UPDATE)""",
            [row["position"] for row in rows],
        )
        if len(rows) < BATCH_SIZE:
            return
