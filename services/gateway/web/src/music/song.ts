// A standard MIDI file as notes and changes in seconds. Tempo, sustain and polyphony are settled here.
import { type MidiEvent, parseMidi } from "midi-file";

export const DRUM_CHANNEL = 9;
export const MAX_VOICES = 32;
/** No voice ends sooner than this, so the bound on voices also bounds how many start in a second. */
const SHORTEST_S = 0.02;
const DEFAULT_MICROSECONDS_A_BEAT = 500_000;

export interface Note {
  at: number;
  until: number;
  channel: number;
  program: number;
  pitch: number;
  /** From 0 to 1. */
  velocity: number;
}

/** `volume` and `echo` run from 0 to 1, `pan` from -1 to 1, and `bend` is in cents. */
export interface Change {
  at: number;
  channel: number;
  what: "volume" | "pan" | "bend" | "echo";
  value: number;
}

export interface Song {
  notes: Note[];
  changes: Change[];
  seconds: number;
}

const CONTROLLER = {
  dataEntry: 6,
  volume: 7,
  pan: 10,
  expression: 11,
  sustain: 64,
  reverb: 91,
  unregisteredLow: 98,
  unregisteredHigh: 99,
  registeredLow: 100,
  registeredHigh: 101,
  allSoundOff: 120,
  reset: 121,
  allNotesOff: 123,
};

/** General MIDI's curve: half the value is a quarter of the amplitude. */
const loudness = (value: number) => (Math.min(value, 127) / 127) ** 2;
export const DEFAULT_VOLUME = loudness(100);

class Channel {
  program = 0;
  volume = DEFAULT_VOLUME;
  expression = 1;
  bendSemitones = 2;
  /** The parameter that data entry sets. Only 0, 0 means anything here: the range of a bend. */
  parameter = [127, 127];
  pedalDown = false;
  held: Note[] = [];
  sustained: Note[] = [];
}

/** Throws if the file is not MIDI of format 0 or 1. */
export function readSong(file: Uint8Array): Song {
  const song: Song = { notes: [], changes: [], seconds: 0 };
  const channels: Channel[] = [];
  for (const [at, event] of timed(file)) {
    song.seconds = at;
    if (!("channel" in event) || "meta" in event) continue;
    const { channel } = event;
    const state = channels[channel] ?? new Channel();
    channels[channel] = state;
    const change = (what: Change["what"], value: number) => song.changes.push({ at, channel, what, value });
    if (event.type === "noteOn") {
      const [pitch, velocity] = [event.noteNumber & 127, loudness(event.velocity)];
      const note = {
        at,
        until: channel === DRUM_CHANNEL ? at : Infinity,
        channel,
        program: state.program,
        pitch,
        velocity,
      };
      song.notes.push(note);
      if (channel !== DRUM_CHANNEL) state.held.push(note);
    } else if (event.type === "noteOff") liftKey(state, event.noteNumber, at);
    else if (event.type === "programChange") state.program = event.programNumber & 127;
    else if (event.type === "pitchBend") change("bend", (event.value / 8192) * state.bendSemitones * 100);
    else if (event.type === "controller") control(state, event.controllerType, event.value, at, change);
  }
  for (const note of song.notes) note.until = Math.max(Math.min(note.until, song.seconds), note.at + SHORTEST_S);
  return { ...song, notes: withinPolyphony(song.notes) };
}

function timed(file: Uint8Array): [seconds: number, event: MidiEvent][] {
  const { header, tracks } = parseMidi(file);
  const { ticksPerBeat } = header;
  if (header.format > 1 || !ticksPerBeat) throw new Error("Only MIDI of format 0 or 1, timed in beats, can be played.");
  const merged = tracks.flatMap((track) => {
    let tick = 0;
    return track.map((event) => {
      tick += event.deltaTime;
      return { tick, event };
    });
  });
  let [seconds, lastTick, microseconds] = [0, 0, DEFAULT_MICROSECONDS_A_BEAT];
  return merged
    .sort((one, other) => one.tick - other.tick)
    .map(({ tick, event }) => {
      seconds += ((tick - lastTick) * microseconds) / ticksPerBeat / 1e6;
      lastTick = tick;
      if (event.type === "setTempo") microseconds = event.microsecondsPerBeat;
      return [seconds, event];
    });
}

function control(
  state: Channel,
  controller: number,
  value: number,
  at: number,
  change: (what: Change["what"], value: number) => void,
): void {
  switch (controller) {
    case CONTROLLER.volume:
    case CONTROLLER.expression:
      state[controller === CONTROLLER.volume ? "volume" : "expression"] = loudness(value);
      change("volume", state.volume * state.expression);
      break;
    case CONTROLLER.pan:
      change("pan", Math.max(-1, Math.min(1, (value - 64) / 63)));
      break;
    case CONTROLLER.reverb:
      change("echo", Math.min(1, value / 127));
      break;
    case CONTROLLER.sustain:
      setPedal(state, value >= 64, at);
      break;
    case CONTROLLER.registeredHigh:
    case CONTROLLER.registeredLow:
      state.parameter[CONTROLLER.registeredHigh - controller] = value;
      break;
    case CONTROLLER.unregisteredHigh:
    case CONTROLLER.unregisteredLow:
      state.parameter = [127, 127];
      break;
    case CONTROLLER.dataEntry:
      if (state.parameter.every((part) => part === 0)) state.bendSemitones = Math.min(value, 48);
      break;
    case CONTROLLER.reset:
      state.expression = 1;
      setPedal(state, false, at);
      change("volume", state.volume);
      change("bend", 0);
      break;
    case CONTROLLER.allNotesOff:
      release(state, state.held.splice(0), at);
      break;
    case CONTROLLER.allSoundOff:
      for (const note of [...state.held.splice(0), ...state.sustained.splice(0)]) note.until = at;
  }
}

/** Careless files strike a key twice and lift it once, or write a repeat before the end of the note that it follows. */
function liftKey(state: Channel, pitch: number, at: number): void {
  const down = state.held.filter((note) => note.pitch === pitch);
  const earlier = down.filter((note) => note.at < at);
  const ended = new Set(earlier.length ? earlier : down);
  state.held = state.held.filter((note) => !ended.has(note));
  release(state, [...ended], at);
}

function setPedal(state: Channel, down: boolean, at: number): void {
  state.pedalDown = down;
  if (!down) release(state, state.sustained.splice(0), at);
}

function release(state: Channel, notes: Note[], at: number): void {
  for (const note of notes) {
    if (state.pedalDown) state.sustained.push(note);
    else note.until = at;
  }
}

/** One note too many cuts the oldest short. If even that one has only just begun, the newcomer is left out. */
function withinPolyphony(notes: Note[]): Note[] {
  let sounding: Note[] = [];
  return notes.filter((note) => {
    sounding = sounding.filter((each) => each.until > note.at);
    const [oldest] = sounding;
    if (oldest && sounding.length >= MAX_VOICES) {
      if (note.at - oldest.at < SHORTEST_S) return false;
      oldest.until = note.at;
      sounding.shift();
    }
    sounding.push(note);
    return true;
  });
}
