"""Makes the project's MIDI tracks from the scores in services/gateway/scores: `python -m tools.scores`.

A score is TOML, in 4/4. `form` lists its sections in order. A section has a chord for each bar, a beat, and a line for
each voice that plays in it. Lines and beats repeat until the section is full.

- A chord is its bass note and then its upper notes: `Am = "A1 A3 C4 E4"`. C4 is middle C.
- A line is bars between `|`. `E5:6` is a note of six sixteenths; without a length, it lasts as long as the one before.
  `-` is a rest, `0` the chord's bass, `1` to `3` its upper notes and `*` all of those. Each `'` adds an octave.
- A beat has a row for each drum and a mark for each sixteenth: `X` is loud, `x` soft and `.` silent.
"""

import io
import re
import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import mido  # type: ignore[import-untyped]

GATEWAY = Path(__file__).parent.parent / "services/gateway"
SCORES = GATEWAY / "scores"
TRACKS = GATEWAY / "league_gateway/music/tracks"

BAR = 16
TICKS_A_SIXTEENTH = 24
# Notes end this early, so that a repeated one is heard twice.
GAP_TICKS = 3
DRUM_CHANNEL = 9
DRUMS = {"kick": 36, "snare": 38, "clap": 39, "hat": 42, "tom": 45, "open-hat": 46, "crash": 49}
STROKES = {"X": 108, "x": 72}
CONTROLLERS = {"volume": 7, "pan": 10, "echo": 91}
SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}


class Note(NamedTuple):
    sixteenth: int
    length: int
    pitch: int
    velocity: int


def pitch_of(name: str) -> int:
    if not (parts := re.fullmatch(r"([A-G])([#b]?)(\d)", name)):
        raise ValueError(f"{name} is not a note")
    return SEMITONES[parts[1]] + {"#": 1, "b": -1, "": 0}[parts[2]] + 12 * (int(parts[3]) + 1)


def _pitches(word: str, chord: list[int]) -> list[int]:
    name = word.rstrip("'")
    if name == "-":
        return []
    plain = chord[1:] if name == "*" else [chord[int(name)] if name.isdigit() else pitch_of(name)]
    return [pitch + 12 * word.count("'") for pitch in plain]


def _bars(score: dict[str, Any]) -> Iterator[tuple[int, dict[str, str], int, list[int]]]:
    """Each bar's first sixteenth, its section, its place in that, and its chord."""
    start = 0
    for section in (score["sections"][name] for name in score["form"]):
        for place, chord in enumerate(section["chords"].split()):
            yield start, section, place, [pitch_of(name) for name in score["chords"][chord].split()]
            start += BAR


def _voice(score: dict[str, Any], voice: str) -> Iterator[Note]:
    for start, section, place, chord in _bars(score):
        line = section.get(voice, "-:16").split("|")
        bar, at, length = line[place % len(line)], 0, 0
        for word, _, written in (each.partition(":") for each in bar.split()):
            length = int(written or length)
            velocity = score["voices"][voice]["velocity"] - (8 if at % 4 else 0)
            yield from (Note(start + at, length, pitch, velocity) for pitch in _pitches(word, chord))
            at += length
        if at != BAR:
            raise ValueError(f"In {score['title']}, the bar `{bar.strip()}` has {at} sixteenths")


def _drums(score: dict[str, Any]) -> Iterator[Note]:
    for start, section, place, _ in _bars(score):
        for drum, row in score["beats"][section["beat"]].items():
            bars = row.split()
            if len(bar := bars[place % len(bars)]) != BAR:
                raise ValueError(f"In {score['title']}, the bar `{bar}` has {len(bar)} sixteenths")
            yield from (Note(start + at, 1, DRUMS[drum], STROKES[mark]) for at, mark in enumerate(bar) if mark != ".")


def _track(name: str, channel: int, sound: dict[str, int], notes: Iterator[Note]) -> Any:
    track = mido.MidiTrack([mido.MetaMessage("track_name", name=name)])
    track.append(mido.Message("program_change", channel=channel, program=sound["program"]))
    for setting, control in CONTROLLERS.items():
        track.append(mido.Message("control_change", channel=channel, control=control, value=sound.get(setting, 0)))
    changes = []
    for note in notes:
        changes.append((note.sixteenth * TICKS_A_SIXTEENTH, note.pitch, note.velocity))
        changes.append(((note.sixteenth + note.length) * TICKS_A_SIXTEENTH - GAP_TICKS, note.pitch, 0))
    last = 0
    for tick, pitch, velocity in sorted(changes):
        track.append(mido.Message("note_on", channel=channel, note=pitch, velocity=velocity, time=tick - last))
        last = tick
    return track


def midi_of(text: str) -> bytes:
    score = tomllib.loads(text)
    song = mido.MidiFile(type=1, ticks_per_beat=4 * TICKS_A_SIXTEENTH)
    tempo = mido.MetaMessage("set_tempo", tempo=mido.bpm2tempo(score["tempo"]))
    song.tracks.append(mido.MidiTrack([mido.MetaMessage("track_name", name=score["title"]), tempo]))
    for channel, (voice, sound) in enumerate(score["voices"].items()):
        song.tracks.append(_track(voice, channel, sound, _voice(score, voice)))
    song.tracks.append(_track("drums", DRUM_CHANNEL, {"program": 0, "volume": 100, "pan": 64}, _drums(score)))
    file = io.BytesIO()
    song.save(file=file)
    return file.getvalue()


def main() -> None:
    for score in sorted(SCORES.glob("*.toml")):
        (TRACKS / f"{score.stem}.mid").write_bytes(midi_of(score.read_text(encoding="utf-8")))


if __name__ == "__main__":
    main()
