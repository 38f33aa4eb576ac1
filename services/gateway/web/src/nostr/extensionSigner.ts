import type { WindowNostr } from "nostr-tools/nip07";
import { refusal } from "../api/problem";
import type { Signer } from "./signer";

/** Looks for the extension at each use, because extensions arrive after the page has loaded. */
async function ask<T>(question: (extension: WindowNostr) => Promise<T> | undefined): Promise<T> {
  const extension = (globalThis as { nostr?: WindowNostr }).nostr;
  if (!extension) throw refusal("This browser has no Nostr extension. Install or unlock one, or choose another way.");
  let answer: T | undefined;
  try {
    answer = await question(extension);
  } catch {
    throw refusal("The extension said no. Allow this site in it, and try again.");
  }
  if (answer == null) throw refusal("The extension gave no answer. Unlock or update it, and try again.");
  return answer;
}

/** NIP-07. */
export const extensionSigner: Signer = {
  publicKey: () => ask((extension) => extension.getPublicKey()),
  sign: (template) => ask((extension) => extension.signEvent(template)),
  encrypt: (peer, text) => ask((extension) => extension.nip44?.encrypt(peer, text)),
  decrypt: (peer, payload) => ask((extension) => extension.nip44?.decrypt(peer, payload)),
  close() {},
};
