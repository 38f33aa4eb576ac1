import { signal } from "@preact/signals";
import type { NostrEvent } from "nostr-tools/pure";
import { kept } from "../account/kept";
import { myId } from "../account/session";
import type { Problem } from "../api/generated";
import { problemOf } from "../api/problem";
import { sleep } from "../lib/sleep";
import { nowSeconds, type Rumor } from "../nostr/event";
import { BACKDATING_S, GIFT_WRAP, unwrap, wrap } from "../nostr/giftWrap";
import { inboxRelaysOf } from "../nostr/inboxRelays";
import type { Listener } from "../nostr/relay";
import { listenAt, type Reach } from "../nostr/relays";
import { hasSigner, signerAsks } from "../sign-in/signIn";
import {
  belongs,
  type Conversation,
  envelopeOf,
  letter,
  messageOf,
  newestThatFit,
  type Opened,
  peopleKey,
} from "./letters";
import { post, type Terms } from "./outbox";
import { Room } from "./room";
import { mySigner } from "./signing";
import { cut } from "./text";

const MOST_WRAPS = 500;
const CLOCK_SLACK_S = 3600;

/**
 * What each wrap held, so that no signer is asked twice. A relay cannot tell the league's wraps from the rest of a
 * player's mail, so those are opened too, but their text is not kept.
 */
const opened = kept<Opened[]>("chat-opened", []);
/** An extension's prompt must not spring up over a running clock, so the player asks for the first one. */
const unlocked = kept("chat-unlocked", false);

export class PrivateRoom extends Room {
  /** Wraps that wait for the signer, the next to open first. */
  readonly unopened = signal<{ gift: NostrEvent; liveMs: number | null }[]>([]);
  /** Why they cannot be opened. */
  readonly problem = signal<Problem | null>(null);
  /** What the timeline has been given, so that nothing which it dropped comes back as history. */
  private offered = new Set<string>();
  private opening = false;
  private running = false;

  constructor(
    private readonly me: string,
    public conversation: Conversation,
    terms: Terms,
  ) {
    super(`${conversation.matchId} ${peopleKey(conversation.people)}`, terms);
  }

  get isLocked(): boolean {
    return this.problem.value !== null || (signerAsks() && !unlocked.value);
  }

  unlock(): void {
    unlocked.value = true;
    this.problem.value = null;
    void this.openAll();
  }

  override discard(id: string): void {
    super.discard(id);
    opened.value = opened.peek().filter(({ message }) => message?.id !== id);
  }

  protected listen(onReach: (reach: Reach) => void): () => void {
    if (!hasSigner()) return () => {};
    const { relays } = this.terms;
    const since = Math.floor(Math.min(this.conversation.startedMs, Date.now()) / 1000) - BACKDATING_S - CLOCK_SLACK_S;
    const listener: Listener = {
      filter: { kinds: [GIFT_WRAP], "#p": [this.me], since, limit: MOST_WRAPS },
      wants: ({ id }) => !this.knows(id),
      take: (gift, live) => this.take(gift, live),
      identify: (template) => mySigner.sign(template),
    };
    let stopOwn = () => {};
    let ownRelays = "";
    const listenAtOwn = async () => {
      const own = (await inboxRelaysOf(this.me, relays))?.filter((url) => !relays.includes(url));
      if (!this.running || !own || own.join() === ownRelays) return;
      stopOwn();
      [ownRelays, stopOwn] = [own.join(), listenAt(own, listener)];
    };
    this.running = true;
    // Another tab may be the one that opens a wrap, or that sends a message.
    const stopRecalling = opened.subscribe(() => this.recall());
    const stop = listenAt(relays, listener, (reach) => {
      onReach(reach);
      if (reach === "live") void listenAtOwn();
    });
    return () => {
      this.running = false;
      for (const each of [stop, stopOwn, stopRecalling]) each();
    };
  }

  protected async send(text: string): Promise<void> {
    const rumor = letter(this.conversation, this.me, text, nowSeconds());
    const parcels = [];
    for (const to of this.conversation.people) {
      parcels.push({ room: this.key, id: rumor.id, to, event: await wrap(mySigner, rumor, to) });
    }
    for (const { to, event } of parcels) if (to === this.me) this.note(event.id, rumor, Date.now());
    post(parcels, this.terms);
    this.unlock();
  }

  private recall(): void {
    const here = opened
      .peek()
      .flatMap(({ envelope, message }) => (message && envelope && belongs(envelope, this.conversation) ? message : []));
    for (const message of here) if (!this.offered.has(message.id)) this.timeline.add(message, false);
    this.offered = new Set(here.map(({ id }) => id));
  }

  private knows(wrapId: string): boolean {
    return this.isOpened(wrapId) || this.unopened.peek().some(({ gift }) => gift.id === wrapId);
  }

  /** A message whose text was not kept is opened once more, in the room where it belongs. */
  private isOpened(wrapId: string): boolean {
    const known = opened.peek().find((each) => each.wrapId === wrapId);
    return !!known && !(known.envelope && !known.message && belongs(known.envelope, this.conversation));
  }

  private take(gift: NostrEvent, live: boolean): void {
    const waiting = [...this.unopened.peek(), { gift, liveMs: live ? Date.now() : null }];
    // What has just been said goes before a backlog.
    waiting.sort((a, b) => Number(b.liveMs !== null) - Number(a.liveMs !== null));
    this.unopened.value = waiting.slice(0, MOST_WRAPS);
    void this.openAll();
  }

  private async openAll(): Promise<void> {
    if (this.opening) return;
    this.opening = true;
    try {
      for (let next = this.next(); next; next = this.next()) {
        const { gift, liveMs } = next;
        if (!this.isOpened(gift.id)) this.note(gift.id, await unwrap(mySigner, this.me, gift), liveMs);
        this.unopened.value = this.unopened.peek().filter((each) => each.gift !== gift);
        // Lets the board have its turn.
        await sleep(0);
      }
    } catch (error) {
      unlocked.value = false;
      this.problem.value = problemOf(error);
    } finally {
      this.opening = false;
    }
  }

  private next() {
    return this.running && !this.isLocked ? this.unopened.peek()[0] : undefined;
  }

  private note(wrapId: string, rumor: Rumor | null, liveMs: number | null): void {
    // The signer may answer after another player has signed in.
    if (myId.peek() !== this.me) return;
    const envelope = rumor && envelopeOf(rumor);
    const isHere = !!envelope && belongs(envelope, this.conversation);
    const isKept = rumor && (isHere || envelope?.matchId);
    const message = isKept
      ? { ...messageOf(rumor), text: cut(rumor.content, this.terms.limits.max_length) }
      : undefined;
    if (message && isHere) {
      this.timeline.add(message, liveMs !== null, liveMs ?? Date.now());
      this.offered.add(message.id);
    }
    const others = opened.peek().filter((each) => each.wrapId !== wrapId);
    opened.value = newestThatFit([...others, { wrapId, envelope, message }]);
  }
}
