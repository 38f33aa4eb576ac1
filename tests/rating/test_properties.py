import copy
import random
from collections import Counter, defaultdict

import msgspec
from hypothesis import given, settings
from hypothesis import strategies as st

from league_rating.fold.books import Book, Books
from league_rating.fold.entering import enter
from league_rating.fold.wanted import matches_wanted, rows_wanted, runs_of
from league_rating.record.entries import Entry
from league_rating.record.facts import Admission, Boundary, Restriction, Result, ReviewClosed
from tests.rating.chance import PLAYERS, TIGHT, random_story
from tests.rating.records import DAY, WEEK, links_of


def for_any_league(test):
    return settings(max_examples=15, deadline=None)(given(st.integers().map(random.Random))(test))


def contents(books):
    return {name: dict(each.rows()) if isinstance(each, Book) else each for name, each in vars(books).items()}


def fullest_window(events, window_ms):
    return max(sum(amount for ms, amount in events if start <= ms < start + window_ms) for start, _ in events)


def test_the_random_leagues_reach_every_limit():
    outcomes = [
        held.outcome for seed in range(30) for _, held in random_story(random.Random(seed)).books.results.rows()
    ]
    assert {each.why_no_block for each in outcomes} >= {
        "daily-limit",
        "pair-limit",
        "clanmates",
        "share",
        "after-close",
    }
    assert {each.why_no_race for each in outcomes} >= {"history", "pair-limit", "closed"}
    assert any(each.race and each.race.capped for each in outcomes)
    assert any(each.voided_height for each in outcomes)


@for_any_league
def test_redelivering_results_changes_nothing(chance):
    story, books, delivered = random_story(chance), Books(), []
    for fact, at_ms in story.told:
        enter(books, fact, at_ms)
        if isinstance(fact, Result | Admission):
            delivered.append(fact)
            assert enter(books, chance.choice(delivered), at_ms) is None
    assert contents(books) == contents(story.books)


@for_any_league
def test_no_cap_or_limit_is_ever_exceeded(chance):
    story, books = random_story(chance), Books()
    for fact, at_ms in story.told:
        if (outcome := enter(books, fact, at_ms)) and outcome.block:
            check_blocks(books, books.admissions[fact.match_id].season, outcome.block)
        if outcome and outcome.race:
            check_race(books)
    aborted = {fact.match_id for fact, _ in story.told if isinstance(fact, Result) and fact.status == "aborted"}
    rated = Counter(
        (at_ms // DAY, fact.game, fact.mode, frozenset(side.lineup_id or side.player_ids for side in fact.sides))
        for fact, at_ms in story.told
        if isinstance(fact, Admission)
        and fact.match_id not in aborted
        and books.admissions[fact.match_id].kind == "rated"
    )
    assert max(rated.values()) <= TIGHT["rated_pair_limit"]


def check_blocks(books, number, newest):
    standing = [(season, block) for (season, _), block in books.blocks.rows() if not block.voided_by]
    daily = Counter((b.mined_ms // DAY, b.group_id, who) for _, b in standing for who in b.winner_ids)
    pairs = Counter(
        (b.mined_ms // DAY, *sorted((w, o))) for _, b in standing for w in b.winner_ids for o in b.loser_ids
    )
    assert (max(daily.values()) <= TIGHT["daily_limit"], max(pairs.values())) == (True, 1)
    spent = Counter()
    for block in (block for season, block in standing if (season, block.era) == (number, newest.era)):
        spent[block.group_id] += block.reward_sats * len(block.winner_ids)
    (share,) = (group.share / 10_000 for group in books.season(number).mining.groups if group.id == newest.group)
    budget = TIGHT["supply_sats"] / 2**newest.era
    assert (spent[newest.group] <= budget * share + 1e-6, spent.total() <= budget) == (True, True)


def check_race(books):
    meetings, bonuses = defaultdict(list), defaultdict(list)
    for _, game in books.race_games.rows():
        meetings[frozenset(game.player_ids)].append((game.finished_ms, 1))
        if game.winner_id:
            (loser,) = set(game.player_ids) - {game.winner_id}
            bonuses[loser].append((game.finished_ms, max(0, max(game.points) // (1 + game.doubled) - 10**6)))
    assert all(fullest_window(each, DAY) <= TIGHT["race_pair_limit"] for each in meetings.values())
    assert all(fullest_window(each, WEEK) <= TIGHT["race_upset_cap"] * 10**6 for each in bonuses.values())


@for_any_league
def test_running_totals_are_the_sums_of_what_stands(chance):
    story = random_story(chance)
    books = story.books
    for season in books.seasons:
        games = [game for _, game in books.race_games.rows() if game.season == season.number and not game.dropped_for]
        points = Counter()
        for game in games:
            points.update(dict(zip(game.clubs, game.points, strict=True)))
        assert season.standing() == (len(games), points["bitcoinia"], points["etheryst"])
        blocks = [
            block for (number, _), block in books.blocks.rows() if number == season.number and not block.voided_by
        ]
        assert sum(sum(era.values()) for era in season.mined_sats.values()) == sum(
            block.reward_sats * len(block.winner_ids) for block in blocks
        )
    final = {fact.match_id: fact for fact, _ in story.told if isinstance(fact, Result)}
    rated = [fact for fact in final.values() if (fact.kind, fact.status) == ("rated", "finished")]
    heights = Counter(who for fact in rated for side in fact.sides for who in side.player_ids)
    assert [books.career(who).block_height for who in PLAYERS] == [heights[who] for who in PLAYERS]


@for_any_league
def test_a_rebuild_from_the_written_record_equals_the_running_state(chance):
    story, books = random_story(chance), Books()
    for link in links_of(story.told):
        entry = msgspec.json.decode(link.body, type=Entry)
        assert enter(books, entry.fact, entry.occurred_ms) == entry.outcome
    assert contents(books) == contents(story.books)


@for_any_league
def test_the_rows_that_are_loaded_for_a_batch_are_all_that_it_reads(chance):
    story, whole = random_story(chance), Books()
    told = list(story.told)
    while batch := [told.pop(0) for _ in range(min(len(told), chance.choice([1, 1, 5, 60])))]:
        for run in runs_of(batch):
            part = part_of(whole, run)
            for fact, at_ms in run:
                assert enter(part, fact, at_ms) == enter(whole, fact, at_ms)


def part_of(whole, run):
    """What the service would load."""
    part = Books(whole.length, whole.elo_settings, whole.season_settings, whole.race_on, copy.deepcopy(whole.seasons))
    for book in (each for each in vars(part).values() if isinstance(each, Book)):
        book.whole = False
    for wanted in (lambda: matches_wanted(run), lambda: rows_wanted(part, run)):
        for name, keys in wanted().items():
            getattr(part, name).update({key: getattr(whole, name)[key] for key in keys})
    if isinstance(run[0][0], Restriction | Boundary | ReviewClosed):
        part.race_games.update(whole.race_games)
        part.blocks.update(whole.blocks)
    return part
