// A sound for each of General MIDI's sixteen families of programs.
import type { Note } from "./song";

interface Patch {
  wave: "sine" | "triangle" | "square" | "sawtooth";
  level: number;
  /** In seconds. */
  attack: number;
  decay: number;
  release: number;
  /** The share of the level that remains while the note is held. */
  sustain: number;
  /** The filter's cut-off, in multiples of the note's frequency, as the note begins and once it has decayed. */
  brightness: [number, number];
  /** A second oscillator, this many cents away, thickens the sound. */
  spread?: number;
}

const STRUCK = { attack: 0.004, decay: 1.2, sustain: 0.08, release: 0.15 };
const HELD = { attack: 0.01, decay: 0.3, sustain: 0.75, release: 0.08 };
const BOWED = { attack: 0.08, decay: 0.5, sustain: 0.9, release: 0.25 };

const FAMILIES = {
  piano: { ...STRUCK, wave: "sawtooth", level: 0.9, brightness: [5, 1.8] },
  mallets: { ...STRUCK, wave: "triangle", level: 1.1, decay: 0.7, sustain: 0, release: 0.4, brightness: [10, 2] },
  organ: { ...HELD, wave: "square", level: 0.4, sustain: 1, brightness: [5, 5], spread: 1200 },
  guitar: { ...STRUCK, wave: "sawtooth", level: 0.9, decay: 0.6, release: 0.1, brightness: [9, 2] },
  bass: { ...HELD, wave: "sawtooth", level: 1.3, attack: 0.004, decay: 0.22, release: 0.05, brightness: [14, 4] },
  strings: { ...BOWED, wave: "sawtooth", level: 0.7, brightness: [4, 6] },
  ensemble: { ...BOWED, wave: "sawtooth", level: 0.55, brightness: [4, 6], spread: 11 },
  brass: { ...HELD, wave: "sawtooth", level: 0.7, attack: 0.03, brightness: [8, 5], spread: 5 },
  reed: { ...HELD, wave: "square", level: 0.55, attack: 0.025, brightness: [6, 5] },
  pipe: { ...HELD, wave: "triangle", level: 1.1, attack: 0.04, sustain: 0.9, brightness: [6, 4] },
  lead: { ...HELD, wave: "sawtooth", level: 0.85, brightness: [9, 5], spread: 9 },
  pad: { ...BOWED, wave: "sawtooth", level: 0.6, attack: 0.25, release: 0.5, brightness: [2, 4], spread: 13 },
  effects: { ...BOWED, wave: "square", level: 0.4, attack: 0.03, sustain: 0.5, brightness: [8, 3], spread: 15 },
  ethnic: { ...STRUCK, wave: "square", level: 0.65, decay: 0.6, brightness: [10, 2] },
  percussive: { ...STRUCK, wave: "sine", level: 1.2, decay: 0.35, sustain: 0, brightness: [4, 2] },
  noises: { ...BOWED, wave: "triangle", level: 0.2, sustain: 0.2, brightness: [3, 1] },
} satisfies Record<string, Patch>;

const BY_FAMILY: Patch[] = Object.values(FAMILIES);
const SQUARE_LEAD_PROGRAM = 80;
const SQUARE_LEAD: Patch = { ...HELD, wave: "square", level: 0.6, brightness: [9, 6] };
/** A decay or release is over, to the ear, after this many time constants. */
const FADED = 4;

/** `bend`, if there is one, gives cents. */
export function playNote(output: AudioNode, note: Note, startsAt: number, bend?: AudioNode): void {
  const { context } = output;
  const patch = note.program === SQUARE_LEAD_PROGRAM ? SQUARE_LEAD : (BY_FAMILY[note.program >> 3] as Patch);
  const [start, end] = [startsAt + note.at, startsAt + note.until];
  const audible = (hertz: number) => Math.min(hertz, 12_000, context.sampleRate * 0.45);
  const frequency = 440 * 2 ** ((note.pitch - 69) / 12);
  const peak = patch.level * note.velocity;
  const peakAt = Math.min(start + patch.attack, end);

  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(peak, peakAt);
  envelope.gain.setTargetAtTime(peak * patch.sustain, peakAt, patch.decay / FADED);
  envelope.gain.setTargetAtTime(0, end, patch.release / FADED);
  const filter = new BiquadFilterNode(context, { frequency: audible(frequency * patch.brightness[0]) });
  // Working out the filter anew for every sample would be most of the synthesizer's cost.
  filter.frequency.automationRate = "k-rate";
  filter.frequency.setTargetAtTime(audible(frequency * patch.brightness[1]), start, patch.decay / FADED);
  filter.connect(envelope).connect(output);

  const sound = (detune: number, input: AudioNode) => {
    const oscillator = new OscillatorNode(context, { type: patch.wave, frequency: audible(frequency), detune });
    bend?.connect(oscillator.detune);
    oscillator.connect(input);
    oscillator.onended = () => {
      bend?.disconnect(oscillator.detune);
      envelope.disconnect();
    };
    oscillator.start(start);
    oscillator.stop(end + 1.5 * patch.release);
  };
  sound(0, filter);
  if (patch.spread) {
    // At equal strength, the two would cancel each other at every beat between them.
    const softer = new GainNode(context, { gain: 0.4 });
    softer.connect(filter);
    sound(patch.spread, softer);
  }
}
