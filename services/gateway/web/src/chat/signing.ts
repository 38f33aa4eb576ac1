import { effect, signal } from "@preact/signals";
import { type EventTemplate, type NostrEvent, verifyEvent } from "nostr-tools/pure";
import { myId } from "../account/session";
import { refusal } from "../api/problem";
import { isEvent } from "../nostr/event";
import type { Signer } from "../nostr/signer";
import { currentSigner } from "../sign-in/signIn";

/** A page on which a remote signer wants the player to approve a request. */
export const approvalUrl = signal("");

let held: Promise<Signer | null> | null = null;

function letGo(): void {
  void held?.then((signer) => signer?.close());
  held = null;
}

effect(() => (myId.value ? letGo : undefined));

async function use<T>(work: (signer: Signer) => Promise<T>): Promise<T> {
  held ??= currentSigner((url) => {
    approvalUrl.value = url;
  });
  const signer = await held;
  if (!signer) {
    held = null;
    throw refusal("This browser cannot reach your key. Sign in again to chat.");
  }
  try {
    return await work(signer);
  } finally {
    approvalUrl.value = "";
  }
}

async function sign(template: EventTemplate): Promise<NostrEvent> {
  const event = await use((signer) => signer.sign(template));
  if (isEvent(event) && event.pubkey === myId.peek() && verifyEvent(event)) return event;
  throw refusal("Your signer used another key than the one that you signed in with. Switch it back, and try again.");
}

/** The signed-in player's signer, over one connection for all of chat. */
export const mySigner: Signer = {
  publicKey: () => use((signer) => signer.publicKey()),
  sign,
  encrypt: (peer, text) => use((signer) => signer.encrypt(peer, text)),
  decrypt: (peer, payload) => use((signer) => signer.decrypt(peer, payload)),
  close: letGo,
};
