import { signal } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { kept } from "../account/kept";
import type { Problem } from "../api/generated";
import { useQuery } from "../api/query";
import { league } from "../app/league";
import type { Reach } from "../nostr/relays";
import { checkSpace, deliverUnsent, discard, type Terms } from "./outbox";
import { objection, tidied } from "./text";
import { Timeline } from "./timeline";

/** Shared by all rooms and tabs. */
const lastSentMs = kept("chat-sent-ms", 0);

/** A place to talk, private or public. */
export abstract class Room {
  readonly timeline: Timeline;
  readonly reach = signal<Reach>("connecting");

  constructor(
    readonly key: string,
    readonly terms: Terms,
    voiceOf?: (author: string) => string,
  ) {
    this.timeline = new Timeline(terms.limits, voiceOf);
  }

  /** Returns the function that stops it. */
  start(): () => void {
    deliverUnsent(this.terms);
    return this.listen((reach) => {
      this.reach.value = reach;
    });
  }

  /** Resolves once the message is signed and kept. Delivery goes on behind. */
  async say(typed: string): Promise<void> {
    const text = tidied(typed);
    const refused = objection(text, Date.now() - lastSentMs.peek(), this.terms.limits);
    if (refused) throw refused;
    checkSpace(this.key);
    await this.send(text);
    lastSentMs.value = Date.now();
  }

  discard(id: string): void {
    discard(id);
    this.timeline.remove(id);
  }

  protected abstract listen(onReach: (reach: Reach) => void): () => void;
  protected abstract send(text: string): Promise<void>;
}

export function useTerms(): { terms: Terms | undefined; problem: Problem | null } {
  const { data: limits, problem } = useQuery("GetChatLimits", {});
  const relays = league.data.value?.relays;
  return { terms: limits && relays && { limits, relays }, problem };
}

/** A running room, made anew only when `identity` changes by value. */
export function useRoom<R extends Room>(make: () => R, ...identity: unknown[]): R {
  // biome-ignore lint/correctness/useExhaustiveDependencies: the identity stands for all that `make` reads
  const room = useMemo(make, [JSON.stringify(identity)]);
  useLayoutEffect(() => room.start(), [room]);
  return room;
}
