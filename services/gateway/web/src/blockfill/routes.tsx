import { lazy } from "../app/lazy";
import type { Pages } from "../app/pages";

const GamePage = lazy(async () => (await import("./GamePage")).GamePage);
const ReplayPage = lazy(async () => (await import("./ReplayPage")).ReplayPage);

export const PAGES: Pages = {
  "/blockfill": () => <GamePage />,
  "/blockfill/run/*": (id) => <ReplayPage id={id} />,
};
