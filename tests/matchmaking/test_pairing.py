"""The pairing pass, against the rulebook's cases and a brute-force statement of its rules."""

import random
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from league_matchmaking.queue.pairing import pair_up
from league_matchmaking.queue.ticket import Ticket, widens_at, window
from league_matchmaking.rated.prospects import PairLimit
from league_matchmaking.settings import Settings

DEFAULTS = Settings()


def ticket(name, since_s=0, game="chess", rated=False, **ratings):
    return Ticket(name, game, tuple(ratings), tuple(ratings.values()), rated, since_s * 1000)


def named(outcome):
    return [(pair.longer_wait.player_id, pair.shorter_wait.player_id, pair.mode) for pair in outcome.pairs]


def pairs(*tickets, at_ms=0):
    return named(pair_up(tickets, at_ms, DEFAULTS))


@pytest.mark.rule("queue.window")
@pytest.mark.parametrize(
    ("waited_ms", "reach"), [(-500, 150), (0, 150), (29_999, 150), (30_000, 300), (60_000, 450), (86_400_000, 432_150)]
)
def test_a_window_starts_at_150_and_grows_by_150_every_30_seconds(waited_ms, reach):
    assert window(ticket("a", blitz=1000), waited_ms, DEFAULTS) == reach


def test_a_window_says_when_it_next_widens():
    waiting = ticket("a", since_s=5, blitz=1000)
    assert [widens_at(waiting, at, DEFAULTS) for at in (5_000, 34_999, 35_000)] == [35_000, 35_000, 65_000]


@pytest.mark.rule("queue.window")
@pytest.mark.parametrize(("gap", "fits_ms"), [(151, 30_000), (300, 30_000), (301, 60_000), (-3000, 570_000)])
def test_a_pair_is_made_at_the_instant_that_its_gap_fits(gap, fits_ms):
    two = ticket("a", blitz=4000), ticket("b", blitz=4000 + gap)
    assert pair_up(two, 0, DEFAULTS).next_fit_ms == fits_ms
    assert pairs(*two, at_ms=fits_ms - 1) == []
    assert pairs(*two, at_ms=fits_ms) == [("a", "b", "blitz")]


@pytest.mark.rule("queue.mutual")
def test_a_wide_window_reaches_past_a_newcomer_whose_own_is_too_narrow():
    old, new, far = ticket("a", blitz=1000), ticket("b", 90, blitz=1200), ticket("c", 10, blitz=1400)
    assert pairs(old, new, at_ms=90_000) == []
    assert pairs(old, new, far, at_ms=90_000) == [("a", "c", "blitz")]


@pytest.mark.rule("queue.mutual")
def test_the_longest_wait_chooses_first_and_takes_the_smallest_gap():
    line = ticket("d", 0, blitz=1000), ticket("c", 1, blitz=1100), ticket("b", 2, blitz=1090), ticket("a", 3, blitz=910)
    assert pairs(*line, at_ms=3_000) == [("d", "b", "blitz")]


@pytest.mark.rule("queue.same-mode")
@pytest.mark.parametrize(
    "other", [ticket("b", rapid=1000), ticket("b", rated=True, blitz=1000), ticket("b", game="blockli", blitz=1000)]
)
def test_searches_of_another_mode_kind_or_game_never_pair_and_set_no_deadline(other):
    outcome = pair_up([ticket("a", blitz=1000), other], 10**10, DEFAULTS)
    assert (outcome.pairs, len(outcome.waiting), outcome.next_fit_ms) == ([], 2, None)


@pytest.mark.rule("queue.either")
def test_either_gets_one_game_when_two_modes_fit_in_the_same_tick():
    line = [ticket("a", blitz=1000, rapid=1000), ticket("b", 1, blitz=1000), ticket("c", 1, rapid=1000)]
    outcome = pair_up(line, 1_000, DEFAULTS)
    assert (named(outcome), outcome.waiting) == ([("a", "b", "blitz")], [line[2]])


@pytest.mark.rule("queue.either")
def test_either_is_judged_by_each_modes_own_rating():
    both = ticket("a", blitz=1500, rapid=1000), ticket("b", blitz=1000, rapid=1100)
    assert pairs(*both) == [("a", "b", "rapid")]


def test_a_lone_either_never_meets_itself():
    outcome = pair_up([ticket("a", blitz=1000, rapid=1000)], 10**10, DEFAULTS)
    assert (outcome.pairs, outcome.next_fit_ms) == ([], None)


