"""Compares the ladders that a league serves with those that its record adds up to."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import zip_longest

from league_cli.audit_findings import Disagreement
from league_gameplay.games import GAMES
from league_rating.entries import Ladder
from league_rating.fold import Books


@dataclass(frozen=True, slots=True)
class Row:
    player_id: str
    rating: int
    position: int
    results: int
    wins: int
    draws: int
    losses: int

    @property
    def order(self) -> tuple[int, str]:
        return self.rating, self.player_id

    def __str__(self) -> str:
        tally = f"+{self.wins} ={self.draws} -{self.losses} of {self.results}"
        return f"{self.player_id} in position {self.position} at {self.rating} ({tally})"


def ladders_to_check(books: Books) -> list[Ladder]:
    """Also those that should be empty."""
    offered = {Ladder(game=game.id, mode=mode) for game in GAMES.values() for mode in game.modes}
    return sorted(offered | {ladder for ladder, _ in books.standings}, key=lambda ladder: ladder.key)


def worst_first(books: Books, ladder: Ladder) -> list[Row]:
    held = [(holder, each) for (on, holder), each in books.standings.items() if on == ladder and each.results]
    ratings = sorted(each.rating for _, each in held)
    rows = [
        Row(holder, s.rating, 1 + len(ratings) - bisect_right(ratings, s.rating), s.results, s.wins, s.draws, s.losses)
        for holder, s in held
    ]
    return sorted(rows, key=lambda row: row.order)


def check_page(ladder: Ladder, due: Sequence[Row], served: Sequence[Row], is_last: bool) -> None:
    """`due` is all that the record puts after the page before, worst first."""
    expected = reversed(due if is_last else due[-len(served) :])
    for shown, right in zip_longest(served, expected):
        if shown != right:
            raise Disagreement(
                f"The {ladder.kind} {ladder.game} {ladder.mode} ladder shows {shown or 'nobody'}, "
                f"where the record gives {right or 'nobody'}."
            )
