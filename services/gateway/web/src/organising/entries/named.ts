import type { TournamentEntry } from "../../api/generated";
import { nameOf } from "../../players/directory";

const plain = (text: string) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().trim();

/** Whether its clan or any of its players has what was typed in their name. */
export function isNamed(entry: TournamentEntry | undefined, typed: string): boolean {
  const wanted = plain(typed);
  if (!wanted) return true;
  const names = entry ? [entry.clan_name, entry.clan_tag, ...entry.player_ids.map(nameOf)] : [];
  return names.some((name) => plain(name ?? "").includes(wanted));
}
