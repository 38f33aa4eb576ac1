import re

import pytest

from league_runtime import name_list
from league_runtime.name_list import CLANS, MAX_SHOWN_LENGTH, PLAYERS
from league_runtime.plain_text import caseless
from league_runtime.refusal import Refusal
from league_tournaments.formats.options import Options
from league_tournaments.signup import entry_lists
from league_tournaments.signup.admission import Field, alone
from league_tournaments.tournament import Terms, Tournament
from tests.support.fuzzing import every_depth, finds, fuzz

# The examples of NIP-19.
HEX = "7e7e9c42a91bfef19fa929e5fda1b72e0ebc1a4c1141673e2794234d86addf4e"
NPUB = "npub10elfcs4fr0l0r8af98jlmgdh9c8tcxjvz9qkw038js35mp4dma8qzvjptg"
NSEC = "nsec1vl029mgpspedva04g90vltkh6fvh240zqtv9k0t9af8935ke9laqsnlfe5"
KNOWN = {caseless(name): name for name in ("Grünspecht", "Fuchs", "Dachs", "Doe, Jo", HEX)}
PLACES = 2
VALID = [
    "Grünspecht\nFuchs\nDachs\nFUCHS\n".encode("cp1252"),
    "name;rating\r\nFuchs;1100\r\n;\r\nDachs;900\r\n".encode("utf-8-sig"),
    f'sep=,\nSpring Open\nname,npub,clan\n"Doe, Jo",,A\nFuchs,{NPUB},B\nDachs,{HEX},C\n'.encode(),
    f"1\tFuchs\tDachs\n2\t{NSEC}\n3\tGrünspecht\n".encode(),
    "Fuchs|1\nDachs|2\n".encode("utf-16"),
]
WORDS = [
    *',;|\t"\n',
    '""',
    "sep=",
    'sep="\n',
    "name",
    "npub",
    "Fuchs",
    NPUB,
    NSEC,
    HEX,
    b"\xff\xfe",
    b"\x00\xd8",
    b"\x81",
]


def is_read(file, subject):
    try:
        entries = entry_lists.read(file, subject)
    except Refusal as refusal:
        refused = refusal.problem()
    else:
        check_preview(entries, subject)
        return True
    assert (refused.status, refused.rule) == (400, "tournament.import")
    return False


def check_preview(entries, subject):
    assert all(re.fullmatch("[0-9a-f]{64}", each.key) for each in entries if each.key)
    asked = entry_lists.names_in(entries) | {each.key for each in entries if each.key}
    # They go into a query.
    assert not any(b"\0" in name.encode() for name in asked)
    known = {name: KNOWN[caseless(name)] for name in asked if caseless(name) in KNOWN}
    found = {name: [entry_lists.Candidate(who, who, alone(who, 0))] for name, who in known.items()}
    terms = Terms("chess", "blitz", "swiss", "players", Options(), PLACES)
    field = Field(Tournament("", "", "", terms, "sign-up", None, "UTC", 0, 0), [])
    rows = entry_lists.preview(entries, found, field, subject)
    assert [row.row for row in rows] == sorted(each.line for each in entries)
    assert all(len(row.text) <= MAX_SHOWN_LENGTH and NSEC[:25] not in row.text + row.detail for row in rows)
    entered = [row.player_id for row in rows if row.verdict == "new"]
    assert len(entered) == len(set(entered)) <= PLACES


@pytest.mark.parametrize("subject", [PLAYERS, CLANS], ids=["players", "clans"])
@every_depth
def test_a_file_enters_nobody_twice_and_shows_no_secret_key_or_is_refused(subject, depth):
    assert fuzz(lambda file: is_read(file, subject), VALID, WORDS, depth, mutants=20)[True]


def test_a_secret_key_that_is_shown_back_is_found(monkeypatch):
    monkeypatch.setattr(name_list, "SECRET_KEY", re.compile(r"\bnsec1\w{58}\b"))
    finds(AssertionError, test_a_file_enters_nobody_twice_and_shows_no_secret_key_or_is_refused, PLAYERS)
