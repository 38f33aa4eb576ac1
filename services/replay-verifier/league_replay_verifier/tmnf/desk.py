"""What admins see and set: the tracks, and the text on how to join."""

from league_contracts import rpc
from league_contracts import tmnf_pb2 as pb
from league_contracts.common_pb2 import Done
from league_contracts.score_weeks import Week
from league_replay_verifier.settings import Settings
from league_replay_verifier.tmnf import schedule
from league_replay_verifier.tmnf.rotation import with_queue, with_track
from league_replay_verifier.tmnf.servers import is_heard
from league_runtime.caller import Caller
from league_runtime.database import Queries, Row
from league_runtime.feature import Feature
from league_runtime.service import Service
from league_runtime.transaction import Transaction

feature = Feature[Settings]()


@feature.handle(rpc.GetTmnfDesk)
async def get_desk(service: Service[Settings], _: Caller, request: pb.GetTmnfDeskRequest) -> pb.TmnfDesk:
    rotation, listed = await schedule.current(service), await _on_servers(service.db)
    planned = [rotation.track, *rotation.queue]
    tracks = await schedule.find_tracks(service.db, [*listed, *planned])
    servers = await service.db.fetch("SELECT * FROM tmnf_servers ORDER BY issued_ms, id")
    return pb.TmnfDesk(
        servers=[_server(service, row) for row in servers],
        tracks=sorted((each for each in tracks.values() if each.uid in listed), key=lambda each: each.name.casefold()),
        weeks=[schedule.week_message(rotation.week.after(ahead), tracks.get(uid)) for ahead, uid in enumerate(planned)],
        track_fixed=await _has_time(service.db, rotation.week),
        joining=await service.db.fetchval("SELECT joining FROM tmnf"),
        queue_version=rotation.queue_version,
    )


@feature.command(rpc.SetWeekTrack)
async def set_track(tx: Transaction[Settings], _: Caller, request: pb.SetWeekTrackRequest) -> Done:
    rotation = await schedule.lock(tx)
    has_time = await _has_time(tx, rotation.week)
    await schedule.save(tx, with_track(rotation, request.uid, await _on_servers(tx), has_time))
    return Done()


@feature.command(rpc.SetTrackQueue)
async def set_queue(tx: Transaction[Settings], _: Caller, request: pb.SetTrackQueueRequest) -> Done:
    rotation = await schedule.lock(tx)
    edited = request.queue_version if request.HasField("queue_version") else None
    await schedule.save(tx, with_queue(rotation, request.uids, edited, await _on_servers(tx), tx.settings))
    return Done()


@feature.command(rpc.SetJoiningText)
async def set_joining(tx: Transaction[Settings], _: Caller, request: pb.SetJoiningTextRequest) -> Done:
    await tx.execute("UPDATE tmnf SET joining = $1", request.text.strip())
    tx.hint(schedule.TOPIC, "terms")
    return Done()


async def _on_servers(db: Queries) -> set[str]:
    return {row["uid"] for row in await db.fetch("SELECT unnest(track_uids) AS uid FROM tmnf_servers")}


async def _has_time(db: Queries, week: Week) -> bool:
    select = "SELECT finished_ms >= $1 FROM tmnf_finishes WHERE (rule IS NULL) = true ORDER BY finished_ms DESC LIMIT 1"
    return bool(await db.fetchval(select, week.starts_ms))


def _server(service: Service[Settings], row: Row) -> pb.GameServer:
    heard = is_heard(row, service.settings)
    return pb.GameServer(
        id=row["id"],
        name=row["name"],
        issued_ms=row["issued_ms"],
        heard_ms=row["heard_real_ms"] and row["heard_real_ms"] + service.clock.offset_ms,
        online=heard and row["connected"],
        bridge_online=heard,
        current_uid=row["current_uid"],
        track_uids=row["track_uids"],
    )
