// Public channels (NIP-28).

import type { NostrEvent } from "nostr-tools/pure";
import type { ChatChannel } from "../api/generated";
import { isEvent, nowSeconds } from "../nostr/event";
import { relayAt } from "../nostr/relay";
import { listenAt, type Reach } from "../nostr/relays";
import { earlierPages, FAIR_SHARE } from "./history";
import { messageOf } from "./letters";
import { post, type Terms, unsent } from "./outbox";
import { isKnownPlayer } from "./people";
import { Room } from "./room";
import { mySigner } from "./signing";

const CHANNEL_MESSAGE = 42;
/** More than are shown, because some will be left out. */
const MOST_FETCHED = 300;

export const rootTag = (channel: ChatChannel, { relays }: Terms) => ["e", channel.id, relays[0] ?? "", "root"];

export class ChannelRoom extends Room {
  constructor(
    readonly channel: ChatChannel,
    terms: Terms,
  ) {
    // Keys cost nothing, so all that are no player's count as one voice.
    super(channel.id, terms, (author) => (isKnownPlayer(author) ? author : "visitors"));
  }

  protected listen(onReach: (reach: Reach) => void): () => void {
    for (const { room, event } of unsent.peek()) if (room === this.key) this.timeline.add(messageOf(event), false);
    const filter = { kinds: [CHANNEL_MESSAGE], "#e": [this.channel.id], limit: MOST_FETCHED };
    const storedOf = new Map<string, number>();
    let [running, isFlooded] = [true, false];
    const lookBehind = async (url: string) => {
      for await (const events of earlierPages(url, filter)) {
        if (!running) return;
        for (const event of events) this.timeline.add(messageOf(event), false);
      }
    };
    const take = (event: NostrEvent, live: boolean) => {
      this.timeline.add(messageOf(event), live);
      if (live || isFlooded) return;
      const count = (storedOf.get(event.pubkey) ?? 0) + 1;
      storedOf.set(event.pubkey, count);
      isFlooded = count > FAIR_SHARE;
      if (isFlooded) for (const url of this.terms.relays) void lookBehind(url);
    };
    const stop = listenAt(this.terms.relays, { filter, wants: ({ id }) => !this.timeline.has(id), take }, onReach);
    return () => {
      running = false;
      stop();
    };
  }

  protected async send(content: string): Promise<void> {
    const tags = [rootTag(this.channel, this.terms)];
    const event = await mySigner.sign({ kind: CHANNEL_MESSAGE, created_at: nowSeconds(), content, tags });
    this.timeline.add(messageOf(event), true);
    post([{ room: this.key, id: event.id, event, to: null }], this.terms);
  }
}

/** Gives each relay the channels' events that it lacks, whenever it comes back, so that other clients find them. */
export function keepAnnounced(channels: ChatChannel[], relays: string[]): () => void {
  const events = channels.map(({ event }) => event).filter(isEvent);
  const stops = relays.map((url) => {
    const held = new Set<string>();
    return relayAt(url).listen({
      filter: { ids: events.map(({ id }) => id), limit: events.length },
      take: ({ id }) => held.add(id),
      answering(answers) {
        if (!answers) held.clear();
        else for (const event of events) if (!held.has(event.id)) void relayAt(url).publish(event);
      },
    });
  });
  return () => {
    for (const stop of stops) stop();
  };
}
