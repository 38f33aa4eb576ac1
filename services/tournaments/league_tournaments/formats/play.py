"""A tournament from its draw on: all that has been issued, and how it went."""

from dataclasses import dataclass, replace
from typing import Literal, Self

from league_tournaments.formats.options import Options

# An entry is known by its seed, from 1. Latecomers follow those who were drawn.
Entry = int


@dataclass(frozen=True, slots=True)
class Setup:
    format: str
    game: str
    # How many were drawn.
    entries: int
    options: Options
    # `<block hash>:<secret>`.
    lot_seed: str
    # Sats for each place from the first, which decide whether a tie is played off.
    prizes: tuple[int, ...] = ()
    # A round opens only when the one before is complete. Otherwise a pairing is due as soon as it can be.
    lockstep: bool = False


@dataclass(frozen=True, slots=True)
class Result:
    # For each of the game's entries, from 1. Equal places are a draw or a vote to end. Empty if nobody won.
    places: tuple[int, ...]
    # Those who did not appear, or declined. A void or unreported game has all of them.
    absent: tuple[Entry, ...] = ()
    # Of a series: the games that each entry won.
    score: tuple[int, ...] = ()
    # Of Blockli: each entry's race count in the final position. The lower is ahead.
    race: tuple[int, ...] = ()
    # Of a leaderboard: each entry's best time, 0 for none.
    times_ms: tuple[int, ...] = ()
    # Of a heat at a table: those who played, and then forfeited. They keep their place, but do not advance.
    forfeited: tuple[Entry, ...] = ()


@dataclass(frozen=True, slots=True)
class Game:
    """One match in gameplay: a refereed game or a whole series. Or one heat, lobby or board."""

    # First mover first.
    entries: tuple[Entry, ...]
    result: Result | None = None
    # It was played in an earlier pairing, and counts here too.
    carried: bool = False


@dataclass(frozen=True, slots=True)
class Verdict:
    # For each of the pairing's entries, as in `Result`.
    places: tuple[int, ...]
    # `walkover` is against an entry that has left. `seed` and `race` break a tie or an absence of both.
    how: Literal["played", "bye", "free-win", "no-show", "decline", "walkover", "seed", "race", "lot"]


@dataclass(frozen=True, slots=True)
class Spot:
    """Where a pairing stands in the picture of the tournament."""

    # The same for the same spot, whoever fills it. Lower-case letters, digits and hyphens.
    id: str
    stage: Literal["rounds", "group", "upper", "lower", "final", "third-place", "heat", "lobby", "board", "tiebreak"]
    # Across the whole tournament, from 1. Pairings of one round can be played at the same time.
    round: int
    # As people say it: "Semi-final 2".
    name: str
    # Within the stage, from 1: a bracket's column and the place in it, or a group's round. 0 where there is no group.
    column: int = 1
    row: int = 1
    group: int = 0
    # Of GSL, whose stages each consist of groups.
    phase: int = 1
    best_of: int = 1
    # The spots to which its winner and loser go.
    winner_to: str = ""
    loser_to: str = ""


@dataclass(frozen=True, slots=True)
class Pairing:
    """Once issued it is never computed again. A game without a result in a pairing with a verdict is called off."""

    spot: Spot
    # One for a bye or free win.
    entries: tuple[Entry, ...]
    games: tuple[Game, ...] = ()
    verdict: Verdict | None = None
    # In chips.
    stake: int = 0


@dataclass(frozen=True, slots=True)
class Lot:
    """What chance decided. `lots.draw` of the label and the number of choices gives `chosen`."""

    label: str
    purpose: Literal["free-win", "coin-flip", "vote", "extra-copy"]
    round: int
    # What there was to choose from: entries, or for a coin flip the stack afterwards.
    choices: tuple[int, ...]
    chosen: int
    # Whose coin it was.
    entry: Entry = 0

    def is_vote_in(self, pairing: Pairing) -> bool:
        return self.label.startswith(f"vote:{pairing.spot.id}:")


@dataclass(frozen=True, slots=True)
class Departure:
    entry: Entry
    why: Literal["withdrawn", "disqualified", "no-shows"]
    # The latest round that had been issued.
    round: int


@dataclass(frozen=True, slots=True)
class Latecomer:
    entry: Entry
    # The first in which it can be paired.
    round: int


@dataclass(frozen=True, slots=True)
class Play:
    setup: Setup
    # Each in the order of issue.
    pairings: tuple[Pairing, ...] = ()
    lots: tuple[Lot, ...] = ()
    departures: tuple[Departure, ...] = ()
    latecomers: tuple[Latecomer, ...] = ()

    @property
    def entries(self) -> range:
        return range(1, self.setup.entries + len(self.latecomers) + 1)

    @property
    def round(self) -> int:
        return max((pairing.spot.round for pairing in self.pairings), default=0)

    @property
    def gone(self) -> set[Entry]:
        """Those who have withdrawn or been disqualified."""
        return {departure.entry for departure in self.departures}

    @property
    def all_decided(self) -> bool:
        """Of the pairings so far."""
        return all(pairing.verdict for pairing in self.pairings)

    def with_pairing(self, changed: Pairing) -> Self:
        return replace(self, pairings=tuple(changed if p.spot.id == changed.spot.id else p for p in self.pairings))
