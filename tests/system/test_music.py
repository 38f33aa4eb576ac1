import io

import mido
import pytest

from tests.support.midi import tune
from tests.support.waiting import eventually


@pytest.mark.rule("music.credits")
def test_a_guest_gets_the_projects_tracks_with_their_credits(league):
    tracks = league.guest.items("/music/tracks", page_size=2)
    assert [track["title"] for track in tracks] == ["Genesis Block", "Halving Day", "Mempool Rush"]
    for track in tracks:
        assert (track["author"], track["licence"]) == ("The Block Zero project", "GPL-3.0-or-later")
        answer = league.guest.request("GET", f"/music/tracks/{track['id']}/midi")
        song = mido.MidiFile(file=io.BytesIO(answer.content))
        assert (answer.headers["content-type"], song.tracks[0].name) == ("audio/midi", track["title"])
    assert league.guest.refused("GET", "/music/tracks/credits.toml/midi")["status"] == 404


@pytest.mark.rule("music.credits")
def test_files_put_in_the_data_folder_join_and_leave_the_playlist_without_a_restart(league):
    def by_title():
        return {track["title"]: track for track in league.guest.get("/music/tracks")["items"]}

    folder = league.folder.path / "music"
    folder.mkdir(exist_ok=True)
    (folder / "half.mid").write_bytes(tune()[:20])
    (folder / "happy_sunset.mid").write_bytes(tune())
    try:
        track = eventually(lambda: by_title().get("Happy Sunset"), "the track is listed")
        assert (track["author"], track["licence"], track["style"]) == ("kenliten", "CC-BY 4.0", "Trance")
        assert league.guest.request("GET", f"/music/tracks/{track['id']}/midi").content == tune()
        assert len(by_title()) == 4
        (line,) = [line for line in league.log("gateway").splitlines() if "half.mid" in line]
        assert "cut short" in line
    finally:
        for file in folder.iterdir():
            file.unlink()
        eventually(lambda: len(by_title()) == 3, "the track has left")
