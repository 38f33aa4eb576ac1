import { lazy } from "../app/lazy";
import type { Pages } from "../app/pages";

const TrustPage = lazy(async () => (await import("./TrustPage")).TrustPage);
const JoinPage = lazy(async () => (await import("./JoinPage")).JoinPage);

export const PAGES: Pages = {
  "/trust": () => <TrustPage />,
  "/join": () => <JoinPage />,
};
