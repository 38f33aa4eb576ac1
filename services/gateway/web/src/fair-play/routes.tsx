import { lazy } from "../app/lazy";
import type { Pages } from "../app/pages";

const ConductPage = lazy(async () => (await import("./ConductPage")).ConductPage);

export const PAGES: Pages = { "/fair-play": () => <ConductPage /> };
