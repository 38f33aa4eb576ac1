// Anyone on Nostr can write in a channel, so its keys are looked up at a fixed pace and only so many are remembered.
// The directory of players has neither bound, and a flood of new keys would use up the reader's requests.

import { signal } from "@preact/signals";
import { npubEncode } from "nostr-tools/nip19";
import { me } from "../account/session";
import type { Player } from "../api/generated";
import { call } from "../api/http";
import { sleep } from "../lib/sleep";

const IDS_AT_ONCE = 50;
const PACE_MS = 1000;
const FRESH_MS = 60_000;
const MOST_WANTED = 500;
const MOST_KNOWN = 6000;

const known = signal(new Map<string, { player: Player | null; askedMs: number }>());
const wanted = new Set<string>();
let asking = false;

/** Null for a key that is not a player's, and undefined until that is known. */
export function personOf(id: string): Player | null | undefined {
  if (id === me.value?.id) return me.value;
  const entry = known.value.get(id);
  if ((!entry || Date.now() - entry.askedMs > FRESH_MS) && wanted.size < MOST_WANTED) {
    wanted.add(id);
    if (!asking) setTimeout(askForWanted);
    asking = true;
  }
  return entry?.player;
}

export const isKnownPlayer = (id: string) => id === me.peek()?.id || !!known.peek().get(id)?.player;

export function nameInChat(id: string): string {
  const person = personOf(id);
  return person === null ? `Visitor ${npubEncode(id).slice(-5)}` : (person?.name ?? "…");
}

/** Whether their polls and votes count. */
export const isEntitled = (player: Player | null | undefined) =>
  !!player && !player.deleted && (player.member || player.has_result);

async function askForWanted(): Promise<void> {
  while (wanted.size > 0) {
    const ids = [...wanted].slice(0, IDS_AT_ONCE);
    const answer = await call("ListPlayers", { ids }).catch(() => null);
    if (answer) {
      const all = new Map(known.peek());
      for (const id of ids) {
        wanted.delete(id);
        all.delete(id);
        all.set(id, { player: answer.items.find((player) => player.id === id) ?? null, askedMs: Date.now() });
      }
      known.value = new Map([...all].slice(-MOST_KNOWN));
    }
    await sleep(PACE_MS);
  }
  asking = false;
}
