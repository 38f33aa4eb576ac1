"""What rating is asked before a match that may be rated."""

from league_contracts.rating_pb2 import AdmitMatchRequest
from league_gameplay.matches.messages import side_messages
from league_gameplay.matches.record import MatchRecord
from league_gameplay.settings import Settings
from league_runtime.service import Service

# A result that rating has parked keeps its players from rated play for no longer than this.
AWAITED_RESULT_MS = 3_600_000
# Among each player's latest matches, which include the correspondence games that can have ended beside a live one.
LATEST_RESULTS = """
    SELECT id FROM unnest($1::text[]) AS player, LATERAL (
        SELECT match_number FROM participants WHERE player_id = player ORDER BY match_number DESC LIMIT 100
    ) AS latest JOIN matches ON number = match_number
    WHERE kind IN ('rated', 'tournament') AND finished_ms > $2"""


async def admission_request(service: Service[Settings], record: MatchRecord) -> AdmitMatchRequest:
    earlier = await service.db.fetch(LATEST_RESULTS, record.players, service.clock.now_ms() - AWAITED_RESULT_MS)
    return AdmitMatchRequest(
        match_id=record.id,
        game=record.game,
        mode=record.mode,
        kind=record.kind,
        sides=side_messages(record),
        after=[row["id"] for row in earlier],
    )
