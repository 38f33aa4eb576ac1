import { ensureSignedIn } from "../account/session";
import type { Search } from "../api/generated";
import { call } from "../api/http";
import { gameName, modeName } from "../app/league";
import { myMatches, mySearch } from "./activity";

/** Such as "Blitz or Rapid Chess". */
export const describeSearch = ({ game, modes }: Pick<Search, "game" | "modes">) =>
  `${modes.map((mode) => modeName(game, mode)).join(" or ")} ${gameName(game)}`;

export async function startSearch(game: string, modes: string[], rated: boolean): Promise<void> {
  if (!(await ensureSignedIn(`Play ${describeSearch({ game, modes })}`))) return;
  await call("JoinQueue", { game, modes, rated });
  mySearch.refresh();
  myMatches.refresh();
}

export async function stopSearch(): Promise<void> {
  await call("LeaveQueue", {});
  mySearch.set({ search: null, other_modes: [], hint_ms: null, ended: null });
}
