// What chat keeps in the browser is the signed-in player's, and goes when they do.
import { batch, effect, type Signal, untracked } from "@preact/signals";
import { myId } from "../account/session";
import { token } from "../api/token";
import { stored } from "../lib/stored";

const NAMES = [
  "chat-opened",
  "chat-unsent",
  "chat-unlocked",
  "chat-sent-ms",
  "chat-read",
  "dispute-drafts",
  "challenge-draft",
  "tournament-drafts",
  "entry-lists",
] as const;

const resets: (() => void)[] = [];

export function kept<T>(name: (typeof NAMES)[number], nothing: T): Signal<T> {
  const state = stored(name, nothing);
  const reset = () => {
    state.value = nothing;
  };
  resets.push(reset);
  effect(() => {
    if (!token.value && state.value !== nothing) reset();
  });
  return state;
}

function forget(): void {
  batch(() => {
    for (const reset of resets) reset();
  });
  try {
    for (const name of NAMES) localStorage.removeItem(`league.${name}`);
  } catch {
    // Where storage is barred, nothing was kept.
  }
}

/** For every page, since most never load the chat. Restoring a key changes the player without a sign-out. */
export function forgetChatWithItsPlayer(): void {
  const owner = stored<string | null>("chat-owner", null);
  effect(() => {
    if (token.value && (!myId.value || myId.value === owner.peek())) return;
    untracked(forget);
    owner.value = token.value ? myId.value : null;
  });
}
