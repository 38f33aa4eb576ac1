import { type Signal, signal } from "@preact/signals";
import type { Player } from "../api/generated";
import { call } from "../api/http";
import { isGuest } from "./guest";

const MOST_IDS = 50; // Keeps the address under the 4 KB that some proxies allow.
const FRESH_MS = 60_000;
const RETRY_MS = 3000;

interface Entry {
  player: Signal<Player | undefined>;
  askedMs: number;
}

const entries = new Map<string, Entry>();
const wanted = new Set<string>();

function entryOf(id: string): Entry {
  const entry = entries.get(id) ?? { player: signal(undefined), askedMs: 0 };
  entries.set(id, entry);
  return entry;
}

/** A player, once known. All that one render asks for are fetched together. */
export function playerById(id: string): Player | undefined {
  if (isGuest(id)) return undefined;
  const entry = entryOf(id);
  if (Date.now() - entry.askedMs > FRESH_MS) {
    entry.askedMs = Date.now();
    want(id);
  }
  return entry.player.value;
}

export const nameOf = (id: string) => (isGuest(id) ? "Guest" : playerById(id)?.name);

export function remember(player: Player): void {
  const entry = entryOf(player.id);
  entry.askedMs = Date.now();
  entry.player.value = player;
}

function want(id: string): void {
  if (wanted.size === 0) setTimeout(fetchWanted);
  wanted.add(id);
}

function fetchWanted(): void {
  const all = [...wanted];
  wanted.clear();
  while (all.length > 0) {
    const ids = all.splice(0, MOST_IDS);
    call("ListPlayers", { ids }).then(
      ({ items }) => items.forEach(remember),
      () => setTimeout(() => ids.forEach(want), RETRY_MS),
    );
  }
}
