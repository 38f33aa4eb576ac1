// General MIDI's drum kit, from falling tones and filtered noise.
import type { Note } from "./song";

interface Drum {
  tone?: { from: number; to: number; seconds: number; level: number };
  noise?: { filter: BiquadFilterType; hertz: number; seconds: number; level: number };
}

const hiss = (hertz: number, seconds: number, level: number): Drum => ({
  noise: { filter: "highpass", hertz, seconds, level },
});
const skin = (from: number, seconds = 0.3): Drum => ({ tone: { from, to: from * 0.6, seconds, level: 1.3 } });
const ping = (hertz: number, seconds: number): Drum => ({ tone: { from: hertz, to: hertz, seconds, level: 0.5 } });

const KIT: [pitches: number[], drum: Drum][] = [
  [[35, 36], { tone: { from: 160, to: 48, seconds: 0.32, level: 2.6 } }],
  [[37, 75, 76, 77], ping(1100, 0.06)],
  [[38, 40], { tone: { from: 240, to: 170, seconds: 0.13, level: 1 }, ...hiss(1400, 0.24, 1) }],
  [[39], { noise: { filter: "bandpass", hertz: 1500, seconds: 0.22, level: 2.6 } }],
  [[42, 44], hiss(7500, 0.06, 0.6)],
  [[46], hiss(7000, 0.28, 0.5)],
  [[41, 43], skin(115)],
  [[45, 47], skin(165)],
  [[48, 50], skin(225)],
  [[49, 52, 55, 57], hiss(4500, 1.6, 0.5)],
  [[51, 53, 59], hiss(8500, 0.7, 0.35)],
  [[56, 67, 68], ping(800, 0.18)],
  [[60, 62, 63, 65], skin(380, 0.14)],
  [[61, 64, 66], skin(270, 0.18)],
  [[80, 81], ping(4200, 0.5)],
];
const BY_PITCH = new Map(KIT.flatMap(([pitches, drum]) => pitches.map((pitch) => [pitch, drum] as const)));
const SHAKER = hiss(6000, 0.09, 0.35);

const noises = new WeakMap<BaseAudioContext, AudioBuffer>();

function noiseFor(context: BaseAudioContext): AudioBuffer {
  const known = noises.get(context);
  if (known) return known;
  const buffer = new AudioBuffer({ length: 2 * context.sampleRate, sampleRate: context.sampleRate });
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => 2 * Math.random() - 1),
    0,
  );
  noises.set(context, buffer);
  return buffer;
}

export function playDrum(output: AudioNode, note: Note, startsAt: number): void {
  const { context } = output;
  const { tone, noise } = BY_PITCH.get(note.pitch) ?? SHAKER;
  const start = startsAt + note.at;
  const strike = (source: AudioScheduledSourceNode, shaped: AudioNode, part: { level: number; seconds: number }) => {
    const envelope = new GainNode(context, { gain: part.level * note.velocity });
    envelope.gain.setTargetAtTime(0, start + 0.005, part.seconds / 4);
    shaped.connect(envelope).connect(output);
    source.onended = () => envelope.disconnect();
    source.start(start);
    source.stop(start + 1.25 * part.seconds);
  };
  if (tone) {
    const oscillator = new OscillatorNode(context, { frequency: tone.from });
    oscillator.frequency.setTargetAtTime(tone.to, start, tone.seconds / 10);
    strike(oscillator, oscillator, tone);
  }
  if (noise) {
    const source = new AudioBufferSourceNode(context, { buffer: noiseFor(context) });
    const frequency = Math.min(noise.hertz, context.sampleRate * 0.45);
    strike(source, source.connect(new BiquadFilterNode(context, { type: noise.filter, frequency })), noise);
  }
}
