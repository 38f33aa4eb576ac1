import { lazy } from "../app/lazy";
import type { Pages } from "../app/pages";

const TeamMatchPage = lazy(async () => (await import("./TeamMatchPage")).TeamMatchPage);

export const PAGES: Pages = {
  "/team-match/*": (id) => <TeamMatchPage key={id} id={id} />,
};
