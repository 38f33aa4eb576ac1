import csv
import hashlib
import io
import secrets

import chess.pgn

from tests.support.player import play, seats
from tests.support.tournaments import draft_tournament, drawn_tournament, open_tournament

FILES = ("standings.csv", "results.csv", "results.json", "games.pgn")


def download(viewer, tournament, name):
    response = viewer.request("GET", f"{tournament['path']}/{name}")
    assert response.status_code == 200, response.text
    assert response.headers["content-disposition"].startswith("attachment")
    return response


def rows(league, tournament, name):
    return list(csv.DictReader(io.StringIO(download(league.guest, tournament, name).content.decode("utf-8-sig"))))


def win_open_game(league, tournament, winner, loser):
    league.settle()
    (pairing,) = [each for each in league.guest.items(f"{tournament['path']}/pairings") if each["status"] == "open"]
    match = league.guest.get(f"/matches/{pairing['games'][0]['match_id']}")
    play(match, seats(match, winner, loser), ["e2e4", "e7e5"])
    loser.resign(match)
    league.settle()


def test_a_chess_tournament_downloads_as_csv_json_and_pgn(league):
    tournament, (first, second, third) = drawn_tournament(league, 3, format="single-elimination", name='The "Open"')
    names = [f"{start}{secrets.token_hex(3)}" for start in ("Bär ", "=1+", "Cy ")]
    for player, name in zip((first, second, third), names, strict=True):
        player.patch("/me", name=name)
    win_open_game(league, tournament, second, third)
    running = download(league.guest, tournament, "results.json").json()
    assert (running["draw"]["secret"], running["standings"]["final"]) == (None, False)
    assert download(league.guest, tournament, "games.pgn").text.count("[Event ") == 1
    win_open_game(league, tournament, second, first)

    standings = [(row["Place"], row["Entry"], row["Public keys"]) for row in rows(league, tournament, "standings.csv")]
    assert standings == [("1", f"'{names[1]}", second.id), ("2", names[0], first.id), ("3", names[2], third.id)]
    results = [(row["Round"], row["Outcome"], row["Match won by"]) for row in rows(league, tournament, "results.csv")]
    assert results == [("1", "no game", names[0]), ("1", "won", f"'{names[1]}"), ("2", "won", f"'{names[1]}")]

    whole = download(league.guest, tournament, "results.json").json()
    assert whole["tournament"] == league.guest.get(tournament["path"])
    assert whole["pairings"] == league.guest.items(f"{tournament['path']}/pairings")
    assert whole["standings"] == league.guest.get(f"{tournament['path']}/standings")
    assert [entry["place"] for entry in whole["entries"]] == [2, 1, 3]
    assert {"id": second.id, "name": names[1]} in whole["players"]
    assert hashlib.sha256(whole["draw"]["secret"].encode()).hexdigest() == running["draw"]["secret_hash"]

    file = io.StringIO(download(league.guest, tournament, "games.pgn").text)
    games = list(iter(lambda: chess.pgn.read_game(file), None))
    assert [(game.headers["Round"], game.end().ply()) for game in games] == [("1", 2), ("2", 2)]
    assert {games[1].headers["White"], games[1].headers["Black"]} == set(names[:2])
    final = download(league.guest, tournament, "games.pgn?round=2").text
    assert (final.count("[Event "), final.splitlines()[0]) == (1, r'[Event "The \"Open\""]')


def test_files_are_empty_before_the_draw_and_hidden_while_it_is_a_draft(league):
    draft = draft_tournament(league)
    assert {league.guest.refused("GET", f"{draft['path']}/{name}")["status"] for name in FILES} == {404}
    assert download(league.admin, draft, "games.pgn").text == ""

    tournament = open_tournament(league, game="fc27", mode="1v1")
    assert rows(league, tournament, "standings.csv") == rows(league, tournament, "results.csv") == []
    whole = download(league.guest, tournament, "results.json").json()
    assert (whole["draw"], whole["pairings"]) == (None, [])
    assert "Only a chess" in league.guest.refused("GET", f"{tournament['path']}/games.pgn")["detail"]
