// The same question, or the same event, for several relays.
import type { NostrEvent } from "nostr-tools/pure";
import { type Listener, type Receipt, relayAt } from "./relay";
import type { Signer } from "./signer";

/** How long the others are waited for, once one relay has answered. */
const STRAGGLERS_MS = 1500;

/** `live` while any relay answers, and `down` once all have failed. */
export type Reach = "connecting" | "live" | "down";

export function listenAt(urls: string[], listener: Listener, onReach?: (reach: Reach) => void): () => void {
  const answers = new Map<string, boolean>();
  const report = () =>
    onReach?.([...answers.values()].includes(true) ? "live" : answers.size === urls.length ? "down" : "connecting");
  report();
  const stops = urls.map((url) =>
    relayAt(url).listen({
      ...listener,
      answering(answering) {
        answers.set(url, answering);
        report();
      },
    }),
  );
  return () => {
    for (const stop of stops) stop();
  };
}

/** What the relays have stored, or null if none answers. */
export function fetchFrom(
  urls: string[],
  filter: Listener["filter"],
  wants: Listener["wants"] = () => true,
): Promise<NostrEvent[] | null> {
  return new Promise((resolve) => {
    const found = new Map<string, NostrEvent>();
    const settled = new Set<string>();
    let answered = false;
    const finish = () => {
      for (const stop of stops) stop();
      resolve(answered ? [...found.values()] : null);
    };
    const stops = urls.map((url) =>
      relayAt(url).listen({
        filter,
        wants: (event) => wants(event) && !found.has(event.id),
        take: (event) => found.set(event.id, event),
        answering(answering) {
          answered ||= answering;
          if (settled.add(url).size === urls.length) setTimeout(finish);
          else if (answering) setTimeout(finish, STRAGGLERS_MS);
        },
      }),
    );
    if (urls.length === 0) finish();
  });
}

/** Accepted as soon as one relay accepts. Otherwise the reason is that of any relay which gave one. */
export function publishTo(urls: string[], event: NostrEvent, identify?: Signer["sign"]): Promise<Receipt> {
  return new Promise((resolve) => {
    const attempts = urls.map(async (url) => {
      const receipt = await relayAt(url).publish(event, identify);
      if (receipt.accepted || receipt.reason?.startsWith("duplicate")) resolve({ accepted: true, reason: null });
      return receipt.reason;
    });
    void Promise.all(attempts).then((reasons) => resolve({ accepted: false, reason: reasons.find(Boolean) ?? null }));
  });
}
