// What chat keeps in the browser is the signed-in player's, and goes when they do.
import { effect, type Signal } from "@preact/signals";
import { token } from "../api/token";
import { stored } from "../lib/stored";

const NAMES = ["chat-opened", "chat-unsent", "chat-unlocked", "chat-sent-ms", "chat-read"] as const;

export function kept<T>(name: (typeof NAMES)[number], nothing: T): Signal<T> {
  const state = stored(name, nothing);
  effect(() => {
    if (!token.value && state.value !== nothing) state.value = nothing;
  });
  return state;
}

/** For every page, since most never load the chat. */
export function forgetChatOnSignOut(): void {
  effect(() => {
    try {
      if (!token.value) for (const name of NAMES) localStorage.removeItem(`league.${name}`);
    } catch {
      // Where storage is barred, nothing was kept.
    }
  });
}
