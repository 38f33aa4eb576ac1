import { myId } from "../account/session";
import { useQuery } from "../api/query";

/** A new race week makes a pending change of club real, hence the second topic. */
export const useCareer = (id: string) =>
  useQuery("GetCareer", { id }, [`player:${id}`, "career", "ratings"], ["season", "season"]);

/** The signed-in player's. */
export function useMyCareer() {
  const id = myId.value;
  return useQuery("GetCareer", id ? { id } : null, ["me", "career", "ratings"], ["season", "season"]);
}
