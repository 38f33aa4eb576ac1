import io

import mido

TICKS_A_BEAT = 100


def midi_file(*tracks, kind=1):
    """Each track is a list of (beat, message). A beat is half a second until the tempo changes."""
    song = mido.MidiFile(type=kind, ticks_per_beat=TICKS_A_BEAT)
    for events in tracks:
        track, last = song.add_track(), 0
        for beat, message in sorted(events, key=lambda event: event[0]):
            tick = round(beat * TICKS_A_BEAT)
            track.append(message.copy(time=tick - last))
            last = tick
    file = io.BytesIO()
    song.save(file=file)
    return file.getvalue()


def note(beat, beats, pitch, channel=0, velocity=100):
    on = mido.Message("note_on", note=pitch, channel=channel, velocity=velocity)
    return [(beat, on), (beat + beats, on.copy(velocity=0))]


def tune(pitch=60):
    """Two seconds."""
    return midi_file(note(0, 4, pitch))
