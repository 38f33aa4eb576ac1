import { Batched } from "../api/batched";
import type { Clan, ClanMembership, Lineup } from "../api/generated";
import { call } from "../api/http";

export const clans = new Batched<Clan>(
  (ids) => call("ListClans", { ids }),
  (clan) => clan.id,
);

export const lineups = new Batched<Lineup>(
  (ids) => call("ListLineups", { ids }),
  (lineup) => lineup.id,
);

export const memberships = new Batched<ClanMembership>(
  (player_ids) => call("ListClanMemberships", { player_ids }),
  (membership) => membership.player_id,
);
