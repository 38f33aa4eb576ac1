"""The stored rotation, and its public side."""

from collections.abc import Collection

from league_contracts import rpc
from league_contracts import tmnf_pb2 as pb
from league_contracts.score_weeks import Week
from league_replay_verifier.settings import Settings
from league_replay_verifier.tmnf.rotation import Rotation, weeks_begun
from league_runtime.caller import Caller
from league_runtime.database import Queries, Row
from league_runtime.feature import Feature
from league_runtime.paging import Page
from league_runtime.refusal import Refusal
from league_runtime.service import Service
from league_runtime.transaction import Transaction

TOPIC = "ladder:tmnf:week"
WEEKS_WITH_TRACKS = "tmnf_weeks JOIN tmnf_tracks ON uid = track_uid"

feature = Feature[Settings]()


async def lock(tx: Transaction[Settings]) -> Rotation:
    """Takes TrackMania's one lock, and gives every week that has begun its track."""
    await tx.execute("SELECT FROM tmnf FOR UPDATE")
    rotation = await _load(tx)
    begun = weeks_begun(rotation, tx.at.now_ms) if rotation else [Rotation(Week.at(tx.at.now_ms))]
    for rotation in begun:
        await save(tx, rotation)
    assert rotation
    return rotation


async def current(service: Service[Settings]) -> Rotation:
    """For readers, who need the lock only if a week has just begun."""
    rotation = await _load(service.db)
    if rotation and service.clock.now_ms() < rotation.week.ends_ms:
        return rotation
    async with service.transaction() as tx:
        return await lock(tx)


async def save(tx: Transaction[Settings], rotation: Rotation) -> None:
    update = "UPDATE tmnf SET week = $1, queue = $2, queue_version = $3"
    await tx.execute(update, rotation.week.id, rotation.queue, rotation.queue_version)
    if rotation.track:
        upsert = "INSERT INTO tmnf_weeks VALUES ($1, $2) ON CONFLICT (week) DO UPDATE SET track_uid = $2"
        await tx.execute(upsert, rotation.week.id, rotation.track)
    tx.hint(TOPIC, "terms")


async def _load(db: Queries) -> Rotation | None:
    row = await db.fetchrow("SELECT * FROM tmnf LEFT JOIN tmnf_weeks USING (week) WHERE week IS NOT NULL")
    if row is None:
        return None
    return Rotation(Week.named(row["week"]), row["track_uid"], tuple(row["queue"]), row["queue_version"])


@feature.job("tmnf-weeks", sweep_s=60)
async def begin_weeks(service: Service[Settings]) -> int:
    """Only so that open pages hear of it. Whoever needs the week's track first gives it one."""
    return (await current(service)).week.ends_ms


def track_of(row: Row) -> pb.Track:
    return pb.Track(uid=row["uid"], name=row["name"], author_time_ms=row["author_time_ms"])


async def find_tracks(db: Queries, uids: Collection[str | None]) -> dict[str | None, pb.Track]:
    rows = await db.fetch("SELECT * FROM tmnf_tracks WHERE uid = ANY($1)", list(uids))
    return {row["uid"]: track_of(row) for row in rows}


def week_message(week: Week, track: pb.Track | None) -> pb.TmnfWeek:
    return pb.TmnfWeek(id=week.id, starts_ms=week.starts_ms, ends_ms=week.ends_ms, track=track)


@feature.handle(rpc.ListTmnfWeeks)
async def list_weeks(
    service: Service[Settings], _: Caller, request: pb.ListTmnfWeeksRequest
) -> pb.ListTmnfWeeksResponse:
    page = Page.of(request, "9")
    await current(service)
    select = f"SELECT * FROM {WEEKS_WITH_TRACKS} WHERE week < $1 ORDER BY week DESC LIMIT $2"
    rows, token = page.cut(await service.db.fetch(select, *page.after, page.limit), lambda row: [row["week"]])
    items = [week_message(Week.named(row["week"]), track_of(row)) for row in rows]
    return pb.ListTmnfWeeksResponse(items=items, next_page_token=token)


@feature.handle(rpc.GetTrack)
async def get_track(service: Service[Settings], _: Caller, request: pb.GetTrackRequest) -> pb.Track:
    """Queued tracks stay hidden, so that nobody practises ahead."""
    if row := await service.db.fetchrow(f"SELECT * FROM {WEEKS_WITH_TRACKS} WHERE uid = $1 LIMIT 1", request.uid):
        return track_of(row)
    raise Refusal(404, "No week has had a track with this uid.")
