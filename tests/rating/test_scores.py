"""The weekly boards and their points."""

import copy
import itertools
from datetime import datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from league_cli.audit import scores as served
from league_contracts.score_weeks import Week
from league_rating.fold.books import UnfitFact
from league_rating.fold.scores import status_of
from league_rating.record.score_facts import TimeVerdict, VerifiedTime, WeekEnd
from league_rating.settings import Settings
from tests.rating.records import ANN, BOB, CAT, HOUR, Story, player

WEEK = Week.named("2027-03-22")
AUTHOR_MS = 30_000


def ms(text):
    return int(datetime.fromisoformat(text).timestamp() * 1000)


class Boards(Story):
    def __init__(self, opened=False, **settings):
        super().__init__(opened=opened, **settings)
        self.enter(self.settings.score_settings())
        self.now, self._numbers = WEEK.starts_ms, itertools.count()

    def time(self, who, time_ms, finished_ms=None, game="tmnf"):
        """Gives the attempt's id. Each is finished after the last, but has a lower id."""
        number = next(self._numbers)
        course = {"track_uid": "Sunrise", "author_time_ms": AUTHOR_MS} if game == "tmnf" else {"blocks": 100}
        time = VerifiedTime(f"t{999 - number}", who, game, time_ms, finished_ms or self.now + number, **course)
        self.enter(time, time.finished_ms)
        return time.attempt_id

    def decide(self, attempt_id, verdict):
        return self.enter(TimeVerdict(attempt_id, verdict))

    def cleared(self, who, time_ms):
        self.decide(attempt_id := self.time(who, time_ms), "cleared")
        return attempt_id

    def end(self, week=WEEK, game="tmnf"):
        return self.enter(WeekEnd(game, week.id), week.ends_ms)

    def board(self, week=WEEK, game="tmnf"):
        return [(each.player_id, each.time_ms) for each in served.board((game, week.id), self.books)]

    def points(self, game="tmnf"):
        return {each.player_id: each.points for each in served.ladder(game, self.books)}

    def status(self, attempt_id):
        attempt = self.books.attempts[attempt_id]
        return status_of(
            attempt_id, attempt, self.books.entrants[attempt.entrant], self.books.score_weeks[attempt.board]
        )


@pytest.mark.rule("score.week")
def test_an_attempt_belongs_to_the_berlin_week_in_which_it_was_finished_also_when_the_clocks_change():
    league = Boards()
    league.time(BOB, 32_000, ms("2027-03-28T22:00:00Z"))
    league.time(ANN, 31_000, ms("2027-03-28T21:59:59Z"))
    league.time(CAT, 33_000, ms("2027-03-28T22:00:00Z") - 1)
    assert league.board() == [(ANN, 31_000), (CAT, 33_000)]
    assert league.board(WEEK.after(1)) == [(BOB, 32_000)]
    autumn = Week.named("2027-10-25")
    assert [(week.ends_ms - week.starts_ms) / HOUR for week in (WEEK, WEEK.after(1), autumn)] == [167, 168, 169]
    assert WEEK.starts_ms == ms("2027-03-22T00:00:00+01:00")


@pytest.mark.rule("score.week", "score.points")
def test_a_week_ends_once_and_not_before_its_time():
    league = Boards()
    league.time(ANN, 31_000)
    with pytest.raises(UnfitFact, match="not over"):
        league.enter(WeekEnd("tmnf", WEEK.id), WEEK.ends_ms - 1)
    assert league.points() == {}
    assert league.end().points == {ANN: 25}
    assert league.end() is None


@pytest.mark.rule("score.no-sign-up")
def test_the_first_attempt_that_counts_enters_a_player_who_may_try_without_limit():
    league = Boards()
    league.time(ANN, 20_000)
    assert league.board() == []
    league.time(ANN, 40_000)
    assert league.board() == [(ANN, 40_000)]
    for time_ms in range(39_999, 39_499, -1):
        league.time(ANN, time_ms)
    assert league.board() == [(ANN, 39_500)]


@pytest.mark.rule("score.best")
def test_only_the_best_is_ranked_and_of_equal_times_the_earlier_finish_whenever_it_arrives():
    league = Boards()
    slow, best, equal = (league.time(ANN, time_ms) for time_ms in (35_000, 31_000, 31_000))
    league.time(BOB, 31_000)
    league.time(CAT, 31_000, finished_ms=WEEK.starts_ms)
    league.time(player(1), 30_999)
    assert [who for who, _ in league.board()] == [player(1), CAT, ANN, BOB]
    assert list(map(league.status, (slow, best, equal))) == ["beaten", "best", "beaten"]


