import { lazy } from "../app/lazy";
import type { Pages } from "../app/pages";

const DuelPage = lazy(async () => (await import("./DuelPage")).DuelPage);

export const PAGES: Pages = {
  "/duel/*": (game) => <DuelPage key={game} id={game} />,
};
