"""`league audit` against a running league."""

import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor

import asyncpg
import pytest

from tests.support.player import FOOLS_MATE, play


def audit(league, *arguments):
    command = [*league.command, "audit", *map(str, arguments)]
    return subprocess.run(command, env=league.environment, capture_output=True, text=True, timeout=300)


def play_to_mate(league):
    match, players = league.start_game()
    play(match, players, FOOLS_MATE)
    return match, players


def test_a_league_agrees_with_its_record_while_games_keep_ending(league, tmp_path):
    corrected, _ = play_to_mate(league)
    league.admin.post(f"/admin/matches/{corrected['id']}/correct", result="1/2-1/2")
    league.settle()
    saved, done = tmp_path / "record.jsonl", threading.Event()

    def keep_playing():
        while not done.is_set():
            play_to_mate(league)

    with ThreadPoolExecutor(1) as thread:
        games = thread.submit(keep_playing)
        try:
            live = audit(league, league.url, "--save", saved)
        finally:
            done.set()
        games.result()
    assert live.returncode == 0, live.stdout + live.stderr
    assert "and so does all that the league serves" in live.stdout
    assert corrected["id"] in saved.read_text()
    assert audit(league, saved).returncode == 0

    saved.write_text(saved.read_text().replace(corrected["id"], "another"))
    tampered = audit(league, saved)
    assert (tampered.returncode, "its hash is not that of its body" in tampered.stdout) == (1, True)


def test_a_rating_changed_in_the_database_is_found(league):
    _, (_, winner) = play_to_mate(league)
    league.settle()
    add_wins = "UPDATE league_rating.standings SET wins = wins + $2 WHERE holder_id = $1"
    league.sql(add_wins, winner.id, 1)
    try:
        found = audit(league, league.url)
    finally:
        league.sql(add_wins, winner.id, -1)
    assert found.returncode == 1
    assert f"chess blitz ladder shows {winner.id}" in found.stdout


def test_the_database_refuses_to_rewrite_the_record(league):
    with pytest.raises(asyncpg.RaiseError, match="only ever appended"):
        league.sql("UPDATE league_rating.record SET body = body WHERE number = 1")
