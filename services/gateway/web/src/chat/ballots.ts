// The running count of an open poll (NIP-88). The league makes the final one.
import { signal } from "@preact/signals";
import type { ChatPoll } from "../api/generated";
import { type Rumor, tagValues } from "../nostr/event";

export const POLL = 1068;
export const VOTE = 1018;
export const MOST_VOTERS = 5000;

export interface Ballot {
  id: string;
  castS: number;
  choices: string[];
}

export interface Tally {
  votes: number[];
  voters: number;
}

/** Each key's latest vote; of two in one second, that with the lower id. */
export class Ballots {
  readonly byVoter = signal(new Map<string, Ballot>());

  constructor(
    private readonly poll: ChatPoll,
    private readonly counts: (voter: string) => boolean,
  ) {}

  add(vote: Rumor): void {
    const { id, options, opened_ms, closes_ms, multiple_choice } = this.poll;
    const castMs = vote.created_at * 1000;
    if (vote.kind !== VOTE || !tagValues(vote, "e").includes(id) || castMs < opened_ms || castMs > closes_ms) return;
    const earlier = this.byVoter.peek().get(vote.pubkey);
    if (earlier && (vote.created_at - earlier.castS || earlier.id.localeCompare(vote.id)) <= 0) return;
    const responses = tagValues(vote, "response").slice(0, multiple_choice ? undefined : 1);
    const choices = options.map((option) => option.id).filter((option) => responses.includes(option));
    const all = new Map(this.byVoter.peek()).set(vote.pubkey, { id: vote.id, castS: vote.created_at, choices });
    if (all.size > MOST_VOTERS) all.delete([...all.keys()].find((voter) => !this.counts(voter)) ?? vote.pubkey);
    this.byVoter.value = all;
  }

  tally(): Tally {
    const counted = [...this.byVoter.value].filter(([voter, { choices }]) => choices.length > 0 && this.counts(voter));
    const votes = this.poll.options.map(({ id }) => counted.filter(([, { choices }]) => choices.includes(id)).length);
    return { votes, voters: counted.length };
  }
}
