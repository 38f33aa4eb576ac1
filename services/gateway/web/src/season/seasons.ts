import type { Season } from "../api/generated";
import { useQuery } from "../api/query";

export const ALL_SEASONS = { page_size: 200 };

/** The one that runs, else the next that is planned, else the latest. `seasons` is latest first. */
export const foremost = (seasons: Season[]): Season | undefined =>
  seasons.find(({ status }) => status === "running") ??
  seasons.findLast(({ status }) => status === "planned") ??
  seasons[0];

export const useForemostSeason = () =>
  foremost(useQuery("ListSeasons", ALL_SEASONS, ["season", "season"]).data?.items ?? []);

export const hasSats = (season: Season) => Boolean(season.mining?.supply_sats);

/** Undefined in the last era, and unless the season runs. */
export const nextHalvingMs = (season: Season) =>
  season.status === "running" && hasSats(season) ? season.eras[season.era]?.starts_ms : undefined;
