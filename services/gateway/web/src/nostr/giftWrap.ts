// NIP-59 through a `Signer`. The functions of nostr-tools need the secret key itself.
import { encrypt, getConversationKey } from "nostr-tools/nip44";
import { createWrap } from "nostr-tools/nip59";
import { generateSecretKey, getEventHash, getPublicKey, type NostrEvent, verifyEvent } from "nostr-tools/pure";
import { isEvent, isRumor, nowSeconds, parsed, type Rumor } from "./event";
import type { Signer } from "./signer";

const SEAL = 13;
export const GIFT_WRAP = 1059;
/** Seals and wraps are dated up to this much earlier, to hide when people talk. */
export const BACKDATING_S = 2 * 86_400;

export async function wrap(signer: Signer, rumor: Rumor, recipient: string): Promise<NostrEvent> {
  const content = await signer.encrypt(recipient, JSON.stringify(rumor));
  const created_at = nowSeconds() - Math.floor(Math.random() * BACKDATING_S);
  return createWrap(await signer.sign({ kind: SEAL, created_at, tags: [], content }), recipient);
}

/** Null if what is inside is malformed or forged. Throws only if the signer cannot or will not decrypt at all. */
export async function unwrap(signer: Signer, me: string, gift: NostrEvent): Promise<Rumor | null> {
  const seal = await opened(signer, me, gift);
  if (!isEvent(seal) || seal.kind !== SEAL || !verifyEvent(seal)) return null;
  const rumor = await opened(signer, me, seal);
  // A rumor is unsigned, so only the seal says who wrote it.
  return isRumor(rumor) && rumor.pubkey === seal.pubkey && rumor.id === getEventHash(rumor) ? rumor : null;
}

/** A signer fails in the same way on rubbish as when its owner says no. A payload known to be good tells which. */
async function opened(signer: Signer, me: string, { pubkey, content }: NostrEvent): Promise<unknown> {
  try {
    return parsed(await signer.decrypt(pubkey, content));
  } catch {
    const secret = generateSecretKey();
    await signer.decrypt(getPublicKey(secret), encrypt("A test of your signer", getConversationKey(secret, me)));
    return signer.decrypt(pubkey, content).then(parsed, () => null);
  }
}
