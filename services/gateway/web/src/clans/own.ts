// The signed-in player's place among the clans.
import { myId } from "../account/session";
import { useQuery } from "../api/query";

/** The most that one page of the API holds. */
export const ALL = 200;

export const useOwnClan = () => useQuery("GetPlayerClan", myId.value ? { id: myId.value } : null, ["me", "clan"]);

export const useOwnApproaches = () =>
  useQuery("ListClanApproaches", myId.value ? { page_size: ALL } : null, ["me", "clan-approaches"]);

export const leads = (role: string | undefined) => role === "owner" || role === "captain";
