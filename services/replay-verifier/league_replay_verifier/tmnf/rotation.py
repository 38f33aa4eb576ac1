"""Which track each week has."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from league_contracts.score_weeks import Week
from league_replay_verifier.tmnf.rules import ROTATION
from league_replay_verifier.tmnf.settings import TmnfSettings


@dataclass(frozen=True)
class Rotation:
    week: Week
    # Uids. There is no track until an admin has set or queued the first.
    track: str | None = None
    queue: tuple[str, ...] = ()
    queue_version: int = 0

    def a_week_on(self) -> "Rotation":
        if not self.queue:
            return replace(self, week=self.week.after(1))
        return Rotation(self.week.after(1), self.queue[0], self.queue[1:], self.queue_version + 1)


def weeks_begun(rotation: Rotation, now_ms: int) -> list[Rotation]:
    """The rotation in each week that has begun since, so that it makes no difference when a timer fires."""
    begun = []
    while now_ms >= rotation.week.ends_ms:
        begun.append(rotation := rotation.a_week_on())
    return begun


def with_track(rotation: Rotation, uid: str, on_servers: Collection[str], has_time: bool) -> Rotation:
    if uid == rotation.track:
        return rotation
    if has_time:
        raise ROTATION.refuse("This week already has a time, so its track stays. Queue the track for next week.")
    _require_listed([uid], on_servers)
    return replace(rotation, track=uid)


def with_queue(
    rotation: Rotation, uids: Sequence[str], edited: int | None, on_servers: Collection[str], settings: TmnfSettings
) -> Rotation:
    if edited not in (None, rotation.queue_version):
        raise ROTATION.refuse("The queue has changed meanwhile. Look at it again, and repeat your change.")
    if len(uids) > settings.max_queued_tracks:
        raise ROTATION.refuse(f"The queue holds at most {settings.max_queued_tracks} tracks.", status=400)
    _require_listed(uids, {*on_servers, *rotation.queue})
    return replace(rotation, queue=tuple(uids), queue_version=rotation.queue_version + 1)


def _require_listed(uids: Sequence[str], listed: Collection[str]) -> None:
    if any(uid not in listed for uid in uids):
        detail = "No server lists that track. Add it to the server's match settings, and let the bridge report it."
        raise ROTATION.refuse(detail, status=404)