@pytest.mark.rule("season.pair-limit")
def test_two_at_their_limit_meet_others_and_each_other_in_another_mode_or_casually():
    limits = [PairLimit("chess", "blitz", "a", "b", 0)]

    def outcome(*others, rated=True, **ratings):
        two = [ticket(name, rated=rated, **ratings) for name in "ab"]
        return pair_up([*two, *others], 0, DEFAULTS, limits)

    assert (named(outcome(blitz=1000)), outcome(blitz=1000).next_fit_ms) == ([], None)
    assert named(outcome(ticket("c", rated=True, blitz=1100), blitz=1000)) == [("a", "c", "blitz")]
    assert named(outcome(blitz=1000, rapid=1000)) == [("a", "b", "rapid")]
    assert named(outcome(rated=False, blitz=1000)) == [("a", "b", "blitz")]


def fits(one, other, at_ms, rules, limits):
    """Each mode in which the two may play, with the gap."""
    reach = min(
        rules.window_start + rules.window_step * (max(0, at_ms - each.since_ms) // (rules.window_step_s * 1000))
        for each in (one, other)
    )
    theirs = dict(zip(other.modes, other.ratings, strict=True))
    return [
        (abs(rating - theirs[mode]), mode)
        for mode, rating in zip(one.modes, one.ratings, strict=True)
        if (one.game, one.rated) == (other.game, other.rated)
        and mode in theirs
        and abs(rating - theirs[mode]) <= reach
        and not (one.rated and PairLimit(one.game, mode, *sorted((one.player_id, other.player_id)), 0) in limits)
    ]


def brute_force(tickets, at_ms, rules, limits):
    """While any two fit, pair those with the longest wait, then the smallest gap, then the longest second wait."""
    line, made = sorted(tickets, key=lambda each: (each.since_ms, each.player_id)), []
    while options := [
        (first, gap, second, mode)
        for first, second in combinations(range(len(line)), 2)
        for gap, mode in fits(line[first], line[second], at_ms, rules, limits)
    ]:
        first, _, second, mode = min(options)
        made.append((line[first].player_id, line[second].player_id, mode))
        del line[second], line[first]
    return made, line


# Coarse values make ties and exact boundaries common.
RATINGS = st.integers(0, 30).map(lambda n: 50 * n) | st.integers(-200, 3000)
TIMES = st.integers(0, 8).map(lambda n: 15_000 * n) | st.integers(0, 120_000)
RULES = st.just(DEFAULTS) | st.builds(
    Settings, window_start=st.integers(0, 200), window_step=st.integers(1, 200), window_step_s=st.integers(1, 60)
)


@st.composite
def queues(draw):
    tickets, mostly_rated = [], draw(st.booleans())
    for number in draw(st.permutations(range(draw(st.integers(0, 24))))):
        modes = draw(st.sampled_from([("blitz",), ("blitz",), ("rapid",), ("blitz", "rapid")]))
        game, rated = draw(
            st.sampled_from([("chess", mostly_rated)] * 4 + [("chess", not mostly_rated), ("blockli", False)])
        )
        tickets.append(Ticket(f"p{number}", game, modes, tuple(draw(RATINGS) for _ in modes), rated, draw(TIMES)))
    chance, share = random.Random(draw(st.integers(0, 999))), draw(st.sampled_from([0, 0.1, 0.6, 0.95]))
    limits = [
        PairLimit("chess", mode, *two, 0)
        for two in combinations(sorted(each.player_id for each in tickets), 2)
        for mode in ("blitz", "rapid")
        if chance.random() < share
    ]
    return tickets, limits


@pytest.mark.rule("queue.window", "queue.mutual", "queue.same-mode", "queue.either", "season.pair-limit")
@settings(max_examples=400, deadline=None, derandomize=True)
@given(queues(), TIMES, RULES)
def test_the_pass_agrees_with_brute_force(queue, at_ms, rules):
    tickets, limits = queue
    outcome = pair_up(tickets, at_ms, rules, limits)
    assert (named(outcome), outcome.waiting) == brute_force(tickets, at_ms, rules, set(limits))


@settings(max_examples=200, deadline=None, derandomize=True)
@given(queues(), TIMES, RULES)
def test_the_next_pass_is_due_exactly_when_two_first_fit(queue, at_ms, rules):
    tickets, limits = queue
    outcome = pair_up(tickets, at_ms, rules, limits)

    def any_fit(when_ms):
        return any(fits(*two, when_ms, rules, limits) for two in combinations(outcome.waiting, 2))

    if outcome.next_fit_ms is None:
        assert not any_fit(10**12)
    else:
        assert outcome.next_fit_ms > at_ms
        assert any_fit(outcome.next_fit_ms)
        assert not any_fit(outcome.next_fit_ms - 1)
