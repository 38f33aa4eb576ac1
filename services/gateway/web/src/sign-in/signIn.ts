import { browserKey, demoKey, keyInUse, type SignInMethod, signInMethod } from "../account/credentials";
import { enter, myId } from "../account/session";
import { routes } from "../api/generated";
import { send } from "../api/http";
import { refusal } from "../api/problem";
import { browserSigner } from "../nostr/browserSigner";
import { extensionSigner } from "../nostr/extensionSigner";
import { authorization } from "../nostr/httpAuth";
import { findSecretKey, newSecretKey, publicKeyOf } from "../nostr/keys";
import type { OnApproval } from "../nostr/remoteSigner";
import type { Signer } from "../nostr/signer";

async function prove(signer: Signer) {
  const [method, path] = routes.SignIn;
  try {
    return await send("SignIn", {}, { Authorization: await authorization(signer, method, location.origin + path) });
  } finally {
    signer.close();
  }
}

export async function signIn(signer: Signer, method: SignInMethod): Promise<void> {
  enter(await prove(signer), method);
}

/** With the key that this browser holds, or else a new one. It is stored first, so that no account is left keyless. */
export async function signInWithBrowserKey(): Promise<void> {
  browserKey.value ??= { nsec: newSecretKey(), backedUp: false };
  await signIn(browserSigner(browserKey.value.nsec), { kind: "browser" });
}

/** Replaces the browser's key, but only once the league has accepted the other. */
export async function restoreKey(backup: string): Promise<void> {
  const nsec = findSecretKey(backup);
  if (!nsec) throw refusal("That is not a whole secret key. It begins with nsec1 and has 63 characters.");
  const session = await prove(browserSigner(nsec));
  browserKey.value = { nsec, backedUp: true };
  enter(session, { kind: "browser" });
}

/** The secret key of whoever is signed in, if this browser holds it. */
function heldKey(): string | undefined {
  const kind = signInMethod.value?.kind;
  if (kind === "demo") return demoKey.value?.id === myId.value ? demoKey.value.nsec : undefined;
  return keyInUse()?.nsec;
}

/** Whether using the player's key may mean asking them, in an extension or another app. */
export const signerAsks = () => ["extension", "remote"].includes(signInMethod.value?.kind ?? "");

export const hasSigner = () => signerAsks() || heldKey() !== undefined;

/** The signer of whoever is signed in. A demo account that the league made has none. */
export async function currentSigner(onApproval: OnApproval): Promise<Signer | null> {
  const method = signInMethod.peek();
  if (method?.kind === "extension") return extensionSigner;
  if (method?.kind === "remote") return (await import("../nostr/remoteSigner")).remoteSigner(method.link, onApproval);
  const nsec = heldKey();
  return nsec ? browserSigner(nsec) : null;
}

/** A new demo player, with a throwaway key to chat with. The browser's own key is left alone. */
export async function enterDemoWithKey(): Promise<void> {
  const nsec = newSecretKey();
  const session = await prove(browserSigner(nsec));
  demoKey.value = { id: publicKeyOf(nsec), nsec };
  enter(session, { kind: "demo" });
}
