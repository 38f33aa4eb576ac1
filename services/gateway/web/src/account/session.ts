import { batch, computed, effect, signal, untracked } from "@preact/signals";
import type { Session } from "../api/generated";
import { call, send } from "../api/http";
import { Query } from "../api/query";
import { socket } from "../api/socket";
import { bearerToken, guestToken, token } from "../api/token";
import { sleep } from "../lib/sleep";
import { stored } from "../lib/stored";
import { remember } from "../players/directory";
import { isGuest } from "../players/guest";
import { browserKey, demoKey, keyInUse, type SignInMethod, signInMethod } from "./credentials";

const SUSPENSION_POLL_MS = 5000;

export const account = new Query("GetMe", {}, [["me", "account"]]);

export const me = computed(() => account.data.value?.player ?? null);
/** The socket knows too, which keeps a game playable while the account cannot be fetched. */
export const myId = computed(() => {
  const id = me.value?.id ?? socket.playerId.value;
  return id && !isGuest(id) ? id : null;
});
/** The id that the league gave to the guest token. */
export const guestId = stored<string | null>("guest-id", null);
/** Who moves from this browser: the signed-in player, or else a guest who has practised. */
export const actorId = computed(() => (token.value ? myId.value : guestToken.value && guestId.value));
export const identifying = computed(() => token.value !== null && !myId.value && !account.problem.value);
export const isAdmin = computed(() => me.value?.roles.includes("admin") ?? false);
export const isBarred = computed(() => account.data.value?.suspension?.scope === "everything");

/** Set while the sign-in dialog is open. */
export const signInRequest = signal<{ title: string; settle(signedIn: boolean): void } | null>(null);

/** A stored token may turn out to be worthless. This waits until that is known. */
export async function identified(): Promise<void> {
  while (identifying.peek()) await sleep(50);
}

/** Asks a guest to sign in, so that what they clicked can go ahead. False if they would rather not. */
export async function ensureSignedIn(title: string): Promise<boolean> {
  await identified();
  if (token.peek()) return true;
  return new Promise((resolve) => {
    signInRequest.value = {
      title,
      settle(signedIn) {
        signInRequest.value = null;
        resolve(signedIn);
      },
    };
  });
}

export function enter(session: Session, method: SignInMethod): void {
  batch(() => {
    signInMethod.value = method;
    token.value = session.token;
  });
}

export async function enterDemo(role: "player" | "admin"): Promise<void> {
  enter(await send("SignInToDemo", { role }, {}), { kind: "demo" });
}

/** Leaves nothing of the player in this browser. */
export function forgetPlayer(): void {
  batch(() => {
    if (keyInUse()) browserKey.value = null;
    demoKey.value = null;
    signInMethod.value = null;
    token.value = null;
  });
}

export async function signOut(everywhere: boolean): Promise<void> {
  await call("SignOut", { everywhere });
  forgetPlayer();
}

export function startSession(): void {
  effect(() => {
    if (!token.value) return;
    signInRequest.peek()?.settle(true);
    return untracked(() => account.start());
  });
  effect(() => {
    if (me.value) remember(me.value);
  });
  // The socket of a barred player is signed out, so no hint says when the suspension has ended.
  effect(() => {
    if (!isBarred.value) return;
    const timer = setInterval(() => account.refresh(), SUSPENSION_POLL_MS);
    return () => {
      clearInterval(timer);
      socket.send({ type: "auth", token: bearerToken.peek() });
    };
  });
}
