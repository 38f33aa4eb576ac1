import pytest

from tests.rating.records import ANN, BOB, CAT, DAN, Story, player

EVE, FAY = player(5), player(6)
REDS, BLUES = ("reds", ANN, CAT), ("blues", BOB, DAN)


def series(clans):
    story = Story()
    story.clans = clans
    return story, story.start(REDS, BLUES, game="rocket-league", mode="2v2")


@pytest.mark.parametrize(("played", "hashrate"), [((ANN, CAT, EVE), 3 * 3 + 5), ((EVE, FAY), 2 * 3 + 5)])
def test_substitutes_earn_for_their_lineups_clan_and_mine(played, hashrate):
    story, match = series({ANN: "red", CAT: "red", BOB: "blue", DAN: "blue"})
    outcome = story.finish(match, moves=0, white=("reds", *played))
    assert outcome.hashrates == {"red": hashrate, "blue": 2}
    assert story.books.blocks[1, 1].winner_ids == played
    assert sum(story.season.mined_sats[1].values()) == outcome.block.reward_sats * len(played)
    assert [change.holder_id for change in outcome.changes] == ["reds", "blues"]

    story.finish(match, "0-1", moves=0, white=("reds", *played))
    assert dict(story.books.hashrates) == {(1, "red"): (len(played),), (1, "blue"): (2 * 3 + 5,)}
    assert (story.books.blocks[1, 1].voided_by, story.books.blocks[1, 2].winner_ids) == ("revision", (BOB, DAN))


def test_substitutes_count_as_clanmates():
    story, match = series(dict.fromkeys((ANN, BOB, CAT, DAN), "red"))
    assert story.finish(match, moves=0, white=("reds", EVE, FAY)).why_no_block == "clanmates"
