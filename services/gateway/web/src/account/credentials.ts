import { stored } from "../lib/stored";
import type { RemoteLink } from "../nostr/signer";

export type SignInMethod =
  { kind: "browser" } | { kind: "extension" } | { kind: "remote"; link: RemoteLink } | { kind: "demo" };

/** How the player signed in, which is also how to reach their signer again. */
export const signInMethod = stored<SignInMethod | null>("method", null);

/** Kept apart from the sign-in, so that neither its end nor a sign-in by another method loses the key. */
export const browserKey = stored<{ nsec: string; backedUp: boolean } | null>("key", null);

/** The throwaway key with which a demo player chats. */
export const demoKey = stored<{ id: string; nsec: string } | null>("demo-key", null);

/** The browser's key, if the player is signed in with it. */
export const keyInUse = () => (signInMethod.value?.kind === "browser" ? browserKey.value : null);
