import { onDemand } from "../app/lazy";
import type { GameModule } from "./game";

const GAMES = new Map([
  ["chess", onDemand<GameModule>(async () => (await import("./chess/chess")).chess)],
  ["morris", onDemand<GameModule>(async () => (await import("./morris/morris")).morris)],
  ["checkers", onDemand<GameModule>(async () => (await import("./checkers/checkers")).checkers)],
  ["blockli", onDemand<GameModule>(async () => (await import("./blockli/blockli")).blockli)],
  ["blockspace", onDemand<GameModule>(async () => (await import("./blockspace/blockspace")).blockspace)],
]);

export const gameCode = (gameId: string) => GAMES.get(gameId);
