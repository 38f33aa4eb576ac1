"""GSL: stages of four-player groups, each a small double elimination, and then a final."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import groupby

from league_tournaments.formats.overview import Column, Table
from league_tournaments.formats.play import Entry, Game, Play, Result, Setup, Spot
from league_tournaments.formats.ranking import ranked
from league_tournaments.formats.seeding import bracket_size, snake
from league_tournaments.formats.survival.bracket import NOBODY, BracketFormat, Feed, Filled, Node, linked, vacancies
from league_tournaments.formats.survival.ranking import Position
from league_tournaments.formats.survival.verdicts import Manner, won_by, won_games

COLUMNS = (
    (Column("stage", "Stage reached", "The final is the last stage."), -1),
    (Column("group-place", "Place in the group", "In the stage reached. Those still playing in it are ahead."), 1),
)
GROUP_COLUMNS = (
    Column("wins", "Won", "Matches won in this group, byes included. Two advance a player."),
    Column("losses", "Lost", "Matches lost in this group. Two put a player out."),
)
# By a match's column and row in its group: the place of whoever reaches it and gets no further.
PLACE_ASSURED = {(1, 1): 4, (1, 2): 4, (2, 1): 3, (2, 2): 4, (3, 1): 3}


def padded(entries: int) -> int:
    return max(4, bracket_size(entries))


class Gsl(BracketFormat):
    name = "GSL"
    manner = Manner(drawn="another-game", both_decline="higher-seed")

    def rounds(self, setup: Setup) -> int:
        return 3 * (padded(setup.entries).bit_length() - 2) + 1

    def nodes(self, play: Play) -> Sequence[Node]:
        options = play.setup.options
        return _nodes(play.setup.entries, options.gsl_decider_best_of, options.gsl_final_best_of)

    def carried(self, play: Play, spot: Spot, entries: Sequence[Entry]) -> tuple[Game, ...]:
        if spot.best_of == 1 or not play.setup.options.carry_over:
            return ()
        last_stage, lots = self.nodes(play)[-1].spot.phase - 1, {lot.label: lot for lot in play.lots}
        earlier = [
            Game(game.entries, Result(won_by(game.entries, best)), carried=True)
            for pairing in play.pairings
            if pairing.spot.phase == last_stage and set(pairing.entries) == set(entries)
            for game, best in won_games(pairing, lots)
        ]
        return tuple(earlier[: spot.best_of // 2])

    def position(self, play: Play) -> Position:
        picture, gone = self.picture(play), play.gone
        final = picture[-1]
        furthest = {entry: each for each in picture for entry in each.entries}
        figures: dict[Entry, tuple[int | None, ...]] = {}
        out = set(gone)
        for entry, each in furthest.items():
            place = None
            if final.outcome and final.outcome[0] == entry:
                place = 1
            elif each.outcome or entry in gone:
                place = 2 if each is final else PLACE_ASSURED[each.spot.column, each.spot.row]
                out.add(entry)
            figures[entry] = each.spot.phase, place
        by_group = groupby(sorted(picture[:-1], key=_group_of), _group_of)
        tables = (_group_table(list(matches), out, furthest) for _, matches in by_group)
        return Position(
            COLUMNS,
            figures,
            out,
            over=final.outcome is not None,
            groups=tuple(table for table in tables if table.rows),
            vacancies=vacancies(picture),
            rounds=final.spot.round,
        )


def _group_of(match: Filled) -> tuple[int, int]:
    return match.spot.phase, match.spot.group


def _group_table(matches: Sequence[Filled], out: set[Entry], furthest: dict[Entry, Filled]) -> Table:
    phase, group = _group_of(matches[0])
    wins = Counter(match.outcome[0] for match in matches if match.outcome)
    losses = Counter(entry for match in matches if match.outcome for entry in match.entries) - wins
    members = {entry for match in matches for entry in match.entries}
    ended_here = {entry for entry in members & out if furthest[entry].spot.phase == phase}
    table = ranked(GROUP_COLUMNS, {entry: (wins[entry], losses[entry]) for entry in members}, ended_here, ["losses"])
    return replace(table, group=group, phase=phase)


@lru_cache(maxsize=64)
def _nodes(entries: int, decider_best_of: int, final_best_of: int) -> tuple[Node, ...]:
    size = padded(entries)
    groups: list[Sequence[Entry | Feed]] = [
        [seed if seed <= entries else NOBODY for seed in seeds] for seeds in snake(range(1, size + 1), size // 4)
    ]
    nodes: list[Node] = []
    stages = size.bit_length() - 2
    for phase in range(1, stages + 1):
        best_of = decider_best_of if phase == stages else 1
        played = [_group(phase, number, members, best_of) for number, members in enumerate(groups, 1)]
        nodes += sorted((node for group in played for node in group), key=lambda node: node.spot.round)
        through = [(Feed(winners.spot.id), Feed(elimination.spot.id)) for _, _, winners, _, elimination in played]
        # The first group joins the last, and each group's winner opens against the other's runner-up.
        halves = zip(through[: len(through) // 2], reversed(through), strict=False)
        groups = [(one[0], other[0], one[1], other[1]) for one, other in halves]
    final = Spot("final", "final", 3 * stages + 1, "Final", phase=stages + 1, best_of=final_best_of)
    return linked([*nodes, Node(final, through[0])])


def _group(phase: int, group: int, members: Sequence[Entry | Feed], decider_best_of: int) -> list[Node]:
    prefix = f"stage-{phase}-group-{group}"

    def match(key: str, name: str, column: int, row: int, *sources: Entry | Feed, best_of: int = 1) -> Node:
        title, number = f"Stage {phase}, group {group}, {name}", 3 * (phase - 1) + column
        return Node(Spot(f"{prefix}-{key}", "group", number, title, column, row, group, phase, best_of), sources)

    def winner_of(key: str) -> Feed:
        return Feed(f"{prefix}-{key}")

    def loser_of(key: str) -> Feed:
        return Feed(f"{prefix}-{key}", winner=False)

    best_of = decider_best_of
    return [
        match("opening-1", "opening match 1", 1, 1, members[0], members[3]),
        match("opening-2", "opening match 2", 1, 2, members[1], members[2]),
        match("winners", "winners' match", 2, 1, winner_of("opening-1"), winner_of("opening-2")),
        match("losers", "losers' match", 2, 2, loser_of("opening-1"), loser_of("opening-2"), best_of=best_of),
        match("elimination", "elimination match", 3, 1, loser_of("winners"), winner_of("losers"), best_of=best_of),
    ]
