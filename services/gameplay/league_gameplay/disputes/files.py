"""The stored evidence, without its content."""

from league_contracts.rooms_pb2 import Evidence
from league_runtime.database import Queries

COLUMNS = "id, side, player_id AS by, content_type, octet_length(content) AS size_bytes, at_ms"


async def of_room(db: Queries, room_id: str) -> list[Evidence]:
    rows = await db.fetch(f"SELECT {COLUMNS} FROM evidence WHERE room_id = $1 ORDER BY at_ms, id", room_id)
    return [Evidence(**row) for row in rows]
