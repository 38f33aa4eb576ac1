import { lazy } from "../app/lazy";
import type { TournamentPart } from "../tournaments/parts";

export const PARTS: TournamentPart[] = [
  {
    place: "above",
    applies: ({ cup, status }) => Boolean(cup) && status === "running",
    View: lazy(async () => (await import("./Schedule")).Schedule),
  },
];
