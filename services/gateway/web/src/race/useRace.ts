import { useQuery } from "../api/query";
import { raceShown } from "./names";

/** `season` is `current` or the number of a season that exists. Asks nothing while the league hides the race. */
export const useRace = (season: string | null) =>
  useQuery("GetRace", season && raceShown.value ? { season } : null, ["season", "race"]);
