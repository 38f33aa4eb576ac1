import { lazy } from "../app/lazy";
import type { TournamentPart } from "../tournaments/parts";

export const PARTS: TournamentPart[] = [
  {
    place: "facts",
    applies: ({ plan }) => plan.game === "aoe2",
    View: lazy(async () => (await import("./LobbySettings")).LobbySettings),
  },
  {
    place: "above",
    applies: ({ plan, status }) => plan.format === "free-for-all" && status === "running",
    View: lazy(async () => (await import("./MyHeats")).MyHeats),
  },
  {
    place: "play",
    applies: ({ plan }) => plan.format === "leaderboard",
    View: lazy(async () => (await import("./Board")).Board),
  },
];
