import io
import re
from itertools import accumulate

import mido
import pytest
from mido import Message, MetaMessage
from playwright.sync_api import expect

from league_gateway.music.library import OWN_FOLDER
from tests.browser.recording import Recording
from tests.browser.test_accessibility import check
from tests.support.midi import midi_file, note, tune

TITLES = {"Genesis Block", "Halving Day", "Mempool Rush"}
SILENCE = 0.001

# Puts a meter before the speakers.
LISTEN = """
const connect = AudioNode.prototype.connect;
AudioNode.prototype.connect = function (target, ...rest) {
    if (target instanceof AudioDestinationNode) connect.call(this, (window.meter = new AnalyserNode(this.context)));
    return connect.call(this, target, ...rest);
};
window.loudness = () => {
    if (window.meter?.context.state !== "running") return 0;
    const samples = new Float32Array(meter.fftSize);
    meter.getFloatTimeDomainData(samples);
    return Math.max(...samples);
};"""


def control(beat, number, value):
    return [(beat, Message("control_change", control=number, value=value))]


def program(beat, number):
    return [(beat, Message("program_change", program=number))]


def listener(visit):
    visitor = visit()
    visitor.page.add_init_script(LISTEN)
    visitor.page.goto("/rules#music")
    return visitor


def hears(visitor, sound=True):
    visitor.page.wait_for_function("() => loudness() > 0.01" if sound else "() => loudness() < 1e-4")


@pytest.mark.rule("music.playlist")
def test_the_synthesizer_plays_notes_at_their_pitches_and_times(visit):
    page = visit("/rules").page
    slower = [(4, MetaMessage("set_tempo", tempo=1_000_000))]
    notes = [*note(1, 0.5, 69), *note(2, 0.5, 60), *note(3, 0.5, 76), *note(5, 0.25, 52), *note(6, 0.25, 83)]
    audio = Recording(page, midi_file(slower, program(0, 80) + notes), 5)
    for at, pitch in [(0.5, 69), (1, 60), (1.5, 76), (3, 52), (4, 83)]:
        assert audio.level(at - 0.1, at - 0.005) < SILENCE
        assert audio.onset(at - 0.1) == pytest.approx(at, abs=0.015)
        assert audio.strongest(at + 0.02, at + 0.24) == pitch
        assert audio.level(at + 0.2, at + 0.25) > 20 * SILENCE > 20 * audio.level(at + 0.39, at + 0.45)

    families = [event for at in range(16) for event in program(2 * at, 8 * at + 1) + note(2 * at, 0.6, 55 + at)]
    audio = Recording(page, midi_file(families, kind=0), 16)
    assert [audio.strongest(at + 0.05, at + 0.25, range(48, 84)) for at in range(16)] == list(range(55, 71))


@pytest.mark.rule("music.playlist")
def test_the_synthesizer_follows_velocity_volume_pan_bend_and_pedal_and_has_drums(visit):
    events = program(0, 80) + note(2, 1, 69) + note(4, 1, 69, velocity=50)
    events += control(5.5, 7, 50) + note(6, 1, 69) + control(7.5, 7, 100)
    events += control(7.5, 10, 0) + note(8, 1, 69) + control(9.5, 10, 64)
    events += [*note(10, 1.5, 69), (10.7, Message("pitchwheel", pitch=8191)), (11.9, Message("pitchwheel", pitch=0))]
    events += control(12, 64, 127) + note(12, 0.1, 64) + control(13.2, 64, 0)
    events += note(14, 0.1, 36, channel=9) + note(16, 0.1, 42, channel=9)
    audio = Recording(visit("/rules").page, midi_file(events, kind=0), 9)
    full = audio.level(1.1, 1.4)
    assert [audio.level(at, at + 0.3) / full for at in (2.1, 3.1)] == pytest.approx([0.25, 0.25], abs=0.03)
    assert audio.level(4.1, 4.4, audio.right) < SILENCE < full < audio.level(4.1, 4.4, audio.left)
    assert (audio.strongest(5.05, 5.3), audio.strongest(5.45, 5.7)) == (69, 71)
    assert audio.strongest(6.35, 6.55) == 64
    assert audio.level(6.8, 6.95) < SILENCE < full / 2 < audio.level(6.4, 6.55)
    assert (audio.onset(6.9), audio.onset(7.9)) == pytest.approx((7, 8), abs=0.015)
    assert audio.strongest(7.05, 7.3, range(24, 97)) < 40 < 100 < audio.strongest(8, 8.06, range(24, 119))


