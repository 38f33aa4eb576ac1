from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from league_accounts import lookalikes, made_up_names
from league_accounts.names import checked_name, checked_picture, same_name
from league_accounts.settings import Settings
from league_runtime.refusal import Refusal

pytestmark = pytest.mark.rule("account.names")
SETTINGS = Settings()


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Alice", "aLICE"),
        ("Alice", "AIice"),
        ("Alice", "A1ice"),
        ("Alice", "ALlCE"),
        ("Alice", "\u0410lic\u0435"),
        ("Alice", "\u0391L\u0399C\u0395"),
        ("Alice", "Ali\u03f2e"),
        ("Alice", "Ａｌｉｃｅ"),
        ("Alice", "𝐀𝐥𝐢𝐜𝐞"),
        ("Alice", "Al\u200bi\u200dce\u3164"),
        ("Alice", "Al ice"),
        ("Bob", "B0B"),
        ("Tom", "Torn"),
        ("TOM", "torn"),
        ("hans", "\u041dans"),
        ("Bär", "BA\u0308R"),
        ("Straße", "STRASSE"),
        ("Иван", "ИВАН"),
        ("ΣΟΦΟΣ", "σοφος"),
        ("İpek", "ipek"),
    ],
)
def test_case_and_look_alikes_make_no_new_name(one, other):
    assert same_name(one, other)


@pytest.mark.parametrize(
    ("one", "other"), [("Bär", "Bar"), ("Ivan", "Inan"), ("Ruan", "Ryan"), ("Иван", "Иона"), ("田中", "中田")]
)
def test_names_that_look_different_are_different(one, other):
    assert not same_name(one, other)


@pytest.mark.parametrize(
    "name", ["Grünspecht", "Иван", "田中", "محمد", "علی\u200cرضا", "अर्जुन", "김민수", "O'Neil ⚡", "21", "x" * 32]
)
def test_any_script_is_welcome(name):
    assert checked_name(name, SETTINGS) == name


def test_a_name_loses_stray_spaces_and_marks_that_turn_text_around():
    assert checked_name("  Ba\u0308r \n\u202ethe\u200b Bold ", SETTINGS) == "Bär the Bold"


@pytest.mark.parametrize(
    "name",
    ["", "x", "x" * 33, "\u3164\u3164", "a\u200d", "?!", "ab\x07", "ab\ue000", "ab" + "\u0334" * 5, "\ufdfa" * 32],
)
def test_what_is_no_name_is_refused(name):
    with pytest.raises(Refusal) as refused:
        checked_name(name, SETTINGS)
    assert (refused.value.status, refused.value.rule) == (400, "account.names")


@pytest.mark.parametrize("name", ["Deleted player", "DELETED  PLAYER", "De1etedp1ayer"])
def test_the_name_of_deleted_players_is_reserved(name):
    with pytest.raises(Refusal, match="reserved"):
        checked_name(name, SETTINGS)


@given(st.text(max_size=40))
def test_an_accepted_name_is_stable_and_has_something_to_compare(text):
    try:
        name = checked_name(text, SETTINGS)
    except Refusal:
        return
    assert checked_name(name, SETTINGS) == name
    assert lookalikes.key(name)
    assert same_name(name, name.casefold())


@given(st.text("abmIl10 rnöЖ", min_size=1, max_size=20), st.data())
def test_any_part_of_a_name_finds_it_through_the_index(name, data):
    part = lookalikes.key(name[data.draw(st.integers(0, len(name))) : data.draw(st.integers(0, len(name)))].upper())
    assert part in lookalikes.key(name)
    assert set(lookalikes.fragments(part)) <= set(lookalikes.fragments(lookalikes.key(name)))


def test_made_up_names_fit_the_tightest_settings():
    for seed in range(300):
        for name in made_up_names.candidates(Random(seed)):
            assert checked_name(name, Settings(min_name_length=8, max_name_length=24)) == name


@pytest.mark.parametrize(
    "url",
    ["http://a.example/p", "javascript:alert(1)", "https://", "https://u:p@a.example/", "https://a b", "https://[x"],
)
def test_a_picture_is_a_plain_https_address(url):
    with pytest.raises(Refusal, match="https://"):
        checked_picture(url)
