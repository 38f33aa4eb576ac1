// Private messages (NIP-17), and which conversation each belongs to.
import { getEventHash } from "nostr-tools/pure";
import { type Rumor, tagValues } from "../nostr/event";
import type { Message } from "./timeline";

const PRIVATE_MESSAGE = 14;
const MATCH_TAG = "match";
const MOST_PEOPLE = 100;

export interface Conversation {
  matchId: string;
  /** Everyone in it, the player included. A team's room is the same match with fewer people. */
  people: string[];
  /** In real time. `endedMs` is null while the match runs. */
  startedMs: number;
  endedMs: number | null;
}

/** What is known of a message without its text. */
export interface Envelope {
  matchId: string | null;
  people: string;
  writtenMs: number;
}

/** What a wrap held. */
export interface Opened {
  wrapId: string;
  envelope: Envelope | null;
  message?: Message;
}

const MOST_REMEMBERED = 2000;
/** Anyone can send wraps, and the browser's storage of 5 million characters also holds the sign-in and the key. */
const MOST_CHARACTERS = 1_500_000;

export function newestThatFit(all: Opened[]): Opened[] {
  const newest = all.slice(-MOST_REMEMBERED);
  let left = MOST_CHARACTERS;
  const overflow = newest.findLastIndex((each) => {
    left -= JSON.stringify(each).length;
    return left < 0;
  });
  return newest.slice(overflow + 1);
}

/** Other clients answer without the tag. Such an answer belongs here until this long after the match. */
const AFTERWORD_MS = 15 * 60_000;

export const peopleKey = (people: string[]) => [...new Set(people)].sort().join();

/** One rumor for everyone, so that all readers see one message with one id. */
export function letter(conversation: Conversation, author: string, text: string, created_at: number): Rumor {
  const readers = conversation.people.filter((id) => id !== author).map((id) => ["p", id]);
  const tags = [...readers, [MATCH_TAG, conversation.matchId]];
  const unsigned = { kind: PRIVATE_MESSAGE, pubkey: author, created_at, content: text, tags };
  return { ...unsigned, id: getEventHash(unsigned) };
}

export function envelopeOf(rumor: Rumor): Envelope | null {
  const [matchId = null] = tagValues(rumor, MATCH_TAG);
  const readers = tagValues(rumor, "p");
  const isOutsized = readers.length > MOST_PEOPLE || [matchId ?? "", ...readers].some((id) => id.length > 64);
  if (rumor.kind !== PRIVATE_MESSAGE || isOutsized) return null;
  return { matchId, people: peopleKey([rumor.pubkey, ...readers]), writtenMs: rumor.created_at * 1000 };
}

/** The author counts among a message's people, so an outsider's never belongs. */
export function belongs({ matchId, people, writtenMs }: Envelope, conversation: Conversation): boolean {
  if (people !== peopleKey(conversation.people)) return false;
  if (matchId !== null) return matchId === conversation.matchId;
  // A message is dated in whole seconds.
  return writtenMs + 1000 > conversation.startedMs && writtenMs <= (conversation.endedMs ?? Infinity) + AFTERWORD_MS;
}

export const messageOf = (event: Rumor): Message => ({
  id: event.id,
  author: event.pubkey,
  text: event.content,
  writtenMs: event.created_at * 1000,
});
