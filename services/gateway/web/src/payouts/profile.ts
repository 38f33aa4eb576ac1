// A Nostr profile is replaced as a whole, so one field is changed by reading the newest and publishing all of it again.
import type { EventTemplate, NostrEvent } from "nostr-tools/pure";
import { refusal } from "../api/problem";
import { localTime } from "../lib/format";
import { parsed } from "../nostr/event";
import { isPublic, urlOf } from "../nostr/inboxRelays";
import { relayAt } from "../nostr/relay";

const PROFILE = 0;
const RELAY_LIST = 10002;
const MOST_OWN_RELAYS = 5;
const ANSWER_WITHIN_MS = 8000;
/** The league ignores a profile that is dated further ahead. */
const MOST_AHEAD_S = 900;
/** A profile this recent shows that the player's changes reach the league's relays. */
const FRESH_S = 86_400;
const ELSEWHERE = "Nothing was changed. Set the address in the Nostr app that you usually use.";

export interface RelayAnswer {
  url: string;
  events: NostrEvent[];
  outcome: "whole" | "silent" | "too-large";
}

export interface Reading {
  /** Null only if every relay has said that it has none. */
  profile: NostrEvent | null;
  relays: string[];
  /** Those that did not answer, and so may hold a newer one. */
  silent: string[];
  /** Without the player's list of relays, those that they really use may not have been asked. */
  hasRelayList: boolean;
}

function ask(url: string, pubkey: string): Promise<RelayAnswer> {
  return new Promise((resolve) => {
    const events: NostrEvent[] = [];
    function finish(outcome: RelayAnswer["outcome"]) {
      clearTimeout(timer);
      queueMicrotask(() => stop());
      resolve({ url, events, outcome });
    }
    const timer = setTimeout(() => finish("silent"), ANSWER_WITHIN_MS);
    const stop = relayAt(url).listen({
      filter: { kinds: [PROFILE, RELAY_LIST], authors: [pubkey], limit: 20 },
      take: (event) => events.push(event),
      answering: (answers) => finish(answers ? "whole" : "silent"),
      tooLarge: () => finish("too-large"),
    });
  });
}

const newest = (answers: RelayAnswer[], kind: number): NostrEvent | undefined =>
  answers
    .flatMap(({ events }) => events.filter((event) => event.kind === kind))
    .sort((a, b) => b.created_at - a.created_at || a.id.localeCompare(b.id))[0];

/** The further relays that the player writes to (NIP-65). */
export function ownRelays(ofLeague: RelayAnswer[]): string[] {
  const asked = ofLeague.map(({ url }) => urlOf(url)?.href);
  const urls = (newest(ofLeague, RELAY_LIST)?.tags ?? []).flatMap(([name, address = "", use]) => {
    const url = name === "r" && use !== "read" ? urlOf(address) : null;
    return url && isPublic(url) && !asked.includes(url.href) ? [url.href] : [];
  });
  return [...new Set(urls)].slice(0, MOST_OWN_RELAYS);
}

/** Refuses unless the profile is at hand, or every relay that was asked has none. */
export function readingOf(answers: RelayAnswer[]): Reading {
  if (answers.some(({ outcome }) => outcome === "too-large")) {
    throw refusal(`Your Nostr profile is too large for this page to read. ${ELSEWHERE}`);
  }
  const profile = newest(answers, PROFILE) ?? null;
  const silent = answers.filter(({ outcome }) => outcome === "silent").map(({ url }) => url);
  if (answers.length === 0) throw refusal("This league has no Nostr relay to publish to. Tell an admin.");
  if (!profile && silent.length > 0) {
    throw refusal(
      `Your Nostr profile could not be fetched: no answer came from ${silent.join(", ")}. ` +
        "Nothing was changed, so that none of it is lost. Try again later, or use your usual Nostr app.",
    );
  }
  return { profile, silent, relays: answers.map(({ url }) => url), hasRelayList: !!newest(answers, RELAY_LIST) };
}

/** What the player must rule out before their profile is replaced. */
export function doubtOf({ profile, silent, hasRelayList }: Reading, keyIsOnlyHere: boolean, nowS: number) {
  if (!profile) {
    if (keyIsOnlyHere) return null;
    return "The league's relays have no profile of yours. If you have one on other relays, a new one would replace it.";
  }
  const loss = `The newest profile found is of ${localTime(1000 * profile.created_at)}, and any later change would be lost.`;
  if (silent.length > 0) return `No answer came from ${silent.join(", ")}. ${loss}`;
  const mayBeStale = !keyIsOnlyHere && !hasRelayList && profile.created_at < nowS - FRESH_S;
  return mayBeStale ? `Only the league's relays could be asked, and you may use others. ${loss}` : null;
}

export async function readProfile(pubkey: string, leagueRelays: string[]): Promise<Reading> {
  const askAll = (urls: string[]) => Promise.all(urls.map((url) => ask(url, pubkey)));
  const ofLeague = await askAll(leagueRelays);
  return readingOf([...ofLeague, ...(await askAll(ownRelays(ofLeague)))]);
}

export function withAddress(profile: NostrEvent | null, address: string, nowS: number): EventTemplate {
  const fields = profile?.content.trim() ? parsed(profile.content) : {};
  if (typeof fields !== "object" || fields === null || Array.isArray(fields)) {
    throw refusal(`Your Nostr profile is in a form that this page cannot read. ${ELSEWHERE}`);
  }
  const created_at = Math.max(nowS, (profile?.created_at ?? 0) + 1);
  if (created_at > nowS + MOST_AHEAD_S) {
    throw refusal(`Your Nostr profile is dated in the future, or this device's clock is behind. ${ELSEWHERE}`);
  }
  return {
    kind: PROFILE,
    created_at,
    tags: profile?.tags ?? [],
    content: JSON.stringify({ ...fields, lud16: address }),
  };
}
