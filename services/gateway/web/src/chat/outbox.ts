// Signed events that no relay has taken yet. They outlive the page, and are offered until one does.

import { signal } from "@preact/signals";
import type { NostrEvent } from "nostr-tools/pure";
import { kept } from "../account/kept";
import { myId } from "../account/session";
import type { ChatLimits } from "../api/generated";
import { refusal } from "../api/problem";
import { DAY } from "../lib/format";
import { sleep } from "../lib/sleep";
import { browserSigner } from "../nostr/browserSigner";
import { inboxRelaysOf } from "../nostr/inboxRelays";
import { newSecretKey } from "../nostr/keys";
import { publishTo } from "../nostr/relays";
import { mySigner } from "./signing";

const MOST_IN_A_ROOM = 20;
const MOST_PARCELS = 500;
const MOST_OWN_COPIES = 100;
const KEEP_MS = 7 * DAY;
const LONGEST_RETRY_MS = 10_000;

/** What the league says of all chat. */
export interface Terms {
  limits: ChatLimits;
  relays: string[];
}

export interface Parcel {
  room: string;
  /** Of the message. A private one has a parcel for each participant. */
  id: string;
  event: NostrEvent;
  /** Whose relays it goes to; null for the league's. */
  to: string | null;
  postedMs: number;
}

export const unsent = kept<Parcel[]>("chat-unsent", []);
/** For each message that has failed, what a relay said against it. Null if none answered. */
export const setbacks = signal<Record<string, string | null>>({});

/** Each reader gets a room's messages in order, and one reader's dead relay holds up no other's. */
const laneOf = ({ room, to }: Parcel) => `${room} ${to}`;
const running = new Set<string>();

/** Nobody waits for the sender's own copy, and no line offers to discard it, so it never stands in a message's way. */
const isOwnCopy = ({ to }: Parcel) => to !== null && to === myId.peek();

/** Before anything is signed. */
export function checkSpace(room: string): void {
  const awaited = unsent.peek().filter((parcel) => !isOwnCopy(parcel));
  const here = new Set(awaited.flatMap((parcel) => (parcel.room === room ? parcel.id : [])));
  if (here.size >= MOST_IN_A_ROOM || awaited.length >= MOST_PARCELS) {
    throw refusal("Too many messages are waiting for a relay. Wait until they have gone, or discard some.");
  }
}

export function post(parcels: Omit<Parcel, "postedMs">[], terms: Terms): void {
  const all = [...unsent.peek(), ...parcels.map((parcel) => ({ ...parcel, postedMs: Date.now() }))];
  const surplus = all.filter(isOwnCopy).slice(0, -MOST_OWN_COPIES);
  unsent.value = all.filter((parcel) => !surplus.includes(parcel));
  deliverUnsent(terms);
}

export function discard(id: string): void {
  remove((parcel) => parcel.id === id);
}

export function deliverUnsent(terms: Terms): void {
  remove((parcel) => Date.now() - parcel.postedMs > KEEP_MS);
  for (const lane of unsent.peek().map(laneOf)) if (!running.has(lane)) void deliver(lane, terms);
}

function remove(isDone: (parcel: Parcel) => boolean): void {
  const left = unsent.peek().filter((parcel) => !isDone(parcel));
  if (left.length === unsent.peek().length) return;
  unsent.value = left;
  const stillUnsent = Object.entries(setbacks.peek()).filter(([id]) => left.some((parcel) => parcel.id === id));
  setbacks.value = Object.fromEntries(stillUnsent);
}

async function deliver(lane: string, { limits, relays }: Terms): Promise<void> {
  const next = () => unsent.peek().find((parcel) => laneOf(parcel) === lane);
  running.add(lane);
  for (let parcel = next(), failures = 0; parcel; parcel = next()) {
    const { id, event, to } = parcel;
    const urls = to ? await inboxRelaysOf(to, relays) : relays;
    // A relay that someone else chose must not learn who is writing, nor be able to set off a signer's prompts.
    const isTrusted = isOwnCopy(parcel) || urls?.every((url) => relays.includes(url));
    const { sign } = isTrusted ? mySigner : browserSigner(newSecretKey());
    const { accepted, reason } = await publishTo(urls ?? [], event, sign);
    if (accepted) {
      failures = 0;
      remove((each) => each.event.id === event.id);
      // A backlog keeps the pace too, or its readers would take it for a flood.
      if (next()) await sleep(limits.gap_ms);
    } else {
      setbacks.value = { ...setbacks.peek(), [id]: reason };
      await sleep(Math.min(500 * 2 ** failures++, LONGEST_RETRY_MS));
    }
  }
  running.delete(lane);
}
