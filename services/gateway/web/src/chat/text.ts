import type { ChatLimits } from "../api/generated";
import { type Refused, refusal } from "../api/problem";
import { counted } from "../lib/format";

const SECRET_KEY = /nsec1[a-z0-9]{20}/i;
/** Line breaks and other controls, and the marks that reorder the text around them. */
const DISRUPTIVE = /[\s\p{Cc}\u202a-\u202e\u2066-\u2069]+/gu;

/** In code points, so that an emoji is one character and is never cut in half. */
export const lengthOf = (text: string) => [...text].length;

/** On one line. */
export const tidied = (text: string) => text.replace(DISRUPTIVE, " ").trim();

/** What another client sent, as it is shown. */
export function cut(text: string, maxLength: number): string {
  const characters = [...tidied(text)];
  return characters.length > maxLength ? `${characters.slice(0, maxLength).join("")}…` : characters.join("");
}

export function secretKeyIn(text: string): Refused | null {
  if (!SECRET_KEY.test(text)) return null;
  return refusal("That looks like a secret key, so it was not sent. Keep it to yourself.", 400, "account.sign-in");
}

/** Why this may not be sent now, if there is a reason. */
export function objection(text: string, sinceLastMs: number, limits: ChatLimits): Refused | null {
  const excess = lengthOf(text) - limits.max_length;
  if (excess > 0) {
    return refusal(`A message has at most ${limits.max_length} characters. Take out ${excess}.`, 400, "chat.limits");
  }
  // A negative time means that the device's clock was put back.
  if (sinceLastMs >= 0 && sinceLastMs < limits.gap_ms) {
    return refusal(`Wait ${counted(limits.gap_ms / 1000, "second")} between messages.`, 429, "chat.limits");
  }
  return secretKeyIn(text);
}
