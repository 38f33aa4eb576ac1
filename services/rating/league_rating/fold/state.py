"""The rows that the books hold."""

from msgspec import Struct

from league_rating.record.entries import Change, Mined, Outcome, WhyCasual
from league_rating.record.public import Club, MatchKind, Side


class State(Struct, frozen=True, gc=False):
    pass


class Standing(State, frozen=True, array_like=True):
    rating: int
    wins: int = 0
    draws: int = 0
    losses: int = 0

    @property
    def results(self) -> int:
        return self.wins + self.draws + self.losses

    def after(self, change: Change) -> "Standing":
        step, score = -1 if change.reversal else 1, change.score
        return Standing(
            change.after,
            self.wins + step * (score == "win"),
            self.draws + step * (score == "draw"),
            self.losses + step * (score == "loss"),
        )


class Admitted(State, frozen=True):
    kind: MatchKind
    season: int
    why_casual: WhyCasual | None
    at_ms: int
    ratings: tuple[int, ...]
    # By player, and by lineup.
    clans: dict[str, str]
    # Of a rated free-for-all, by place.
    points: tuple[int, ...] = ()


class Held(State, frozen=True):
    """The revision in force of a match's result, and what a later one must take back."""

    revision: int
    entry_number: int
    sides: tuple[Side, ...]
    # The standings when it was first rated, from which every revision is.
    basis: tuple[Standing, ...]
    # Whether it counts towards the players' history for the race.
    long: bool
    # Whether the race was switched on when it ended, and whether both players had enough history then.
    raced: bool
    seasoned: bool
    # It stays with the match through later revisions if the review has voided it, or has been closed.
    block: Mined | None
    outcome: Outcome


class TeamBonus(State, frozen=True):
    """What the revision in force of a team match has earned."""

    revision: int
    season: int
    hashrates: dict[str, int]


class Career(State, frozen=True):
    joined_ms: int | None = None
    block_height: int = 0
    long_games: int = 0
    # Each with the time from which it holds, in order.
    clubs: tuple[tuple[int, Club], ...] = ()
    restricted: bool = False

    def club_at(self, at_ms: int) -> Club | None:
        for from_ms, club in reversed(self.clubs):
            if from_ms <= at_ms:
                return club
        return None


class Tally(State, frozen=True):
    count: int


class Block(State, frozen=True):
    match_id: str
    game: str
    mode: str
    group_id: str
    era: int
    winner_ids: tuple[str, ...]
    loser_ids: tuple[str, ...]
    reward_sats: int
    mined_ms: int
    entry_number: int
    voided_by: str | None = None


class RaceGame(State, frozen=True):
    season: int
    week: int
    finished_ms: int
    player_ids: tuple[str, str]
    clubs: tuple[Club, Club]
    points: tuple[int, int]
    doubled: bool
    capped: bool
    winner_id: str | None
    # How far the winner was rated below the loser.
    upset: int
    # The players whose restriction keeps it out of the race.
    dropped_for: tuple[str, ...]


class Rivalry(State, frozen=True):
    """When the games between two players that scored ended."""

    finished_ms: tuple[int, ...]


class Upset(State, frozen=True, array_like=True):
    at_ms: int
    match_id: str
    bonus: int
    # Whether the loser was enough of a favourite for it to count towards a flag.
    glaring: bool


class Losses(State, frozen=True):
    """A player's race losses to lower-rated rivals, in order, and the latest run of them that raises a flag."""

    upsets: tuple[Upset, ...] = ()
    flagged_ms: int | None = None
    flagged_for: tuple[str, ...] = ()


class Reward(State, frozen=True):
    club: Club
    games: int
    xp: int
    won: bool
