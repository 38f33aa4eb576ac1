import pytest

from league_runtime.name_list import CLANS, PLAYERS
from league_runtime.plain_text import caseless
from league_runtime.refusal import Refusal
from league_tournaments.formats.options import Options
from league_tournaments.signup import entry_lists
from league_tournaments.signup.admission import Field, alone
from league_tournaments.tournament import Terms, Tournament

pytestmark = pytest.mark.rule("tournament.import")

KNOWN = {caseless(name): name for name in ("Grünspecht", "Fuchs", "Dachs", "Bär", "Doe", "Doe, Jo")}


def rows_of(file, places=64, entered=(), subject=PLAYERS):
    """Each player's id is their name."""
    entries = entry_lists.read(file.encode() if isinstance(file, str) else file, subject)
    known = {asked: KNOWN[caseless(asked)] for asked in entry_lists.names_in(entries) if caseless(asked) in KNOWN}
    found = {asked: [entry_lists.Candidate(name, name, alone(name, 0))] for asked, name in known.items()}
    terms = Terms("chess", "blitz", "swiss", "players", Options(), places)
    field = Field(Tournament("", "", "", terms, "sign-up", None, "UTC", 0, 0), [alone(name, 0) for name in entered])
    return [row for row in entry_lists.preview(entries, found, field, subject) if row.verdict != "skipped"]


def verdicts(file, **options):
    return [(row.row, row.verdict, row.player_id or row.text) for row in rows_of(file, **options)]


@pytest.mark.parametrize("encoding", ["cp1252", "utf-8", "utf-8-sig", "utf-16", "utf-16-le"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_the_same_names_come_from_any_usual_encoding_and_line_end(encoding, ending):
    assert verdicts(f"Grünspecht{ending}Fuchs".encode(encoding)) == [(1, "new", "Grünspecht"), (2, "new", "Fuchs")]


@pytest.mark.parametrize("delimiter", ";,\t|")
def test_a_table_gives_its_entries_and_no_blank_one(delimiter):
    text = "name;rating\nFuchs;1100\n;\nDachs;900\n".replace(";", delimiter)
    assert verdicts(text) == [(2, "new", "Fuchs"), (4, "new", "Dachs")]


@pytest.mark.parametrize(("letter", "first"), [("B", "new"), ("Z", "unknown")])
def test_other_spellings_of_a_name_are_duplicates_of_its_first_row(letter, first):
    rows = rows_of(f"{letter}är\n{letter}ÄR \n{letter}a\u0308r")
    assert [(row.verdict, row.duplicate_of) for row in rows] == [(first, 0), ("duplicate", 1), ("duplicate", 1)]


def test_a_title_and_its_heading_are_skipped():
    assert verdicts("Spring Open;;\n\nNo.;Player;Coach\n1;Fuchs;Dachs") == [(4, "new", "Fuchs")]
    assert verdicts("Seed,Team,Captain\n1,Dachs,Fuchs", subject=CLANS) == [(2, "new", "Dachs")]


def test_without_a_known_heading_the_column_is_the_one_that_holds_the_most_known_names():
    text = "Nr;Spieler;Gegner\n1;Fuchs;\n2;Dachs;\n3;Igel;Bär"
    assert verdicts(text) == [
        (1, "unknown", "Spieler"),
        (2, "new", "Fuchs"),
        (3, "new", "Dachs"),
        (4, "unknown", "Igel"),
    ]


def test_a_row_with_two_names_is_ambiguous_but_a_name_may_hold_a_comma():
    two, with_comma = rows_of("Fuchs, Dachs\nDoe, Jo")
    assert (two.verdict, two.candidate_ids, two.player_id) == ("ambiguous", ["Fuchs", "Dachs"], "")
    assert (with_comma.verdict, with_comma.player_id) == ("new", "Doe, Jo")


def test_rows_that_have_entered_or_find_no_place_say_so():
    found = verdicts("Fuchs\nDachs\nBär", places=2, entered=["Fuchs"])
    assert found == [(1, "entered", "Fuchs"), (2, "new", "Dachs"), (3, "refused", "Bär")]


@pytest.mark.parametrize(("file", "cause"), [(b"", "empty"), (b"PK\3\4\x14\0\6\0\x08\0", "save it as CSV")])
def test_a_file_that_is_no_list_is_refused_with_the_cause(file, cause):
    with pytest.raises(Refusal, match=cause):
        rows_of(file)