@pytest.mark.rule("score.best")
def test_the_next_best_stands_in_for_a_struck_time_until_the_strike_is_undone():
    league = Boards()
    second, first = league.time(ANN, 33_000), league.time(ANN, 31_000)
    league.time(BOB, 32_000)
    league.decide(first, "struck")
    assert league.board() == [(BOB, 32_000), (ANN, 33_000)]
    league.decide(second, "struck")
    assert league.board() == [(BOB, 32_000)]
    assert league.decide(second, "struck") is None
    league.decide(first, "restored")
    assert league.board() == [(ANN, 31_000), (BOB, 32_000)]


def test_one_verdict_can_strike_or_restore_all_that_a_player_has_so_far_in_a_week():
    league = Boards()
    first, _ = league.time(ANN, 31_000), league.time(ANN, 32_000)
    league.time(ANN, 33_000, WEEK.ends_ms)
    league.time(BOB, 34_000)
    league.decide(first, "struck")
    league.enter(TimeVerdict(first, "struck", whole_week=True))
    assert (league.board(), league.board(WEEK.after(1))) == ([(BOB, 34_000)], [(ANN, 33_000)])
    league.time(ANN, 35_000)
    assert league.board() == [(BOB, 34_000), (ANN, 35_000)]
    league.enter(TimeVerdict(first, "restored", whole_week=True))
    assert league.board() == [(ANN, 31_000), (BOB, 34_000)]


@pytest.mark.rule("score.points")
def test_the_first_ten_earn_points_on_their_games_ladder_after_the_week():
    league = Boards()
    for number in range(1, 12):
        league.time(player(number), 60_000 + number, game="blockfill")
    assert league.points("blockfill") == {}
    league.end(game="blockfill")
    earned = [league.points("blockfill").get(player(number)) for number in range(1, 12)]
    assert earned == [25, 18, 15, 12, 10, 8, 6, 4, 2, 1, None]
    assert league.points("tmnf") == {}


@pytest.mark.rule("score.points")
def test_a_late_a_cleared_and_a_struck_attempt_each_correct_the_points():
    league = Boards()
    league.time(ANN, 31_000)
    waiting = league.time(BOB, 28_000)
    league.end()
    late = league.time(CAT, 30_000)
    assert league.points() == {CAT: 25, ANN: 18}
    assert league.decide(waiting, "cleared").points == {BOB: 25, CAT: -7, ANN: -3}
    league.decide(late, "struck")
    assert league.points() == {BOB: 25, ANN: 18}


@pytest.mark.rule("score.points")
def test_points_add_up_over_weeks_and_equal_points_share_a_place():
    league = Boards()
    for week, order in ((WEEK, (ANN, BOB, CAT)), (WEEK.after(1), (BOB, ANN, CAT))):
        for behind, who in enumerate(order):
            league.time(who, 31_000 + behind, week.starts_ms)
        league.end(week)
    ladder = {each.player_id: (each.place, each.points, each.wins) for each in served.ladder("tmnf", league.books)}
    assert ladder == {ANN: (1, 43, 1), BOB: (1, 43, 1), CAT: (3, 30, 0)}


def test_a_week_keeps_the_settings_of_its_first_attempt():
    league = Boards()
    league.time(ANN, 31_000)
    league.enter(Settings(score_points=(3, 1)).score_settings())
    league.time(BOB, 31_000, WEEK.ends_ms)
    assert (league.end().points, league.end(WEEK.after(1)).points) == ({ANN: 25}, {BOB: 3})
    with pytest.raises(ValueError, match="unreviewed times would earn points"):
        Settings(review_top=9)


@pytest.mark.rule("score.unrated")
def test_a_week_in_a_season_changes_nothing_but_the_boards():
    league = Boards(opened=True)
    league.now = league.season.starts_ms
    for who, club in ((ANN, "bitcoinia"), (BOB, "etheryst")):
        league.join(who, club)
    own = ("length", "attempts", "entrants", "score_weeks", "score_points")
    before = {name: copy.deepcopy(value) for name, value in vars(league.books).items() if name not in own}
    league.time(ANN, 31_000)
    league.time(BOB, 32_000)
    assert league.end(Week.at(league.now)).points == {ANN: 25, BOB: 18}
    assert {name: getattr(league.books, name) for name in before} == before


