// A relay gives a channel's newest messages, which may all be one author's flood. This looks behind them.
import type { NostrEvent } from "nostr-tools/pure";
import type { Listener } from "../nostr/relay";
import { fetchFrom } from "../nostr/relays";
import { MOST_LINES } from "./timeline";

/** An author with more than this is not asked about further, and their signatures go unchecked. */
export const FAIR_SHARE = MOST_LINES / 2;
const MOST_PAGES = 10;

/** Pages back through one relay, until it has given a page's worth with no author above their share. */
export async function* earlierPages(url: string, filter: Listener["filter"]): AsyncGenerator<NostrEvent[]> {
  const shares = new Map<string, number>();
  const seen = new Set<string>();
  let oldestS = Infinity;
  function wants({ id, pubkey, created_at }: NostrEvent): boolean {
    oldestS = Math.min(oldestS, created_at);
    const share = shares.get(pubkey) ?? 0;
    if (share >= FAIR_SHARE || seen.has(id)) return false;
    shares.set(pubkey, share + 1);
    seen.add(id);
    return true;
  }
  let until: number | undefined;
  for (let page = 0; page < MOST_PAGES && seen.size < filter.limit; page++) {
    oldestS = Infinity;
    const events = await fetchFrom([url], { ...filter, until }, wants);
    if (!events || oldestS === Infinity) return;
    yield events;
    // A page may end in the middle of a second, so that is asked for again, unless it filled the page alone.
    until = oldestS === until ? oldestS - 1 : oldestS;
  }
}
