"""What can be booked."""

from collections.abc import Iterable, Sequence

from league_contracts.team_matches_pb2 import StartTeamMatchRequest
from league_gameplay.settings import Settings
from league_gameplay.teams.rules import FORMAT, LIMIT, LOCK
from league_gameplay.teams.team import GAMES, KINDS, Squad, TeamMatch
from league_runtime.instant import Instant
from league_runtime.rules import duration


def board_counts(settings: Settings) -> range:
    return range(settings.team_min_boards, settings.team_max_boards + 1)


def min_lead_s(settings: Settings) -> int:
    return settings.team_lock_s + settings.team_naming_s


def check_form(request: StartTeamMatchRequest, settings: Settings) -> None:
    if request.game not in GAMES:
        raise FORMAT.refuse("A team match is played in chess or Blockli.", status=422)
    if request.kind not in KINDS:
        raise FORMAT.refuse("A team match is rated or friendly.", status=422)
    if request.boards not in board_counts(settings):
        counts = " or ".join(map(str, board_counts(settings)))
        raise FORMAT.refuse(f"A team match is played on {counts} boards.", status=422)
    if len(request.clan_ids) != 2 or len(set(request.clan_ids)) != 2:
        raise FORMAT.refuse("A team match is between two different clans.", status=422)


def book(
    request: StartTeamMatchRequest,
    captains: Sequence[tuple[str, ...]],
    earlier: Iterable[TeamMatch],
    at: Instant,
    settings: Settings,
) -> TeamMatch:
    """`earlier` are team matches that the same two clans have booked."""
    check_form(request, settings)
    if request.start_ms < at.now_ms + min_lead_s(settings) * 1000:
        raise LOCK.refuse(
            f"The start must be at least {duration(min_lead_s(settings))} away, so that both clans can name their "
            "players before the lock. Choose a later time.",
            status=422,
        )
    counted = [each for each in earlier if each.kind == "rated" and each.status not in ("void", "cancelled")]
    near = [each.start_ms for each in counted if abs(each.start_ms - request.start_ms) < settings.team_limit_s * 1000]
    if request.kind == "rated" and near:
        raise LIMIT.refuse(
            f"These clans have another rated team match within {duration(settings.team_limit_s)} of that time. "
            "Choose another time, or play a friendly.",
            until_ms=max(near) + settings.team_limit_s * 1000,
        )
    lock_ms = request.start_ms - settings.team_lock_s * 1000
    return TeamMatch(
        id=request.id,
        game=request.game,
        kind=request.kind,
        size=request.boards,
        squads=tuple(Squad(*each) for each in zip(request.clan_ids, captains, strict=True)),
        booked_ms=at.now_ms,
        lock_ms=lock_ms,
        start_ms=request.start_ms,
        origin_id=request.origin_id,
        awake=at,
    )
