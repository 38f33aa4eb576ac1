import pytest
from nostr_sdk import Keys, PublicKey

from league_accounts.trust.member_list import read_list
from league_runtime.refusal import Refusal

HEX = Keys.parse("11" * 32).public_key().to_hex()
NPUB = PublicKey.parse(HEX).to_bech32()


def read(text):
    return [(entry.line, entry.fault or entry.key or entry.text) for entry in read_list(text) if not entry.heading]


@pytest.mark.parametrize("delimiter", ";,\t")
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_a_table_gives_its_entries_and_no_blank_one(delimiter, ending):
    text = "\ufeffname;rating\nFuchs;1100\n;\nDachs;900\n".replace(";", delimiter).replace("\n", ending)
    assert read(text) == [(2, "Fuchs"), (4, "Dachs")]


@pytest.mark.parametrize(
    "written",
    [HEX, HEX.upper(), NPUB, f" nostr:{NPUB} ", f"https://league.example/player/{HEX}", f"Ada, {NPUB}, {HEX}"],
)
def test_a_key_is_found_however_it_is_written(written):
    assert read(written) == [(1, HEX)]


def test_columns_are_found_by_their_headings_below_a_title_and_a_key_beats_a_name():
    text = f'Club list 2026\n\nNo.,Real name,Player name,Npub\n1,Ada L,Ada,{NPUB}\n2,Jo Doe,"Doe, Jo",\n'
    assert read(text) == [(4, HEX), (5, "Doe, Jo")]


def test_in_a_plain_list_a_name_like_a_heading_hides_nobody():
    assert read("Ada\nNick\nBob") == [(1, "Ada"), (2, "Nick"), (3, "Bob")]


@pytest.mark.parametrize("key", [NPUB[:-1], NPUB[:-4] + "qqqq", HEX[:-1], HEX + "0", "ada@example.org"])
def test_a_bad_key_is_a_fault_and_never_falls_back_on_the_name(key):
    (_, entry) = read_list(f"name,npub\nAda,{key}")
    assert (entry.key, bool(entry.fault)) == (None, True)


def test_a_secret_key_is_not_repeated():
    (entry,) = read_list(f"Ada,{Keys.generate().secret_key().to_bech32()}")
    assert (entry.text, entry.key, "secret key" in entry.fault) == ("", None, True)


@pytest.mark.parametrize(
    ("text", "cause"), [(" \n;;\n", "empty"), ('Ada\n"Bob\nCy\n', "Line 2 opens a quot"), ("a\n" * 5001, "5,001 lines")]
)
def test_a_list_that_cannot_be_read_is_refused_with_the_cause(text, cause):
    with pytest.raises(Refusal, match=cause):
        read_list(text)


def test_a_bar_is_part_of_a_name():
    assert read("BZ|Fuchs\nDachs\n") == [(1, "BZ|Fuchs"), (2, "Dachs")]
