// What the pages read of a tournament. Parts that ask for the same thing share one request.

import { useLayoutEffect, useMemo } from "preact/hooks";
import { myId } from "../account/session";
import type { Tournament, TournamentEntry, TournamentPairing, TournamentPlan } from "../api/generated";
import type { Operation, RequestOf, ResponseOf } from "../api/http";
import { type Answer, Query, useQuery, type Watch } from "../api/query";
import { readPages, type TournamentList } from "../api/wholeList";
import { sleep } from "../lib/sleep";

/** As the league sends it: always with its plan. */
export type Planned = Tournament & { plan: TournamentPlan };

/** A large tournament has results every second, and its many pages must not be read for each. */
const REST_PER_PAGE_MS = 400;

class RestingList<N extends TournamentList> extends Query<N> {
  private restUntil = 0;

  protected override async ask(operation: N, request: RequestOf<N>): Promise<ResponseOf<N>> {
    const rest = this.restUntil - Date.now();
    if (rest > 0) await sleep(rest);
    const { all, pages } = await readPages(operation, request, Infinity);
    this.restUntil = Date.now() + (pages - 1) * REST_PER_PAGE_MS;
    return all;
  }
}

const inUse = new Map<string, { query: unknown; users: number; stop?(): void }>();

function useShared<N extends Operation>(key: string | null, make: () => Query<N>): Answer<ResponseOf<N>> {
  // biome-ignore lint/correctness/useExhaustiveDependencies: the key stands for the query
  const held = useMemo(() => {
    if (key && !inUse.has(key)) inUse.set(key, { query: make(), users: 0 });
    return key ? inUse.get(key) : undefined;
  }, [key]);
  const query = held?.query as Query<N> | undefined;
  useLayoutEffect(() => {
    if (!key || !held) return;
    inUse.set(key, held);
    if (held.users++ === 0) held.stop = query?.start();
    return () => {
      if (--held.users > 0) return;
      held.stop?.();
      inUse.delete(key);
    };
  }, [key, held, query]);
  return {
    data: query?.data.value,
    problem: query?.problem.value ?? null,
    refresh: () => query?.refresh(),
    set: (data) => query?.set(data),
  };
}

export function useAll<N extends TournamentList>(operation: N, request: RequestOf<N> | null, watch: Watch) {
  return useShared(
    request && JSON.stringify([operation, request]),
    () => new RestingList(operation, request as RequestOf<N>, [watch]),
  );
}

/** It is read again on signing in, because it tells what the caller may do. */
export function useTournament(id: string): Answer<Planned> {
  const mine: Watch[] = myId.value ? [["me", "tournaments", "account"]] : [];
  return useQuery("GetTournament", { id }, [`tournament:${id}`, "tournament", "entries"], ...mine) as Answer<Planned>;
}

export const useEntries = (id: string) => useAll("ListEntries", { id }, [`tournament:${id}`, "entries", "tournament"]);

/** All pairings and vacancies, or those of one round. */
export const usePairings = (id: string, round = 0): Answer<{ items: TournamentPairing[] }> =>
  useAll("ListPairings", { id, round }, [`tournament:${id}`, "play", "tournament"]);

export const useLots = (id: string) => useAll("ListLots", { id }, [`tournament:${id}`, "play"]);

export const useStandings = (id: string | null) =>
  useShared(
    id && `standings ${id}`,
    () => new Query("GetTournamentStandings", { id: id ?? "" }, [[`tournament:${id}`, "play", "tournament"]]),
  );

/** A tournament's entries by seed, and the viewer's own seed. */
export interface Seeds {
  entries: Map<number, TournamentEntry>;
  mine: number | null;
}

export function useSeeds(id: string): Seeds {
  const items = useEntries(id).data?.items;
  const me = myId.value;
  // biome-ignore lint/correctness/useExhaustiveDependencies: `me` is a signal's value, and changes on signing in
  return useMemo(() => {
    const entries = new Map(items?.flatMap((entry) => (entry.seed ? [[entry.seed, entry] as const] : [])));
    const own = [...entries.values()].find((entry) => me && [entry.captain_id, ...entry.player_ids].includes(me));
    return { entries, mine: own?.seed ?? null };
  }, [items, me]);
}

/** What every picture of the play is given. It opens where the seed `focus` is: the one looked up, or the viewer's. */
export interface PlayProps {
  tournament: Planned;
  seeds: Seeds;
  focus: number | null;
}

export const useCatalogue = () =>
  useShared("catalogue", () => new Query("GetTournamentCatalogue", {}, [["league", "offer"]]));
