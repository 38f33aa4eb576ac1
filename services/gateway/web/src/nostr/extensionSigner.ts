import type { WindowNostr } from "nostr-tools/nip07";
import { Refused, refusal } from "../api/problem";
import type { Signer } from "./signer";

/** Looks for the extension at each use, because extensions arrive after the page has loaded. */
async function ask<T>(question: (extension: WindowNostr) => Promise<T | undefined>): Promise<T> {
  const extension = (globalThis as { nostr?: WindowNostr }).nostr;
  if (!extension) throw refusal("This browser has no Nostr extension. Install or unlock one, or choose another way.");
  let answer: T | undefined;
  try {
    answer = await question(extension);
  } catch (error) {
    if (error instanceof Refused) throw error;
    throw refusal("The extension said no. Allow this site in it, and try again.");
  }
  if (answer == null) throw refusal("The extension gave no answer. Unlock or update it, and try again.");
  return answer;
}

function nip44(extension: WindowNostr) {
  if (extension.nip44) return extension.nip44;
  throw refusal(
    "Your extension cannot encrypt: it lacks NIP-44, which private chat needs. Update it, or use one that has it. " +
      "Public channels work without.",
  );
}

/** NIP-07. */
export const extensionSigner: Signer = {
  publicKey: () => ask((extension) => extension.getPublicKey()),
  sign: (template) => ask((extension) => extension.signEvent(template)),
  encrypt: (peer, text) => ask((extension) => nip44(extension).encrypt(peer, text)),
  decrypt: (peer, payload) => ask((extension) => nip44(extension).decrypt(peer, payload)),
  close() {},
};
