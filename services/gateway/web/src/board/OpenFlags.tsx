import { useQuery } from "../api/query";
import { raceShown } from "../race/names";

/** The length of the queue of flags, for the Race tab. */
export function OpenFlags() {
  const { data } = useQuery("ListRaceFlags", raceShown.value ? { page_size: 9 } : null, ["season", "race"]);
  if (!data?.items.length) return null;
  return <span class="digits">{`(${data.items.length}${data.next_page_token ? "+" : ""})`}</span>;
}
