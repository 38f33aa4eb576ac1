"""Renders a MIDI file offline with the built client's synthesizer, and listens to the result."""

import base64
import cmath
import math
from array import array

from league_gateway.http.client_files import FOLDER

RATE = 16_000

RENDER = """async ([url, file, seconds, sampleRate]) => {
    const { Rendition } = await import(url);
    const context = new OfflineAudioContext(2, Math.ceil(seconds * sampleRate), sampleRate);
    const rendition = new Rendition(Uint8Array.from(file), context.destination, 0);
    // A little ahead at a time, as the player does it.
    rendition.scheduleUntil(1.5);
    for (let at = 1; at < seconds; at++) {
        context.suspend(at).then(() => (rendition.scheduleUntil(at + 1.5), context.resume()));
    }
    const audio = await context.startRendering();
    const text = (bytes) => btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
    return [0, 1].map((side) => text(new Uint8Array(audio.getChannelData(side).buffer)));
}"""


class Recording:
    def __init__(self, page, midi, seconds):
        (script,) = (FOLDER / "assets").glob("synthesizer-*.js")
        sides = page.evaluate(RENDER, [f"/assets/{script.name}", list(midi), seconds, RATE])
        self.left, self.right = (array("f", base64.b64decode(side)) for side in sides)

    def between(self, start, end, side=None):
        part = slice(round(start * RATE), round(end * RATE))
        return side[part] if side else [(a + b) / 2 for a, b in zip(self.left[part], self.right[part], strict=True)]

    def level(self, start, end, side=None):
        samples = self.between(start, end, side)
        return math.sqrt(sum(each * each for each in samples) / len(samples))

    def strongest(self, start, end, pitches=range(36, 97)):
        samples = self.between(start, end)
        windowed = [each * math.sin(math.pi * at / len(samples)) ** 2 for at, each in enumerate(samples)]

        def strength(pitch):
            step = -2j * math.pi * 440 * 2 ** ((pitch - 69) / 12) / RATE
            return abs(sum(each * cmath.exp(step * at) for at, each in enumerate(windowed)))

        return max(pitches, key=strength)

    def onset(self, after):
        return after + next(at for at, each in enumerate(self.between(after, after + 1)) if abs(each) > 0.005) / RATE
