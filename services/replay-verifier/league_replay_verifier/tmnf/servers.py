"""Game servers: their keys, their heartbeats, and whether they are online."""

import secrets
from collections.abc import Sequence

from prometheus_client import Gauge

from league_contracts import rpc
from league_contracts import tmnf_pb2 as pb
from league_contracts.common_pb2 import Done
from league_replay_verifier.settings import Settings
from league_replay_verifier.tmnf import schedule
from league_replay_verifier.tmnf.rules import SERVERS
from league_replay_verifier.tmnf.schedule import TOPIC
from league_replay_verifier.tmnf.text import TRACK_UID, track_name
from league_runtime.caller import Caller
from league_runtime.clock import real_ms
from league_runtime.database import Queries, Row
from league_runtime.feature import Feature
from league_runtime.ids import new_id
from league_runtime.service import Service
from league_runtime.tokens import hashed
from league_runtime.transaction import Transaction

ONLINE = Gauge("league_tmnf_servers_online", "TrackMania servers whose bridge is connected and calling")

feature = Feature[Settings]()


async def authenticate(db: Queries, key: str) -> Row:
    if row := await db.fetchrow("SELECT * FROM tmnf_servers WHERE key_hash = $1", hashed(key)):
        return row
    detail = "The header X-Server-Key holds no key of this league, or a revoked one. An admin can issue another."
    raise SERVERS.refuse(detail, status=401)


def is_heard(server: Row, settings: Settings) -> bool:
    return bool(real_ms() < (server["heard_real_ms"] or 0) + settings.server_silence_s * 1000)


async def online(service: Service[Settings]) -> list[Row]:
    rows = await service.db.fetch("SELECT * FROM tmnf_servers WHERE connected")
    return [row for row in rows if is_heard(row, service.settings)]


@feature.command(rpc.IssueServerKey)
async def issue_key(tx: Transaction[Settings], _: Caller, request: pb.IssueServerKeyRequest) -> pb.ServerKey:
    if not (name := " ".join(request.name.split())):
        raise SERVERS.refuse("Give the server a name, to tell its key from others.", status=400)
    await schedule.lock(tx)
    if await tx.fetchval("SELECT count(*) FROM tmnf_servers") >= tx.settings.max_server_keys:
        raise SERVERS.refuse(f"There are already {tx.settings.max_server_keys} keys. Revoke one first.")
    issued = pb.ServerKey(id=new_id(), key=f"tmnf_{secrets.token_hex(32)}")
    insert = "INSERT INTO tmnf_servers (id, name, key_hash, issued_ms) VALUES ($1, $2, $3, $4)"
    await tx.execute(insert, issued.id, name, hashed(issued.key), tx.at.now_ms)
    tx.hint(TOPIC, "server")
    return issued


@feature.command(rpc.RevokeServerKey)
async def revoke_key(tx: Transaction[Settings], _: Caller, request: pb.RevokeServerKeyRequest) -> Done:
    # Under the lock, so that no report under this key commits after the answer.
    await schedule.lock(tx)
    if not await tx.fetchval("DELETE FROM tmnf_servers WHERE id = $1 RETURNING true", request.id):
        raise SERVERS.refuse("No server has this id. Its key may be revoked already.", status=404)
    tx.hint(TOPIC, "server")
    return Done()


@feature.handle(rpc.PostHeartbeat)
async def heartbeat(service: Service[Settings], _: Caller, request: pb.PostHeartbeatRequest) -> pb.Orders:
    """Most change nothing, and open no transaction that would keep a sandbox from settling."""
    server = await authenticate(service.db, request.key)
    if not all(TRACK_UID.fullmatch(track.uid) and track.author_time_ms > 0 for track in request.tracks):
        detail = "Each track needs a `uid` of letters, digits, `_`, `-` or `.`, and an `author_time_ms` above 0."
        raise SERVERS.refuse(detail, status=400)
    tracks = {track.uid: track for track in request.tracks}
    if request.connected and sorted(tracks) != server["track_uids"]:
        async with service.transaction() as tx:
            await _store_list(tx, server["id"], list(tracks.values()))
    state = request.connected, request.current_uid, request.other_mode
    await service.db.execute(
        "UPDATE tmnf_servers SET heard_real_ms = $2, connected = $3, current_uid = $4, other_mode = $5 WHERE id = $1",
        *(server["id"], real_ms(), *state),
    )
    was_heard = is_heard(server, service.settings)
    if not was_heard or state != (server["connected"], server["current_uid"], server["other_mode"]):
        service.hint(TOPIC, "server")
    rotation = await schedule.current(service)
    return pb.Orders(
        now_ms=service.clock.now_ms(),
        track_uid=rotation.track or "",
        week_ends_ms=rotation.week.ends_ms,
        next_track_uid=rotation.a_week_on().track or "",
    )


async def _store_list(tx: Transaction[Settings], server_id: str, tracks: Sequence[pb.Track]) -> None:
    """The game gives an edited track a new uid, so a track that is known stays as it is."""
    await schedule.lock(tx)
    uids = [track.uid for track in tracks]
    await tx.execute(
        "INSERT INTO tmnf_tracks SELECT * FROM unnest($1::text[], $2::text[], $3::integer[]) ON CONFLICT DO NOTHING",
        *(uids, [track_name(track.name) for track in tracks], [track.author_time_ms for track in tracks]),
    )
    await tx.execute("UPDATE tmnf_servers SET track_uids = $2 WHERE id = $1", server_id, sorted(uids))
    await tx.execute(
        """DELETE FROM tmnf_tracks WHERE uid NOT IN (
               SELECT unnest(track_uids) FROM tmnf_servers UNION ALL SELECT unnest(queue) FROM tmnf
               UNION ALL SELECT track_uid FROM tmnf_weeks)"""
    )
    tx.hint(TOPIC, "server")


class _LastSeenOnline:
    def __init__(self, _: Service[Settings]) -> None:
        self.ids: set[str] = set()


@feature.job("tmnf-servers", sweep_s=5)
async def watch_servers(service: Service[Settings]) -> None:
    """A server that falls silent sends nothing that could tell open pages."""
    ids, last = {row["id"] for row in await online(service)}, service.part(_LastSeenOnline)
    if ids != last.ids:
        service.hint(TOPIC, "server")
    last.ids = ids
    ONLINE.set(len(ids))


@feature.handle(rpc.GetTmnf)
async def get_tmnf(service: Service[Settings], _: Caller, request: pb.GetTmnfRequest) -> pb.Tmnf:
    rotation, servers = await schedule.current(service), await online(service)
    tracks = await schedule.find_tracks(service.db, [rotation.track])
    return pb.Tmnf(
        week=schedule.week_message(rotation.week, tracks.get(rotation.track)),
        joining=await service.db.fetchval("SELECT joining FROM tmnf"),
        online=bool(servers),
        track_loaded=any(each["current_uid"] == rotation.track and not each["other_mode"] for each in servers),
    )
