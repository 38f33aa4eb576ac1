"""Whether a file is MIDI that the browser's synthesizer can play."""

import io

import mido  # type: ignore[import-untyped]

MAX_DURATION_S = 3_600


class Unplayable(Exception):
    """The message tells the operator why."""


def duration_ms(data: bytes) -> int:
    """Reads the whole file, and raises `Unplayable` for any fault."""
    if not data.startswith(b"MThd"):
        raise Unplayable("It is not a standard MIDI file.")
    try:
        song = mido.MidiFile(file=io.BytesIO(data), clip=True)
    except EOFError as error:
        raise Unplayable("It is cut short.") from error
    # mido has no exception of its own, and a damaged file raises many kinds.
    except Exception as error:
        raise Unplayable(f"It is damaged: {error}.") from error
    if song.type not in (0, 1):
        raise Unplayable(f"It has MIDI format {song.type}. Save it as format 0 or 1.")
    if song.ticks_per_beat <= 0:
        raise Unplayable("Its times are not counted in beats. Save it without SMPTE timing.")
    if not any(event.type == "note_on" and event.velocity for track in song.tracks for event in track):
        raise Unplayable("It has no notes.")
    seconds: float = song.length
    if not 0 < seconds <= MAX_DURATION_S:
        raise Unplayable(f"It lasts {seconds:.0f} seconds, and may last up to {MAX_DURATION_S}.")
    return round(seconds * 1000)
