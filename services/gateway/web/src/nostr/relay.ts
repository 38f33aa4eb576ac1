// The pool of nostr-tools checks every signature before it can be refused, and after a reconnect asks only for what is
// newer than the last event, which loses backdated gift wraps.
import { type Filter, matchFilter } from "nostr-tools/filter";
import { type NostrEvent, verifyEvent } from "nostr-tools/pure";
import { isEvent, nowSeconds } from "./event";
import { Intake } from "./intake";
import { RelaySocket } from "./relaySocket";
import type { Signer } from "./signer";

const CLIENT_AUTH = 22242;
const ANSWER_WITHIN_MS = 10_000;
const ASK_AGAIN_MS = 15_000;
const IDLE_MS = 5000;

export interface Listener {
  filter: Filter & { limit: number };
  /** Sees each event that fits the filter, unchecked. False spares checking one that is at hand or not needed. */
  wants?(event: NostrEvent): boolean;
  /** Gets only genuine events that fit the filter. `live` is false for those that the relay had stored. */
  take(event: NostrEvent, live: boolean): void;
  /** True once the relay has sent all that it had stored; false when it stops answering. */
  answering?(answers: boolean): void;
  /** The relay sent an event that is too large to be read. */
  tooLarge?(): void;
  /** For a relay that wants to know who is asking (NIP-42). */
  identify?: Signer["sign"];
}

/** `reason` is the relay's own text, and null if it did not answer. */
export type Receipt = { accepted: boolean; reason: string | null };

interface Subscription {
  listener: Listener;
  intake: Intake;
  live: boolean;
}

const NO_ANSWER: Receipt = { accepted: false, reason: null };
const relays = new Map<string, Relay>();

/** The page's one connection to that relay. It closes when nothing has used it for a while. */
export function relayAt(url: string): Relay {
  const relay = relays.get(url) ?? new Relay(url);
  relays.set(url, relay);
  return relay;
}

class Relay {
  private readonly socket: RelaySocket;
  private readonly subscriptions = new Map<string, Subscription>();
  private readonly sent = new Set<{ event: NostrEvent; verb: string; settle(receipt: Receipt): void }>();
  private count = 0;
  private down = false;
  private challenge = "";
  private identified: Promise<boolean> | null = null;
  private idle: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly url: string) {
    this.socket = new RelaySocket(url, {
      opened: () => this.opened(),
      heard: (frame) => this.heard(frame),
      tooLarge: (name) => this.subscriptions.get(name)?.listener.tooLarge?.(),
      lost: () => this.lost(),
    });
  }

  listen(listener: Listener): () => void {
    const name = String(++this.count);
    this.subscriptions.set(name, { listener, intake: new Intake(0), live: false });
    this.ask(name);
    if (this.down) listener.answering?.(false);
    return () => {
      if (this.subscriptions.delete(name)) this.socket.send(["CLOSE", name]);
      this.closeIfIdle();
    };
  }

  /** One attempt. */
  async publish(event: NostrEvent, identify?: Signer["sign"]): Promise<Receipt> {
    const receipt = await this.offer("EVENT", event);
    const again = receipt.reason?.startsWith("auth-required") && (await this.identify(identify));
    return again ? this.offer("EVENT", event) : receipt;
  }

  private offer(verb: string, event: NostrEvent): Promise<Receipt> {
    return new Promise((resolve) => {
      const settle = (receipt: Receipt) => {
        clearTimeout(timer);
        this.sent.delete(entry);
        this.closeIfIdle();
        resolve(receipt);
      };
      const entry = { event, verb, settle };
      const timer = setTimeout(() => settle(NO_ANSWER), ANSWER_WITHIN_MS);
      this.sent.add(entry);
      this.socket.send([verb, event]);
    });
  }

  private ask(name: string): void {
    const subscription = this.subscriptions.get(name);
    if (!subscription) return;
    Object.assign(subscription, { live: false, intake: new Intake(subscription.listener.filter.limit) });
    this.socket.send(["REQ", name, subscription.listener.filter]);
  }

  private opened(): void {
    this.down = false;
    for (const name of this.subscriptions.keys()) this.ask(name);
    for (const { verb, event } of this.sent) this.socket.send([verb, event]);
  }

  private lost(): void {
    [this.down, this.challenge, this.identified] = [true, "", null];
    for (const { listener } of this.subscriptions.values()) listener.answering?.(false);
    for (const { settle } of this.sent) settle(NO_ANSWER);
  }

  private heard([verb, subject, body, text]: unknown[]): void {
    if (typeof subject !== "string") return;
    if (verb === "AUTH") this.challenge = subject;
    if (verb === "OK") {
      const receipt = { accepted: body === true, reason: typeof text === "string" ? text.slice(0, 200) : "" };
      for (const { event, settle } of this.sent) if (event.id === subject) settle(receipt);
    }
    const subscription = this.subscriptions.get(subject);
    if (!subscription) return;
    const { listener, intake, live } = subscription;
    if (verb === "EVENT" && isEvent(body) && matchFilter(listener.filter, body) && (listener.wants?.(body) ?? true)) {
      if (intake.admits(body.pubkey, live, Date.now()) && verifyEvent(body)) listener.take(body, live);
    } else if (verb === "EOSE" && !live) {
      subscription.live = true;
      listener.answering?.(true);
    } else if (verb === "CLOSED") void this.refused(subject, listener, typeof body === "string" ? body : "");
  }

  private async refused(name: string, listener: Listener, reason: string): Promise<void> {
    const worthTrying = reason.startsWith("auth-required") && !this.identified;
    if (worthTrying && (await this.identify(listener.identify))) return this.ask(name);
    listener.answering?.(false);
    const subscription = this.subscriptions.get(name);
    const { intake } = subscription ?? {};
    // Each asking makes a new intake, so a relay that refuses many times over is asked again only once.
    setTimeout(() => subscription?.intake === intake && this.ask(name), ASK_AGAIN_MS);
  }

  /** Once a connection, so that no relay can keep a signer busy. */
  private async identify(sign: Signer["sign"] | undefined): Promise<boolean> {
    if (!sign || !this.challenge) return false;
    const tags = [
      ["relay", this.url],
      ["challenge", this.challenge],
    ];
    this.identified ??= sign({ kind: CLIENT_AUTH, created_at: nowSeconds(), content: "", tags }).then(
      async (event) => (await this.offer("AUTH", event)).accepted,
      () => false,
    );
    return this.identified;
  }

  private closeIfIdle(): void {
    clearTimeout(this.idle);
    this.idle = setTimeout(() => {
      if (this.subscriptions.size > 0 || this.sent.size > 0) return;
      this.socket.close();
      if (relays.get(this.url) === this) relays.delete(this.url);
    }, IDLE_MS);
  }
}
