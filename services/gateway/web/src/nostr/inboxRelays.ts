// Where each person wants private messages (NIP-17).
import type { NostrEvent } from "nostr-tools/pure";
import { tagValues } from "./event";
import { fetchFrom } from "./relays";

const INBOX_RELAYS = 10050;
const MOST_RELAYS = 3;
const FRESH_MS = 5 * 60_000;

const known = new Map<string, { relays: Promise<string[] | null>; askedMs: number }>();

/** Someone else wrote the address, so it must be a public name: not a way into the player's own network. */
export function isPublic(url: URL): boolean {
  const name = url.hostname.replace(/\.$/, "");
  const local = /\.(\d+|local|localhost|internal|lan|home|arpa)$/.test(name);
  return url.protocol === "wss:" && name.includes(".") && !local && !url.username && !url.password && !url.hash;
}

export function urlOf(address: string): URL | null {
  try {
    return new URL(address);
  } catch {
    return null;
  }
}

/** The usable relays of the newest list. The league's serve whoever has none. */
export function chooseRelays(lists: NostrEvent[], leagueRelays: string[]): string[] {
  const [newest] = lists.toSorted((a, b) => b.created_at - a.created_at || a.id.localeCompare(b.id));
  const usable = (newest ? tagValues(newest, "relay") : []).flatMap((address) => {
    const url = urlOf(address);
    if (!url) return [];
    return leagueRelays.find((own) => urlOf(own)?.href === url.href) ?? (isPublic(url) ? url.href : []);
  });
  return usable.length > 0 ? [...new Set(usable)].slice(0, MOST_RELAYS) : leagueRelays;
}

/** Null while none of the league's relays can say whether there is a list. */
export function inboxRelaysOf(pubkey: string, leagueRelays: string[]): Promise<string[] | null> {
  for (const [key, { askedMs }] of known) if (Date.now() - askedMs > FRESH_MS) known.delete(key);
  const earlier = known.get(pubkey);
  if (earlier) return earlier.relays;
  const relays = fetchFrom(leagueRelays, { kinds: [INBOX_RELAYS], authors: [pubkey], limit: 5 }).then((lists) => {
    if (!lists) known.delete(pubkey);
    return lists && chooseRelays(lists, leagueRelays);
  });
  known.set(pubkey, { relays, askedMs: Date.now() });
  return relays;
}
