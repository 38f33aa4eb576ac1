import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from league_rating.fold.books import Books, UnfitFact
from league_rating.fold.entering import enter
from league_rating.fold.state import Standing
from league_rating.record.entries import Ladder
from league_rating.record.facts import Admission, NewAccount
from league_rating.record.public import Side
from tests.rating.records import ANN, BOB, CAT, DAN, RULEBOOK, SETTINGS, result

BLITZ = Ladder(game="chess", mode="blitz")


def books_after(*facts):
    books = Books()
    for fact in (*SETTINGS, *facts):
        enter(books, fact, 0)
    return books


def ratings(books, ladder=BLITZ):
    return {seat[0]: each.rating for seat, each in books.standings.rows() if seat[1:] == ladder.key and each.results}


@pytest.mark.rule("elo.start", "elo.k")
def test_k_is_40_for_five_results_and_then_32():
    draws = [result(f"d{n}", "1/2-1/2") for n in range(5)]
    assert ratings(books_after(*draws[:4], result("m"))) == {ANN: 1020, BOB: 980}
    assert ratings(books_after(*draws, result("m"))) == {ANN: 1016, BOB: 984}


@pytest.mark.rule("elo.formula")
def test_each_side_uses_its_own_k():
    draws = [result(f"d{n}", "1/2-1/2") for n in range(5)]
    assert ratings(books_after(*draws, result("m", black=CAT))) == {ANN: 1016, BOB: 1000, CAT: 980}


@pytest.mark.rule("elo.per-ladder")
def test_every_game_and_mode_is_its_own_ladder():
    books = books_after(result("a"), result("b", "0-1", mode="rapid"), result("c", "1/2-1/2", game="blockli"))
    assert ratings(books) == {ANN: 1020, BOB: 980}
    assert ratings(books, Ladder(game="chess", mode="rapid")) == {ANN: 980, BOB: 1020}
    assert ratings(books, Ladder(game="blockli", mode="blitz")) == {ANN: 1000, BOB: 1000}


@pytest.mark.rule("elo.no-result")
def test_a_forfeit_is_a_loss():
    assert ratings(books_after(result("m", "0-1", forfeit=True, moves=()))) == {ANN: 980, BOB: 1020}


@pytest.mark.rule("elo.no-result")
@pytest.mark.parametrize(
    "fact",
    [
        result("m", "aborted"),
        result("m", "void", revision=2),
        result("m", kind="friendly"),
        result("m", sides=(Side(player_ids=(ANN,), place=1), Side(player_ids=(), bot="easy", place=2))),
    ],
)
def test_what_moves_no_rating_is_still_an_entry(fact):
    books = books_after()
    assert enter(books, fact, 0).changes == ()
    assert books.standings == {}


def test_a_revision_takes_back_the_stored_points_and_rates_the_new_result_from_the_original_ratings():
    books = books_after(result("first"), result("second", black=CAT))
    assert ratings(books) == {ANN: 1039, BOB: 980, CAT: 981}
    changes = enter(books, result("first", "0-1", revision=2), 0).changes
    assert [(each.holder_id, each.before, each.after, each.reversal) for each in changes] == [
        (ANN, 1039, 1019, True),
        (BOB, 980, 1000, True),
        (ANN, 1019, 999, False),
        (BOB, 1000, 1020, False),
    ]
    assert books.standings[ANN, *BLITZ.key] == Standing(999, wins=1, losses=1)
    assert ratings(books)[CAT] == 981


def test_changed_settings_apply_from_their_entry_on():
    changed = replace(RULEBOOK, start=1500, provisional_k=10)
    books = books_after(result("old"), changed, result("new", white=CAT, black=DAN))
    assert ratings(books) == {ANN: 1020, BOB: 980, CAT: 1505, DAN: 1495}
    enter(books, result("old", "1-0", revision=2), 0)
    assert (ratings(books)[ANN], ratings(books)[BOB]) == (1505, 1495)


@pytest.mark.rule("elo.no-season")
@pytest.mark.parametrize(("asked", "settled"), [("rated", "casual"), ("casual", "casual"), ("friendly", "friendly")])
def test_a_match_is_admitted_once_and_never_as_rated(asked, settled):
    books = books_after()
    admission = Admission(match_id="m", game="chess", mode="blitz", kind=asked, sides=result("m").sides)
    assert enter(books, admission, 0).kind == settled
    assert enter(books, admission, 0) is None


def test_known_settings_and_accounts_get_no_entry():
    books = books_after(NewAccount(player_id=ANN))
    assert enter(books, RULEBOOK, 0) is None
    assert enter(books, NewAccount(player_id=ANN), 0) is None


@pytest.mark.parametrize("fact", [result("m", black=ANN), result("m", "aborted", status="finished")])
def test_an_impossible_result_is_refused_and_changes_nothing(fact):
    books = books_after()
    with pytest.raises(UnfitFact):
        enter(books, fact, 0)
    assert books == books_after()


OUTCOMES = st.sampled_from(["1-0", "0-1", "1/2-1/2", "void"])
GAMES = st.lists(st.tuples(st.permutations([ANN, BOB, CAT, DAN]), OUTCOMES), max_size=25)


@given(st.lists(OUTCOMES, min_size=1, max_size=5), st.data())
def test_revisions_in_any_order_and_twice_end_as_the_last_alone(outcomes, data):
    revisions = [result("m", outcome, revision=number) for number, outcome in enumerate(outcomes, 1)]
    arrived = data.draw(st.permutations(revisions * 2))
    assert ratings(books_after(*arrived)) == ratings(books_after(revisions[-1]))


@given(GAMES, st.randoms())
def test_voiding_every_match_in_any_order_leaves_everyone_at_the_start(games, chance):
    played = [result(f"m{n}", outcome, *players[:2]) for n, (players, outcome) in enumerate(games)]
    voids = [result(f"m{n}", "void", *players[:2], revision=2) for n, (players, _) in enumerate(games)]
    chance.shuffle(voids)
    assert set(books_after(*played, *voids).standings.values()) <= {Standing(1000)}
