import { lazy } from "../app/lazy";
import type { Pages } from "../app/pages";

const ClansPage = lazy(async () => (await import("./ClansPage")).ClansPage);
const ClanPage = lazy(async () => (await import("./ClanPage")).ClanPage);

export const PAGES: Pages = {
  "/clans": () => <ClansPage />,
  "/clan/*": (id) => <ClanPage key={id} id={id} />,
};
