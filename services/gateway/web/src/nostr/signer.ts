import type { EventTemplate, NostrEvent } from "nostr-tools/pure";

/** All that the client may ask of a player's key, wherever that key is kept. */
export interface Signer {
  publicKey(): Promise<string>;
  sign(template: EventTemplate): Promise<NostrEvent>;
  /** NIP-44. */
  encrypt(peer: string, text: string): Promise<string>;
  decrypt(peer: string, payload: string): Promise<string>;
  /** Lets go of any connection. */
  close(): void;
}

/** How this browser reaches a remote signer. `clientSecret` is the browser's own key, not the player's. */
export interface RemoteLink {
  clientSecret: string;
  pubkey: string;
  relays: string[];
}
