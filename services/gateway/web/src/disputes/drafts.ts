// What a player has put into a room's dispute form and not yet sent.
import { effect, signal } from "@preact/signals";
import { kept } from "../account/kept";
import { myId } from "../account/session";

export interface Draft {
  grounds: string;
  text: string;
}

const MOST_DRAFTS = 20;

/** By room. These outlive the page, and go when the player signs out. */
export const drafts = kept<Record<string, Draft>>("dispute-drafts", {});

/** By room. Too large for the browser's storage, these last until the page is loaded again. */
export const chosenFiles = signal<Record<string, File[]>>({});

effect(() => {
  if (!myId.value) chosenFiles.value = {};
});

export function keepDraft(roomId: string, draft: Draft | null): void {
  const others = Object.entries(drafts.peek()).filter(([id]) => id !== roomId);
  drafts.value = Object.fromEntries([...others, ...(draft ? [[roomId, draft]] : [])].slice(-MOST_DRAFTS));
}

export function changeFiles(roomId: string, change: (files: File[]) => File[]): void {
  chosenFiles.value = { ...chosenFiles.peek(), [roomId]: change(chosenFiles.peek()[roomId] ?? []) };
}
