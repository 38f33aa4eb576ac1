import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from league_contracts.places_pb2 import PlacedEntry, PrizeTable
from league_payouts.lists.splitting import prizes_of, split


def entry(place, players, played=True, disqualified=False):
    return PlacedEntry(place=place, player_ids=list(players), played=played, disqualified=disqualified)


def won(prizes, *entries):
    return {award.player_id: award.sats for award in split(prizes, entries)}


@pytest.mark.rule("prize.rounding", "prize.eligible")
def test_shares_are_of_the_pot_as_set_and_round_down():
    assert prizes_of(PrizeTable(pot_sats=1_001, shares_percent=[50, 30, 20])) == [500, 300, 200]
    assert prizes_of(PrizeTable(pot_sats=999, shares_percent=[50, 30, 20])) == [499, 299, 199]
    assert prizes_of(PrizeTable(pot_sats=28, fixed_sats=[21, 7])) == [21, 7]


@pytest.mark.rule("prize.ties")
def test_a_tie_pools_the_places_that_it_occupies():
    prizes = [500, 300, 200]
    assert won(prizes, entry(1, "a"), entry(2, "b"), entry(2, "c"), entry(4, "d")) == {"a": 500, "b": 250, "c": 250}
    assert won(prizes, entry(1, "a"), entry(1, "b"), entry(3, "c"), entry(3, "d")) == {
        "a": 400,
        "b": 400,
        "c": 100,
        "d": 100,
    }


@pytest.mark.rule("prize.teams", "prize.rounding")
def test_a_team_splits_its_prize_over_its_roster_and_each_split_rounds_down():
    assert won([1_000, 5], entry(1, "abc"), entry(2, "de")) == {"a": 333, "b": 333, "c": 333, "d": 2, "e": 2}
    assert won([8, 3], entry(1, "ab"), entry(1, "cde")) == {"a": 2, "b": 2, "c": 1, "d": 1, "e": 1}
    assert won([2], entry(1, "abc")) == {}


@pytest.mark.rule("prize.eligible")
def test_what_the_disqualified_and_the_absent_would_win_goes_to_nobody():
    prizes = [400, 300, 200, 100]
    assert won(prizes, entry(1, "a", disqualified=True), entry(2, "b"), entry(3, "c", played=False)) == {"b": 300}
    assert won(prizes, entry(1, "a"), entry(1, "b", played=False)) == {"a": 350}
    assert won(prizes, entry(1, ""), entry(2, "b")) == {"b": 300}


def test_no_prize_is_given_twice_however_places_are_numbered():
    assert won([500, 300, 200], entry(1, "a"), entry(1, "b"), entry(2, "c")) == {"a": 400, "b": 400, "c": 200}
    assert won([500, 300], entry(1, "a"), entry(2, "ab")) == {"a": 650, "b": 150}


TABLES = st.one_of(
    st.lists(st.integers(1, 10**9), min_size=1, max_size=8).map(lambda s: PrizeTable(pot_sats=sum(s), fixed_sats=s)),
    st.builds(
        lambda pot, cuts: PrizeTable(
            pot_sats=pot, shares_percent=[b - a for a, b in zip([0, *sorted(cuts)], [*sorted(cuts), 100], strict=True)]
        ),
        st.integers(1, 10**9),
        st.sets(st.integers(1, 99), max_size=7),
    ),
)
# Groups of tied entries, each entry as the size of its roster and whether it may win.
TIES = st.lists(st.lists(st.tuples(st.integers(1, 5), st.booleans()), min_size=1, max_size=5), max_size=6)


@pytest.mark.rule("prize.ties", "prize.teams", "prize.rounding", "prize.eligible")
@settings(max_examples=150, deadline=None)
@given(TABLES, TIES)
def test_payouts_and_the_remainder_make_up_the_pot_for_any_ties_and_teams(table, ties):
    prizes, entries = prizes_of(table), []
    # Gathered from each cause that the rules give for sats to stay, not as the difference.
    remainder = table.pot_sats - sum(prizes) + sum(prizes[sum(map(len, ties)) :])
    for tied in ties:
        place = len(entries) + 1
        each_sats, left = divmod(sum(prizes[place - 1 :][: len(tied)]), len(tied))
        remainder += left
        for size, eligible in tied:
            entries.append(entry(place, [f"{len(entries)}.{seat}" for seat in range(size)], disqualified=not eligible))
            remainder += each_sats % size if eligible else each_sats
    paid = won(prizes, *reversed(entries))
    assert sum(paid.values()) + remainder == table.pot_sats
    assert remainder >= 0
    assert all(len({paid.get(player) for player in each.player_ids}) == 1 for each in entries)
