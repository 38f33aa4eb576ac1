// What other pages show of Proof of Pong. Each is fetched when first shown.
import { lazy } from "../app/lazy";

export const PONG = "pong";

export const PongTable = lazy(async () => (await import("./LiveTable")).LiveTable);
export const PongPreview = lazy(async () => (await import("./Preview")).Preview);
export const PongOpponents = lazy(async () => (await import("./Opponents")).Opponents);
