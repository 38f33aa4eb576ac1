"""What holds in every survival format, whatever happens."""

from collections import Counter
from random import Random

import pytest

from league_tournaments.formats import engine, lots, survival
from tests.support.formats import assert_sound, begin, play_by_chance, random_result


def random_start(form, entries, seed):
    chance = Random(f"{form}:{entries}:{seed}")
    in_bracket = form in ("clones", "gsl")
    return begin(
        form,
        entries,
        lockstep=chance.random() < 0.5,
        prizes=chance.choice([(), (5, 3, 2), (9, 4, 4, 1, 1)]),
        lot_seed=f"block:{seed}",
        lives=chance.randint(1, 4),
        chips=chance.choice([1, 2, 5, 16]),
        flip_factor=chance.choice([1, 4]),
        streak_limit=chance.randint(2, 3),
        slots=chance.choice([0, next(size for size in (4, 8, 16, 32, 64) if size >= entries)]),
        carry_over=chance.random() < 0.5,
        gsl_extra_games=chance.choice([0, 3]),
        round_limit=40 if in_bracket else chance.choice([4, 40, 40]),
    )


def watch(play):
    assert_sound(play)
    overview = engine.overview(play)
    left = {departure.entry for departure in play.departures}
    playing = Counter(entry for game in engine.open_games(play).values() for entry in game.entries)
    out = {row.entry for row in overview.standings.rows if row.out}
    assert not playing.keys() & (left | out)
    assert play.setup.format == "parallel-survival" or set(playing.values()) <= {1}
    assert not overview.finished or out == set(play.entries)
    assert overview.rounds is None or play.round <= overview.rounds

    labels = [lot.label for lot in play.lots]
    assert len(labels) == len(set(labels))
    assert all(lot.chosen == lots.draw(play.setup.lot_seed, lot.label, len(lot.choices)) for lot in play.lots)
    decided = {each.spot.id for each in play.pairings if each.verdict and each.verdict.how == "lot"}
    voted = {lot.label.split(":")[1] for lot in play.lots if lot.purpose == "vote"}
    assert decided <= voted <= {each.spot.id for each in play.pairings}


def replay_twice(form, entries, seed, each_step):
    ended = play_by_chance(random_start(form, entries, seed), f"{entries}:{seed}", each_step)
    watch(ended)
    assert play_by_chance(random_start(form, entries, seed), f"{entries}:{seed}") == ended


@pytest.mark.rule("survival.end")
@pytest.mark.parametrize("form", survival.FORMATS)
def test_it_ends_ranks_everyone_and_is_the_same_when_replayed(form):
    for entries in range(2, 10):
        replay_twice(form, entries, 0, watch)
    # The formats share out the larger fields.
    for entries in range(10 + list(survival.FORMATS).index(form), 65, len(survival.FORMATS)):
        replay_twice(form, entries, 0, lambda play: None)


@pytest.mark.long
@pytest.mark.parametrize("form", survival.FORMATS)
def test_the_same_holds_for_every_field_up_to_64(form):
    for entries in range(2, 65):
        for seed in range(1, 30 if entries <= 12 else 2):
            replay_twice(form, entries, seed, watch)


@pytest.mark.parametrize("form", survival.FORMATS)
def test_a_corrected_tournament_is_the_one_that_the_right_result_would_have_made(form):
    def essence(play):
        return {each.spot.id: (each.entries, each.verdict, each.stake) for each in play.pairings}, set(play.lots)

    for seed in range(6):
        chance, play = Random(seed), random_start(form, 2 + seed, seed)
        while games := engine.open_games(play):
            key = chance.choice(list(games))
            wrong, right = (random_result(chance, games[key]) for _ in range(2))
            mistaken, play = (engine.advance(engine.record(play, {key: result})) for result in (wrong, right))
            assert essence(engine.advance(engine.correct(mistaken, key, right, ()))) == essence(play)
