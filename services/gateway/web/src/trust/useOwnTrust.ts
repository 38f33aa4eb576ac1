import { useQuery } from "../api/query";

export const useOwnTrust = (wanted = true) =>
  useQuery("GetMyTrust", wanted ? {} : null, ["me", "trust"], ["league", "members"]);
