"""What entries are told up to the draw."""

from collections.abc import Iterable
from typing import Any, Literal

from league_contracts.inbox_pb2 import Notice, NoticeRaised
from league_contracts.places_pb2 import EnteredForPrize
from league_runtime.transaction import Transaction
from league_tournaments.tournament import Entrant, Tournament

News = Literal["added", "removed", "moved", "check-in", "absent", "drawn", "reserve", "called-off"]


def tell(
    tx: Transaction[Any], tournament: Tournament, entrants: Iterable[Entrant], news: News | None, but: str = ""
) -> None:
    """Without news, it takes back what they were last told. Nobody hears of a draft."""
    if tournament.status == "draft":
        return
    notice = Notice(
        kind=f"tournament-{news}" if news else "",
        subject_id=tournament.id,
        game=tournament.terms.game,
        mode=tournament.terms.mode,
        due_ms=tournament.closes_ms if news == "check-in" else None,
        at_ms=tx.at.now_ms,
    )
    for player_id in sorted({person for each in entrants for person in each.people} - {but}):
        tx.emit(NoticeRaised(player_id=player_id, notice=notice, subject_name=tournament.name))


def entered_for_prize(tx: Transaction[Any], tournament: Tournament, entrants: Iterable[Entrant]) -> None:
    player_ids = [player_id for each in entrants for player_id in each.player_ids]
    if player_ids and tournament.terms.prizes.pot_sats and tournament.status != "draft":
        tx.emit(EnteredForPrize(tournament_id=tournament.id, player_ids=player_ids, at_ms=tx.at.now_ms))
