"""The largest tournament that the league takes."""

import pytest

from tests.support.tournament_play import result
from tests.support.tournaments import current, open_tournament
from tests.support.waiting import eventually
from tests.system.test_audit import audit

ENTRIES, ROUNDS = 4_096, 3
ENTER_ALL = """
    INSERT INTO league_tournaments.entries
        (id, tournament_id, captain_id, player_ids, entered_ms, status, checked_in, late, played)
    SELECT key, $1, key, ARRAY[key], 0, 'entered', true, false, false
    FROM (SELECT encode(sha256(n::text::bytea), 'hex') FROM generate_series(1, $2::int) n) keys (key)"""
END_ALL_BUT = """
    UPDATE league_tournaments.games SET status = 'finished', result = '{"places": [1, 2]}'
    WHERE status = 'playing' AND pairing_id <> $1"""
ROW_VERSIONS = """
    SELECT 'pairing', id, xmin::text FROM league_tournaments.pairings
    UNION ALL SELECT 'game', pairing_id, xmin::text FROM league_tournaments.games"""


@pytest.mark.long
def test_a_swiss_of_4096_runs_to_its_end_and_a_result_rewrites_only_its_own_rows(fresh_league):
    league = fresh_league()
    tournament = open_tournament(league, directed=True, options={"rounds": ROUNDS})
    path = tournament["path"]
    league.sql(ENTER_ALL, tournament["id"], ENTRIES)
    league.admin.post(f"{path}/close")

    def enter(pairing):
        [game] = pairing["games"]
        league.admin.put(f"{path}/pairings/{pairing['id']}/games/1", **result(game, game["seeds"][0]))

    def first_of(number):
        return league.guest.get(f"{path}/pairings", round=number, page_size=2)["items"]

    for number in range(1, ROUNDS + 1):
        one, last = eventually(lambda number=number: first_of(number), f"round {number}", seconds=300)
        before = set(map(tuple, league.sql(ROW_VERSIONS)))
        enter(one)
        eventually(lambda number=number: first_of(number)[0]["status"] == "decided", "the step", seconds=300)
        rewritten = set(map(tuple, league.sql(ROW_VERSIONS))) - before
        assert sorted(row[:2] for row in rewritten) == [("game", one["id"]), ("pairing", one["id"])]
        league.sql(END_ALL_BUT, last["id"])
        enter(last)

    eventually(lambda: current(league, tournament)["status"] == "finished", "the end", seconds=300)
    rows = league.guest.get(f"{path}/standings")["overall"]["rows"]
    assert (len(rows), sum(row["figures"][0]["value"] for row in rows)) == (ENTRIES, ENTRIES // 2 * ROUNDS)

    league.settle()
    eventually(lambda: league.guest.get("/record/signed", tournament_id=tournament["id"])["items"][0]["relays"])
    done = audit(league, league.url)
    assert (done.returncode, "Finished: 1." in done.stdout, "in part" in done.stdout) == (0, True, False), done.stdout
