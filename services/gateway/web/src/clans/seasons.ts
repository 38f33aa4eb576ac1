import { useQuery } from "../api/query";

/** The seasons that have had their Block 0, latest first. */
export function useOpenedSeasons() {
  const { data, problem } = useQuery("ListSeasons", { page_size: 200 }, ["season", "season"]);
  return { seasons: data?.items.filter((season) => season.status !== "planned"), problem };
}
