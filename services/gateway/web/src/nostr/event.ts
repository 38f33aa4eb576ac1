import type { NostrEvent, UnsignedEvent } from "nostr-tools/pure";

export const isHex = (value: unknown, length = 64): value is string =>
  typeof value === "string" && value.length === length && /^[0-9a-f]*$/.test(value);

export const nowSeconds = () => Math.floor(Date.now() / 1000);

/** The first value of each tag of that name. */
export const tagValues = (event: Pick<NostrEvent, "tags">, name: string): string[] =>
  event.tags.flatMap(([key, value]) => (key === name && value !== undefined ? [value] : []));

export type Rumor = UnsignedEvent & { id: string };

/** Whether it has an event's fields, of the right types. That says nothing of who made it. */
export function isRumor(value: unknown): value is Rumor {
  const { id, pubkey, created_at, kind, content, tags } = Object(value);
  return (
    isHex(id) &&
    isHex(pubkey) &&
    Number.isSafeInteger(created_at) &&
    created_at >= 0 &&
    Number.isInteger(kind) &&
    typeof content === "string" &&
    Array.isArray(tags) &&
    tags.every((tag) => Array.isArray(tag) && tag.every((part) => typeof part === "string"))
  );
}

export const isEvent = (value: unknown): value is NostrEvent => isRumor(value) && isHex(Object(value).sig, 128);

export function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}
