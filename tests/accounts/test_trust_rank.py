import pytest

from league_accounts.trust.rank import Report, Ties, advice, standings
from league_accounts.trust.settings import TrustSettings

SETTINGS = TrustSettings()
MEMBER = Ties(member=True)


def ties(played=0, listed=0, others=()):
    members = [f"member {number}" for number in range(20)]
    return Ties(False, frozenset(members[:played]), frozenset(members[:listed]), frozenset(others))


def ranks(people, *reports):
    """Each report is two letters, its reporter and its target."""
    filed = [Report(number, *report) for number, report in enumerate(reports)]
    return {name: each.rank for name, each in standings(people, people, reversed(filed), SETTINGS).items()}


@pytest.mark.rule("trust.sources")
@pytest.mark.parametrize(("played", "listed", "rank"), [(0, 0, 0), (1, 0, 10), (0, 1, 15), (2, 2, 50), (9, 2, 100)])
def test_games_and_listings_with_members_add_up_to_at_most_100(played, listed, rank):
    assert ranks({"a": ties(played, listed), "m": MEMBER}) == {"a": rank, "m": 100}


@pytest.mark.rule("trust.sources")
def test_only_a_player_who_reaches_50_through_members_passes_trust_on():
    people = {"a": ties(5, others="b"), "b": ties(3, 1, others="ac"), "c": ties(others="b")}
    assert ranks(people) == {"a": 50, "b": 50, "c": 0}


@pytest.mark.rule("trust.gate")
def test_50_is_trusted_and_45_is_told_what_is_missing():
    people = {"a": ties(5), "b": ties(3, 1)}
    found = standings(people, people, [], SETTINGS)
    assert (found["a"].trusted, found["b"].trusted) == (True, False)
    assert "casual match to its end with 1 more member (10 each)" in advice(found["b"], SETTINGS)


@pytest.mark.rule("trust.reports")
def test_a_report_costs_10_once_per_trusted_reporter_after_the_cap_and_never_below_0():
    people = {"m": MEMBER, "n": MEMBER, "u": ties(4), "a": ties(12), "b": ties()}
    assert ranks(people, "ma", "ma", "na", "ua", "mb", "nm") == {"m": 100, "n": 100, "u": 40, "a": 80, "b": 0}


@pytest.mark.rule("trust.reports")
def test_reporting_back_undoes_nothing():
    assert ranks({"a": ties(5), "b": ties(5)}, "ab", "ba") == {"a": 50, "b": 40}


def test_nobody_is_advised_to_earn_what_reports_have_put_out_of_reach():
    people = dict.fromkeys("mnopqr", MEMBER) | {"a": ties(10)}
    reports = [Report(number, reporter, "a") for number, reporter in enumerate("mnopqr")]
    standing = standings("a", people, reports, SETTINGS)["a"]
    assert advice(standing, SETTINGS) == "To get there, ask an admin to make you a member."


def test_a_threshold_that_nobody_can_reach_is_refused():
    with pytest.raises(ValueError, match="nobody could play rated"):
        TrustSettings(trusted_rank=101)
