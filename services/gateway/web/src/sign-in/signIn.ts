import { browserKey, type SignInMethod, signInMethod } from "../account/credentials";
import { enter } from "../account/session";
import { routes } from "../api/generated";
import { send } from "../api/http";
import { refusal } from "../api/problem";
import { browserSigner } from "../nostr/browserSigner";
import { extensionSigner } from "../nostr/extensionSigner";
import { authorization } from "../nostr/httpAuth";
import { findSecretKey, newSecretKey } from "../nostr/keys";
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

/** The signer of whoever is signed in. A demo account has none. */
export async function currentSigner(onApproval: OnApproval): Promise<Signer | null> {
  const method = signInMethod.peek();
  const key = browserKey.peek();
  if (method?.kind === "extension") return extensionSigner;
  if (method?.kind === "remote") return (await import("../nostr/remoteSigner")).remoteSigner(method.link, onApproval);
  return method?.kind === "browser" && key ? browserSigner(key.nsec) : null;
}
