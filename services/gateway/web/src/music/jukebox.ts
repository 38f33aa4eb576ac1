// The one player that the page has: what it plays, and how loud.
import { computed, effect, signal } from "@preact/signals";
import type { MusicTrack } from "../api/generated";
import { call } from "../api/http";
import { Refused } from "../api/problem";
import { muted as soundMuted } from "../lib/sound";
import { stored } from "../lib/stored";
import { Playlist } from "./playlist";
import type { Rendition } from "./synthesizer";

/** A hidden tab's timers fire only once a second. */
const AHEAD_S = 1.6;
const TICK_MS = 200;
const LEAD_IN_S = 0.25;
const DEFAULT_VOLUME = 0.7;

const storedVolume = stored("music-volume", DEFAULT_VOLUME);
const musicMuted = stored("music-muted", false);

/** From 0 to 1. */
export const volume = computed(() => Math.min(1, Math.max(0, Number(storedVolume.value) || 0)));
/** The header's switch silences everything, music included. */
export const isMuted = computed(() => musicMuted.value || soundMuted.value);
export const current = signal<MusicTrack | null>(null);
export const isPlaying = signal(false);
export const trouble = signal<string | null>(null);

const playlist = new Playlist<MusicTrack>();
const unplayable = new Set<string>();
let speaker: { context: AudioContext; output: GainNode } | undefined;
let rendition: Rendition | undefined;
let ticker: ReturnType<typeof setInterval> | undefined;
/** Grows with each change of track, so that a slow download cannot overtake a later one. */
let turn = 0;

// The ear hears loudness on a curve.
const gain = computed(() => (isMuted.value ? 0 : volume.value ** 2));
effect(() => {
  const value = gain.value;
  speaker?.output.gain.setTargetAtTime(value, speaker.context.currentTime, 0.02);
});

export function setMuted(muted: boolean): void {
  musicMuted.value = muted;
  if (!muted) soundMuted.value = false;
}

export function setVolume(value: number): void {
  storedVolume.value = value;
  if (isMuted.value && value > 0) setMuted(false);
}

export function resume(): void {
  if (rendition) wake();
  else void play();
}

export function pause(): void {
  isPlaying.value = false;
  clearInterval(ticker);
  void speaker?.context.suspend();
}

export function stop(): void {
  pause();
  dropTrack();
  current.value = null;
  trouble.value = null;
}

/** Plays this track, or the next of the shuffle, and goes on from there. */
export async function play(chosen?: MusicTrack): Promise<void> {
  const mine = dropTrack();
  const output = wake();
  trouble.value = null;
  try {
    if (chosen) playlist.note(chosen);
    const track =
      chosen ?? playlist.next((await call("ListMusicTracks", {})).items.filter(({ id }) => !unplayable.has(id)));
    if (mine !== turn) return;
    if (!track) return giveUp("There is no track to play.");
    current.value = track;
    const [{ Rendition }, file] = await Promise.all([import("./synthesizer"), download(track)]);
    if (mine !== turn) return;
    try {
      rendition = new Rendition(file, output, output.context.currentTime + LEAD_IN_S);
    } catch (error) {
      console.warn(`The track "${track.title}" cannot be played, and is skipped.`, error);
      unplayable.add(track.id);
      return isPlaying.value ? play() : undefined;
    }
    tick();
  } catch (error) {
    if (mine === turn)
      giveUp(error instanceof Refused ? error.problem.detail : "The player could not be loaded. Reload the page.");
  }
}

async function download({ id }: MusicTrack): Promise<Uint8Array> {
  return new Uint8Array(await (await call("DownloadMusicTrack", { id })).arrayBuffer());
}

/** Called straight from the click, because only then does a browser let sound begin. */
function wake(): AudioNode {
  if (!speaker) {
    const context = new AudioContext({ latencyHint: "playback" });
    speaker = { context, output: new GainNode(context, { gain: gain.peek() }) };
    speaker.output.connect(context.destination);
  }
  void speaker.context.resume();
  isPlaying.value = true;
  clearInterval(ticker);
  ticker = setInterval(tick, TICK_MS);
  return speaker.output;
}

function tick(): void {
  if (!speaker || !rendition) return;
  if (speaker.context.currentTime >= rendition.endsAt) void play();
  else rendition.scheduleUntil(speaker.context.currentTime + AHEAD_S);
}

function dropTrack(): number {
  rendition?.stop();
  rendition = undefined;
  return ++turn;
}

function giveUp(why: string): void {
  stop();
  trouble.value = why;
}
