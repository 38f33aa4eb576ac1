// NIP-46: the key stays in another app, which is reached over Nostr relays.
import { BunkerSigner, createNostrConnectURI } from "nostr-tools/nip46";
import { SimplePool } from "nostr-tools/pool";
import { refusal } from "../api/problem";
import { randomId } from "../lib/random";
import { newSecretKey, publicKeyOf, secretBytes } from "./keys";
import type { RemoteLink, Signer } from "./signer";

const ANSWER_WITHIN_MS = 90_000; // Long enough to find the phone and unlock it.
/** Signing in; then chat's seals, messages, polls, votes and relay log-ins. */
const PERMISSIONS = [
  ...[27235, 13, 42, 1068, 1018, 22242].map((kind) => `sign_event:${kind}`),
  "nip44_encrypt",
  "nip44_decrypt",
];
const SAID_NO = "Your signer said no. Approve the request in it, or ask it for a new address.";
const NO_ENCRYPTION =
  "Your signer would not encrypt or decrypt. Private chat needs NIP-44: allow that in your signer, or update it. " +
  "Public channels work without.";

/** Called with a web page on which the player must approve a request. */
export type OnApproval = (url: string) => void;

const settings = (pool: SimplePool, onApproval: OnApproval) => ({
  pool,
  timeout: ANSWER_WITHIN_MS,
  skipSwitchRelays: true,
  onauth: (url: string) => /^https?:\/\//.test(url) && onApproval(url),
});

async function explained<T>(answer: Promise<T>, otherwise = SAID_NO): Promise<T> {
  try {
    return await answer;
  } catch (error) {
    const cause = String(error);
    if (cause.includes("timeout")) throw refusal("Your signer did not answer. Open it, and try again.");
    if (/any relay|subscription/.test(cause)) throw refusal("The signer's relays cannot be reached from this browser.");
    throw refusal(otherwise);
  }
}

/** A moment later, so that the closing of its subscriptions still finds an open socket. */
const hangUp = (pool: SimplePool) => void setTimeout(() => pool.destroy(), 100);

function open(link: RemoteLink, secret: string | null, onApproval: OnApproval) {
  const pool = new SimplePool();
  const pointer = { pubkey: link.pubkey, relays: link.relays, secret };
  const bunker = BunkerSigner.fromBunker(secretBytes(link.clientSecret), pointer, settings(pool, onApproval));
  return { bunker, signer: asSigner(bunker, pool) };
}

function asSigner(bunker: BunkerSigner, pool: SimplePool): Signer {
  return {
    publicKey: () => explained(bunker.getPublicKey()),
    sign: (template) => explained(bunker.signEvent(template)),
    encrypt: (peer, text) => explained(bunker.nip44Encrypt(peer, text), NO_ENCRYPTION),
    decrypt: (peer, payload) => explained(bunker.nip44Decrypt(peer, payload), NO_ENCRYPTION),
    close: () => void bunker.close().then(() => hangUp(pool)),
  };
}

export interface RemoteConnection {
  link: RemoteLink;
  signer: Signer;
}

/** A signer that has accepted this browser before. */
export const remoteSigner = (link: RemoteLink, onApproval: OnApproval): Signer => open(link, null, onApproval).signer;

export function readBunkerAddress(address: string) {
  const [, pubkey, query] = /^bunker:\/\/([0-9a-f]{64})\/?\?(.*)$/.exec(address.trim()) ?? [];
  const fields = new URLSearchParams(query);
  const relays = fields.getAll("relay").filter((relay) => /^wss?:\/\/[\w[]/.test(relay));
  if (!pubkey || relays.length === 0) {
    throw refusal("That is not a signer's address. It begins with bunker:// and names at least one relay.");
  }
  return { pubkey, relays, secret: fields.get("secret") };
}

/** Starts from the signer's `bunker://` address. */
export async function connectToBunker(address: string, onApproval: OnApproval): Promise<RemoteConnection> {
  const { secret, ...pointer } = readBunkerAddress(address);
  const link = { ...pointer, clientSecret: newSecretKey() };
  const { bunker, signer } = open(link, secret, onApproval);
  try {
    await explained(bunker.connect());
    return { link, signer };
  } catch (error) {
    signer.close();
    throw error;
  }
}

/** Starts from a `nostrconnect://` address of ours, which the signer scans. */
export function inviteSigner(relays: string[], name: string, onApproval: OnApproval) {
  const clientSecret = newSecretKey();
  const pool = new SimplePool();
  const address = createNostrConnectURI({
    clientPubkey: publicKeyOf(clientSecret),
    relays,
    secret: randomId(),
    perms: PERMISSIONS,
    name,
    url: location.origin,
  });
  const waiting = new AbortController();
  const scanned = BunkerSigner.fromURI(secretBytes(clientSecret), address, settings(pool, onApproval), waiting.signal);
  const connected = explained(scanned).then(
    (bunker): RemoteConnection => ({
      link: { clientSecret, pubkey: bunker.bp.pubkey, relays: bunker.bp.relays },
      signer: asSigner(bunker, pool),
    }),
  );
  function cancel() {
    waiting.abort();
    hangUp(pool);
  }
  return { address, connected, cancel };
}
