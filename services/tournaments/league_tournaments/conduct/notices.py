"""What players and directors are told of a tournament in play."""

from collections.abc import Iterable, Sequence
from typing import Any

from league_contracts.inbox_pb2 import Notice, NoticeRaised
from league_runtime.transaction import Transaction
from league_tournaments.conduct import games
from league_tournaments.conduct.game import StoredGame
from league_tournaments.tournament import Tournament


def tell(
    tx: Transaction[Any],
    tournament: Tournament,
    player_ids: Iterable[str],
    kind: str,
    subject_id: str = "",
    **more: Any,
) -> None:
    """Without a kind, it takes back what they were told."""
    notice = Notice(
        kind=kind,
        subject_id=subject_id or tournament.id,
        game=tournament.terms.game,
        mode=tournament.terms.mode,
        at_ms=tx.at.now_ms,
        **more,
    )
    for player_id in sorted(player_ids):
        tx.emit(NoticeRaised(player_id=player_id, notice=notice, subject_name=tournament.name))


async def tell_of_games(tx: Transaction[Any], tournament: Tournament, of: Sequence[StoredGame], kind: str) -> None:
    entrants = await games.entrants(tx, tournament.id, (seed for game in of for seed in game.seeds))
    for game in of:
        for seed in game.seeds:
            opponent_id = None if game.is_crowded else entrants[sum(game.seeds) - seed].captain_id
            due_ms = game.start_ms if (game.start_ms or 0) > tx.at.now_ms else None
            if entrants[seed].status == "entered":
                tell(tx, tournament, games.people([entrants[seed]]), kind, player_id=opponent_id, due_ms=due_ms)


async def hint(tx: Transaction[Any], tournament_id: str, of: Iterable[StoredGame]) -> None:
    """Refreshes the tournament's pages, and the next match of those who play these games."""
    tx.hint(f"tournament:{tournament_id}", "play")
    for player_id in await games.parties(tx, tournament_id, of):
        tx.hint(f"me:{player_id}", "tournaments")
