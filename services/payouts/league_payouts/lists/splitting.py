"""From a prize table and final places to what each player wins."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby

from league_contracts.places_pb2 import PlacedEntry, PrizeTable


@dataclass(frozen=True, slots=True)
class Award:
    player_id: str
    place: int
    sats: int


def prizes_of(table: PrizeTable) -> list[int]:
    """In sats, from the first place on."""
    return list(table.fixed_sats) or [table.pot_sats * share // 100 for share in table.shares_percent]


def split(prizes: Sequence[int], entries: Iterable[PlacedEntry]) -> list[Award]:
    """One award a player, best place first. What nobody wins stays in the pot: nobody moves up for it."""
    awards: dict[str, Award] = {}
    taken = 0
    for place, group in groupby(sorted(entries, key=lambda entry: entry.place), lambda entry: entry.place):
        tied = list(group)
        # However the places are numbered, no prize is given out twice.
        first = max(taken, place - 1)
        taken = first + len(tied)
        entry_sats = sum(prizes[first:taken]) // len(tied)
        for entry in tied:
            if entry.played and not entry.disqualified:
                for player_id in entry.player_ids:
                    held = awards.get(player_id, Award(player_id, place, 0))
                    awards[player_id] = Award(player_id, held.place, held.sats + entry_sats // len(entry.player_ids))
    return [award for award in awards.values() if award.sats]
