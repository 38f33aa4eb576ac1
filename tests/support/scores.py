"""Verified times, put on the verifier's topic as the verifier does."""

from league_contracts.attempts_pb2 import TimeVerified
from league_runtime.ids import new_id

AUTHOR_MS = 30_000


def drive(player, time_ms, finished_ms):
    """A TrackMania finish. Under 28.5 s it beats the author by more than the margin."""
    player_id = getattr(player, "id", player)
    track = {"track_uid": "SunriseSprint", "author_time_ms": AUTHOR_MS}
    return TimeVerified(
        attempt_id=new_id(), player_id=player_id, game="tmnf", time_ms=time_ms, finished_ms=finished_ms, **track
    )


def publish(league, *times):
    league.sql(
        """INSERT INTO league_replay_verifier.outbox (topic, key, type, payload, request_id)
           SELECT 'verifier.times', key, 'league.v1.TimeVerified', payload, ''
           FROM unnest($1::text[], $2::bytea[]) AS event (key, payload)""",
        [time.player_id for time in times],
        [time.SerializeToString() for time in times],
    )
    league.settle()
