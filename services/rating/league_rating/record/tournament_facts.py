"""What tournaments report, as the record puts it. A tournament's entries are known by their seeds."""

from typing import Annotated, Literal

from msgspec import Meta

from league_rating.record.public import Amount, Hash, Id, PlayerId, Positive, Public, Word

Seeds = tuple[Positive, ...]
Places = tuple[Positive, ...]
OptionName = Annotated[str, Meta(pattern=r"^[a-z_]{1,40}\Z")]


class PrizeTable(Public, frozen=True):
    pot_sats: Amount = 0
    shares_percent: tuple[Amount, ...] = ()
    fixed_sats: tuple[Amount, ...] = ()


class EntryList(Public, frozen=True, tag="entry-list"):
    tournament_id: Id
    game: Word
    format: Word
    entrants: Literal["players", "lineups", "mixed"]
    team_size: Positive
    keys: Annotated[tuple[PlayerId, ...], Meta(min_length=2)]
    secret_hash: Hash
    options: dict[OptionName, bool | Amount | Word]
    prizes: PrizeTable = PrizeTable()
    late_entry: bool = False


class Draw(Public, frozen=True, tag="draw"):
    tournament_id: Id
    height: Positive
    block_hash: Hash
    block_header: Annotated[str, Meta(pattern=r"^[0-9a-f]{160}\Z")]
    order: tuple[PlayerId, ...]
    # Of mixed teams: those who had left since the close.
    left: tuple[PlayerId, ...] = ()


class Lot(Public, frozen=True):
    label: Id
    purpose: Literal["free-win", "coin-flip", "vote", "extra-copy"]
    choices: Annotated[tuple[Amount, ...], Meta(min_length=1)]
    chosen: Amount = 0
    round: Amount = 0
    entry: Amount = 0


class Lots(Public, frozen=True, tag="lots"):
    tournament_id: Id
    secret: Hash
    lots: tuple[Lot, ...] = ()


class Roster(Public, frozen=True):
    seed: Positive
    key: PlayerId
    player_ids: Annotated[tuple[PlayerId, ...], Meta(min_length=1)]


class Rosters(Public, frozen=True, tag="rosters"):
    tournament_id: Id
    rosters: tuple[Roster, ...]


class Spot(Public, frozen=True):
    id: Id
    stage: Literal["rounds", "group", "upper", "lower", "final", "third-place", "heat", "lobby", "board", "tiebreak"]
    round: Amount = 0
    column: Amount = 0
    row: Amount = 0
    group: Amount = 0
    phase: Amount = 0
    best_of: Amount = 0


class GameResult(Public, frozen=True):
    places: Places = ()
    absent: Seeds = ()
    score: tuple[Amount, ...] = ()
    race: tuple[int, ...] = ()
    times_ms: tuple[Amount, ...] = ()
    forfeited: Seeds = ()


class Game(Public, frozen=True):
    entries: Seeds
    result: GameResult | None = None
    carried: bool = False
    match_id: Id | None = None
    match_revision: Amount = 0


class Pairing(Public, frozen=True):
    spot: Spot
    entries: Seeds
    how: Literal["played", "bye", "free-win", "no-show", "decline", "walkover", "seed", "race", "lot"]
    places: Places = ()
    games: tuple[Game, ...] = ()
    stake: Amount = 0


class Pairings(Public, frozen=True, tag="pairings"):
    tournament_id: Id
    pairings: tuple[Pairing, ...]


class Departure(Public, frozen=True):
    entry: Positive
    why: Literal["withdrawn", "disqualified", "no-shows"]
    round: Amount = 0


class Latecomer(Public, frozen=True):
    entry: Positive
    round: Amount = 0


class FinalPlaces(Public, frozen=True, tag="places"):
    tournament_id: Id
    revision: Positive
    # By seed.
    places: Places
    disqualified: Seeds = ()
    departures: tuple[Departure, ...] = ()
    latecomers: tuple[Latecomer, ...] = ()
    prizes: PrizeTable = PrizeTable()


class Cancellation(Public, frozen=True, tag="cancellation"):
    tournament_id: Id


TournamentFact = EntryList | Draw | Lots | Rosters | Pairings | FinalPlaces | Cancellation
