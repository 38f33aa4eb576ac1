import pytest

from league_matchmaking.duels.pairing import Entrant, Search, check_platform, pair_up
from league_runtime.refusal import Refusal


def search(name, since=0, platform="pc", crossplay=True, game="rocket-league", front=False):
    return Search(Entrant(name, platform, crossplay), game, since, front)


def pairs(*searches):
    return [tuple(each.entrant.player_id for each in pair) for pair in pair_up(searches)]


@pytest.mark.rule("duel.platforms")
@pytest.mark.parametrize(
    ("game", "one", "other", "meet"),
    [
        ("rocket-league", ("xbox", False), ("xbox", False), True),
        ("rocket-league", ("xbox", True), ("pc", True), True),
        ("rocket-league", ("xbox", True), ("pc", False), False),
        ("rocket-league", ("xbox", False), ("pc", False), False),
        ("rocket-league", ("switch", True), ("pc", True), True),
        ("aoe2", ("playstation", True), ("pc", True), True),
        *((game, ("switch", True), ("pc", True), False) for game in ("fc26", "fc27")),
        *((game, ("switch", False), ("switch", True), True) for game in ("fc26", "fc27")),
        *((game, ("xbox", True), ("playstation", True), True) for game in ("fc26", "fc27")),
    ],
)
def test_players_meet_on_one_platform_or_if_both_allow_crossplay(game, one, other, meet):
    assert bool(pairs(search("ann", 0, *one, game), search("bob", 1, *other, game))) == meet
    assert bool(pairs(search("ann", 1, *one, game), search("bob", 0, *other, game))) == meet


def test_a_platform_that_the_game_lacks_is_refused_with_those_that_it_has():
    with pytest.raises(Refusal, match=r"pc, playstation, xbox\.") as refused:
        check_platform("aoe2", "switch")
    assert (refused.value.status, refused.value.rule) == (422, "duel.platforms")


@pytest.mark.rule("duel.find")
def test_the_longest_wait_takes_the_next_longest_in_its_own_game():
    waiting = [search("cy", 3), search("ann", 1), search("bob", 2, "xbox"), search("di", 0, game="fc26")]
    assert pairs(*waiting) == [("ann", "bob")]


def test_a_search_that_fits_nobody_holds_nobody_up():
    assert pairs(search("ann", 0, "xbox", False), search("bob", 1), search("cy", 2)) == [("bob", "cy")]


@pytest.mark.rule("duel.ready")
def test_the_front_of_the_queue_goes_before_a_longer_wait():
    assert pairs(search("ann", 0), search("bob", 1), search("cy", 9, front=True)) == [("cy", "ann")]
