"""Whether a finish counts, and what its driver is told."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from league_contracts.offer import OFFER_ID
from league_contracts.score_weeks import Week
from league_contracts.tmnf_pb2 import PostedFinish, Track
from league_replay_verifier.tmnf.link import LAN_SUFFIX, NO_LAN, Link
from league_replay_verifier.tmnf.rules import LINK, SERVERS, TRACK
from league_replay_verifier.tmnf.settings import TmnfSettings
from league_replay_verifier.tmnf.text import race_time
from league_runtime.rules import duration


@dataclass(frozen=True)
class Circumstances:
    now_ms: int
    # By week.
    tracks: Mapping[str, Track]
    links: Sequence[Link]
    # Of the linked players, as they are now: those who are suspended from everything.
    suspended: Collection[str] = ()
    hidden: bool = False


@dataclass(frozen=True)
class Verdict:
    finished_ms: int
    player_id: str | None
    # Set if it counts.
    track: Track | None = None
    # Set if it does not.
    rule: str | None = None
    detail: str | None = None


def judge(finish: PostedFinish, known: Circumstances, settings: TmnfSettings) -> Verdict:
    dated_ms = finish.finished_ms if finish.HasField("finished_ms") else known.now_ms
    earliest_ms = known.now_ms - settings.finish_backlog_s * 1000
    driven_ms = min(max(dated_ms, earliest_ms), known.now_ms)
    login = finish.login.lower()
    player_id = next((each.player_id for each in known.links if each.login == login and each.holds_at(driven_ms)), None)
    track = known.tracks.get(Week.at(driven_ms).id)

    def against(rule: str, detail: str) -> Verdict:
        return Verdict(driven_ms, player_id, rule=rule, detail=detail)

    if known.hidden:
        return against(OFFER_ID, "The league does not offer TrackMania at the moment.")
    if dated_ms < earliest_ms:
        return against(SERVERS.id, f"It reached the league more than {duration(settings.finish_backlog_s)} late.")
    if dated_ms > known.now_ms + settings.finish_lead_s * 1000:
        return against(SERVERS.id, "The server dated it in the future. Tell an admin.")
    if LAN_SUFFIX.search(login):
        return against(LINK.id, NO_LAN)
    if player_id is None:
        return against(LINK.id, "Your login was not linked. Get a code on the league's TrackMania page.")
    if player_id in known.suspended:
        return against("account.suspend", "Your league account is suspended.")
    if track is None:
        return against(TRACK.id, "The week has no track yet.")
    if finish.track_uid != track.uid:
        return against(TRACK.id, f"It was on another track than the week's, {track.name}.")
    if finish.other_mode:
        return against(TRACK.id, "The server was not in time attack.")
    if not settings.min_finish_s * 1000 <= finish.time_ms <= settings.max_finish_s * 1000:
        least, most = duration(settings.min_finish_s), duration(settings.max_finish_s)
        return against(TRACK.id, f"A time must be between {least} and {most}.")
    return Verdict(driven_ms, player_id, track)


def outlook_text(time_ms: int, place: int, personal_best: bool, needs_review: bool, late: bool) -> str:
    time, week = race_time(time_ms), "in the week when you drove it" if late else "this week"
    if needs_review:
        return f"{time} is so fast that an admin must look at it first. It would take place {place} {week}."
    if personal_best:
        return f"{time} counts, and is your best: place {place} {week}."
    return f"{time} counts. Your best keeps place {place} {week}."
