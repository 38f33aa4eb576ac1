import { expect, test } from "vitest";
import { Playlist } from "./playlist";
import { MAX_VOICES, readSong } from "./song";

const chunk = (name: string, bytes: number[]) => [
  ...[...name].map((letter) => letter.charCodeAt(0)),
  ...[0, 0, bytes.length >> 8, bytes.length & 255],
  ...bytes,
];
/** With 100 ticks a beat, a tick is 5 ms until the tempo changes. */
const file = (format: number, ...tracks: number[][]) =>
  Uint8Array.from([
    ...chunk("MThd", [0, format, 0, tracks.length, 0, 100]),
    ...tracks.flatMap((track) => chunk("MTrk", [...track, 0, 0xff, 0x2f, 0])),
  ]);
const spans = (bytes: Uint8Array) => readSong(bytes).notes.map(({ pitch, at, until }) => [pitch, at, until]);

test("running status goes on, and a velocity of 0 ends a note", () => {
  expect(spans(file(0, [0, 0x90, 60, 100, 100, 60, 0, 0, 64, 100, 100, 64, 0]))).toEqual([
    [60, 0, 0.5],
    [64, 0.5, 1],
  ]);
});

test("a key struck twice does not hang, and a repeat outlives the end of the note before it", () => {
  expect(spans(file(0, [0, 0x90, 60, 100, 0, 60, 100, 100, 60, 100, 0, 60, 0, 100, 60, 0, 100, 61, 0]))).toEqual([
    [60, 0, 0.5],
    [60, 0, 0.5],
    [60, 0.5, 1],
  ]);
});

test("a change of tempo in one track holds for the others", () => {
  const slower = [100, 0xff, 0x51, 3, 0x0f, 0x42, 0x40];
  expect(spans(file(1, slower, [50, 0x90, 60, 100, 100, 0x80, 60, 0]))).toEqual([[60, 0.25, 1]]);
});

test("the pedal holds a note until it is lifted, and a note that never ends stops with the song", () => {
  const track = [0, 0xb0, 64, 127, 0, 0x90, 60, 100, 0, 62, 100, 50, 60, 0, 50, 0xb0, 64, 0, 100, 7, 100];
  expect(spans(file(0, track))).toEqual([
    [60, 0, 0.5],
    [62, 0, 1],
  ]);
});

test("a bend spans two semitones, or the range that the file sets", () => {
  const down = [0, 0xe0, 0, 0];
  const { changes } = readSong(file(0, [...down, 0, 0xb0, 101, 0, 0, 100, 0, 0, 6, 12, ...down]));
  expect(changes.map(({ what, value }) => [what, value])).toEqual([
    ["bend", -200],
    ["bend", -1200],
  ]);
});

test("one voice too many ends the oldest, and a flood is left out", () => {
  const pile = (gap: number) =>
    file(
      0,
      [...Array(40).keys()].flatMap((index) => [gap, 0x90, 40 + index, 100]),
    );
  const { notes, seconds } = readSong(pile(10));
  expect(notes).toHaveLength(40);
  expect(notes.filter(({ at, until }) => at < seconds && until >= seconds)).toHaveLength(MAX_VOICES);
  expect(notes[0]?.until).toBe(notes[MAX_VOICES]?.at);
  expect(readSong(pile(0)).notes).toHaveLength(MAX_VOICES);
});

test("what is not MIDI of format 0 or 1 is refused", () => {
  expect(() => readSong(file(2, [0, 0x90, 60, 100]))).toThrow("format 0 or 1");
  expect(() => readSong(new TextEncoder().encode("<html>Not found</html>"))).toThrow();
});

test("the shuffle plays every track once a round, in changing orders, and none twice in a row", () => {
  const tracks = [..."abcd"].map((id) => ({ id }));
  const playlist = new Playlist();
  const rounds = Array.from({ length: 50 }, () => tracks.map(() => playlist.next(tracks)?.id).join(""));
  expect(new Set(rounds.map((round) => [...round].sort().join("")))).toEqual(new Set(["abcd"]));
  expect(new Set(rounds).size).toBeGreaterThan(3);
  expect(rounds.join("")).not.toMatch(/(.)\1/);
});

test("a single track repeats, and an empty list has none", () => {
  const playlist = new Playlist();
  expect([playlist.next([{ id: "a" }]), playlist.next([{ id: "a" }]), playlist.next([])]).toEqual([
    { id: "a" },
    { id: "a" },
    undefined,
  ]);
});
