// What other pages show of Hyperbitcoinization. Each is fetched when first shown.
import { lazy } from "../app/lazy";

export const HYPER = "hyperbitcoinization";

export const HyperMatch = lazy(async () => (await import("./HyperMatch")).HyperMatch);
export const HyperPreview = lazy(async () => (await import("./Preview")).Preview);
