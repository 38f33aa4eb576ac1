import type { Invite, Search } from "../api/generated";
import { isPermanent } from "../app/league";
import { stored } from "../lib/stored";

/** What quick pairing asks for, and what a new challenge starts with. */
export const preferredKind = stored<"casual" | "rated">("kind", "casual");

type Asked = Pick<Search, "rated" | "casual"> & Partial<Pick<Invite, "friendly" | "game">>;

export const willBeRated = ({ rated, casual }: Asked) => rated && !casual;

export function kindName(asked: Asked): string {
  if (isPermanent(asked.game)) return "Ladder";
  if (asked.friendly) return "Friendly";
  if (willBeRated(asked)) return "Rated";
  return asked.rated ? "Casual instead of rated" : "Casual";
}
