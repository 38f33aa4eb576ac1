import { myId } from "../account/session";
import { useQuery, type Watch } from "../api/query";

/** It is read again on signing in, because it tells whether the caller keeps the wallet. */
export function usePot(id: string | null) {
  const mine: Watch[] = myId.value ? [["me", "account"]] : [];
  return useQuery("GetPot", id ? { id } : null, [`tournament:${id}`, "pot", "tournament"], ...mine);
}
