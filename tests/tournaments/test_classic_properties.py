"""What holds in every classic format, whatever happens."""

from collections import Counter
from random import Random

import pytest

from league_tournaments.formats import classic, engine
from tests.support.formats import assert_sound, begin, play_by_chance

FORMATS = [*classic.FORMATS, "lobbies"]


def random_start(form, entries, seed):
    chance = Random(f"{form}:{entries}:{seed}")
    game = {"lobbies": "aoe2", "leaderboard": "tmnf"}.get(form) or chance.choice(["chess", "blockli", "fc27"])
    group_size, heat_size = chance.randint(3, 8), chance.randint(2, 8)
    return begin(
        "free-for-all" if form == "lobbies" else form,
        entries,
        game,
        lockstep=chance.random() < 0.5,
        third_place=chance.random() < 0.5,
        final_reset=chance.random() < 0.5,
        cycles=chance.randint(1, 3) if entries < 8 else 1,
        rounds=chance.choice([0, 0, 3, 7]),
        group_size=group_size,
        group_advance=chance.randint(1, min(4, group_size - 1)),
        playoff=chance.choice(["single-elimination", "double-elimination"]),
        heat_size=heat_size,
        heat_advance=chance.randint(1, heat_size - 1),
        blockli_games=chance.randint(1, 2),
        blockli_separate=chance.random() < 0.5,
        blockli_decider=chance.choice(["race", "replays"]),
    )


def watch(play):
    assert_sound(play)
    overview = engine.overview(play)
    left = {departure.entry for departure in play.departures}
    undecided = [pairing for pairing in play.pairings if not pairing.verdict]
    if play.setup.format not in ("free-for-all", "leaderboard"):
        assert not any(left.intersection(pairing.entries) for pairing in undecided)
    out = {row.entry for row in overview.standings.rows if row.out}
    assert all(entry in left or entry not in out for pairing in undecided for entry in pairing.entries)
    assert not overview.finished or out == set(play.entries)
    assert overview.rounds is None or play.round <= overview.rounds
    seats = Counter((pairing.spot.round, entry) for pairing in play.pairings for entry in pairing.entries)
    assert set(seats.values()) == {1}


def sweep(form, sizes, seeds):
    for entries in sizes:
        for seed in seeds:
            ended = play_by_chance(random_start(form, entries, seed), f"{entries}:{seed}", watch)
            assert play_by_chance(random_start(form, entries, seed), f"{entries}:{seed}") == ended


@pytest.mark.parametrize("form", FORMATS)
def test_it_ends_ranks_everyone_and_is_the_same_when_replayed(form):
    sweep(form, [2, 3, 4, 5, 6, 9], [0])
    # A round robin of 64 has 2,016 pairings, which is for the long run.
    watch(play_by_chance(random_start(form, 12 if form == "round-robin" else 64, 1), 1))


@pytest.mark.long
@pytest.mark.parametrize("form", FORMATS)
def test_the_same_holds_for_every_field_up_to_64(form):
    sweep(form, range(2, 13), range(1, 20))
    sweep(form, range(13, 65), [0])
