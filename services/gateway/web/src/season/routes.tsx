import { lazy } from "../app/lazy";
import type { Pages } from "../app/pages";

const SeasonPage = lazy(async () => (await import("./SeasonPage")).SeasonPage);

export const PAGES: Pages = {
  "/season": () => <SeasonPage />,
  "/season/*": (number) => <SeasonPage number={number} />,
};
