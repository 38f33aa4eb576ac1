import type { KeyBinding } from "../api/generated";
import { counted } from "../lib/format";
import { stored } from "../lib/stored";
import type { Handling, Key } from "./engine/types";
import { msOf } from "./ticks";

export type Action = Key | "restart";
/** Each action's keys, as in `KeyboardEvent.code`. */
export type Bindings = Record<Action, string[]>;

export const KEYS_PER_ACTION = 2;

export const ACTIONS: [Action, name: string][] = [
  ["left", "Left"],
  ["right", "Right"],
  ["soft_drop", "Soft drop"],
  ["hard_drop", "Hard drop"],
  ["clockwise", "Turn right"],
  ["anticlockwise", "Turn left"],
  ["half_turn", "Half turn"],
  ["hold", "Hold"],
  ["restart", "Restart"],
];

export const HANDLING_FIELDS: { field: keyof Handling; name: string; least: number; most: number }[] = [
  { field: "auto_shift_delay", name: "Auto-shift delay (DAS)", least: 1, most: 30 },
  { field: "repeat_interval", name: "Repeat interval (ARR)", least: 0, most: 10 },
  { field: "soft_drop_interval", name: "Soft-drop interval", least: 0, most: 30 },
];

export const DEFAULT_BINDINGS: Bindings = {
  left: ["ArrowLeft"],
  right: ["ArrowRight"],
  soft_drop: ["ArrowDown"],
  hard_drop: ["Space"],
  clockwise: ["ArrowUp", "KeyX"],
  anticlockwise: ["KeyZ"],
  half_turn: ["KeyA"],
  hold: ["KeyC", "ShiftLeft"],
  restart: ["KeyR", "F4"],
};
export const DEFAULT_HANDLING: Handling = { auto_shift_delay: 10, repeat_interval: 2, soft_drop_interval: 2 };

export const bindings = stored("blockfill.keys", DEFAULT_BINDINGS);
export const handling = stored("blockfill.handling", DEFAULT_HANDLING);

export const actionOf = (code: string) => ACTIONS.find(([action]) => bindings.peek()[action].includes(code))?.[0];

/** A key does one thing, so it is taken from whichever action had it. Null empties the slot. */
export function rebound(before: Bindings, action: Action, slot: number, code: string | null): Bindings {
  const after = { ...before };
  for (const [each] of ACTIONS) {
    const codes: (string | null)[] = before[each].map((old) => (old === code ? null : old));
    if (each === action) codes[slot] = code;
    after[each] = codes.filter((kept) => kept !== null);
  }
  return after;
}

export const recordedKeys = (): KeyBinding[] =>
  ACTIONS.flatMap(([action]) => bindings.value[action].map((code) => ({ action, code })));

const ARROWS: Record<string, string> = { ArrowLeft: "←", ArrowRight: "→", ArrowUp: "↑", ArrowDown: "↓" };

/** As on a US keyboard. */
export const keyName = (code: string) =>
  ARROWS[code] ?? code.replace(/^(Key|Digit)(?=.$)/, "").replace(/([a-z])([A-Z\d])/g, "$1 $2");

export const describeTicks = (ticks: number) => (ticks ? `${counted(ticks, "tick")}, ${msOf(ticks)} ms` : "Instant");
