"""Which results count as having played with somebody."""

from league_accounts.trust.meetings import meetings_in
from league_contracts.common_pb2 import Side
from league_contracts.gameplay_pb2 import MatchResult


def played_out(forfeiters="", **terms):
    sides = [Side(player_ids=[name], forfeit=name in forfeiters) for name in "abc"]
    meetings = meetings_in(MatchResult(kind="casual", sides=sides, **terms))
    return {one + other for one, other, forfeit in meetings if not forfeit}


def test_a_forfeit_at_a_table_spoils_only_the_meetings_of_whoever_left():
    assert len(played_out()) == 6
    assert played_out("a") == {"bc", "cb"}
    assert played_out("ab", forfeit=True) == played_out(forfeit=True) == set()
