import { lazy } from "../app/lazy";
import type { Pages } from "../app/pages";

const RacePage = lazy(async () => (await import("./RacePage")).RacePage);
const ClubPage = lazy(async () => (await import("./ClubPage")).ClubPage);

export const PAGES: Pages = {
  "/race": () => <RacePage />,
  "/race/*": (number) => <RacePage number={number} />,
  "/club/*": (club) => <ClubPage club={club} />,
};