@pytest.mark.rule("tmnf.review")
def test_a_time_more_than_one_and_a_half_seconds_under_the_authors_waits_until_it_is_cleared():
    league = Boards()
    just_within, beyond = league.time(ANN, 28_500), league.time(ANN, 28_499)
    assert (league.board(), league.status(beyond)) == ([(ANN, 28_500)], "waiting")
    with pytest.raises(UnfitFact, match="needs no review"):
        league.decide(just_within, "cleared")
    league.decide(beyond, "struck")
    assert league.decide(beyond, "restored").status == "waiting"
    league.decide(beyond, "cleared")
    assert league.board() == [(ANN, 28_499)]


@pytest.mark.rule("tmnf.review")
def test_such_a_time_counts_outside_the_top_ten_and_waits_once_it_would_rise_into_it():
    league = Boards()
    top = [league.cleared(player(number), 27_000 + number) for number in range(1, 10)]
    tenth = league.time(ANN, 28_100)
    assert league.status(tenth) == "waiting"
    league.cleared(player(10), 27_010)
    twelfth = league.time(BOB, 28_200)
    league.time(BOB, 29_500)
    league.time(CAT, 29_000)
    assert league.board()[10:] == [(ANN, 28_100), (BOB, 28_200), (CAT, 29_000)]

    league.decide(top[0], "struck")
    assert (league.status(tenth), league.status(twelfth)) == ("waiting", "waiting")
    assert league.board()[9:] == [(CAT, 29_000), (BOB, 29_500)]
    league.decide(tenth, "cleared")
    assert league.board()[9:] == [(ANN, 28_100), (BOB, 28_200), (CAT, 29_000)]


def by_the_rulebook(times, cleared, struck, top):
    """Walks the times from the fastest down. Gives the board, and the times that wait."""
    board, waiting = {}, set()
    for time in sorted(times, key=lambda time: (time.time_ms, time.finished_ms, time.attempt_id)):
        if time.attempt_id in struck or time.player_id in board:
            continue
        if AUTHOR_MS - time.time_ms > 1_500 and time.attempt_id not in cleared and len(board) < top:
            waiting.add(time.attempt_id)
        else:
            board[time.player_id] = time.time_ms
    return list(board.items()), waiting


@pytest.mark.rule("score.best", "score.points", "tmnf.review")
@settings(max_examples=100, deadline=None)
@given(st.randoms(use_true_random=True))
def test_any_order_of_arrival_gives_the_boards_and_points_of_the_rulebook(chance):
    times = [
        VerifiedTime(
            f"t{number}",
            player(chance.randrange(7)),
            "tmnf",
            chance.randrange(28_100, 28_800, 100),
            WEEK.starts_ms + chance.randrange(3),
            author_time_ms=AUTHOR_MS,
        )
        for number in range(chance.randrange(1, 25))
    ]
    cleared = {time.attempt_id for time in times if time.time_ms < 28_500 and chance.random() < 0.4}
    struck = {time.attempt_id for time in times if chance.random() < 0.2}
    # Each attempt's own history keeps its order, and the histories are shuffled into each other.
    histories = [[WeekEnd("tmnf", WEEK.id)]]
    for time in times:
        verdicts = ["struck", "restored"] * (chance.random() < 0.2) + ["struck"] * (time.attempt_id in struck)
        if time.attempt_id in cleared:
            verdicts.insert(chance.randint(0, len(verdicts)), "cleared")
        histories.append([time, *(TimeVerdict(time.attempt_id, verdict) for verdict in verdicts), time])
    board, waiting = by_the_rulebook(times, cleared, struck, top=3)

    outcomes = []
    for _ in range(2):
        league, turns = Boards(score_points=(5, 2), review_top=3), [iter(each) for each in histories]
        turns = [turn for turn, history in zip(turns, histories, strict=True) for _ in history]
        chance.shuffle(turns)
        for turn in turns:
            league.enter(next(turn), WEEK.ends_ms)
        assert league.board() == board
        assert {time.attempt_id for time in times if league.status(time.attempt_id) == "waiting"} == waiting
        assert league.points() == {who: points for (who, _), points in zip(board, (5, 2), strict=False)}
        week = league.books.score_weeks["tmnf", WEEK.id]
        assert (week.players, week.attempts) == (len(board), len(times))
        assert week.waiting == len({time.player_id for time in times if time.attempt_id in waiting})
        outcomes.append((week, league.books.entrants))
    assert outcomes[0] == outcomes[1]
