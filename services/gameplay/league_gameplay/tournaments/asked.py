"""Reads a tournament's request for a match, and refuses one that cannot be played."""

from dataclasses import replace

from league_contracts.common_pb2 import Origin, Side
from league_contracts.gameplay_pb2 import StartMatchRequest
from league_contracts.room_games import ROOM_GAMES
from league_contracts.tournament_matches_pb2 import StartTournamentMatchRequest, TournamentSide
from league_gameplay.matches.record import TOURNAMENT
from league_gameplay.rooms.machine.room import Party, Room
from league_gameplay.rooms.machine.terms import Terms, cup_terms, series_terms, tournament_terms
from league_gameplay.rooms.settings import RoomSettings
from league_runtime.instant import Instant
from league_runtime.refusal import Refusal
from league_runtime.units import DAY_MS

MAX_BEST_OF = 9
MAX_WAIT_MS = 366 * DAY_MS


def check_wait(name: str, ms: int, least_ms: int = 1) -> int:
    if not least_ms <= ms <= MAX_WAIT_MS:
        raise Refusal(422, f"`{name}` must be from {least_ms} to {MAX_WAIT_MS}.")
    return ms


def game_of(request: StartTournamentMatchRequest) -> StartMatchRequest:
    return StartMatchRequest(
        id=request.id,
        game=request.game,
        mode=request.mode,
        kind=_kind(request),
        sides=[Side(player_ids=side.player_ids) for side in request.sides],
        origin=Origin(kind=TOURNAMENT, id=request.tournament_id),
        keep_order=True,
    )


def room_of(request: StartTournamentMatchRequest, lot: int, at: Instant, settings: RoomSettings) -> Room:
    """`lot` picks the host in a cup."""
    if not (size := ROOM_GAMES[request.game].players_a_side.get(request.mode)):
        raise Refusal(422, f"No game “{request.game}” with a mode “{request.mode}” is played in a match room.")
    players = [player for side in request.sides for player in side.player_ids]
    if [len(side.player_ids) >= size for side in request.sides] != [True, True] or len(set(players)) < len(players):
        raise Refusal(422, f"A {request.mode} takes two sides of at least {size}, and nobody can be on both.")
    if any(len(side.player_ids) > size and (size == 1 or not side.lineup_id) for side in request.sides):
        raise Refusal(422, "Only a clan's lineup can have substitutes.")
    return Room(
        id=request.id,
        game=request.game,
        mode=request.mode,
        kind=_kind(request),
        origin_id=request.tournament_id,
        terms=_terms(request, settings),
        parties=tuple(_party(side, size) for side in request.sides),
        host=lot if request.cup else 0,
        booked=at,
        # A room that is asked for late is postponed rather than missed.
        start_ms=max(request.start_ms, at.now_ms),
        seat_id=request.seat_id,
    )


def _kind(request: StartTournamentMatchRequest) -> str:
    return "casual" if request.cup else TOURNAMENT


def _terms(request: StartTournamentMatchRequest, settings: RoomSettings) -> Terms:
    if request.cup:
        return cup_terms(request.game, tuple(request.reminders_ms), settings)
    if request.best_of not in range(1, MAX_BEST_OF + 1, 2):
        raise Refusal(422, f"`best_of` must be odd, from 1 to {MAX_BEST_OF}.")
    waits = (check_wait(name, getattr(request, name)) for name in ("no_show_ms", "report_ms", "answer_ms"))
    terms = tournament_terms(series_terms(request.game, request.best_of, settings), *waits)
    return replace(terms, survival=request.survival, reminders_ms=tuple(request.reminders_ms))


def _party(side: TournamentSide, size: int) -> Party:
    players = tuple(side.player_ids)
    captains = tuple(side.captain_ids) or players[:1]
    if size == 1:
        return Party(players, captains)
    return Party(players[:size], captains, side.lineup_id or None, side.clan_id or None, players)
