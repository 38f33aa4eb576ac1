// A signed note, checked in the browser against what the league says of it.
import { verifyEvent } from "nostr-tools/pure";
import type { Draw, SignedNote } from "../api/generated";
import { useQuery } from "../api/query";
import { isEvent } from "../nostr/event";
import { hashOf } from "../organising/draw/check";

function hasTag({ event }: SignedNote, ...wanted: string[]): boolean {
  return isEvent(event) && event.tags.some((tag) => JSON.stringify(tag) === JSON.stringify(wanted));
}

export function isSigned(note: SignedNote, key: string): boolean {
  const { event } = note;
  const names = hasTag(note, "head", String(note.entry_number), note.entry_hash);
  return names && isEvent(event) && event.pubkey === key && verifyEvent({ ...event });
}

export function vouchesFor(note: SignedNote, id: string, draw: Pick<Draw, "keys" | "secret_hash">): boolean {
  return hasTag(note, "entry-list", id, hashOf(draw.keys.map((key) => `${key}\n`).join("")), draw.secret_hash);
}

export const useSignedEntryList = (id: string) =>
  useQuery("ListSignedNotes", { tournament_id: id, page_size: 1 }, [`tournament:${id}`, "signed"]);
