import pytest

from league_cli.audit.findings import Disagreement
from league_cli.audit.record import Auditor
from league_rating.record.facts import Admission, OwnRuling
from tests.cli.test_audit import audit  # noqa: F401
from tests.rating.records import ANN, BOB, CAT, DAN, player, record_of, result

REDS, BLUES = ("reds", ANN, CAT), ("blues", BOB, DAN)


def reported(outcome="1-0", reason="agreement", match_id="m", **fields):
    usual = {"game": "rocket-league", "mode": "2v2", "white": REDS, "black": BLUES, "setup": {"best_of": 3}}
    return result(match_id, outcome, reason=reason, **usual | {"moves": ()} | fields)


def check(*facts):
    auditor = Auditor()
    for link in record_of(*facts):
        auditor.check(link)
    return auditor


@pytest.mark.parametrize(
    "results",
    [
        [reported()],
        [reported(reason="unanswered", mode="1v1", white=ANN, black=BOB, setup={"best_of": 1})],
        [reported(reason="no-show", forfeit=True, black=("blues",))],
        [reported("void", "no-show", kind="rated")],
        [reported("void", "unreported"), reported("0-1", "ruling", revision=2, forfeit=True)],
        [reported("aborted", "cancelled", kind="rated")],
        [reported("1-0", "ruling"), reported("0-1", revision=2), reported("void", "ruling", revision=3)],
    ],
)
def test_each_end_of_a_room_agrees(results):
    assert check(*results).reported == {"m"}


@pytest.mark.parametrize(
    ("results", "finding"),
    [
        ([reported(moves=("e2e4",))], "it has moves"),
        ([reported(setup={"best_of": 4})], "not a length"),
        ([reported(mode="4v4")], "has no mode 4v4"),
        ([reported(mode="1v1")], "each side of a 1v1 is one player"),
        ([reported(mode="3v3")], "at least 3 players"),
        ([reported("1/2-1/2")], "a winner and a loser"),
        ([reported(reason="no-show")], "cannot be finished by no-show"),
        ([reported(forfeit=True)], "cannot be forfeited by agreement"),
        ([reported("void", "cancelled")], "cannot be void by cancelled"),
        ([reported(reason="checkmate")], "cannot be finished by checkmate"),
        ([reported(), reported("0-1", "unanswered", revision=2)], "only a ruling or an agreement"),
        ([reported(), reported("void", "ruling", revision=2, white=(*REDS, player(5)))], "earlier revision"),
    ],
)
def test_an_impossible_report_is_named(results, finding):
    with pytest.raises(Disagreement, match=finding):
        check(*results)


def test_a_lineup_may_have_substitutes_but_must_be_the_one_admitted():
    admission = Admission("m", "rocket-league", "2v2", "casual", reported("aborted").sides)
    assert check(admission, reported(white=(*REDS, player(5)))).reported == {"m"}
    with pytest.raises(Disagreement, match="not those that were admitted"):
        check(admission, reported(white=("greens", ANN, CAT)))


def test_the_summary_counts_reported_results_and_own_rulings(audit):  # noqa: F811
    done = audit(record_of(result("chess"), reported(), reported("void", "ruling", revision=2), OwnRuling("m", ANN)))
    assert done.exit_code == 0
    assert "Matches replayed: 1." in done.output
    assert "reported rather than refereed, with no moves to replay: 1." in done.output
    assert "on their own match: 1." in done.output
