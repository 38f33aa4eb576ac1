import { decrypt, encrypt, getConversationKey } from "nostr-tools/nip44";
import { finalizeEvent, getPublicKey } from "nostr-tools/pure";
import { secretBytes } from "./keys";
import type { Signer } from "./signer";

/** Signs with a key that this browser holds. */
export function browserSigner(nsec: string): Signer {
  const secret = secretBytes(nsec);
  return {
    publicKey: async () => getPublicKey(secret),
    sign: async (template) => finalizeEvent(template, secret),
    encrypt: async (peer, text) => encrypt(text, getConversationKey(secret, peer)),
    decrypt: async (peer, payload) => decrypt(payload, getConversationKey(secret, peer)),
    close() {},
  };
}
