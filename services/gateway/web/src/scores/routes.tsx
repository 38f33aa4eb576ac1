import { lazy } from "../app/lazy";
import type { Pages } from "../app/pages";

export const ScoresPage = lazy(async () => (await import("./ScoresPage")).ScoresPage);
const AttemptPage = lazy(async () => (await import("./AttemptPage")).AttemptPage);

export const PAGES: Pages = {
  "/scores/*": (game) => <ScoresPage game={game} />,
  "/scores/*/*": (game, week) => <ScoresPage game={game} week={week} />,
  "/attempt/*": (id) => <AttemptPage id={id} />,
};
