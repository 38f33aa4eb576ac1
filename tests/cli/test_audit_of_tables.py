from functools import cache
from random import Random

import pytest
from msgspec.structs import replace

from league_cli.audit.findings import Disagreement
from league_cli.audit.record import Auditor
from league_gameplay.games.hyperbitcoinization.moves import apply
from league_gameplay.practice import OPPONENTS
from league_rating.record.public import Side
from tests.gameplay.hyperbitcoinization.positions import GAME, setup_of
from tests.rating.records import ANN, BOB, CAT, record_of, result


@cache
def played():
    setup, moves, first_mover_moves = setup_of(3, round_limit=2), [], 0
    position, chance = GAME.start(setup), Random(0)
    while not (outcome := GAME.outcome(position)):
        moves.append("forfeit:1" if len(moves) == 3 else OPPONENTS[GAME.id].choose(position, chance))
        first_mover_moves += GAME.turn(position) == 0
        apply(position, moves[-1])
    seats = zip((ANN, BOB, CAT), outcome.places, GAME.takings(position), strict=True)
    sides = tuple(Side((who,), place=place, **takings._asdict()) for who, place, takings in seats)
    terms = {"game": GAME.id, "mode": "live", "reason": outcome.reason, "first_mover_moves": first_mover_moves}
    return result("m", sides=sides, setup=setup, moves=tuple(moves), **terms)


def audit(fact):
    auditor = Auditor()
    for link in record_of(fact):
        auditor.check(link)
    return auditor


def with_side(index, **changes):
    return {"sides": tuple(replace(side, **changes) if n == index else side for n, side in enumerate(played().sides))}


def test_a_game_is_replayed_from_its_revealed_seed():
    assert audit(played()).books.loot[ANN, GAME.id] == (played().sides[0].loot_sats, 1)
    assert '"rules":3' in record_of(played())[-1].body


@pytest.mark.parametrize(
    ("forgery", "finding"),
    [
        (lambda: {"setup": played().setup | {"seed": "00" * 32}}, "is not legal"),
        (lambda: with_side(0, loot_sats=21), "seat 1"),
        (lambda: with_side(1, forfeit=False), "seat 2"),
        (lambda: with_side(1, place=1), "the moves give"),
        (lambda: {"sides": played().sides[:2]}, "3 seats"),
        (lambda: {"setup": played().setup | {"bots": [0]}}, "other seats to bots"),
        (lambda: {"forfeit": True}, "forfeits ended it"),
        (lambda: {"moves": played().moves[:-1], "reason": "resignation"}, "cannot follow"),
    ],
    ids=["seed", "loot", "forfeit", "place", "sides", "bots", "ending", "cut short"],
)
def test_a_forged_result_disagrees(forgery, finding):
    with pytest.raises(Disagreement, match=finding):
        audit(replace(played(), **forgery()))
