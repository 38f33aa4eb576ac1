import { computed } from "@preact/signals";
import { league } from "../app/league";
import { capitalised } from "../lib/format";

export const CLUBS = ["bitcoinia", "etheryst"] as const;

/** False until the league's offer is known. */
export const raceShown = computed(() => league.data.value?.offer?.banner_race_hidden === false);

export const clubName = (id: string) =>
  league.data.value?.offer?.clubs.find((club) => club.id === id)?.name ?? capitalised(id);
