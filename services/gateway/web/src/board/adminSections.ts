import type { AdminSection } from "../admin/AdminPage";
import { lazy } from "../app/lazy";

const SeasonsDesk = lazy<object>(async () => (await import("./SeasonsDesk")).SeasonsDesk);
const SeasonDesk = lazy(async () => (await import("./SeasonsDesk")).SeasonDesk);
const CurrentRaceDesk = lazy<object>(async () => (await import("./RaceDesk")).CurrentRaceDesk);
const RaceDesk = lazy(async () => (await import("./RaceDesk")).RaceDesk);

export const SECTIONS: AdminSection[] = [
  { name: "seasons", label: "Seasons", group: "Competition", order: 10, View: SeasonsDesk, Item: SeasonDesk },
  { name: "race", label: "Race", group: "Competition", order: 20, View: CurrentRaceDesk, Item: RaceDesk },
];
