import { stored } from "./stored";

export const muted = stored("muted", false);

interface Note {
  hertz: number;
  /** Seconds after the sound begins. */
  at: number;
  seconds: number;
  volume: number;
  /** A falling pitch makes a knock rather than a tone. */
  fallsTo?: number;
}

const knock = (hertz: number, at = 0): Note[] => [
  { hertz, at, seconds: 0.09, volume: 0.55, fallsTo: hertz / 2.5 },
  { hertz: hertz * 5, at, seconds: 0.025, volume: 0.16, fallsTo: hertz * 2 },
];
const chime = (...pitches: number[]): Note[] =>
  pitches.map((hertz, index) => ({ hertz, at: index * 0.11, seconds: 0.4, volume: 0.16 }));
/** Short and quiet enough to be heard several times a second. */
const blips = (volume: number, ...pitches: number[]): Note[] =>
  pitches.map((hertz, index) => ({ hertz, at: index * 0.045, seconds: 0.04 + volume / 2, volume }));

const SOUNDS = {
  move: knock(330),
  capture: [...knock(480), ...knock(270, 0.045)],
  check: [...knock(330), ...chime(988)],
  start: chime(523, 784),
  notice: chime(880, 1109),
  ready: chime(659, 880, 1319, 880, 1319),
  lowTime: chime(1175, 1175, 1175),
  win: chime(523, 659, 784, 1047),
  loss: chime(440, 349, 294),
  end: chime(587, 587),
  count: chime(523),
  shift: blips(0.03, 440),
  turn: blips(0.05, 660),
  hold: blips(0.07, 392, 523),
  lock: knock(190),
  clear: blips(0.16, 784, 1047),
  clearFour: blips(0.2, 784, 1047, 1319, 1568),
  serve: blips(0.1, 587),
  hit: knock(520),
  bounce: blips(0.08, 294),
  point: blips(0.16, 659, 988),
  conceded: blips(0.16, 262, 196),
  announce: chime(392, 523, 659, 523, 784),
} satisfies Record<string, Note[]>;

export type Sound = keyof typeof SOUNDS;

let audio: AudioContext | undefined;

export function playSound(sound: Sound): void {
  // Before the first click a browser queues sounds, and would then play them all at once.
  if (muted.peek() || navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  if (audio.state === "suspended") void audio.resume();
  for (const note of SOUNDS[sound]) playNote(audio, note);
}

function playNote(context: AudioContext, note: Note): void {
  const start = context.currentTime + note.at;
  const end = start + note.seconds;
  const oscillator = new OscillatorNode(context, { type: "triangle" });
  const envelope = new GainNode(context, { gain: 0 });
  oscillator.frequency.setValueAtTime(note.hertz, start);
  if (note.fallsTo) oscillator.frequency.exponentialRampToValueAtTime(note.fallsTo, end);
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(note.volume, start + 0.003);
  envelope.gain.exponentialRampToValueAtTime(0.001, end);
  oscillator.connect(envelope).connect(context.destination);
  oscillator.start(start);
  oscillator.stop(end);
}
