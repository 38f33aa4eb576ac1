"""Which games, modes and formats suit each other."""

from dataclasses import dataclass, replace
from typing import Literal

from league_contracts.ladder_table import BOARD_GAMES, LADDERS, TABLE_GAMES
from league_contracts.room_games import ROOM_GAMES
from league_contracts.score_weeks import SCORE_GAMES
from league_tournaments.formats.classic.limits import LOBBY_GAME, MOST_AT_TABLE
from league_tournaments.tournament import Terms

Kind = Literal["refereed", "room", "lobby", "score"]
CORRESPONDENCE_MODES = ("daily", "correspondence")
MAX_REPORTED_HEAT = 16
MAX_LOBBY = 8


@dataclass(frozen=True, slots=True)
class FormatKind:
    id: str
    name: str
    summary: str
    max_entries: int
    # The fields of `Options` that its organiser chooses.
    options: tuple[str, ...] = ()
    survival: bool = False
    takes_late_entries: bool = False


@dataclass(frozen=True, slots=True)
class Mode:
    id: str
    name: str
    players_a_side: int = 1

    @property
    def live(self) -> bool:
        return self.id not in CORRESPONDENCE_MODES


@dataclass(frozen=True, slots=True)
class GameKind:
    id: str
    name: str
    kind: Kind
    formats: tuple[str, ...]
    # None in lobbies and score games, whose mode is empty.
    modes: tuple[Mode, ...] = ()
    best_of: tuple[int, ...] = ()
    max_heat_size: int = 0


def _survival(format_id: str, name: str, summary: str, max_entries: int, *options: str) -> FormatKind:
    return FormatKind(format_id, name, summary, max_entries, options, survival=True)


_BLOCKLI_GROUPS = ("blockli_games", "blockli_separate")
FORMATS = {
    each.id: each
    for each in (
        FormatKind(
            "swiss",
            "Swiss",
            "Everyone plays every round, against someone with the same score. Nobody is knocked out.",
            4096,
            ("rounds",),
            takes_late_entries=True,
        ),
        FormatKind("round-robin", "Round robin", "Everyone meets everyone.", 64, ("cycles", *_BLOCKLI_GROUPS)),
        FormatKind(
            "two-stage",
            "Groups and playoff",
            "Everyone meets everyone in small groups, whose best go on to a knockout.",
            512,
            (
                "group_size",
                "group_advance",
                "playoff",
                "third_place",
                "final_reset",
                *_BLOCKLI_GROUPS,
                "blockli_decider",
            ),
        ),
        FormatKind(
            "single-elimination",
            "Single elimination",
            "A knockout: one loss and you are out.",
            1024,
            ("third_place", "blockli_decider"),
            takes_late_entries=True,
        ),
        FormatKind(
            "double-elimination",
            "Double elimination",
            "A first loss drops you into the lower bracket, and a second puts you out.",
            512,
            ("final_reset", "blockli_decider"),
            takes_late_entries=True,
        ),
        FormatKind(
            "free-for-all",
            "Free-for-all",
            "Several play at once. The best of each heat go on until one heat is left.",
            1024,
            ("heat_size", "heat_advance"),
        ),
        FormatKind(
            "leaderboard", "Leaderboard", "Play as often as you like. Your best time in the window counts.", 4096
        ),
        _survival(
            "survival", "Survival", "Each loss costs a life. The last one left wins.", 256, "lives", "round_limit"
        ),
        _survival(
            "chips",
            "Chips",
            "Each game is played for a stake of chips. The last one with chips wins.",
            256,
            "chips",
            "round_limit",
        ),
        _survival(
            "streak",
            "Streak",
            "Losses in a row put you out, and any win wipes the slate.",
            256,
            "streak_limit",
            "round_limit",
        ),
        _survival("clones", "Clones", "A knockout in which everyone has several copies in the bracket.", 64, "slots"),
        _survival(
            "gsl",
            "GSL groups",
            "Groups of four, in which two wins advance and two losses put you out, until two are left for the final.",
            256,
            "carry_over",
        ),
        _survival(
            "parallel-survival",
            "Parallel survival",
            "As survival, but each round you play as many games at once as you have lives.",
            128,
            "lives",
            "round_limit",
        ),
    )
}
PAIRED_FORMATS = tuple(each for each in FORMATS if each not in ("free-for-all", "leaderboard"))


def _paired(game: str, kind: Kind, best_of: tuple[int, ...] = ()) -> GameKind:
    ladders = [ladder for ladder in LADDERS.values() if ladder.game == game]
    modes = tuple(Mode(ladder.mode, ladder.mode_name, ladder.players_a_side) for ladder in ladders)
    return GameKind(game, ladders[0].game_name, kind, PAIRED_FORMATS, modes, best_of)


GAMES = {
    each.id: each
    for each in (
        *(_paired(game, "refereed") for game in dict.fromkeys(game for game, _ in LADDERS) if game in BOARD_GAMES),
        *(
            replace(_paired(game, "refereed"), formats=("free-for-all",), max_heat_size=MOST_AT_TABLE)
            for game in sorted(TABLE_GAMES)
        ),
        *(_paired(game.id, "room", game.best_of) for game in ROOM_GAMES.values() if game.id != LOBBY_GAME),
        GameKind(LOBBY_GAME, ROOM_GAMES[LOBBY_GAME].name, "lobby", ("free-for-all",), max_heat_size=MAX_LOBBY),
        *(
            GameKind(game, name, "score", ("leaderboard", "free-for-all"), max_heat_size=MAX_REPORTED_HEAT)
            for game, name in SCORE_GAMES.items()
        ),
    )
}


def kind_of(game: str) -> Kind:
    return GAMES[game].kind


def is_live(mode: str) -> bool:
    return mode not in CORRESPONDENCE_MODES


def players_a_side(game: str, mode: str) -> int:
    return next((each.players_a_side for each in GAMES[game].modes if each.id == mode), 1)


def is_one_day(terms: Terms) -> bool:
    return is_live(terms.mode) and not terms.round_interval_ms


def team_size(terms: Terms) -> int:
    """How many of those who sign up make one entry in the draw."""
    return players_a_side(terms.game, terms.mode) if terms.entrants == "mixed" else 1
