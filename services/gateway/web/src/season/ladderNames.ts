import { Query } from "../api/query";
import { gameName, modeName } from "../app/league";

/** Mining covers games that are played elsewhere too, which the catalogue of games lacks. */
export const ladderKinds = new Query("ListLadders", {});
ladderKinds.start();

export function ladderName({ game, mode }: { game: string; mode: string }): string {
  const kind = ladderKinds.data.value?.items.find((each) => each.game === game && each.mode === mode);
  return `${kind?.game_name ?? gameName(game)} · ${kind?.mode_name ?? modeName(game, mode)}`;
}
