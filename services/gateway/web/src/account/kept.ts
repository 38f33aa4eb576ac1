// Messages and drafts that are kept in the browser are the signed-in player's, and go when they do.
import { batch, effect, type Signal, untracked } from "@preact/signals";
import { token } from "../api/token";
import { stored } from "../lib/stored";
import { myId } from "./session";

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

/** For every page, whichever features it loads. Restoring a key changes the player without a sign-out. */
export function forgetWithThePlayer(): void {
  const owner = stored<string | null>("chat-owner", null);
  effect(() => {
    if (token.value && (!myId.value || myId.value === owner.peek())) return;
    untracked(forget);
    owner.value = token.value ? myId.value : null;
  });
}
