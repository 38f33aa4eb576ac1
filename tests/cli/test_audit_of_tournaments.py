"""The ends that only a tournament's matches can have."""

import pytest
from msgspec.structs import replace

from league_cli.audit.findings import Disagreement
from tests.cli.test_audit_of_reports import check, reported
from tests.rating.records import ANN, BOB, CAT, DAN, result

MIXED = {"white": (None, ANN, CAT), "black": (None, BOB, DAN)}


@pytest.mark.parametrize(
    "ended",
    [
        result("m", "1-0", reason="no-show", forfeit=True, moves=("e2e4",)),
        result("m", "void", reason="no-show", moves=()),
        result("m", "0-1", reason="declined", forfeit=True, moves=()),
        result("m", "0-1", moves=()),
        result("m", "1-0", reason="ruling"),
        result("m", "1-0", reason="timeout", game="morris", moves=("a1",)),
        reported(**MIXED),
        reported("1/2-1/2"),
        reported(reason="declined", forfeit=True),
        reported(setup={"best_of": 9}),
    ],
)
def test_they_agree_in_a_tournament_and_nowhere_else(ended):
    check(replace(ended, origin="tournament"))
    with pytest.raises(Disagreement):
        check(ended)


@pytest.mark.parametrize(
    "ended",
    [
        result("m", "aborted", reason="no-first-move", moves=()),
        result("m", "aborted", moves=()),
        result("m", "0-1", reason="declined", forfeit=True, moves=("e2e4",)),
        result("m", "1-0", reason="timeout", moves=("e2e4",)),
        reported("1/2-1/2", "unanswered"),
        reported(reason="declined"),
        reported(**MIXED, mode="3v3"),
    ],
)
def test_others_are_impossible_there_too(ended):
    with pytest.raises(Disagreement):
        check(replace(ended, origin="tournament"))
