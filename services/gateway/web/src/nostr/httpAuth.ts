import { randomId } from "../lib/random";
import type { Signer } from "./signer";

const HTTP_AUTH = 27235;

/** A NIP-98 `Authorization` header. The nonce keeps two sign-ins in one second from looking like a replay. */
export async function authorization(signer: Signer, method: string, url: string): Promise<string> {
  const event = await signer.sign({
    kind: HTTP_AUTH,
    created_at: Math.floor(Date.now() / 1000),
    content: "",
    tags: [
      ["u", url],
      ["method", method],
      ["nonce", randomId()],
    ],
  });
  return `Nostr ${btoa(String.fromCharCode(...new TextEncoder().encode(JSON.stringify(event))))}`;
}
