import { lazy } from "../app/lazy";
import type { Pages } from "../app/pages";

const TournamentsPage = lazy(async () => (await import("./TournamentsPage")).TournamentsPage);
const TournamentPage = lazy(async () => (await import("./TournamentPage")).TournamentPage);

export const PAGES: Pages = {
  "/tournaments": () => <TournamentsPage />,
  "/tournaments/(?!new/?$)*": (id) => <TournamentPage id={id} />,
};