@pytest.mark.rule("music.playlist")
@pytest.mark.parametrize("name", ["genesis-block", "halving-day", "mempool-rush"])
def test_the_melody_of_a_shipped_track_stands_out_of_its_band(visit, name):
    midi, seconds = (OWN_FOLDER / f"{name}.mid").read_bytes(), 20
    events = list(mido.MidiFile(file=io.BytesIO(midi)))
    timed = zip(accumulate(event.time for event in events), events, strict=True)
    melody = [(at, event) for at, event in timed if event.type == "note_on" and event.channel == 0]
    notes = [(at, on.note) for (at, on), (end, _) in zip(melody[::2], melody[1::2], strict=True) if end < seconds]
    audio = Recording(visit("/rules").page, midi, seconds)
    assert len(notes) > 10
    heard = [(at, audio.strongest(at + 0.03, at + 0.18, range(pitch - 2, pitch + 3))) for at, pitch in notes]
    assert heard == notes
    assert 0.2 < max(map(abs, audio.left + audio.right)) < 1


@pytest.mark.rule("music.playlist", "music.credits")
def test_the_rules_page_credits_and_shuffles_the_tracks_and_remembers_volume_and_mute(league, visit):
    visitor = listener(visit)
    page = visitor.page
    rows, title = page.get_by_role("list", name="Tracks").get_by_role("listitem"), page.locator(".music-now bdi")
    credits_shown = [
        f"{each['title']}{each['author']} · {each['licence']} · {each['style']}" for each in tracks(league)
    ]
    expect(rows).to_contain_text(credits_shown)
    assert not page.evaluate("performance.getEntries().some((each) => each.name.includes('synthesizer'))")

    played = ["Music"]
    for button in ("Play music", "Next track", "Next track"):
        visitor.click(button)
        expect(title).not_to_have_text(played[-1])
        played.append(title.text_content())
    assert set(played[1:]) == TITLES
    hears(visitor)
    visitor.click("Pause the music")
    hears(visitor, False)
    visitor.click("Play Halving Day")
    expect(title).to_have_text("Halving Day")
    hears(visitor)
    slider = page.get_by_role("slider", name="Music volume")
    slider.fill("0")
    hears(visitor, False)
    slider.fill("90")
    hears(visitor)
    visitor.click("Mute the music")
    hears(visitor, False)

    page.reload()
    visitor.click("Unmute the music")
    expect(slider).to_have_value("90")
    visitor.click("Play music")
    hears(visitor)
    visitor.follow("Ladders")
    hears(visitor, False)


@pytest.mark.rule("music.playlist")
def test_proof_of_pong_plays_the_playlist_and_shares_its_mute(visit):
    visitor = listener(visit)
    visitor.page.goto("/pong")
    visitor.click("Play")
    expect(visitor.page.locator(".music-now bdi")).to_have_text(re.compile("|".join(TITLES)))
    # Paused, the game itself makes no sound.
    visitor.click("Pause")
    expect(visitor.button("Pause the music")).to_be_visible()
    hears(visitor)
    visitor.click("Mute the music")
    hears(visitor, False)
    visitor.page.goto("/rules#music")
    expect(visitor.button("Unmute the music")).to_be_visible()


def tracks(league):
    return league.guest.get("/music/tracks")["items"]


@pytest.mark.rule("music.playlist")
def test_the_next_track_follows_by_itself_and_one_that_cannot_be_played_is_passed_over(visit):
    visitor, files = listener(visit), [b"MThd, but no more", tune()]
    headers = {"Content-Disposition": "attachment"}
    visitor.page.route(
        "**/midi", lambda route: route.fulfill(body=files.pop(0), headers=headers) if files else route.abort()
    )
    visitor.expect_errors("ERR_FAILED")
    visitor.click("Play music")
    visitor.sees("The league cannot be reached right now.")
    assert files == []
    visitor.page.unroute("**/midi")
    visitor.click("Play music")
    hears(visitor)


@pytest.mark.parametrize("phone", [False, True], ids=["desktop", "phone"])
def test_a_reader_finds_a_rule_by_search_or_by_section(visit, phone):
    visitor = visit("/rules", phone=phone)
    page = visitor.page
    visitor.fill("Search the rules", "SHUFFLED midi")
    expect(page.locator(".rule:visible")).to_have_text([re.compile(r"^music\.playlist")])
    expect(page.locator("mark:visible")).to_have_text(["shuffled", "MIDI"])
    check(visitor, "Mempool Rush")
    visitor.fill("Search the rules", "xylophone")
    visitor.click("Show all rules")
    if phone:
        page.get_by_label("Go to a section").select_option("Elo")
    else:
        visitor.follow("Elo")
        expect(page.get_by_role("navigation", name="Contents").locator("[aria-current]")).to_have_text("Elo")
    expect(page.get_by_role("heading", name="Elo", exact=True)).to_be_in_viewport()
    expect(page.get_by_label("Search the rules")).to_be_in_viewport()
