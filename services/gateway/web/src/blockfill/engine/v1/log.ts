import type { Key, KeyEvent } from "../types";

/** A capital is a press, and its small letter the release. */
export const LETTERS: Record<Key, string> = {
  left: "L",
  right: "R",
  soft_drop: "S",
  hard_drop: "D",
  clockwise: "C",
  anticlockwise: "A",
  half_turn: "F",
  hold: "H",
};

const KEYS = new Map(Object.entries(LETTERS).map(([key, letter]) => [letter, key as Key]));

/** For a log that the league has checked. */
export function readLog(inputs: string): KeyEvent[] {
  let tick = 0;
  return Array.from(inputs.matchAll(/(\d*)(\D)/g), ([, gap, letter = ""]) => {
    const key = KEYS.get(letter.toUpperCase());
    if (!key) throw new Error("The log of keys is malformed.");
    tick += Number(gap);
    return { tick, key, down: KEYS.has(letter) };
  });
}

export function writeLog(events: readonly KeyEvent[]): string {
  const parts = events.map(({ tick, key, down }, index) => {
    const gap = tick - (events[index - 1]?.tick ?? 0);
    return `${gap || ""}${down ? LETTERS[key] : LETTERS[key].toLowerCase()}`;
  });
  return parts.join("");
}
