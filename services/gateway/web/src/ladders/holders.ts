// Who holds a rating: a player or, on a ladder of teams, a clan's lineup.
import { myId } from "../account/session";
import type { LadderKind, Problem, Rating } from "../api/generated";
import { useQuery } from "../api/query";

/** Their ids travel in an address, which has to stay short. */
const MOST_NAMES = 50;

export const holderOf = (rating: Rating) => rating.lineup_id ?? rating.player_id;

export const isOfLineups = (ladder: LadderKind) => ladder.players_a_side > 1;

function useLineups({ game, mode }: LadderKind, clanId: string | undefined) {
  const { data, problem } = useQuery("GetClan", clanId ? { id: clanId } : null);
  const ids = data?.lineups.filter((each) => each.game === game && each.mode === mode).map((each) => each.id);
  return { ids, problem };
}

export function useOwnHolder(ladder: LadderKind): string | undefined {
  const id = myId.value;
  const clan = useQuery("GetPlayerClan", id && isOfLineups(ladder) ? { id } : null).data?.clan;
  const lineups = useLineups(ladder, clan?.id);
  return isOfLineups(ladder) ? lineups.ids?.[0] : (id ?? undefined);
}

export interface Found {
  /** Undefined until they are known. */
  ids: string[] | undefined;
  /** Whether further names match. */
  more: boolean;
  problem: Problem | null;
}

/** The players whose names match, or the lineup of the clan that matches best. */
export function useHoldersNamed(ladder: LadderKind, query: string): Found {
  const teams = isOfLineups(ladder);
  const players = useQuery("ListPlayers", query && !teams ? { query, page_size: MOST_NAMES } : null);
  const clans = useQuery("ListClans", query && teams ? { query, page_size: 1 } : null);
  const lineups = useLineups(ladder, clans.data?.items[0]?.id);
  return {
    ids: clans.data?.items.length === 0 ? [] : (lineups.ids ?? players.data?.items.map((player) => player.id)),
    more: Boolean((players.data ?? clans.data)?.next_page_token),
    problem: players.problem ?? clans.problem ?? lineups.problem,
  };
}
