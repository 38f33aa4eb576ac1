import hashlib
import json

import pytest
from msgspec import ValidationError

from league_contracts.common_pb2 import Origin, Side
from league_contracts.gameplay_pb2 import MatchResult
from league_rating.record import chain, translating
from league_rating.record.entries import Outcome
from tests.rating.records import ANN, BOB, RULEBOOK, record_of, result


def event(**fields):
    sides = [Side(player_ids=[ANN], place=1), Side(player_ids=[BOB], place=2)]
    usual = {"match_id": "m", "revision": 1, "game": "chess", "mode": "blitz", "kind": "casual", "status": "finished"}
    return MatchResult(**usual | {"sides": sides, "reason": "resignation"} | fields)


def test_the_written_form_of_an_entry_is_fixed():
    assert record_of()[0].body == (
        '{"fact":{"k":32,"provisional_k":40,"provisional_results":5,"scale":400,"start":1000,"type":"elo-settings"},'
        '"number":1,"occurred_ms":5000,"outcome":{},"recorded_ms":5000,"rules":1}'
    )


def test_an_outsider_can_check_the_chain_with_json_and_sha256_alone():
    previous = "0" * 64
    for number, link in enumerate(record_of(result("a"), result("a", "void", revision=2)), 1):
        assert (link.number, link.previous_hash) == (number, previous)
        assert link.body == json.dumps(json.loads(link.body), sort_keys=True, separators=(",", ":"))
        previous = hashlib.sha256(f"{previous}{link.body}".encode()).hexdigest()
        assert link.hash == previous


def test_the_recorded_time_never_goes_back():
    head, entry, _ = chain.extend(chain.Head(recorded_ms=900), RULEBOOK, Outcome(), occurred_ms=100, now_ms=200)
    assert (entry.occurred_ms, entry.recorded_ms, head.recorded_ms) == (100, 900, 900)


def test_a_result_carries_its_moves_and_setup_but_not_the_invite_it_came_from():
    fact = translating.result(
        event(moves=["e2e4"], setup='{"fen": "x"}', origin=Origin(kind="invite", id="private-link"))
    )
    assert (fact.moves, fact.setup) == (("e2e4",), {"fen": "x"})
    assert "private-link" not in chain.canonical(fact)


@pytest.mark.parametrize(
    "fields",
    [
        {"reason": "Bob was rude"},
        {"reason": "timeout\n"},
        {"moves": ["e4", ""]},
        {"moves": ["e4\n"]},
        {"moves": ["é"]},
        {"moves": ["x" * 101]},
        {"revision": 0},
        {"status": "playing"},
        {"sides": [Side(player_ids=["Ann"])] * 2},
    ],
)
def test_free_text_and_nonsense_cannot_enter_the_record(fields):
    with pytest.raises(ValidationError):
        translating.result(event(**fields))
