"""Playing tournaments through the pure engine, by script or by chance. Entries are their seeds."""

from random import Random

from league_runtime.refusal import Refusal
from league_tournaments.formats import engine
from league_tournaments.formats.engine import GameId
from league_tournaments.formats.options import Options
from league_tournaments.formats.play import Result, Setup

DRAW = Result((1, 1))


def begin(form, entries, game="chess", lockstep=False, prizes=(), lot_seed="block:secret", **options):
    return engine.begin(Setup(form, game, entries, Options(**options), lot_seed, prizes, lockstep))


def open_pairs(play):
    return {tuple(sorted(game.entries)) for game in engine.open_games(play).values()}


def game_of(play, *entries):
    """The id and the game of the latest between them."""
    return [
        (GameId(pairing.spot.id, number), game)
        for pairing in play.pairings
        for number, game in enumerate(pairing.games, 1)
        if set(game.entries) == set(entries)
    ][-1]


def won_by(game, winner, score=()):
    """`score` has the winner's games first."""
    first = game.entries[0] == winner
    return Result((1, 2) if first else (2, 1), score=score if first else score[::-1])


def missed_by(game, *absent):
    places = () if len(absent) == len(game.entries) else tuple(1 + (entry in absent) for entry in game.entries)
    return Result(places, absent)


def end(play, entries, result):
    game_id, _ = game_of(play, *entries)
    assert game_id in engine.open_games(play)
    return engine.advance(engine.record(play, {game_id: result}))


def win(play, *pairs):
    """In each pair the first beats the second."""
    for pair in pairs:
        play = end(play, pair, won_by(game_of(play, *pair)[1], pair[0]))
    return play


def miss(play, entries, *absent):
    return end(play, entries, missed_by(game_of(play, *entries)[1], *absent))


def by_seed(game):
    return Result(tuple(sorted(game.entries).index(entry) + 1 for entry in game.entries))


def play_round(play, decide=by_seed):
    return engine.advance(engine.record(play, {key: decide(game) for key, game in engine.open_games(play).items()}))


def play_out(play, decide=by_seed):
    while engine.open_games(play):
        play = play_round(play, decide)
    return play


def places(play):
    return {row.entry: row.place for row in engine.overview(play).standings.rows}


def random_result(chance, game):
    count, luck = len(game.entries), chance.random()
    if luck < 0.12:
        return missed_by(game, *chance.sample(game.entries, count if luck < 0.04 else 1))
    if luck < 0.3:
        return Result(tuple(chance.choice([1, 1, 1, 2]) if count > 2 else 1 for _ in range(count)))
    return Result(tuple(chance.sample(range(1, count + 1), count)))


def play_by_chance(play, seed, watch=lambda play: None):
    """To the end, with results in any order, draws, no-shows, withdrawals, latecomers and corrections."""
    chance = Random(seed)
    for _ in range(5_000):
        watch(play)
        games = engine.open_games(play)
        if not games:
            return play
        luck = chance.random()
        if luck < 0.06:
            play = engine.depart(play, chance.choice(play.entries), "withdrawn")
        elif luck < 0.3:
            play = _interfere(chance, play, late=luck < 0.1)
        else:
            ending = chance.sample(list(games), chance.randint(1, len(games)))
            play = engine.record(play, {key: random_result(chance, games[key]) for key in ending})
        play = engine.advance(play)
    raise AssertionError("The tournament does not end.")


def _interfere(chance, play, late):
    begun = {key for key in engine.open_games(play) if chance.random() < 0.1}
    ended = [
        (GameId(pairing.spot.id, number), game)
        for pairing in play.pairings
        for number, game in enumerate(pairing.games, 1)
        if game.result
    ]
    try:
        if late or not ended:
            return engine.admit_late(play, begun)
        key, game = chance.choice(ended[-len(play.entries) :])
        return engine.correct(play, key, random_result(chance, game), begun)
    except Refusal as refusal:
        assert refusal.status == 409  # noqa: PT017
        return play


def assert_sound(play):
    """What holds in every format at every moment."""
    overview = engine.overview(play)
    rows = overview.standings.rows
    assert sorted(row.entry for row in rows) == list(play.entries)
    assert all(row.place == 1 + sum(other.place < row.place for other in rows) for row in rows)
    assert all(len(row.figures) == len(overview.standings.columns) for row in rows)
    assert overview.finished == (not engine.open_games(play))
    assert not (overview.finished and overview.vacancies)
    ids = [each.spot.id for each in (*play.pairings, *overview.vacancies)]
    assert len(ids) == len(set(ids))
    assert all(len(set(game.entries)) == len(game.entries) > 1 for each in play.pairings for game in each.games)
    assert engine.advance(play) is play
