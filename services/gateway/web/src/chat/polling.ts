// Making polls and voting in them.
import type { NostrEvent } from "nostr-tools/pure";
import { useEffect, useMemo, useState } from "preact/hooks";
import { myId } from "../account/session";
import type { ChatChannel, ChatPoll } from "../api/generated";
import { call } from "../api/http";
import { nowSeconds, tagValues } from "../nostr/event";
import { listenAt } from "../nostr/relays";
import { Ballots, POLL, VOTE } from "./ballots";
import { rootTag } from "./channelRoom";
import { discard, post, type Terms, unsent } from "./outbox";
import { isEntitled, personOf } from "./people";
import { mySigner } from "./signing";
import { secretKeyIn } from "./text";

const MOST_VOTES_FETCHED = 500;
/** On one visit to a channel. */
const MOST_POLLS_BROUGHT = 10;
const MOST_POLLS_SEEN = 50;

export interface PollDraft {
  question: string;
  answers: string[];
  multiple: boolean;
  lastsMs: number;
}

/** The league hears first, so that no poll goes out which would not count. */
export async function openPoll(channel: ChatChannel, draft: PollDraft, terms: Terms): Promise<void> {
  const refused = secretKeyIn([draft.question, ...draft.answers].join(" "));
  if (refused) throw refused;
  const created_at = nowSeconds();
  const tags = [
    rootTag(channel, terms),
    ...draft.answers.map((answer, index) => ["option", String(index + 1), answer]),
    ...terms.relays.map((url) => ["relay", url]),
    ["polltype", draft.multiple ? "multiplechoice" : "singlechoice"],
    ["endsAt", String(created_at + draft.lastsMs / 1000)],
  ];
  const event = await mySigner.sign({ kind: POLL, created_at, content: draft.question, tags });
  await call("EnterChatPoll", { channel: channel.name, event });
  post([{ room: `${channel.id} polls`, id: event.id, event, to: null }], terms);
}

export async function vote(poll: ChatPoll, ballots: Ballots, choices: string[], terms: Terms): Promise<void> {
  const earlier = ballots.byVoter.peek().get(myId.peek() ?? "");
  // Later than the last one even within its second, and not before the poll even if its author's clock is ahead.
  const created_at = Math.max(nowSeconds(), (earlier?.castS ?? 0) + 1, poll.opened_ms / 1000);
  const tags = [["e", poll.id], ...choices.map((choice) => ["response", choice])];
  const event = await mySigner.sign({ kind: VOTE, created_at, content: "", tags });
  if (earlier) discard(earlier.id);
  ballots.add(event);
  post([{ room: poll.id, id: event.id, event, to: null }], terms);
}

/** Follows the votes until the league has counted them. */
export function useBallots(poll: ChatPoll, terms: Terms): Ballots {
  // biome-ignore lint/correctness/useExhaustiveDependencies: what `Ballots` reads of a poll never changes
  const ballots = useMemo(() => new Ballots(poll, (voter) => isEntitled(personOf(voter))), [poll.id]);
  const relays = poll.voters === null ? terms.relays.join(" ") : "";
  useEffect(() => {
    if (!relays) return;
    for (const { room, event } of unsent.peek()) if (room === poll.id) ballots.add(event);
    const filter = { kinds: [VOTE], "#e": [poll.id], limit: MOST_VOTES_FETCHED };
    return listenAt(relays.split(" "), { filter, take: (event) => ballots.add(event) });
  }, [ballots, poll.id, relays]);
  return ballots;
}

const isOpen = (poll: NostrEvent) => Number(tagValues(poll, "endsAt")[0]) > nowSeconds();

/** Shows the league the polls that were made in other Nostr clients, of which it would not hear otherwise. */
export function useOtherClientsPolls(channel: ChatChannel, listed: ChatPoll[] | undefined, terms: Terms): void {
  const [seen, setSeen] = useState<NostrEvent[]>([]);
  const [brought] = useState(() => new Set<string>());
  const relays = myId.value ? terms.relays.join(" ") : "";
  useEffect(() => {
    if (!relays) return;
    const filter = { kinds: [POLL], "#e": [channel.id], limit: MOST_POLLS_SEEN };
    const take = (event: NostrEvent) =>
      isOpen(event) && setSeen((all) => [...all.filter(({ id }) => id !== event.id), event].slice(-MOST_POLLS_SEEN));
    return listenAt(relays.split(" "), { filter, take });
  }, [channel.id, relays]);
  const news = seen.filter(({ id, pubkey }) => listed?.every((poll) => poll.id !== id) && isEntitled(personOf(pubkey)));
  useEffect(() => {
    for (const event of news) {
      if (brought.has(event.id) || brought.size >= MOST_POLLS_BROUGHT) continue;
      brought.add(event.id);
      // A refusal is its author's business, not this reader's.
      call("EnterChatPoll", { channel: channel.name, event }).catch(() => {});
    }
  });
}
