// A promise binds the league only if somebody saw it beforehand, so the browser notes what it is shown.
import type { Draw } from "../../api/generated";
import { stored } from "../../lib/stored";
import { hashOf } from "./check";

const MOST_DRAWS = 50;
const PROMISES = { list: "entry list", height: "block height", secret: "secret’s hash" };

type Promised = Record<keyof typeof PROMISES, string>;

const seen = stored<Record<string, Promised>>("draws-seen", {});

/** Notes what is new, and says what differs from the first time that this browser saw it. */
export function brokenPromises(id: string, draw: Draw): string[] {
  const now: Promised = { list: hashOf(`${draw.keys}`), height: String(draw.height ?? ""), secret: draw.secret_hash };
  const { [id]: before = now, ...others } = seen.peek();
  const first = { ...before, height: before.height || now.height };
  seen.value = Object.fromEntries([...Object.entries(others), [id, first]].slice(-MOST_DRAWS));
  return (Object.keys(PROMISES) as (keyof Promised)[])
    .filter((name) => first[name] !== now[name])
    .map((name) => `The ${PROMISES[name]} has changed since this browser first saw it.`);
}
