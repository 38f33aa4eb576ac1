"""What a tournament is told of its match's result."""

from collections.abc import Sequence

from league_contracts.tournament_matches_pb2 import TournamentMatchEnded
from league_gameplay.games import GAMES
from league_gameplay.games.protocol import Setup
from league_gameplay.games.table_game import TableGame
from league_gameplay.matches.record import MatchRecord
from league_gameplay.refereed.contest import RULED


def ended_event(
    record: MatchRecord, now_ms: int, moves: Sequence[str] = (), score: Sequence[int] = ()
) -> TournamentMatchEnded:
    ruling = record.ruling if record.reason == RULED else None
    absent, forfeited = _absent(record), list[int]()
    if record.places and record.at_table and record.reason != RULED:
        absent, forfeited = missing_at_table(record.game, record.setup, moves)
    return TournamentMatchEnded(
        tournament_id=record.origin_id,
        match_id=record.id,
        revision=record.revision,
        places=record.places,
        absent=absent,
        forfeited=forfeited,
        score=score,
        race=race_counts(record.game, record.setup, moves),
        reason=record.reason or "",
        cause="play" if not ruling else "tournament" if ruling.of_tournament else "elsewhere",
        at_ms=now_ms,
    )


def _absent(record: MatchRecord) -> list[int]:
    if record.places:
        return [side for side, place in enumerate(record.places) if record.forfeit and place > 1]
    return [] if record.reason == RULED else list(range(len(record.sides)))


def missing_at_table(game_id: str, setup: Setup, moves: Sequence[str]) -> tuple[list[int], list[int]]:
    """The sides that did not come, and those that played and then forfeited. Other games have neither."""
    if not isinstance(game := GAMES.get(game_id), TableGame):
        return [], []
    position = game.replay(setup, moves)
    absent = game.no_shows(position)
    return absent, [side for side, taken in enumerate(game.takings(position)) if taken.forfeit and side not in absent]


def race_counts(game_id: str, setup: Setup, moves: Sequence[str]) -> tuple[int, ...]:
    """Of Blockli's final position, in hundredths. Other games have none."""
    if game_id != "blockli":
        return ()
    game = GAMES[game_id]
    return tuple(round(count * 100) for count in game.view(game.replay(setup, moves), None)["race"])
