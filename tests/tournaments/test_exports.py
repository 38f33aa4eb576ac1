import csv
import io

import chess.pgn
import pytest

from league_contracts.tournament_play_pb2 import StandingsTable, TournamentPairing
from league_tournaments.exports import pgn, spreadsheet, tables
from league_tournaments.tournament import Entrant

FIELD = tables.Field(
    {
        1: Entrant("e1", "a", ("a",), 0),
        2: Entrant("e2", "b", ("b", "c"), 0),
        3: Entrant("e3", "d", ("d",), 0, clan_name="Orange Pill"),
    },
    {"a": "Ada", "b": "Bär", "c": "Cy", "d": "Di"},
)


def read(rows, **dialect):
    return list(csv.reader(io.StringIO(spreadsheet.lines(rows).decode(), newline=""), **dialect))


def games(**pairing):
    rows = read(
        tables.games(TournamentPairing(round=4, name="Final", **pairing), FIELD, "https://league.example/match")
    )
    return [{head: cell for head, cell in zip(tables.GAME_HEADS, row, strict=True) if cell} for row in rows]


@pytest.mark.parametrize("name", ["=1+1", "+1", "-A1", "@SUM(A1)", " =1", "\t=1", "\uff1d1", "a;=1", 'a;"=1', "a\n=1"])
@pytest.mark.parametrize("separator", ",;\t")
def test_a_name_never_becomes_a_formula(name, separator):
    cells = [cell.strip() for row in read([[1, name], [name, 1]], delimiter=separator) for cell in row]
    assert not any(cell.startswith(("=", "+", "-", "@", "\uff1d")) for cell in cells)


def test_other_text_and_numbers_stay_as_they_are():
    row = ['Jean-Luc "J", Bär', -1000.0, 1.5, 1234567.0, None]
    assert read([row]) == [['Jean-Luc "J", Bär', "-1000", "1.5", "1234567", ""]]


def test_each_game_is_a_row_but_a_carried_one():
    rows = games(
        sides=[{"seed": 2, "place": 2}, {"seed": 3, "place": 1}],
        decided_by="decline",
        games=[
            {"number": 1, "seeds": [2, 3], "status": "finished", "places": [1, 2], "carried": True},
            {"number": 2, "seeds": [3, 2], "status": "finished", "places": [2, 1], "score": [0, 2], "match_id": "m"},
            {"number": 3, "seeds": [2, 3], "status": "finished", "places": [1, 1]},
            {"number": 4, "seeds": [3, 2], "status": "finished", "places": [1, 2], "absent": [2]},
        ],
    )
    assert rows[0] == {
        "Round": "4",
        "Match": "Final",
        "Game": "2",
        "Outcome": "won",
        "Winner": "Bär & Cy",
        "First seed": "3",
        "First": "Orange Pill",
        "Second seed": "2",
        "Second": "Bär & Cy",
        "First's score": "0",
        "Second's score": "2",
        "Match won by": "Orange Pill",
        "Match decided by": "decline",
        "Link": "https://league.example/match/m",
    }
    assert [(row["Outcome"], row.get("Winner")) for row in rows[1:]] == [("drawn", None), ("no-show", "Orange Pill")]


def test_the_standings_name_the_seed_once_although_it_breaks_ties():
    columns = [{"id": "points", "name": "Points"}, {"id": "seed", "name": "Seed"}]
    table = StandingsTable(columns=columns, rows=[{"seed": 2, "place": 1, "figures": [{"value": 1.5}, {"value": 2}]}])
    heads, row = tables.standings(table, FIELD)
    assert (heads[:5], row[3:5]) == (("Place", "Seed", "Entry", "Points", "Status"), (1.5, "entered"))


def test_a_bye_is_a_row_without_a_game():
    (row,) = games(sides=[{"seed": 1, "place": 1}], decided_by="bye")
    assert (row["Outcome"], row["Match won by"], row["Match decided by"]) == ("no game", "Ada", "bye")
    assert "Second" not in row


def test_a_heat_has_a_row_for_each_entry_best_first():
    sides = [{"seed": 1, "place": 3}, {"seed": 2, "place": 1}, {"seed": 3, "place": 2}]
    heat = TournamentPairing(round=1, name="Lobby 1", sides=sides, games=[{"status": "finished", "absent": [1]}])
    assert [row[3:6] for row in read(tables.heat(heat, FIELD))] == [
        ["Bär & Cy", "finished", "1"],
        ["Orange Pill", "finished", "2"],
        ["Ada", "no-show", "3"],
    ]


@pytest.mark.parametrize(("places", "result"), [([2, 1], "0-1"), ([1, 1], "1/2-1/2"), ([], "*")])
def test_a_pgn_has_the_result_that_a_director_put_in_place_of_the_boards(places, result):
    played = '[White "1-0"]\n[Result "1-0"]\n[Termination "normal"]\n\n1. e4 1-0\n'
    assert pgn.with_result(played, [1, 2]) == played
    corrected = pgn.with_result(played, places)
    assert corrected.endswith(f"\n\n1. e4 {result}\n")
    tags = chess.pgn.read_headers(io.StringIO(corrected))
    assert dict(tags) == {"White": "1-0", "Result": result, "Termination": "adjudication"}
