import io

import mido
import pytest
from structlog.testing import capture_logs

from league_gateway.music.credits import credit_for, read_credits
from league_gateway.music.library import KNOWN_CREDITS, OWN_FOLDER, Library
from league_gateway.settings import Settings
from tests.support.midi import midi_file, note, tune
from tools.scores import SCORES, midi_of

OWN_TITLES = ["Genesis Block", "Halving Day", "Mempool Rush"]
KNOWN, _ = read_credits(KNOWN_CREDITS.read_bytes())
CREDIT = '[[track]]\ntitle = "Café Hash"\nauthor = "Zoë"\nlicence = "CC0"\nstyle = "Jazz"\n'


def scanned(folder, **settings):
    """The operator's tracks by title, and the log."""
    library = Library(Settings(music_folder=str(folder), **settings))
    with capture_logs() as lines:
        library.scan()
        tracks = {track.listing.title: track.listing for track in library.scan().values()}
    assert all(tracks.pop(title) for title in OWN_TITLES)
    return tracks, lines


@pytest.mark.rule("music.credits")
def test_the_ten_known_tracks_are_credited_once_their_files_are_added(tmp_path):
    synthwave = ["Airport Attack", "Fun is Infinite at AGM", "Neon Flames", "Punch Your Way Through"]
    expected = {
        **dict.fromkeys([*synthwave, "The Journey Continues"], ("northivanastan", "CC0", "Synthwave")),
        **dict.fromkeys(["Gods of Trance", "Quantum 2"], ("northivanastan", "CC0", "Trance")),
        "Chase!": ("Wolfgang_", "CC0", "Synthwave"),
        "Elegy for the Summer of 4096": ("Aureolus_Omicron", "CC-BY 4.0, OGA-BY 3.0", "Synthwave"),
        "Happy Sunset": ("kenliten", "CC-BY 4.0", "Trance"),
    }
    assert scanned(tmp_path) == ({}, [])
    for pitch, title in enumerate(expected):
        (tmp_path / f"{title.lower().replace(' ', '_')}.mid").write_bytes(tune(pitch))
    tracks, lines = scanned(tmp_path)
    assert {title: (each.author, each.licence, each.style) for title, each in tracks.items()} == expected
    assert ({each.duration_ms for each in tracks.values()}, lines) == ({2_000}, [])


@pytest.mark.parametrize(
    ("name", "title"),
    [
        ("NeonFlames.MID", "Neon Flames"),
        ("03 - northivanastan - Gods Of Trance (1).midi", "Gods of Trance"),
        ("Happy%20Sunset.mid", "Happy Sunset"),
        ("quantum2_0.mid", "Quantum 2"),
        ("chase by Wolfgang_ v2.mid", "Chase!"),
        ("quantum.mid", None),
        ("quantum 22.mid", None),
        ("police chase.mid", None),
        ("purchase.mid", None),
    ],
)
def test_a_file_is_known_by_its_title_however_it_is_written_but_no_other_is(name, title):
    credit = credit_for(name, KNOWN)
    assert (credit and credit.title) == title


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_operator_credits_other_files_by_title_or_by_name(tmp_path, encoding):
    by_name = CREDIT.replace("Café Hash", "My Own Chase").replace("licence", "license") + 'file = "chase.mid"\n'
    (tmp_path / "credits.toml").write_text(CREDIT + by_name, encoding=encoding, newline="\r\n")
    for pitch, name in enumerate(["cafe-hash.mid", "Chase.mid", "some_demo.mid"]):
        (tmp_path / name).write_bytes(tune(pitch))
    tracks, (line,) = scanned(tmp_path)
    authors = {title: each.author for title, each in tracks.items()}
    assert authors == {"Café Hash": "Zoë", "My Own Chase": "Zoë", "some demo": ""}
    assert (line["event"], line["file"]) == ("music file has no credit", str(tmp_path / "some_demo.mid"))


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        (CREDIT.replace('author = "Zoë"\n', ""), "Track 1, author: Field required"),
        (CREDIT.replace("[[track]]", "[track]"), "[[track]]"),
        (CREDIT.replace('"Jazz"', "Jazz"), "line 5"),
    ],
)
def test_a_wrong_credit_is_explained(text, fault):
    found, (explained,) = read_credits(text.encode())
    assert (found, fault in explained) == ([], True)


BAD_FILES = {
    "empty.mid": (b"", "not a standard MIDI file"),
    "page.mid": (b"<html>Not found</html>", "not a standard MIDI file"),
    "short.mid": (tune()[:-5], "cut short"),
    "garbled.mid": (tune().replace(b"MTrk", b"Junk"), "damaged"),
    "patterns.mid": (midi_file(note(0, 1, 60), kind=2), "format 2"),
    "smpte.mid": (tune()[:12] + b"\xe7\x28" + tune()[14:], "SMPTE"),
    "silent.mid": (midi_file([]), "no notes"),
    "endless.mid": (midi_file(note(0, 8_000, 60)), "lasts 4000 seconds"),
    "huge.mid": (tune() + bytes(2**20), "gateway.max_music_file_bytes"),
    "song.ogg": (b"OggS", "Only .mid and .midi"),
}


@pytest.mark.parametrize("name", BAD_FILES)
def test_a_bad_file_is_skipped_and_logged_once_by_name(tmp_path, name):
    data, why = BAD_FILES[name]
    for each, content in {name: data, "Chase.mid": tune(), "._Chase.mid": b"\0\5"}.items():
        (tmp_path / each).write_bytes(content)
    tracks, (line,) = scanned(tmp_path)
    assert (list(tracks), line["file"], why in line["why"]) == (["Chase!"], str(tmp_path / name), True)


def test_a_missing_folder_and_tracks_beyond_the_limit_are_logged(tmp_path):
    assert [line["event"] for line in scanned(tmp_path / "typo")[1]] == ["music folder skipped"]
    for number in range(8):
        (tmp_path / f"Chase {number}.mid").write_bytes(tune(number))
    (line,) = scanned(tmp_path, max_music_tracks=10)[1]
    assert (line["file"], "gateway.max_music_tracks" in line["why"]) == (str(tmp_path / "Chase 7.mid"), True)


def test_the_projects_tracks_are_what_their_scores_make_and_last_about_a_minute():
    made = {f"{score.stem}.mid": midi_of(score.read_text()) for score in SCORES.glob("*.toml")}
    assert made == {file.name: file.read_bytes() for file in OWN_FOLDER.glob("*.mid")}, "run python -m tools.scores"
    for song in (mido.MidiFile(file=io.BytesIO(data)) for data in made.values()):
        assert 50 < song.length < 75
        assert {"melody", "bass", "drums"} < {track.name for track in song.tracks}
