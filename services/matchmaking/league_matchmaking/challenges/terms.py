"""What may be proposed: the format, the game, the length and the times."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from league_contracts.challenges_pb2 import CreateChallengeRequest
from league_contracts.room_games import ROOM_GAMES
from league_matchmaking.challenges import rules
from league_matchmaking.challenges.settings import ChallengeSettings
from league_runtime.ids import PUBLIC_KEY
from league_runtime.refusal import Refusal
from league_runtime.rules import duration

DUEL, SERIES, TEAM_MATCH = "duel", "series", "team-match"
RULE_OF = {DUEL: rules.SCHEDULED_ID, SERIES: rules.SERIES_CHALLENGE.id, TEAM_MATCH: rules.TEAM_FORMAT_ID}


@dataclass(frozen=True)
class TeamFormat:
    """What gameplay allows in a team match."""

    games: Collection[str]
    mode: str
    boards: Collection[int]
    lead_ms: int


@dataclass(frozen=True)
class Terms:
    format: str
    game: str
    mode: str
    kind: str
    best_of: int = 0
    boards: int = 0
    between_clans: bool = False
    times_ms: tuple[int, ...] = ()
    # A time can be agreed until this long before it, because a team match's lineups lock ahead of the start.
    lead_ms: int = 0

    def refuse(self, detail: str, status: int = 409) -> Refusal:
        return Refusal(status, detail, rule=RULE_OF[self.format])

    def can_meet(self, start_ms: int, now_ms: int) -> bool:
        return now_ms < start_ms - self.lead_ms

    def too_late(self, which: str, status: int) -> Refusal:
        if not self.lead_ms:
            return self.refuse(f"{which} has passed. Choose a later one.", status)
        lead = duration(self.lead_ms / 1000)
        detail = f"{which} leaves no time to name players before the lock. Choose one more than {lead} ahead."
        return Refusal(status, detail, rule=rules.TEAM_LOCK_ID)


def room_terms(request: CreateChallengeRequest) -> Terms:
    """Of a duel or a series, as yet without times."""
    if request.format not in (DUEL, SERIES):
        raise Refusal(422, f"`format` must be one of: {', '.join(RULE_OF)}.")
    if request.format == DUEL and request.rated:
        detail = "A scheduled 1v1 is always casual. For rated play, challenge to a 1v1 series."
        raise Refusal(422, detail, rule=rules.ALWAYS_CASUAL_ID)
    terms = Terms(request.format, request.game, request.mode, _kind(request, "casual"), request.best_of)
    if not (game := ROOM_GAMES.get(request.game)):
        raise terms.refuse(f"`game` must be one of: {', '.join(ROOM_GAMES)}.", 422)
    if request.boards:
        raise terms.refuse("Only a team match has boards. Leave out `boards`.", 422)
    if terms.format == DUEL:
        if terms.mode not in ("", "1v1") or terms.best_of not in (0, 1):
            raise terms.refuse("A scheduled 1v1 is one game between two players. For more, play a series.", 422)
        terms = replace(terms, mode="1v1", best_of=1)
    elif terms.mode not in game.players_a_side:
        raise terms.refuse(f"`mode` must be one of the game's modes: {', '.join(game.players_a_side)}.", 422)
    elif terms.best_of not in game.best_of:
        raise terms.refuse(f"A series in {game.name} is a best of {_either(game.best_of)}. Choose one.", 422)
    return _addressed(replace(terms, between_clans=game.players_a_side[terms.mode] > 1), request.to)


def team_terms(request: CreateChallengeRequest, allowed: TeamFormat) -> Terms:
    """Of a team match, as yet without times."""
    kind = _kind(request, "friendly")
    terms = Terms(TEAM_MATCH, request.game, allowed.mode, kind, 0, request.boards, True, lead_ms=allowed.lead_ms)
    if request.game not in allowed.games:
        raise terms.refuse(f"A team match is played in {_either(allowed.games)}. Choose one.", 422)
    if request.mode not in ("", allowed.mode) or request.best_of:
        raise terms.refuse(f"A team match is one {allowed.mode} game a board. Leave out `mode` and `best_of`.", 422)
    if request.boards not in allowed.boards:
        raise terms.refuse(f"A team match is played on {_either(allowed.boards)} boards. Choose one.", 422)
    return _addressed(terms, request.to)


def with_times(terms: Terms, times_ms: Sequence[int], now_ms: int, settings: ChallengeSettings) -> Terms:
    if not 1 <= len(times_ms) <= settings.fixture_times:
        raise terms.refuse(f"Propose from 1 to {settings.fixture_times} start times.", 422)
    for index, start_ms in enumerate(times_ms):
        which = f"Time {index + 1}" if len(times_ms) > 1 else "That time"
        if start_ms in times_ms[:index]:
            raise terms.refuse(f"{which} is the same as time {times_ms.index(start_ms) + 1}. Change or remove it.", 422)
        if start_ms <= now_ms:
            raise terms.refuse(f"{which} has passed. Choose a later one.", 422)
        if not terms.can_meet(start_ms, now_ms):
            raise terms.too_late(which, 422)
        if start_ms > now_ms + settings.fixture_ahead_s * 1000:
            ahead = duration(settings.fixture_ahead_s)
            raise terms.refuse(f"{which} is more than {ahead} ahead. Choose an earlier one.", 422)
    return replace(terms, times_ms=tuple(sorted(times_ms)))


def _kind(request: CreateChallengeRequest, otherwise: str) -> str:
    if request.rated and request.friendly:
        raise Refusal(422, "A match is either rated or a friendly. Leave out `rated` or `friendly`.")
    return "rated" if request.rated else "friendly" if request.friendly else otherwise


def _addressed(terms: Terms, to: str) -> Terms:
    is_player = PUBLIC_KEY.fullmatch(to)
    if terms.between_clans and (is_player or not to):
        raise terms.refuse("This match is between clans, so `to` must be a clan's id.", 422)
    if not terms.between_clans and not is_player:
        raise terms.refuse("`to` must be a player's id: 64 lower-case hex digits.", 422)
    return terms


def _either(choices: Collection[object]) -> str:
    return " or ".join(map(str, choices))
