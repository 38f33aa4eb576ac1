import { decode, npubEncode, nsecEncode } from "nostr-tools/nip19";
import { generateSecretKey, getPublicKey } from "nostr-tools/pure";

/** Secret keys are kept and shown as `nsec1…`. */
export const newSecretKey = (): string => nsecEncode(generateSecretKey());

export const showPublicKey = (hex: string): string => npubEncode(hex);

export function secretBytes(nsec: string): Uint8Array {
  const decoded = decode(nsec);
  if (decoded.type !== "nsec") throw new Error("Not a secret key");
  return decoded.data;
}

export const publicKeyOf = (nsec: string): string => getPublicKey(secretBytes(nsec));

/** The key in a backup file, a link or a pasted line; null if there is none or it is mistyped. */
export function findSecretKey(text: string): string | null {
  const nsec = /nsec1[a-z0-9]{58}/.exec(text.toLowerCase())?.[0];
  try {
    return nsec && publicKeyOf(nsec) ? nsec : null;
  } catch {
    return null;
  }
}

export function readPublicKey(npub: string): string | null {
  try {
    const decoded = decode(npub);
    return decoded.type === "npub" ? decoded.data : null;
  } catch {
    return null;
  }
}
